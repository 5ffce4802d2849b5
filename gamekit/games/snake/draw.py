"""How the snake looks: as plain squares, in the original's pieces, or as one smooth line."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import pairwise
from typing import Annotated

import numpy as np

from gamekit.game import DIRECTIONS, Cell
from gamekit.games.snake.describing import way
from gamekit.games.snake.rules import OPPOSITE, Snake
from gamekit.picture import Picture, Squares, picture_of
from gamekit.picture.palette import BLUE, GREEN, INK, PAPER, PURPLE, RED, SLATE, WHITE, mix, rgba
from gamekit.picture.shapes import Circle, Grid, Line, Rect, Shape, arrow, cross, place, ring
from gamekit.validation import checked, one_of

STYLES = ("smooth", "pieces", "squares")
Style = Annotated[str, one_of(*STYLES)]
Box = tuple[float, float, float, float]  # x, y, width and height, in a cell of 10 by 10 pixels
Piece = Callable[[str, str], Box]
Skin = Callable[[Snake, Squares], list[Shape]]  # draws one unbroken run of the body
SKIN, DARK = mix(GREEN, WHITE, 0.12), mix(GREEN, INK, 0.45)
FOOD: list[Shape] = [
    Rect(-0.45, -0.45, 0.9, 0.9, RED, 0.16),
    Rect(-0.3, -0.3, 0.22, 0.22, "#ffffff88", 0.08),
]


def cells_of(state: Snake) -> Squares:
    return Squares.fit(state.shape, margin=5)


@picture_of.register
@checked
def picture(state: Snake, style: Style = "smooth", plan: Sequence[Cell] = ()) -> Picture:
    """The field, with the cells of an autopilot's `plan` if given."""
    return in_skin(state, SKINS[style], plan)


def in_skin(state: Snake, skin: Skin, plan: Sequence[Cell]) -> Picture:
    cells, body = cells_of(state), state.body
    shapes = place(FOOD, cells.center(state.food), cells.size) if state.food else []
    points = [cells.center(cell) for cell in (body[0], *plan)]
    gaps = [i for i in range(1, len(body)) if not way(body[i], body[i - 1])]
    for start, end in pairwise([0, *gaps, len(body)]):  # a student's rules can break the body
        shapes += skin(replace(state, body=body[start:end]), cells)
    shapes += arrow(points, BLUE, max(1.5, 0.08 * cells.size))
    shapes += place(face(state, skin), points[0], cells.size)
    if state.food and state.food in body:
        shapes += place(FOOD, cells.center(state.food), 0.45 * cells.size)
    return Picture(cells.width, cells.height, shapes, field(cells), "A snake", cells)


def dotted(state: Snake, path: Sequence[Cell]) -> list[Shape]:
    """A dotted line along `path`, with a ring at its end."""
    cells = cells_of(state)
    points = [cells.center(cell) for cell in path]
    halves = [((x + x2) / 2, (y + y2) / 2) for (x, y), (x2, y2) in pairwise(points)]
    dots: list[Shape] = [Circle(*at, 0.11 * cells.size, PURPLE) for at in points[1:-1] + halves]
    return dots + [ring(at, 0.3 * cells.size, PURPLE, 0.1 * cells.size) for at in points[-1:]]


@lru_cache(maxsize=4)
def field(cells: Squares) -> list[Shape]:
    colors = np.full((*cells.shape, 4), rgba(PAPER), np.uint8)
    colors[::2, ::2] = colors[1::2, 1::2] = rgba(mix(PAPER, GREEN, 0.08))
    wall = Rect(0, 0, cells.width + 1, cells.height + 1, mix(SLATE, INK, 0.55))
    return [wall, Grid(cells.margin, cells.margin, cells.size, colors)]


def piece(entered: str, leaves: str) -> Box:
    """The rectangle to draw for one segment: (x, y, width, height)."""
    gap = {"left": 1, "right": 1, "up": 1, "down": 1}
    gap[OPPOSITE[entered]] = 0
    gap[leaves] = 0
    width = 10 - gap["left"] - gap["right"]
    height = 10 - gap["up"] - gap["down"]
    return (gap["left"], gap["up"], width, height)


def pieces(state: Snake, cells: Squares, piece: Piece = piece) -> list[Shape]:
    """The original's way. A segment leaves in the direction that the one ahead of it entered."""
    entered = state.directions()
    shapes: list[Shape] = []
    for cell, way_in, way_out in zip(state.body, entered, [state.heading, *entered]):
        x, y, width, height = piece(way_in, way_out)
        rect = Rect(x - 5, y - 5, width, height, SKIN)  # `place` wants (0, 0) in the middle
        shapes += place([rect], cells.center(cell), cells.size / 10)
    return shapes


def smooth(state: Snake, cells: Squares) -> list[Shape]:
    """The body as one line, as wide as the pieces. It is quick to draw at any length."""
    body = state.body
    bends = [b for a, b, c in zip(body, body[1:], body[2:]) if way(a, b) != way(b, c)]
    points = [cells.center(cell) for cell in (body[0], *bends, body[-1])]
    widths = [(DARK, 0.8), (SKIN, 0.68), (mix(SKIN, WHITE, 0.3), 0.16)]
    return [Line(points, color, width * cells.size) for color, width in widths]


squares = partial(pieces, piece=lambda entered, leaves: (0, 0, 10, 10))
SKINS: dict[str, Skin] = {"smooth": smooth, "pieces": pieces, "squares": squares}


def face(state: Snake, skin: Skin) -> list[Shape]:
    down, right = DIRECTIONS[state.crash or state.heading]
    round_head: list[Shape] = [Circle(0, 0, 0.48, DARK), Circle(0, 0, 0.42, SKIN)]
    shapes = round_head if skin is smooth else []
    for side in (-1, 1):
        x, y = 0.1 * right + 0.2 * side * down, 0.1 * down + 0.2 * side * right
        shapes.append(Circle(x, y, 0.16, WHITE))
        pupil = Circle(x + 0.05 * right, y + 0.05 * down, 0.085, INK)
        shapes += cross((x, y), 0.09, INK) if state.crash else [pupil]
    return shapes + (cross((0.62 * right, 0.62 * down), 0.2, RED) if state.crash else [])
