"""The maze lesson's exercises."""

from gamekit.maze.exercises import estimates, grids, repairs, searches

center = grids.CENTER
neighbors = grids.NEIGHBORS
copy_grid = repairs.COPY_GRID
glide = repairs.GLIDE
depth_first = searches.DEPTH_FIRST
shortest = searches.SHORTEST
cheapest = searches.CHEAPEST
steps_left = estimates.STEPS_LEFT
a_star = estimates.A_STAR
count_shortest = searches.COUNT_SHORTEST

ALL = [
    center, neighbors, copy_grid, glide,
    depth_first, shortest, cheapest, steps_left, a_star, count_shortest,
]  # fmt: skip

__all__ = ["ALL", *(exercise.name for exercise in ALL)]
