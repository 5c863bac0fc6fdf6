"""Running an evaluation, and reporting its scores."""
