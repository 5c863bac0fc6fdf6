"""Rooms, microphones and impulse responses."""
