"""Where the cells of a board are on its picture, and which cell is under a pixel."""

import math
import operator
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Protocol, Self

from gamekit.picture.palette import INK, Color
from gamekit.picture.shapes import Point, Shape, Text
from gamekit.validation import Validator, checked, checked_on_failure, satisfying, short_repr

ROOM = (560, 430)  # the most pixels that fit beside the controls on a small laptop
LARGEST_SQUARE = 48  # pixels


def not_a_cell(value: object, error: type[ValueError] = ValueError) -> ValueError:
    problem = f"A cell is two whole numbers, (row, col), not {short_repr(value)}."
    if isinstance(value, int):  # half of a cell, which was taken for a list of cells
        problem += " Where cells are wanted, put even a single one in a list."
    return error(problem)


def as_cell(value: Any, error: type[ValueError] = ValueError) -> tuple[int, int]:
    """`value` as a (row, col) tuple. A list or numpy's integers are accepted too."""
    try:
        row, col = value
        return operator.index(row), operator.index(col)
    except (TypeError, ValueError):
        raise not_a_cell(value, error) from None


# (row, col) from the top left, counted from 0
Cell = Annotated[tuple[int, int], Validator("a cell (row, col)", as_cell)]
Dimensions = Annotated[
    tuple[int, int],
    satisfying("(rows, cols), each 1 or more", lambda pair: min(as_cell(pair)) >= 1),
]


class HasShape(Protocol):
    @property
    def shape(self) -> tuple[int, int]: ...


class Rectangular:
    """Anything whose `shape` is (rows, cols) cells."""

    def holds(self: HasShape, cell: Cell) -> bool:
        """Is `cell` one of its cells?"""
        rows, cols = self.shape
        try:
            row, col = cell
            return 0 <= row < rows and 0 <= col < cols
        except (TypeError, ValueError):
            raise not_a_cell(cell) from None


@dataclass(frozen=True)
class Squares(Rectangular):
    """`shape` (rows, cols) squares of `size` pixels, with a margin all round."""

    shape: tuple[int, int]
    size: float
    margin: float = 0

    @classmethod
    @checked
    def fit(cls, shape: Dimensions, margin: float = 0, room: Point = ROOM) -> Self:
        """Squares as large as there is room for, on half pixels so that their edges are sharp."""
        rows, cols = shape
        size = min((room[0] - 2 * margin) / cols, (room[1] - 2 * margin) / rows, LARGEST_SQUARE)
        if size < 1:  # a huge map may overflow a little, to keep a whole pixel for each cell
            return cls(shape, min(1, room[0] / max(shape)), margin)
        return cls(shape, math.floor(size * 2) / 2, margin)

    @property
    def width(self) -> float:
        return self.shape[1] * self.size + 2 * self.margin

    @property
    def height(self) -> float:
        return self.shape[0] * self.size + 2 * self.margin

    @checked_on_failure
    def center(self, cell: Cell) -> Point:
        """The pixel in the middle of `cell`. Its x comes from the column, its y from the row."""
        row, col = cell
        return self.margin + (col + 0.5) * self.size, self.margin + (row + 0.5) * self.size

    @checked
    def cell_at(self, x: float, y: float) -> Cell | None:
        """The cell under a pixel, or None beside the board."""
        row, col = int((y - self.margin) // self.size), int((x - self.margin) // self.size)
        return (row, col) if self.holds((row, col)) else None

    @checked
    def labels(self, words: Mapping[Cell, object], color: Color = INK) -> list[Shape]:
        """A short text in each of some cells. A longer one is set smaller, so that it fits."""
        return [
            Text(*self.center(cell), str(word), color, self.size * min(0.4, 1.2 / len(str(word))))
            for cell, word in words.items()
            if str(word)
        ]
