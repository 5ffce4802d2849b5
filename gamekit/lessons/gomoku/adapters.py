"""A real position in the forms that the exercises take: lines of text, and trees of lists."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, product
from typing import Any

from gamekit.game import Cell
from gamekit.gomoku.judgement import WIDTH, WON, Evaluate, best_cells, evaluate
from gamekit.gomoku.rules import Board, Side
from gamekit.gomoku.runs import AXES
from gamekit.validation import Count, checked

Line = tuple[int, int, int]  # the start, stop and step of a slice of the board, read row by row


@cache
def lines_at(size: int) -> dict[Cell, list[Line]]:
    """For each cell, the lines from edge to edge that pass through it and have room for five."""
    found: dict[Cell, list[Line]] = {cell: [] for cell in product(range(size), range(size))}
    for (row, col), (down, right) in product(found, AXES.values()):
        ray = ((row + i * down, col + i * right) for i in range(size))
        cells = [cell for cell in ray if cell in found]
        if len(cells) >= 5 and (row - down, col - right) not in found:
            first, second, *_, last = (r * size + c for r, c in cells)
            for cell in cells:
                found[cell].append((first, last + (1 if last > first else -1), second - first))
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
