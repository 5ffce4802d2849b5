"""Gomoku's live boards. `game.py` is the game."""
