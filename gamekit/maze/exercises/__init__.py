"""The maze lesson's exercises."""

from gamekit.maze.exercises import estimates, grids, repairs, searches

center = grids.CENTER
neighbors = grids.NEIGHBORS
copy_grid = repairs.COPY_GRID
glide = repairs.GLIDE
shortest = searches.SHORTEST
steps_left = estimates.STEPS_LEFT
cheapest = searches.CHEAPEST
count_shortest = searches.COUNT_SHORTEST

ALL = [center, neighbors, copy_grid, glide, shortest, steps_left, cheapest, count_shortest]

__all__ = ["ALL", *(exercise.name for exercise in ALL)]
