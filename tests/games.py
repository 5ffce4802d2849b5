"""The games that the shared tests cover, each with its lesson."""

from gamekit import cat, maze, snake

LESSONS = {"01_maze.ipynb": maze, "02_trap_the_cat.ipynb": cat, "03_snake.ipynb": snake}
GAMES = list(LESSONS.values())
