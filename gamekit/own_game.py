"""A game of your own: the exercises and levels of Sokoban, which shows the method."""

from gamekit.lessons.own_game import exercises
from gamekit.lessons.own_game.lesson import LESSON
from gamekit.lessons.own_game.levels import level

__all__ = ["LESSON", "exercises", "level"]
