"""The lesson on a game of your own. `lesson.py` describes it."""
