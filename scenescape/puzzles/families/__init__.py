"""The families: one module each, and one line in `questions/fact_families.py`."""
