"""Building a dataset: planning it, running its scenes, and writing its files."""
