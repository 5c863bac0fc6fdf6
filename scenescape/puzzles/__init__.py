"""Puzzles: hidden facts, pieces, the built-in families that ask about facts, and their checks.

No other package imports this one. Its parts are named by import path in the tables that use them,
and are loaded only for a recipe or a scene that has `hidden`, `use` or `facts`.
"""
