"""Marking: runs each handed-in notebook, and writes marks and feedback."""
