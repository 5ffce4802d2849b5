"""One right answer to each exercise of the cat lesson."""

import math

from gamekit.cat.rules import Board
from gamekit.game import Cell


def touching(cell: Cell) -> list[Cell]:
    """The six cells round `cell`."""
    row, col = cell
    other = col + 1 if row % 2 == 1 else col - 1  # the second column, in the rows above and below
    beside = [(row, col - 1), (row, col + 1)]
    return beside + [(r, c) for r in (row - 1, row + 1) for c in (col, other)]


def at_edge(cell: Cell, rows: int, cols: int) -> bool:
    """Is `cell` in the first or last row or column?"""
    row, col = cell
    return row == 0 or row == rows - 1 or col == 0 or col == cols - 1


def cell_at(x: float, y: float, size: float, rows: int, cols: int) -> Cell | None:
    """The cell under a pixel, or None beside the board."""
    row = math.floor(y / size)
    shift = size / 2 if row % 2 == 1 else 0
    col = math.floor((x - shift) / size)
    return (row, col) if 0 <= row < rows and 0 <= col < cols else None


def steps_out(board: Board) -> dict[Cell, int]:
    """The steps to the edge, for each cell that has a way there."""
    queue = board.exits()
    steps = dict.fromkeys(queue, 0)
    while queue:
        cell = queue.pop(0)
        for neighbor in board.neighbors(cell):
            if neighbor not in steps:
                steps[neighbor] = steps[cell] + 1
                queue.append(neighbor)
    return steps


def judge(board: Board, steps: dict[Cell, int]) -> str:
    """Who has won: the cat, the blocker, or nobody yet."""
    if board.cat not in steps:
        return "blocker"
    return "cat" if steps[board.cat] == 0 else "nobody"


def two_step(values: list[float]) -> float:
    """1 + the second lowest of `values`."""
    if len(values) < 2:
        return math.inf
    return 1 + sorted(values)[1]


def count_routes(board: Board, steps: dict[Cell, int]) -> int:
    """How many shortest routes lead from the cat to the edge."""
    ways: dict[Cell, int] = {}
    for cell in sorted(steps, key=lambda cell: steps[cell]):
        nearer = [other for other in board.neighbors(cell) if steps[other] < steps[cell]]
        ways[cell] = sum(ways[other] for other in nearer) if nearer else 1
    return ways.get(board.cat, 0)


def minimax(board: Board) -> str:
    """The side that wins with best play."""
    if board.winner:
        return board.winner
    if any(minimax(board.after(move)) == board.turn for move in board.moves()):
        return board.turn
    return "cat" if board.turn == "blocker" else "blocker"
