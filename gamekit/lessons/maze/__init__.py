"""The maze lesson. `lesson.py` describes it."""
