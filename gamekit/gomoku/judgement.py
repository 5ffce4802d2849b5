"""Judging a position the plain way: by the windows of five cells that a side could still fill."""

import math
import operator
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Annotated, Any

from gamekit.game import GAME_OVER, Cell, IllegalMove
from gamekit.gomoku.branches import Branches
from gamekit.gomoku.rules import AXES, Board, Side
from gamekit.slips import checked, such_that

__all__ = ["evaluate", "lines", "scores", "trees", "windows", "winning_cells"]

Window = tuple[Cell, ...]
Evaluate = Callable[[Board], float]
Ahead = Annotated[int, such_that("a whole number, 1 or more", lambda n: operator.index(n) >= 1)]

WORTH = [0, 1, 10, 100, 1000, 100_000]  # of a window that holds so many of one side's stones
WON = 10**9
WIDTH = 6  # how many moves a search tries in each position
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


@cache
def lines_at(size: int) -> dict[Cell, list[tuple[Window, int]]]:
    """For each cell, the lines from edge to edge that have room for five, and its place in each."""
    found: dict[Cell, list[tuple[Window, int]]] = {cell: [] for cell in windows_at(size)}
    for (row, col), (down, right) in product(found, AXES.values()):
        ray = ((row + i * down, col + i * right) for i in range(size))
        line = tuple(cell for cell in ray if cell in found)
        if len(line) >= 5 and (row - down, col - right) not in found:
            for place, cell in enumerate(line):
                found[cell].append((line, place))
    return found


@checked
def lines(board: Board, side: Side) -> list[str]:
    """Each line with a stone of `side` in it, as text: X for those, O for the others, . if free."""
    at = lines_at(board.size)
    texts = {line: ["."] * len(line) for cell in board.points(side) for line, _ in at[cell]}
    for cell, owner in board.stones.items():
        for line, place in at[cell]:
            if text := texts.get(line):
                text[place] = "X" if owner == side else "O"
    return ["".join(text) for text in texts.values()]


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


@checked
def trees(board: Board, depth: Ahead, evaluate: Evaluate = evaluate) -> dict[Cell, Any]:
    """For each of the best cells, the tree of what may follow it, to `depth` moves in all.

    A tree is a value for `board.turn`, or a list of trees. `evaluate` judges for the side to move.
    """

    def tree(here: Board, left: int) -> Any:
        sign = 1 if here.turn == board.turn else -1
        if here.over:  # the sooner a win, the better
            return -sign * (WON + left) if here.winner else 0
        if left == 0:
            return sign * evaluate(here)
        branches = Branches(best_cells(here, WIDTH), lambda move: tree(here.after(move), left - 1))
        return list(branches) if left == depth - 1 else branches  # the top is always looked at

    if board.over:
        raise IllegalMove(GAME_OVER)
    return {move: tree(board.after(move), depth - 1) for move in best_cells(board, WIDTH)}
