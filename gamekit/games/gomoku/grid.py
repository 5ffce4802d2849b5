"""The grid that gomoku is played on: its lines, the names of its points, and a game as text."""

import re
from collections.abc import Container
from functools import cache
from itertools import product
from string import ascii_lowercase
from typing import Annotated, Any

from gamekit.game import Cell, IllegalMove, State, as_cell
from gamekit.picture.squares import Rectangular
from gamekit.validation import Validator, checked, counted, short_repr

AXES = {"across": (0, 1), "down": (1, 0), "falling": (1, 1), "rising": (-1, 1)}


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


Axis = Annotated[Cell, Validator("a step such as (0, 1), or a name from AXES", as_axis)]
Points = Annotated[Container[Cell], Validator("a set of cells", as_points)]


@checked
def run_through(points: Points, cell: Cell, axis: Axis) -> list[Cell]:
    """The unbroken line of `points` along `axis`, counted both ways from `cell`."""
    (down, right), run = axis, [cell]
    while (behind := (run[0][0] - down, run[0][1] - right)) in points:
        run.insert(0, behind)
    while (ahead := (run[-1][0] + down, run[-1][1] + right)) in points:
        run.append(ahead)
    return run


@cache
def whole_lines(size: int) -> list[tuple[int, list[int]]]:
    """Each line with room for five: the number of its axis, and its cells, numbered row by row."""
    cells, found = set(product(range(size), range(size))), []
    for cell, (number, axis) in product(sorted(cells), enumerate(AXES.values())):
        if (cell[0] - axis[0], cell[1] - axis[1]) not in cells:  # so a line starts here
            found.append((number, [r * size + c for r, c in run_through(cells, cell, axis)]))
    return [(number, line) for number, line in found if len(line) >= 5]


class Notation(Rectangular, State):
    """How a board names its points, reads a move and writes itself as text."""

    _in_words = 'a gomoku board, such as gomoku.new() or gomoku.parse("h8 i9")'
    size: int
    rule: str
    history: tuple[Cell, ...]

    @property
    def shape(self) -> tuple[int, int]:
        return self.size, self.size

    def name(self, cell: Cell) -> str:
        """A name such as "h8". Letters run from the left, and numbers from 1 at the bottom."""
        row, col = as_cell(cell)
        if not self.holds(cell):
            raise ValueError(f"{cell} is off the {self.size}×{self.size} board, so it has no name.")
        return f"{ascii_lowercase[col]}{self.size - row}"

    def cell(self, name: str) -> Cell:
        if not isinstance(name, str) or not re.fullmatch(r"[a-zA-Z][0-9]{1,2}", name):
            given = short_repr(name)
            raise IllegalMove(f"A point is a letter and a number, such as h8; not {given}.")
        return self.size - int(name[1:]), ascii_lowercase.index(name[0].lower())

    def _legal_cell(self, move: Cell | str) -> Cell:
        """The cell that `move` means, or an `IllegalMove` that says why it cannot be played."""
        if self.over:
            raise IllegalMove("The game is over.")
        cell = self.cell(move) if isinstance(move, str) else as_cell(move, IllegalMove)
        if not self.holds(cell):
            raise IllegalMove(f"{move} is off the {self.size}×{self.size} board.")
        if cell in self.history:
            raise IllegalMove(f"There is already a stone on {self.name(cell)}, which is {cell}.")
        return cell

    def __repr__(self) -> str:
        ending = f"{self.winner} has won" if self.winner else "drawn"
        stage = ending if self.over else f"{self.turn} to move"
        return f"<Gomoku {self.size}×{self.size}: {counted(len(self.history), 'stone')}, {stage}>"

    def __str__(self) -> str:
        return f"gomoku {self.size} {self.rule}\n{' '.join(map(self.name, self.history))}".strip()
