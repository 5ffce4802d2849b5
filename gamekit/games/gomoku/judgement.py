"""Judging a position the plain way: by the windows of five cells that a side could still fill."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from itertools import chain, product
from typing import Any

from gamekit.game import Cell, require_a_move
from gamekit.games.gomoku.grid import AXES, whole_lines
from gamekit.games.gomoku.rules import Board, Side, count_line, lengths
from gamekit.validation import Count, checked

Window = tuple[Cell, ...]
Evaluate = Callable[[Board], float]

WINDOW_WORTH = [0, 1, 10, 100, 1000, 10000]  # by how many of its cells hold an X
WORTH = [*WINDOW_WORTH[:5], 100_000]  # to a player, a five outweighs any number of fours
WON = 10**9
WIDTH = 6  # how many moves a search tries in each position
TEMPO = 3  # the side to move can use its windows first, so their worth is multiplied by this
BUILDING, SPOILING = 5, 4  # one's own window matters a little more than the rival's


def threats(points: Collection[Cell], free: list[Cell]) -> list[Cell]:
    """The `free` squares on which one more stone would make five or more."""
    found = []
    for cell in free:
        for axis in AXES.values():
            if count_line(points, cell, axis) >= 5:
                found.append(cell)
                break  # a square that makes two fives is still one threat
    return found


def worth(line: str) -> int:
    """The total worth of the windows of five that have no O in them."""
    total = 0
    for start in range(len(line) - 4):
        window = line[start : start + 5]
        if "O" not in window:
            total += WINDOW_WORTH[window.count("X")]
    return total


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
    """How good the position is for the side to move: a quick way to add up each line's `worth`."""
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
    found = threats(points, sorted(near - points))
    return [cell for cell in found if board.rule == "freestyle" or 5 in lengths(points, cell)]


def best_cells(board: Board, count: int) -> list[Cell]:
    """A cell that wins or blocks a win, or else the `count` cells with the highest scores."""
    require_a_move(board)
    score, middle = scores(board) or dict.fromkeys(board.moves(), 0), board.size // 2
    for side in (board.turn, board.waiting):  # only a four gives a cell the worth of a five
        if max(score.values()) >= WORTH[5] and (forced := winning_cells(board, side)):
            return forced[:1]
    return sorted(score, key=lambda cell: (-score[cell], math.dist(cell, (middle, middle))))[:count]


# --- A position in the forms that the lesson's functions take: text, and trees of lists ---


@cache
def lines_at(size: int) -> dict[Cell, list[tuple[int, int, int]]]:
    """For each cell, its whole lines. Each is the start, stop and step of a slice of the board."""
    found = defaultdict(list)
    for _, line in whole_lines(size):
        step = line[1] - line[0]
        for number in line:
            found[divmod(number, size)].append((line[0], line[-1] + (1 if step > 0 else -1), step))
    return found


@checked
def lines(board: Board, side: Side) -> list[str]:
    """Each line with a stone of `side` in it, as text: X for those, O for the others, . if free."""
    at, mine, marks = lines_at(board.size), board.points(side), ["."] * board.size**2
    for mark, cells in (("O", board.history), ("X", mine)):
        for row, col in cells:
            marks[row * board.size + col] = mark
    text, begun = "".join(marks), dict.fromkeys(chain(*(at[cell] for cell in mine)))
    return [text[start:stop:step] for start, stop, step in begun]


class Branches(list[Any]):
    """A list that computes `grow(move)` only when that item is read, so pruning saves time."""

    def __init__(self, moves: Iterable[Any], grow: Callable[[Any], Any]) -> None:
        super().__init__(moves)
        self.grow = grow

    def __iter__(self) -> Iterator[Any]:
        return map(self.grow, super().__iter__())

    def __reversed__(self) -> Iterator[Any]:
        return map(self.grow, super().__reversed__())

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return Branches(found, self.grow) if isinstance(index, slice) else self.grow(found)

    def pop(self, index: Any = -1) -> Any:
        return self.grow(super().pop(index))

    def copy(self) -> Any:
        return self[:]

    def __repr__(self) -> str:
        return repr(list(self))


@checked
def trees(board: Board, depth: Count, evaluate: Evaluate = evaluate) -> dict[Cell, Any]:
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

    return {move: tree(board.after(move), depth - 1) for move in best_cells(board, WIDTH)}
