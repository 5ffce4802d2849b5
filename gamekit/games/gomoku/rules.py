"""Gomoku: black and white take turns to place a stone, and five in a line wins."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from types import MappingProxyType
from typing import Annotated, Self

from gamekit.game import Cell
from gamekit.games.gomoku.grid import AXES, Notation, run_through
from gamekit.validation import checked, checked_on_failure, one_of

SIDES = ("black", "white")
Side = Annotated[str, one_of(*SIDES)]


def count_line(points: Collection[Cell], cell: Cell, axis: Cell) -> int:
    """The length of the unbroken line through `cell`, which itself counts as one."""
    count = 1
    row, col = cell[0] + axis[0], cell[1] + axis[1]
    while (row, col) in points:
        count += 1
        row, col = row + axis[0], col + axis[1]
    row, col = cell[0] - axis[0], cell[1] - axis[1]
    while (row, col) in points:
        count += 1
        row, col = row - axis[0], col - axis[1]
    return count


def has_five(points: list[Cell]) -> bool:
    """Are five or more of `points` in an unbroken line?"""
    for cell in points:
        for axis in AXES.values():
            if count_line(points, cell, axis) >= 5:
                return True
    return False


def exactly_five(points: list[Cell]) -> bool:
    """Is there a line of five that is not part of a longer one?"""
    for cell in points:
        for axis in AXES.values():
            if count_line(points, cell, axis) == 5:
                return True
    return False


RULES = {"freestyle": has_five, "exact": exactly_five}


def winner(board: "Board", has_five: Callable[[list[Cell]], bool] = has_five) -> str | None:
    """The side whose stones pass the win check, if there is one."""
    for side in SIDES:
        if has_five(board.points(side)):
            return side
    return None


@dataclass(frozen=True, repr=False)
class Board(Notation):
    size: int
    rule: str
    history: tuple[Cell, ...] = ()  # the moves so far; black plays first
    seed: int | None = field(default=None, compare=False)

    def moves(self) -> list[Cell]:
        cells, stones = product(range(self.size), range(self.size)), self._stones
        return [] if self.over else [cell for cell in cells if cell not in stones]

    def after(self, move: Cell | str) -> Self:
        """The board with one more stone, on a free cell or on a point such as "h8"."""
        return replace(self, history=(*self.history, self._legal_cell(move)))

    @property
    def turn(self) -> str:
        return SIDES[len(self.history) % 2]

    @property
    def waiting(self) -> str:
        """The side that is not to move."""
        return SIDES[1 - len(self.history) % 2]

    @cached_property
    def winner(self) -> str | None:
        # Only the latest stone can have made a five, so most moves need no full check.
        if self.history and max(lengths(set(self.points(self.waiting)), self.history[-1])) >= 5:
            return winner(self, RULES[self.rule])
        return None

    @property
    def over(self) -> bool:
        return bool(self.winner) or len(self.history) == self.size**2

    @checked_on_failure
    def points(self, side: Side) -> list[Cell]:
        """One side's stones, in the order of play."""
        return list(self.history[SIDES.index(side) :: 2])

    # --- The rules end here. The rest is for players and pictures ---

    @property
    def stones(self) -> Mapping[Cell, str]:
        """A dict from each cell that has a stone to that stone's side."""
        return MappingProxyType(self._stones)

    @cached_property
    def _stones(self) -> dict[Cell, str]:
        return {cell: SIDES[i % 2] for i, cell in enumerate(self.history)}

    @cached_property
    def line(self) -> tuple[Cell, ...]:
        """The winning line, if there is one."""
        points = self.points(self.winner) if self.winner else []
        runs = (run_through(points, *at) for at in product(reversed(points), AXES.values()))
        return next((tuple(run) for run in runs if RULES[self.rule](run)), ())

    @checked
    def at_move(self, count: int) -> Self:
        """The board as it was after `count` stones."""
        return replace(self, history=self.history[:count])


def lengths(points: Collection[Cell], cell: Cell) -> list[int]:
    """The length of the line through `cell`, along each axis."""
    return [count_line(points, cell, axis) for axis in AXES.values()]
