"""The pictures that only the lesson and its exercises use."""

from collections.abc import Mapping
from dataclasses import replace

from gamekit.game import DIRECTIONS, Cell, Direction, direction
from gamekit.games.snake.draw import *  # noqa: F403  (users know this module as `snake.draw`)
from gamekit.games.snake.draw import SKIN, Piece, cells_of, field, picture
from gamekit.games.snake.rules import Snake
from gamekit.picture import Picture, Rect, Shape, Squares, arrow, place, ring
from gamekit.picture.palette import BLUE, WHITE
from gamekit.validation import checked

PIXELS = Squares((10, 10), 20, 20)


@checked
def close_up(piece: Piece, entered: Direction, leaves: Direction) -> Picture:
    """One cell's pixels, with the rectangle that `piece` gives and the snake's way through it."""
    x, y, width, height = piece(entered, leaves)
    (down, right), (down_next, right_next) = DIRECTIONS[entered], DIRECTIONS[leaves]
    way = [(5 - 4 * right, 5 - 4 * down), (5, 5), (5 + 4 * right_next, 5 + 4 * down_next)]
    shapes = [Rect(x, y, width, height, SKIN), *arrow(way, BLUE, 0.25)]
    shapes = place(shapes, (PIXELS.margin, PIXELS.margin), PIXELS.size)
    shapes += PIXELS.labels({at: n for n in range(10) for at in [(-1, n), (n, -1)]}, WHITE)
    return Picture(PIXELS.width, PIXELS.height, shapes, field(PIXELS), "A piece", PIXELS)


@checked
def with_directions(state: Snake) -> Picture:
    """The snake with an arrow on each segment, for the way that it entered its cell."""
    cells = cells_of(state)
    shapes: list[Shape] = []
    for cell, entered in list(zip(state.body, state.directions()))[1:]:
        down, right = DIRECTIONS[entered]
        mark = arrow([(-0.22 * right, -0.22 * down), (0.12 * right, 0.12 * down)], WHITE, 0.08)
        shapes += place(mark, cells.center(cell), cells.size)
    return picture(state, "pieces").plus(shapes)


@checked
def numbered(state: Snake, values: Mapping[Cell, object]) -> Picture:
    """The field with a value written on each of some cells, but not over the head."""
    shown = {cell: values[cell] for cell in values if cell != state.body[0]}
    return picture(state).plus(cells_of(state).labels(shown))


def with_ring(state: Snake, cell: Cell) -> Picture:
    """The field with a ring on `cell`, or with the crash if that cell is off the field."""
    if not state.holds(cell):
        return picture(replace(state, crash=direction(state.body[0], cell)))
    cells = cells_of(state)
    return picture(state).plus([ring(cells.center(cell), 0.4 * cells.size, BLUE, 3)])
