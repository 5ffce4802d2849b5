"""Right and wrong answers to the cat lesson, for tests/lessons/test_answers.py."""

import math
from dataclasses import replace

import numpy as np

from gamekit import cat, search
from gamekit.cat import measures
from gamekit.games.cat.rules import touching
from gamekit.picture import Circle, Picture

ROWS, COLS, SIZE = 8, 12, 30  # a student may change the notebook's constants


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


def counting_offers(board):
    numbers, queue, reached = dict.fromkeys(board.exits(), 0), board.exits(), set()
    for cell in queue:
        for other in board.neighbors(cell):
            if other in reached and other not in numbers:
                numbers[other] = numbers[cell] + 1
                queue.append(other)
            reached.add(other)
    return numbers


def beside_the_numbered(board, numbers):
    near = [other for cell in numbers for other in board.neighbors(cell) if other not in numbers]
    return {cell: max(numbers.values()) + 1 for cell in near if near.count(cell) > 1}


def recursive_ray(board, cell, direction, steps=0):
    if cell in board.blocks:
        return 1 - steps
    if board.on_edge(cell):
        return max(steps, 1)
    return recursive_ray(board, cat.step(cell, direction), direction, steps + 1)


def misses_a_block_on_the_edge(board, cell, direction):
    inner = frozenset(block for block in board.blocks if not board.on_edge(block))
    return measures.ray(replace(board, blocks=inner), cell, direction)


def returns_inside_the_loop(board, numbers):
    best = board.neighbors(board.cat)[0]
    for cell in board.neighbors(board.cat):
        if numbers.get(cell, math.inf) < numbers.get(best, math.inf):
            best = cell
        return best


def drawing(shift=lambda row: row % 2 / 2, margin=0, room=0.5, cat="red", swapped=False):
    def draw(state):
        shapes = []
        for row in range(ROWS):
            for col in range(COLS):
                cell = (col, row) if swapped else (row, col)
                color = "orange" if cell in state["blocks"] else "gray"
                x, y = margin + (col + shift(row) + 0.5) * SIZE, margin + (row + 0.5) * SIZE
                shapes.append(Circle(x, y, SIZE / 2, cat if cell == state["cat"] else color))
        return Picture((COLS + room) * SIZE + 2 * margin, ROWS * SIZE + 2 * margin, shapes)

    return draw


def clicked(x, y):
    cell = floor_dividing(x, y, SIZE, ROWS, COLS)
    return cell and tuple(cell)


def builds_a_new_state(state, x, y):
    if clicked(x, y) in [None, state["cat"], *state["blocks"]]:
        return state
    return {"cat": state["cat"], "blocks": (clicked(x, y), *state["blocks"]), "turns": 1}


def blocking(unless, cell_at=clicked):
    def on_click(state, x, y):
        if cell_at(x, y) not in unless(state):
            state["blocks"].append(cell_at(x, y))
        return state

    return on_click


def taken(state):
    return [None, state["cat"], *state["blocks"]]


def returns_only_after_a_block(state, x, y):
    if clicked(x, y) not in taken(state):
        state["blocks"].append(clicked(x, y))
        return state


