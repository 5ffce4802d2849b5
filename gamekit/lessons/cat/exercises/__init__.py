"""The cat lesson's exercises, in order."""

from gamekit.lessons.cat.exercises import grid, planning, screen
from gamekit.teach import Exercise

draw = screen.DRAW
cell_at = grid.CELL_AT
on_click = screen.ON_CLICK
at_edge = grid.AT_EDGE
touching = grid.TOUCHING
ray = grid.RAY
best_ray = grid.BEST_RAY
judge = grid.JUDGE
steps_out = planning.STEPS_OUT
best_step = planning.BEST_STEP
two_step = planning.TWO_STEP
next_round = planning.NEXT_ROUND
two_distances = planning.TWO_DISTANCES
count_routes = planning.COUNT_ROUTES
minimax = planning.MINIMAX

ALL = [value for value in globals().values() if isinstance(value, Exercise)]
__all__ = ["ALL", *(exercise.name for exercise in ALL)]
