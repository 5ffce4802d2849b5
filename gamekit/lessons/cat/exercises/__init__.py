"""The cat lesson's exercises."""

from gamekit.cat.exercises import distances, grid, planning

touching = grid.TOUCHING
at_edge = grid.AT_EDGE
cell_at = grid.CELL_AT
steps_out = distances.STEPS_OUT
judge = distances.JUDGE
best_step = planning.BEST_STEP
two_step = planning.TWO_STEP
two_distances = planning.TWO_DISTANCES
count_routes = distances.COUNT_ROUTES
minimax = planning.MINIMAX

ALL = [
    at_edge, cell_at, touching, judge,
    steps_out, best_step, two_step, two_distances,
    count_routes, minimax,
]  # fmt: skip

__all__ = ["ALL", *(exercise.name for exercise in ALL)]
