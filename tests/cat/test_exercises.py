import math

from gamekit import cat
from gamekit.cat import exercises, measures
from gamekit.cat.exercises import answers
from tests.exercise_checks import checks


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


test_other_right_answers_pass, test_wrong_answers_fail_with_the_likely_cause = checks(
    exercises,
    right=[
        ("touching", lambda cell: {cat.step(cell, way) for way in cat.DIRECTIONS}),
        ("at_edge", lambda c, rows, cols: not (0 < c[0] < rows - 1 and 0 < c[1] < cols - 1)),
        ("cell_at", floor_dividing),
        ("steps_out", lambda board: dict(sorted(measures.distances(board).items()))),
        (
            "judge",
            lambda board, steps: {None: "blocker", 0: "cat"}.get(steps.get(board.cat), "nobody"),
        ),
        ("two_step", lambda values: 1 + sorted([*values, math.inf, math.inf])[1]),
        ("count_routes", recursive_routes),
        ("minimax", every_branch),
    ],
    wrong=[
        ("touching", lambda c: [(r - 1, k) for r, k in answers.touching((c[0] + 1, c[1]))], "even"),
        ("touching", lambda cell: answers.touching(cell)[:4], "missing"),
        ("at_edge", lambda c, rows, cols: 0 in c or c[0] == rows or c[1] == cols, "Count from 0"),
        ("at_edge", lambda c, rows, cols: answers.at_edge(c, cols, rows), "rows - 1"),
        ("cell_at", truncating, "rounds"),
        ("cell_at", lambda x, y, size, rows, cols: (y // size, x // size), "shifted"),
        ("steps_out", lambda b: {c: n + 1 for c, n in measures.distances(b).items()}, "exit is 0"),
        ("steps_out", lambda board: dict.fromkeys(board.exits(), 0), "queue"),
        (
            "judge",
            lambda b, s: (
                "cat" if s.get(b.cat) == 0 else "nobody" if b.neighbors(b.cat) else "blocker"
            ),
            "room",
        ),
        ("judge", lambda board, steps: "cat" if board.cat in steps else "blocker", "goes on"),
        ("two_step", lambda values: 1 + min(values), "best neighbour"),
        ("two_step", lambda values: answers.two_step(list(set(values))), "equal"),
        ("count_routes", lambda board, steps: len(board.neighbors(board.cat)), "nearer"),
        ("count_routes", lambda board, steps: 1, "not the right"),
        ("minimax", lambda board: board.winner or board.turn, "any one"),
        ("minimax", lambda board: board.winner or "cat", "any one"),
    ],
)
