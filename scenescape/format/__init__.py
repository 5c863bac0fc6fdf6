"""The stored format: annotations, items and the index, in every version."""
