"""Sound libraries and their clips."""
