"""The cat lesson's exercises."""

from gamekit.cat.exercises import distances, grid, planning

touching = grid.TOUCHING
at_edge = grid.AT_EDGE
cell_at = grid.CELL_AT
steps_out = distances.STEPS_OUT
judge = distances.JUDGE
two_step = planning.TWO_STEP
count_routes = distances.COUNT_ROUTES
minimax = planning.MINIMAX

ALL = [touching, at_edge, cell_at, steps_out, judge, two_step, count_routes, minimax]

__all__ = ["ALL", *(exercise.name for exercise in ALL)]
