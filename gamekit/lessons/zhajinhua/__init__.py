"""The Zha Jin Hua lesson. `lesson.py` describes it."""
