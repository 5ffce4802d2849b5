"""The games that the shared tests cover, each with its lesson."""

from gamekit import maze

LESSONS = {"01_maze.ipynb": maze}
GAMES = list(LESSONS.values())
