"""Where the cells of a board are on its picture, and the way back from a pixel to a cell."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from gamekit.picture.palette import INK
from gamekit.picture.shapes import Point, Shape, Text

Cell = tuple[int, int]  # (row, col) from the top left, counted from 0

ROOM = (560, 430)  # the most pixels that fit beside the controls on a small laptop


@dataclass(frozen=True)
class Squares:
    """`shape` (rows, cols) squares of `size` pixels, with a margin all round."""

    shape: tuple[int, int]
    size: float
    margin: float = 0

    @classmethod
    def fit(cls, shape: tuple[int, int], margin: float = 0, room: Point = ROOM) -> Self:
        """Squares as large as there is room for, on half pixels so that their edges are sharp."""
        rows, cols = shape
        size = min((room[0] - 2 * margin) / cols, (room[1] - 2 * margin) / rows, 48)
        if size < 1:  # a huge map may overflow a little, to keep a whole pixel for each cell
            return cls(shape, min(1, room[0] / max(shape)), margin)
        return cls(shape, math.floor(size * 2) / 2, margin)

    @property
    def width(self) -> float:
        return self.shape[1] * self.size + 2 * self.margin

    @property
    def height(self) -> float:
        return self.shape[0] * self.size + 2 * self.margin

    def center(self, cell: Cell) -> Point:
        """The pixel in the middle of `cell`. Its x comes from the column, its y from the row."""
        row, col = cell
        return self.margin + (col + 0.5) * self.size, self.margin + (row + 0.5) * self.size

    def cell_at(self, x: float, y: float) -> Cell | None:
        """The cell under a pixel, or None beside the board."""
        row, col = int((y - self.margin) // self.size), int((x - self.margin) // self.size)
        return (row, col) if self.holds((row, col)) else None

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.shape[0] and 0 <= cell[1] < self.shape[1]

    def labels(self, words: Mapping[Cell, object], color: str = INK) -> list[Shape]:
        """A short text in each of some cells. A longer one is set smaller, so that it fits."""
        return [
            Text(*self.center(cell), str(word), color, self.size * min(0.4, 1.2 / len(str(word))))
            for cell, word in words.items()
            if str(word)
        ]
