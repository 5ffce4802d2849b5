"""Judging a position the plain way: by the windows of five cells that a side could still fill."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from itertools import chain, product
from typing import TYPE_CHECKING

from gamekit.game import GAME_OVER, Cell, IllegalMove
from gamekit.gomoku.rules import Board, Side
from gamekit.gomoku.runs import AXES
from gamekit.imports import lazy_imports
from gamekit.validation import checked

if TYPE_CHECKING:  # the lesson's, which load on first use
    from gamekit.lessons.gomoku.adapters import lines, trees
else:
    __getattr__, __dir__ = lazy_imports(__name__)

__all__ = ["evaluate", "lines", "scores", "trees", "windows", "winning_cells"]

Window = tuple[Cell, ...]
Evaluate = Callable[[Board], float]

WORTH = [0, 1, 10, 100, 1000, 100_000]  # of a window, by the number of stones in it
WON = 10**9
WIDTH = 6  # how many moves a search tries in each position
TEMPO = 3  # the side to move can use its windows first, so their worth is multiplied by this
BUILDING, SPOILING = 5, 4  # one's own window matters a little more than the rival's


@cache
def all_windows(size: int) -> list[Window]:
    """A window is five cells in a line."""
    starts = product(range(size), range(size), AXES.values())
    rays = [[(r + i * down, c + i * right) for i in range(5)] for r, c, (down, right) in starts]
    return [tuple(ray) for ray in rays if all(0 <= n < size for n in ray[-1])]


@cache
def windows_at(size: int) -> dict[Cell, list[int]]:
    """For each cell, its windows' places in `all_windows`. Numbers hash faster than tuples."""
    found: dict[Cell, list[int]] = {cell: [] for cell in product(range(size), range(size))}
    for number, window in enumerate(all_windows(size)):
        for cell in window:
            found[cell].append(number)
    return found


@checked
def windows(board: Board, side: Side) -> dict[Window, int]:
    """The windows that hold stones of `side` and no others, and how many each holds."""
    every, at, mine = all_windows(board.size), windows_at(board.size), board.points(side)
    counts = Counter(chain(*(at[cell] for cell in mine)))
    dead = set(chain(*(at[cell] for cell in set(board.history).difference(mine))))
    return Counter({every[number]: n for number, n in counts.items() if number not in dead})


@checked
def evaluate(board: Board) -> float:
    """How good the position is for the side to move."""
    mine, theirs = (windows(board, side).values() for side in (board.turn, board.waiting))
    return TEMPO * sum(WORTH[n] for n in mine) - sum(WORTH[n] for n in theirs)


@checked
def scores(board: Board) -> dict[Cell, float]:
    """For each empty cell near the stones: what a stone there would build, and would spoil."""
    score, stones = defaultdict[Cell, float](int), board.stones
    for side, weight in ((board.turn, BUILDING), (board.waiting, SPOILING)):
        for window, count in windows(board, side).items():
            gain = weight * WORTH[min(count + 1, 5)]
            for cell in window:
                score[cell] += gain
    return {cell: value for cell, value in score.items() if cell not in stones}


@checked
def winning_cells(board: Board, side: Side) -> list[Cell]:
    """Where `side` would win with one more stone."""
    points = set(board.points(side))
    near = {cell for window, n in windows(board, side).items() if n == 4 for cell in window}
    return sorted(cell for cell in near - points if board.winning_run(points, cell))


def best_cells(board: Board, count: int) -> list[Cell]:
    """A cell that wins or blocks a win, or else the `count` cells with the highest scores."""
    if board.over:
        raise IllegalMove(GAME_OVER)
    score, middle = scores(board) or dict.fromkeys(board.moves(), 0), board.size // 2
    for side in (board.turn, board.waiting):  # only a four gives a cell the worth of a five
        if max(score.values()) >= WORTH[5] and (forced := winning_cells(board, side)):
            return forced[:1]
    return sorted(score, key=lambda cell: (-score[cell], math.dist(cell, (middle, middle))))[:count]
