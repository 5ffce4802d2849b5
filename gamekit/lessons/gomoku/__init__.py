"""The gomoku lesson. `lesson.py` describes it."""
