"""Gomoku: black and white take turns to place a stone, and five in a line wins."""

import random
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from string import ascii_lowercase
from types import MappingProxyType
from typing import Annotated, Self

from gamekit.game import Cell, IllegalMove, State, as_cell, pick_seed
from gamekit.games.gomoku.runs import AXES, Points, run_through
from gamekit.picture.squares import Rectangular
from gamekit.validation import (
    Seed,
    between,
    checked,
    checked_on_failure,
    counted,
    one_of,
    short_repr,
)

SIDES = ("black", "white")
RULES = ("freestyle", "exact")  # under "exact", six in a line do not win
SIZES = range(5, 27)  # each column needs a letter
NEAR = 2  # random starting stones are placed within this many cells of the middle

Side = Annotated[str, one_of(*SIDES)]
Rule = Annotated[str, one_of(*RULES)]
BoardSize = Annotated[int, between(SIZES[0], SIZES[-1])]
Opening = Annotated[int, between(0, 8)]  # random starting stones: too few for anyone to have won


@dataclass(frozen=True, repr=False)
class Board(Rectangular, State):
    _in_words = 'a gomoku board, such as gomoku.new() or gomoku.parse("h8 i9")'

    size: int
    rule: str
    history: tuple[Cell, ...] = ()  # the moves so far; black plays first
    seed: int | None = field(default=None, compare=False)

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
        """A dict from each cell that has a stone to that stone's side."""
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
        points = set(self.points(self.waiting))  # of the side that has just played
        return tuple(self.winning_run(points, self.history[-1]))

    @property
    def winner(self) -> str | None:
        return self.waiting if self.line else None

    @property
    def over(self) -> bool:
        return bool(self.winner) or len(self.history) == self.size**2

    @checked
    def at_move(self, count: int) -> Self:
        """The board as it was after `count` stones."""
        return replace(self, history=self.history[:count])

    def name(self, cell: Cell) -> str:
        """A name such as "h8". Letters run from the left, and numbers from 1 at the bottom."""
        row, col = as_cell(cell)
        if not self.holds(cell):
            raise ValueError(f"{cell} is off the {self.size}×{self.size} board, so it has no name.")
        return f"{ascii_lowercase[col]}{self.size - row}"

    def cell(self, name: str) -> Cell:
        if not isinstance(name, str) or not re.fullmatch(r"[a-zA-Z][0-9]{1,2}", name):
            raise IllegalMove(
                f"A point is a letter and a number, such as h8; not {short_repr(name)}."
            )
        return self.size - int(name[1:]), ascii_lowercase.index(name[0].lower())

    def __repr__(self) -> str:
        ending = f"{self.winner} has won" if self.winner else "drawn"
        stage = ending if self.over else f"{self.turn} to move"
        stones = counted(len(self.history), "stone")
        return f"<Gomoku {self.size}×{self.size}: {stones}, {stage}>"

    def __str__(self) -> str:
        return f"gomoku {self.size} {self.rule}\n{' '.join(map(self.name, self.history))}".strip()


@checked
def new(
    size: BoardSize = 15, rule: Rule = "freestyle", opening: Opening = 0, seed: Seed | None = None
) -> Board:
    """An empty board, or one with `opening` random stones near the middle.

    Under "freestyle" five or more in a line win; under "exact", six do not.
    """
    seed, middle = pick_seed(seed), range(size // 2 - NEAR, size // 2 + NEAR + 1)
    stones = random.Random(seed).sample(list(product(middle, middle)), opening)
    return Board(size, rule, tuple(stones), seed)
