"""Recipes, and the scripts drawn from them."""
