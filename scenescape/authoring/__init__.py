"""Recipes that a language model writes, and the gate that judges any recipe."""
