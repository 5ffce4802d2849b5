import math

import numpy as np
import pytest

from gamekit import cat, search
from gamekit.cat import exercises, measures
from gamekit.cat.exercises.grid import touching


def truncating(x, y, size, rows, cols):
    row = int(y / size)
    col = int((x - row % 2 * size / 2) / size)
    return (row, col) if 0 <= row < rows and 0 <= col < cols else None


def floor_dividing(x, y, size, rows, cols):
    row = y // size
    col = (x - row % 2 * size / 2) // size
    if 0 <= row < rows and 0 <= col < cols:
        return [row, col]


def recursive_routes(board, steps, cell=None):
    cell = cell or board.cat
    if cell not in steps:
        return 0
    nearer = [n for n in board.neighbors(cell) if steps[n] < steps[cell]]
    return sum(recursive_routes(board, steps, n) for n in nearer) or 1


def every_branch(board):
    results = [every_branch(board.after(move)) for move in board.moves()]
    return board.winner or (board.turn if board.turn in results else results[0])


def search_from_each_cell(board):
    free = [cell for cell in board.cells() if cell not in board.blocks]
    paths = {cell: search.bfs(cell, set(board.exits()), board.neighbors) for cell in free}
    return {cell: len(path) - 1 for cell, path in paths.items() if path}


def flooding(board):
    steps = {}

    def flood(cell, distance):
        if distance < steps.get(cell, math.inf):
            steps[cell] = distance
            for other in board.neighbors(cell):
                flood(other, distance + 1)

    for cell in board.exits():
        flood(cell, 0)
    return steps


def marks_too_late(board):
    queue, steps = [(cell, 0) for cell in board.exits()], {}
    while queue:
        cell, distance = queue.pop(0)
        steps.setdefault(cell, distance)
        queue += [(other, distance + 1) for other in board.neighbors(cell) if other not in steps]
    return steps


def nearest_exits(board, steps):
    around = search.distances([board.cat], board.neighbors)
    return sum(around.get(cell, -1) == steps.get(board.cat) for cell in board.exits())


def shallow(board, depth=3):
    if board.over or depth == 0:
        return board.winner or "blocker"
    results = [shallow(board.after(move), depth - 1) for move in board.moves()]
    return board.turn if board.turn in results else results[0]


def median(values):
    return math.inf if len(values) < 2 else sorted(values)[len(values) // 2] + 1


def sweeping(board):
    numbers = dict.fromkeys(board.exits(), 0)
    for level in range(1, len(board.cells())):
        free = [cell for cell in board.cells() if cell not in {*board.blocks, *numbers}]
        ready = [cell for cell in free if sum(n in numbers for n in board.neighbors(cell)) > 1]
        if not ready:
            return numbers
        numbers |= dict.fromkeys(ready, level)


RIGHT = [
    ("two_distances", sweeping),
    ("best_step", lambda b, numbers: list(min(b.moves(), key=lambda c: numbers.get(c, 99)))),
    ("touching", lambda cell: {cat.step(cell, way) for way in cat.DIRECTIONS}),
    ("touching", lambda cell: (cat.step(cell, way) for way in cat.DIRECTIONS)),
    ("at_edge", lambda c, rows, cols: not (0 < c[0] < rows - 1 and 0 < c[1] < cols - 1)),
    ("cell_at", floor_dividing),
    ("steps_out", lambda board: dict(sorted(measures.distances(board).items()))),
    ("steps_out", search_from_each_cell),
    ("steps_out", flooding),
    ("judge", lambda b, steps: {None: "blocker", 0: "cat"}.get(steps.get(b.cat), "nobody")),
    ("two_step", lambda values: 1 + sorted([*values, math.inf, math.inf])[1]),
    ("two_step", lambda values: 1 + np.sort([*values, np.inf, np.inf])[1]),
    ("count_routes", recursive_routes),
    ("minimax", every_branch),
]
WRONG = [
    ("two_distances", measures.distances, "takes_the_first_offer"),
    ("best_step", lambda board, numbers: min(board.moves(), key=numbers.__getitem__), None),
    ("best_step", lambda board, numbers: min(numbers, key=numbers.get), None),
    ("touching", lambda cell: touching(cell)[:4], None),
    (
        "at_edge",
        lambda c, rows, cols: 0 in c or c[0] == rows or c[1] == cols,
        "misses_the_far_sides",
    ),
    ("at_edge", lambda c, rows, cols: 0 in c or rows - 1 in c or cols - 1 in c, None),
    ("cell_at", truncating, "rounds_toward_zero"),
    ("cell_at", lambda x, y, size, rows, cols: (y // size, x // size), None),
    ("cell_at", lambda x, y, size, rows, cols: floor_dividing(x, y, size, 3, 4), None),
    ("steps_out", lambda board: dict.fromkeys(board.exits(), 0), None),
    ("steps_out", lambda b: {c: min(n, 6) for c, n in measures.distances(b).items()}, None),
    (
        "judge",
        lambda b, steps: {0: "cat", 1: "nobody", 2: "nobody"}.get(steps.get(b.cat), "blocker"),
        None,
    ),
    ("two_step", median, None),
    ("two_step", lambda values: 1 + sorted([*values, 99, 99])[1], None),
    ("count_routes", lambda board, steps: len(board.neighbors(board.cat)), None),
    ("count_routes", nearest_exits, None),
    ("minimax", lambda board: board.winner or board.turn, None),
    ("minimax", lambda board: board.winner or "cat", None),
    ("minimax", shallow, None),
]


@pytest.mark.parametrize(("name", "function"), RIGHT)
def test_other_right_answers_pass(name, function):
    result = getattr(exercises, name).check(function)
    assert result.status == "passed", result.message


@pytest.mark.parametrize(("name", "function", "mistake"), WRONG)
def test_wrong_answers_fail_and_are_blamed_only_for_what_they_do(name, function, mistake):
    result = getattr(exercises, name).check(function)
    assert (result.status, result.mistake) == ("failed", mistake)


def test_a_right_but_exponential_search_is_told_why_it_fails():
    result = exercises.steps_out.check(marks_too_late)
    assert result.status == "failed" and "again and again" in result.message
