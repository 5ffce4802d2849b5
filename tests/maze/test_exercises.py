import copy
import math

import numpy as np

from gamekit import search
from gamekit.maze import exercises, players
from gamekit.maze.exercises import answers
from tests.exercise_checks import checks


def around(cell):
    return {(cell[0] + r, cell[1] + c) for r, c in [(0, 1), (1, 0), (0, -1), (-1, 0)]}


def open_cells(grid):
    return {(r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x != "#"}


def count_by_distance(m):
    ways = {}
    steps = search.distances([m.start], m.neighbors)
    for cell, n in steps.items():
        ways[cell] = sum(ways[other] for other in m.neighbors(cell) if steps[other] < n) or 1
    return ways.get(m.goals[0], 0)


def backward_bfs(m):
    return tuple(search.bfs(m.start, m.goals, lambda cell: m.neighbors(cell)[::-1]))


RIGHT = [
    ("center", lambda cell, size: [cell[1] * size + size // 2, cell[0] * size + size // 2]),
    ("neighbors", lambda grid, cell: around(cell) & open_cells(grid)),
    ("neighbors", lambda grid, cell: (list(c) for c in around(cell) if c in open_cells(grid))),
    ("copy_grid", lambda grid: copy.deepcopy(grid)),
    ("glide", lambda start, end, n: np.linspace(start, end, n + 1)[1:]),
    ("glide", lambda start, end, n: [start + (end - start) * (i + 1) // n for i in range(n)]),
    ("shortest", backward_bfs),
    ("steps_left", lambda cell, goals: np.abs(np.array(goals) - cell).sum(axis=1).min()),
    ("cheapest", lambda m: [list(cell) for cell in players.astar(m)]),
    ("count_shortest", count_by_distance),
]
WRONG = [
    ("center", lambda cell, size: answers.center(cell[::-1], size), "swapped"),
    ("center", lambda cell, size: (cell[1] * size, cell[0] * size), "corner"),
    ("neighbors", lambda grid, cell: around(cell), "off the map"),
    ("neighbors", lambda grid, cell: answers.neighbors(grid, cell)[1:], "missing"),
    ("copy_grid", lambda grid: grid[:], "Copy each row"),
    ("copy_grid", lambda grid: grid, "itself"),
    ("copy_grid", lambda grid: [tuple(row) for row in grid], "must be lists"),
    ("glide", lambda a, b, n: [a + (b - a) / n * i for i in range(n)], "one frame behind"),
    ("glide", lambda a, b, n: answers.glide(0, b - a, n), "set out from"),
    ("shortest", lambda m: players.bfs(m) or None, "`return []`"),
    ("shortest", lambda m: players.bfs(m.between(goal=m.goals[0])), "Another goal"),
    ("steps_left", lambda cell, goals: answers.steps_left(cell, goals[-1:]), "last goal"),
    ("glide", lambda a, b, n: [a + (b - a) // n * (i + 1) for i in range(n)], "stops at 28"),
    ("glide", lambda a, b, n: [a + (b - a) / n * i for i in range(n + 1)], "not the start"),
    ("shortest", lambda m: players.dfs(m), "oldest"),
    ("shortest", lambda m: players.bfs(m)[1:], "Include the start"),
    ("steps_left", lambda cell, goals: min(math.dist(cell, g) for g in goals), "crow"),
    ("steps_left", lambda cell, goals: answers.steps_left(cell, goals[:1]), "first goal"),
    ("cheapest", lambda m: players.bfs(m), "costs 6"),
    ("cheapest", lambda m: players.greedy(m), "costs"),
    ("count_shortest", lambda m: int(bool(players.bfs(m))), "more than one"),
    ("count_shortest", lambda m: len(players.bfs(m)), "not the right"),
]


test_other_right_answers_pass, test_wrong_answers_fail_with_the_likely_cause = checks(
    exercises, RIGHT, WRONG
)
