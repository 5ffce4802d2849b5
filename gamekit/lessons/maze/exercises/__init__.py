"""The maze lesson's exercises, in order."""

from gamekit.lessons.maze.exercises import estimates, grids, playing, searches
from gamekit.teach import Exercise

won = playing.WON
neighbors = grids.NEIGHBORS
copy_grid = grids.COPY_GRID
backtrack = searches.BACKTRACK
steps_left = estimates.STEPS_LEFT
shortcut = searches.SHORTCUT
center = grids.CENTER
glide = grids.GLIDE
growing_line = playing.GROWING_LINE
grow = playing.GROW
depth_first = searches.DEPTH_FIRST
shortest = searches.SHORTEST
spread = playing.SPREAD
cheaper_ways = estimates.CHEAPER_WAYS
cheapest = estimates.CHEAPEST
a_star = estimates.A_STAR
count_shortest = searches.COUNT_SHORTEST

ALL = [value for value in globals().values() if isinstance(value, Exercise)]
