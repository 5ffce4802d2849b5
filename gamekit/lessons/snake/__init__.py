"""The snake lesson. `lesson.py` describes it."""
