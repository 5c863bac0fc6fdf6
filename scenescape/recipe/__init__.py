"""Recipes, in YAML or Python, and drawing scripts from them."""
