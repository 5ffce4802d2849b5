"""The maze lesson's exercises, in order."""

from gamekit.lessons.maze.exercises import backtracking, estimates, grids, repairs, searches
from gamekit.teach import Exercise

center = grids.CENTER
neighbors = grids.NEIGHBORS
glide = repairs.GLIDE
copy_grid = repairs.COPY_GRID
backtrack = backtracking.BACKTRACK
shortcut = backtracking.SHORTCUT
depth_first = searches.DEPTH_FIRST
shortest = searches.SHORTEST
cheaper_ways = searches.CHEAPER_WAYS
cheapest = searches.CHEAPEST
steps_left = estimates.STEPS_LEFT
a_star = estimates.A_STAR
count_shortest = searches.COUNT_SHORTEST

ALL = [value for value in globals().values() if isinstance(value, Exercise)]
__all__ = ["ALL", *(exercise.name for exercise in ALL)]
