"""The lesson's exercises, in its order."""

from gamekit.lessons.own_game.exercises import sokoban

push = sokoban.PUSH
solved = sokoban.SOLVED
search = sokoban.SEARCH

ALL = [push, solved, search]
