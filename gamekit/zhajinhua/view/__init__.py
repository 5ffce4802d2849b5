"""The card game's live boards. `table.py` is the game."""
