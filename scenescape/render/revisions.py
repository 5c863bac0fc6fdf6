"""The renderer's revisions. An annotation names its own, and is rendered again in that way."""

RENDERER_REVISION = 2
"""Raise it when an annotation would render to other samples, and keep the older way.

1. Release 1. Clips are decoded by libsndfile, lines are read by its rules, Piper's default
   voices have their published noise, and rooms have no air.
"""
