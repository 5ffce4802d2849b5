"""The maze lesson's exercises, in order."""

from gamekit.lessons.maze.exercises import estimates, grids, searches
from gamekit.teach import Exercise

center = grids.CENTER
neighbors = grids.NEIGHBORS
glide = grids.GLIDE
copy_grid = grids.COPY_GRID
backtrack = searches.BACKTRACK
shortcut = searches.SHORTCUT
depth_first = searches.DEPTH_FIRST
shortest = searches.SHORTEST
cheaper_ways = estimates.CHEAPER_WAYS
cheapest = estimates.CHEAPEST
steps_left = estimates.STEPS_LEFT
a_star = estimates.A_STAR
count_shortest = searches.COUNT_SHORTEST

ALL = [value for value in globals().values() if isinstance(value, Exercise)]
