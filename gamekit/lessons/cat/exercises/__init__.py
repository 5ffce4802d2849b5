"""The cat lesson's exercises, in order."""

from gamekit.lessons.cat.exercises import distances, grid, planning, rays
from gamekit.teach import Exercise

at_edge = grid.AT_EDGE
cell_at = grid.CELL_AT
touching = grid.TOUCHING
ray = rays.RAY
best_ray = rays.BEST_RAY
judge = distances.JUDGE
steps_out = distances.STEPS_OUT
best_step = planning.BEST_STEP
two_step = planning.TWO_STEP
next_round = planning.NEXT_ROUND
two_distances = planning.TWO_DISTANCES
count_routes = distances.COUNT_ROUTES
minimax = planning.MINIMAX

ALL = [value for value in globals().values() if isinstance(value, Exercise)]
__all__ = ["ALL", *(exercise.name for exercise in ALL)]
