"""A dataset's folder, and reading it."""
