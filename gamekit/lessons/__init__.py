"""Our five lessons, a folder each. Each has a `lesson.py` that describes it."""