RIGHT = {
    "draw": [drawing(), drawing(margin=25, cat="black")],
    "on_click": [builds_a_new_state, blocking(taken)],
    "ray": [recursive_ray],
    "best_ray": [
        lambda scores: list(min(reversed(scores), key=lambda c: (scores[c] <= 0, scores[c])))
    ],
    "next_round": [beside_the_numbered],
    "two_distances": [sweeping, counting_offers],
    "best_step": [lambda b, numbers: list(min(b.moves(), key=lambda c: numbers.get(c, 99)))],
    "touching": [
        lambda cell: {cat.step(cell, way) for way in cat.DIRECTIONS},
        lambda cell: (cat.step(cell, way) for way in cat.DIRECTIONS),
    ],
    "at_edge": [lambda c, rows, cols: not (0 < c[0] < rows - 1 and 0 < c[1] < cols - 1)],
    "cell_at": [floor_dividing],
    "steps_out": [
        lambda board: dict(sorted(measures.distances(board).items())),
        search_from_each_cell,
        flooding,
    ],
    "judge": [lambda b, steps: {None: "blocker", 0: "cat"}.get(steps.get(b.cat), "nobody")],
    "two_step": [
        lambda values: 1 + sorted([*values, math.inf, math.inf])[1],
        lambda values: 1 + np.sort([*values, np.inf, np.inf])[1],
    ],
    "count_routes": [recursive_routes],
    "minimax": [every_branch],
}
WRONG = {
    "draw": [
        (drawing(shift=lambda row: 0), "Odd rows belong half a circle to the right"),
        (drawing(shift=lambda row: (row + 1) % 2 / 2), "Odd rows belong half a circle"),
        (drawing(room=0), "cuts off part of a block at (3, 5)"),
        (drawing(cat="gray"), "no place of its own for the cat"),
        (drawing(cat="orange"), "looks the same as a block"),
        (drawing(swapped=True), "does not show a block at (0, 5)"),
    ],
    "on_click": [
        (blocking(lambda state: [None, *state["blocks"]]), "is on the cat"),
        (blocking(lambda state: [None, state["cat"]]), "is on the block at (0, 1)"),
        (blocking(lambda state: taken(state)[1:]), "is outside the board"),
        (blocking(taken, lambda x, y: (y // SIZE, x // SIZE)), "is on the free circle (1, 0)"),
        (blocking(taken, lambda x, y: floor_dividing(x, y, SIZE, ROWS, COLS)), "must be a tuple"),
        (blocking(taken, lambda x, y: (y // 40, x // 40)), "is on the free circle"),
        (returns_only_after_a_block, "Move it one level to the left"),
        (lambda state, x, y: [*state["blocks"], clicked(x, y)], "Return the whole state"),
        (lambda state, x, y: state | {"blocks": None}, "Return the whole state"),
    ],
    "ray": [(misses_a_block_on_the_edge, "This ray has a block on the edge")],
    "best_ray": [
        (lambda scores: min(scores, key=lambda c: (scores[c] < 0, scores[c])), "is better"),
        (lambda scores: min(scores, key=lambda c: (scores[c] <= 0, abs(scores[c]))), "is better"),
        (
            lambda scores: min(
                (c for c in scores if scores[c]), key=lambda c: (scores[c] < 0, scores[c])
            ),
            "stopped with an error",
        ),
    ],
    "next_round": [
        (lambda board, numbers: numbers | beside_the_numbered(board, numbers), "no new number"),
        (lambda board, numbers: dict.fromkeys(board.blocks, 1), "is blocked"),
        (
            lambda board, numbers: dict.fromkeys(beside_the_numbered(board, numbers), 1),
            "should be 2",
        ),
    ],
    "two_distances": [(measures.distances, "These are the plain steps to the edge")],
    "best_step": [
        (returns_inside_the_loop, "so the loop runs only once"),
        (
            lambda board, numbers: min(board.moves(), key=numbers.__getitem__),
            "Your function stopped with an error",
        ),
        (
            lambda board, numbers: min(numbers, key=numbers.get),
            "is not a free circle beside the cat",
        ),
    ],
    "touching": [
        (lambda cell: touching(cell)[:4], "is missing"),
        (lambda cell: [c for c in touching(cell) if min(c) >= 0], "a negative row or column"),
        (lambda cell: [c for c in touching(cell) if max(c) < 10], "is missing"),
    ],
    "at_edge": [
        (
            lambda c, rows, cols: 0 in c or c[0] == rows or c[1] == cols,
            "You miss the last row and column",
        ),
        (lambda c, rows, cols: 0 in c or rows - 1 in c or cols - 1 in c, "The answer"),
    ],
    "cell_at": [
        (truncating, "Just left of the board or above it"),
        (
            lambda x, y, size, rows, cols: (y // size, x // size),
            "The column should be `0`. Yours is `1`.",
        ),
        (lambda x, y, size, rows, cols: floor_dividing(x, y, size, 3, 4), "That pixel is"),
    ],
    "steps_out": [
        (lambda board: dict.fromkeys(board.exits(), 0), "but it is missing"),
        (lambda b: {c: min(n, 6) for c, n in measures.distances(b).items()}, "should be 7"),
        (lambda b: {c: n + 1 for c, n in measures.distances(b).items()}, "be 0, but it is 1"),
        (marks_too_late, "again and again"),
    ],
    "judge": [
        (
            lambda b, steps: {0: "cat", 1: "nobody", 2: "nobody"}.get(steps.get(b.cat), "blocker"),
            "The answer",
        )
    ],
    "two_step": [
        (median, "The answer"),
        (lambda values: sorted([*values, math.inf, math.inf])[1], "too low by 1"),
        (lambda values: 1 + sorted([*values, 99, 99])[1], "The answer"),
    ],
    "count_routes": [
        (lambda board, steps: len(board.neighbors(board.cat)), "The answer"),
        (nearest_exits, "The answer"),
    ],
    "minimax": [
        (lambda board: board.winner or board.turn, "The answer"),
        (lambda board: board.winner or "cat", "The answer"),
        (shallow, "The answer"),
    ],
}
