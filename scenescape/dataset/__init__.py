"""The stored format: its types, and writing and reading it."""
