"""Checking a dataset from its files. Each check yields the faults that it finds, as text."""
