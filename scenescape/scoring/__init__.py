"""Asking models, reading their replies, and scoring them."""
