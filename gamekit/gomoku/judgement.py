"""Judging a position the plain way: by the windows of five cells that a side could still fill."""

import math
from collections import Counter
from functools import cache
from itertools import product

from gamekit.game import Cell
from gamekit.gomoku.rules import AXES, Board, Side
from gamekit.slips import checked

__all__ = ["evaluate", "scores", "windows", "winning_cells"]

Window = tuple[Cell, ...]

WORTH = [0, 1, 10, 100, 1000, 100_000]  # of a window that holds so many of one side's stones
WON = 10**9
FIRST = 3  # the side to move can use its windows first, so they count this many times over
BUILDING, SPOILING = 5, 4  # one's own window matters a little more than the rival's


@cache
def windows_at(size: int) -> dict[Cell, list[Window]]:
    """For each cell, every five in a line that includes it."""
    found: dict[Cell, list[Window]] = {cell: [] for cell in product(range(size), range(size))}
    for (row, col), (down, right) in product(found, AXES.values()):
        window = tuple((row + i * down, col + i * right) for i in range(5))
        if window[-1] in found:
            for cell in window:
                found[cell].append(window)
    return found


@checked
def windows(board: Board, side: Side) -> dict[Window, int]:
    """The windows that hold stones of `side` and no others, and how many each holds."""
    at = windows_at(board.size)
    counts = Counter(window for cell in board.points(side) for window in at[cell])
    for cell, owner in board.stones.items():
        if owner != side:
            for window in at[cell]:
                counts.pop(window, None)
    return counts


@checked
def evaluate(board: Board) -> float:
    """How good the position is for the side to move."""
    mine, theirs = (windows(board, side).values() for side in (board.turn, board.waiting))
    return FIRST * sum(WORTH[n] for n in mine) - sum(WORTH[n] for n in theirs)


@checked
def scores(board: Board) -> dict[Cell, float]:
    """For each empty cell near the stones: what a stone there would build, and would spoil."""
    score: Counter[Cell] = Counter()
    for side, weight in ((board.turn, BUILDING), (board.waiting, SPOILING)):
        for window, count in windows(board, side).items():
            for cell in window:
                score[cell] += weight * WORTH[min(count + 1, 5)]
    return {cell: value for cell, value in score.items() if cell not in board.stones}


@checked
def winning_cells(board: Board, side: Side) -> list[Cell]:
    """Where `side` would win with one more stone."""
    points = set(board.points(side))
    near = {cell for window, n in windows(board, side).items() if n == 4 for cell in window}
    return sorted(cell for cell in near - points if board.winning_run(points, cell))


def best_cells(board: Board, count: int) -> list[Cell]:
    """A five, or the block of one; otherwise the `count` cells with the highest scores."""
    if forced := winning_cells(board, board.turn) or winning_cells(board, board.waiting):
        return forced[:1]
    score, middle = scores(board) or dict.fromkeys(board.moves(), 0), board.size // 2
    return sorted(score, key=lambda cell: (-score[cell], math.dist(cell, (middle, middle))))[:count]
