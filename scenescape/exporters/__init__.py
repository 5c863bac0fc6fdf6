"""Other tools' formats: one module each, and one line in `table.py`."""
