"""A run is an unbroken line of one side's stones, along one of the four axes."""

from collections.abc import Container
from typing import Annotated, Any

from gamekit.game import Cell, as_cell
from gamekit.validation import Validator, checked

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
