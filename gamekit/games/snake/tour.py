"""A fixed tour of the field: a Hamiltonian cycle, which visits every cell and returns."""

from functools import cache
from itertools import pairwise
from typing import Annotated

from gamekit.game import Cell, as_cell
from gamekit.games.snake.rules import Snake
from gamekit.validation import Validator, checked_on_failure


def make_tour(rows: int, cols: int) -> list[Cell]:
    """A round trip through every cell. `rows` is even."""
    tour = []
    for row in range(rows):  # to and fro, leaving column 0 free for the way back
        cells = [(row, col) for col in range(1, cols)]
        if row % 2 == 1:
            cells.reverse()
        tour += cells
    for row in reversed(range(rows)):
        tour.append((row, 0))
    return tour


@checked_on_failure
@cache
def places(
    shape: Annotated[tuple[int, int], Validator("(rows, cols)", as_cell)],
) -> dict[Cell, int]:
    """Each cell's place on the tour.

    With two odd sides no tour exists. Then the last corner shares a place with the cell diagonal
    to it, and on each lap the snake takes whichever it needs.
    """
    rows, cols = shape
    if min(rows, cols) < 2:
        raise ValueError(f"A tour needs at least 2 rows and 2 columns, not {shape}.")
    if rows % 2 == 0:
        return {cell: place for place, cell in enumerate(reversed(make_tour(rows, cols)))}
    if cols % 2 == 0:
        return {(row, col): place for (col, row), place in places((cols, rows)).items()}
    tour = []
    for row, col in reversed(make_tour(rows - 1, cols)):
        tour.append((row, col))
        if row == rows - 2 and col % 2 == 0 and col < cols - 1:  # dip into the last row
            tour += [(row + 1, col), (row + 1, col + 1)]
    place = {cell: place for place, cell in enumerate(tour)}
    return place | {(rows - 1, cols - 1): place[rows - 2, cols - 2]}


def lap(state: Snake) -> int:
    """The steps in one round of the tour."""
    cells = state.shape[0] * state.shape[1]
    return cells - 1 if cells % 2 else cells  # two cells share a place: see `places`


def ahead(state: Snake, cell: Cell) -> int:
    """How far along the tour `cell` is from the head: from 1 to a whole lap."""
    place = places(state.shape)
    return (place[cell] - place[state.body[0]] - 1) % lap(state) + 1


def in_order(state: Snake) -> bool:
    """Does the body lie along the tour, from tail to head, within one lap?"""
    place, length = places(state.shape), lap(state)
    return sum((place[a] - place[b]) % length for a, b in pairwise(state.body)) < length


def is_clear(state: Snake) -> bool:
    """Will each segment have moved on by the time that the tour brings the head to its cell?"""
    return all(ahead(state, cell) >= wait for wait, cell in enumerate(reversed(state.body), 1))
