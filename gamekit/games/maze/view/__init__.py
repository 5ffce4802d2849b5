"""The maze's live boards. `walking.py` is the game."""
