"""Putting questions to models, and getting their replies."""
