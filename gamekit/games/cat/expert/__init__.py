"""Tuned code. Skip it on a first reading."""
