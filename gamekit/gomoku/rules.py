"""Gomoku: black and white take turns to place a stone, and five in a line wins."""

import random
import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from string import ascii_lowercase
from types import MappingProxyType
from typing import Annotated, Any, Self

from gamekit.game import Cell, IllegalMove, State, as_cell, pick_seed, whole_number
from gamekit.picture.squares import Rectangular
from gamekit.slips import Expected, briefly, checked, checked_on_failure, counted, one_of

SIDES = ("black", "white")
RULES = ("freestyle", "exact")
AXES = {"across": (0, 1), "down": (1, 0), "falling": (1, 1), "rising": (-1, 1)}
NEAR = 2  # an opening's stones lie within so many cells of the middle
LONGEST_OPENING = 8  # with four stones each, nobody can have won


def as_axis(axis: Any) -> Cell:
    """One step along a line. A name from AXES will do."""
    down, right = as_cell(AXES.get(axis) if isinstance(axis, str) else axis)
    if down == right == 0:
        raise ValueError
    return down, right


def as_points(points: Any) -> Container[Cell]:
    if isinstance(points, list | tuple):
        return set(map(as_cell, points))
    if isinstance(points, str) or not isinstance(points, Container):
        raise TypeError
    return points


Side = Annotated[str, one_of(*SIDES)]
Rule = Annotated[str, one_of(*RULES)]
Axis = Annotated[Cell, Expected("a step such as (0, 1), or a name from AXES", as_axis)]
Points = Annotated[Container[Cell], Expected("a set of cells", as_points)]


@checked
def run_through(points: Points, cell: Cell, axis: Axis) -> list[Cell]:
    """The unbroken line of `points` along `axis`, counted both ways from `cell`."""
    down, right = axis
    behind, ahead = beyond(points, cell, -down, -right), beyond(points, cell, down, right)
    return [*reversed(behind), cell, *ahead]


def beyond(points: Container[Cell], cell: Cell, down: int, right: int) -> list[Cell]:
    """The unbroken line of `points` that leads away from `cell`, nearest first."""
    line = []
    row, col = cell[0] + down, cell[1] + right
    while (row, col) in points:
        line.append((row, col))
        row, col = row + down, col + right
    return line


@dataclass(frozen=True, repr=False)
class Board(Rectangular, State):
    _in_words = 'a gomoku board, such as gomoku.new() or gomoku.parse("h8 i9")'

    size: int
    rule: str
    history: tuple[Cell, ...] = ()
    seed: int | None = field(default=None, compare=False)

    @property
    def shape(self) -> tuple[int, int]:
        return self.size, self.size

    @property
    def turn(self) -> str:
        return SIDES[len(self.history) % 2]

    @property
    def waiting(self) -> str:
        """The side that is not to move."""
        return SIDES[1 - len(self.history) % 2]

    @checked_on_failure
    def points(self, side: Side) -> list[Cell]:
        """One side's stones, in the order of play."""
        return list(self.history[SIDES.index(side) :: 2])

    @property
    def stones(self) -> Mapping[Cell, str]:
        """The side of the stone on each cell that has one."""
        return MappingProxyType(self._stones)

    @cached_property
    def _stones(self) -> dict[Cell, str]:
        return {cell: SIDES[i % 2] for i, cell in enumerate(self.history)}

    @checked
    def winning_run(self, points: Points, cell: Cell) -> list[Cell]:
        """The line that a stone on `cell` completes among `points`, or []."""
        for axis in AXES.values():
            run = run_through(points, cell, axis)
            if len(run) == 5 or (len(run) > 5 and self.rule == "freestyle"):
                return run
        return []

    @cached_property
    def line(self) -> tuple[Cell, ...]:
        """The winning line, if any. Only the latest stone can have made one."""
        if not self.history:
            return ()
        latest = self.history[-1]
        points = set(self.points(self.waiting))  # of the side that has just played
        return tuple(self.winning_run(points, latest))

    @property
    def winner(self) -> str | None:
        return self.waiting if self.line else None

    @property
    def over(self) -> bool:
        return bool(self.line) or len(self.history) == self.size**2

    def moves(self) -> list[Cell]:
        cells = product(range(self.size), range(self.size))
        return [] if self.over else [cell for cell in cells if cell not in self._stones]

    def after(self, move: Cell | str) -> Self:
        """The board with one more stone, on a cell or on a point such as "h8"."""
        if self.over:
            raise IllegalMove("The game is over.")
        cell = self.cell(move) if isinstance(move, str) else as_cell(move, IllegalMove)
        if not self.holds(cell):
            raise IllegalMove(f"{move} is off the {self.size}×{self.size} board.")
        if cell in self.history:
            raise IllegalMove(f"There is already a stone on {self.name(cell)}, which is {cell}.")
        return replace(self, history=(*self.history, cell))

    @checked
    def at_move(self, count: int) -> Self:
        """The board as it was after `count` stones."""
        return replace(self, history=self.history[:count])

    def name(self, cell: Cell) -> str:
        """Letters are columns from the left, and numbers count from 1 at the bottom."""
        row, col = as_cell(cell)
        if not self.holds(cell):
            raise ValueError(f"{cell} is off the {self.size}×{self.size} board, so it has no name.")
        return f"{ascii_lowercase[col]}{self.size - row}"

    def cell(self, name: str) -> Cell:
        if not isinstance(name, str) or not re.fullmatch(r"[a-zA-Z][0-9]{1,2}", name):
            raise IllegalMove(f"A point is a letter and a number, such as h8; not {briefly(name)}.")
        return self.size - int(name[1:]), ascii_lowercase.index(name[0].lower())

    def __repr__(self) -> str:
        ending = f"{self.winner} has won" if self.winner else "drawn"
        stage = ending if self.over else f"{self.turn} to move"
        stones = counted(len(self.history), "stone")
        return f"<Gomoku {self.size}×{self.size}: {stones}, {stage}>"

    def __str__(self) -> str:
        return f"gomoku {self.size} {self.rule}\n{' '.join(map(self.name, self.history))}".strip()


def new(
    size: int = 15, rule: str = "freestyle", opening: int = 0, seed: int | None = None
) -> Board:
    """An empty board, or one with `opening` random stones near the middle.

    Under "freestyle" five or more in a line win; under "exact", six do not.
    """
    size = whole_number("size", size, 5, len(ascii_lowercase))
    if not isinstance(rule, str) or rule not in RULES:
        raise ValueError(f"The rule is 'freestyle' or 'exact', not {rule!r}.")
    seed, middle = pick_seed(seed), range(size // 2 - NEAR, size // 2 + NEAR + 1)
    stones = random.Random(seed).sample(
        list(product(middle, middle)), whole_number("opening", opening, 0, LONGEST_OPENING)
    )
    return Board(size, rule, tuple(stones), seed)
