"""The page that shows a dataset, and the plot that shows a scene."""
