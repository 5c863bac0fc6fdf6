"""A `Design`, which is all that the renderer knows of a script, and how one is made."""
