"""Rules that say how written things are read aloud: one module for each kind."""
