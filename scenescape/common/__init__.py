"""Small helpers that every stage shares."""
