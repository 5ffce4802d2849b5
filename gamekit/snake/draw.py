"""How the snake looks: as plain squares, in the original's pieces, or as one smooth line."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

import numpy as np

from gamekit.game import DIRECTIONS, Cell, Direction
from gamekit.picture import (
    Circle,
    Grid,
    Line,
    Picture,
    Rect,
    Shape,
    Squares,
    arrow,
    cross,
    picture_of,
    place,
    ring,
)
from gamekit.picture.palette import BLUE, GREEN, INK, PAPER, PURPLE, RED, SLATE, WHITE, mix, rgba
from gamekit.picture.squares import Dimensions
from gamekit.slips import checked
from gamekit.snake.rules import OPPOSITE, Snake, new, way

__all__ = ["numbered", "picture", "piece", "sketch", "with_directions"]

STYLES = ("smooth", "pieces", "squares")
SKIN, DARK = mix(GREEN, WHITE, 0.12), mix(GREEN, INK, 0.45)
FOOD: list[Shape] = [
    Rect(-0.45, -0.45, 0.9, 0.9, RED, 0.16),
    Rect(-0.3, -0.3, 0.22, 0.22, "#ffffff88", 0.08),
]


def cells_of(state: Snake) -> Squares:
    return Squares.fit(state.shape, margin=5)


@picture_of.register
@checked
def picture(state: Snake, style: str = "smooth", plan: Sequence[Cell] = ()) -> Picture:
    """The field, with the cells of an autopilot's `plan` if given."""
    if style not in STYLES:
        raise ValueError(f"The styles are {', '.join(STYLES)}; not {style!r}.")
    cells = cells_of(state)
    shapes = place(FOOD, cells.center(state.food), cells.size) if state.food else []
    points = [cells.center(cell) for cell in (state.body[0], *plan)]
    skin = {"smooth": smooth, "pieces": pieces, "squares": plain}[style]
    for run in runs(state):
        shapes += skin(replace(state, body=run), cells)
    shapes += arrow(points, BLUE, max(1.5, 0.08 * cells.size))
    shapes += place(face(state, style), points[0], cells.size)
    if state.food and state.food in state.body:
        shapes += place(FOOD, cells.center(state.food), 0.45 * cells.size)
    return Picture(cells.width, cells.height, shapes, field(cells), "A snake", cells)


def runs(state: Snake) -> list[tuple[Cell, ...]]:
    """The unbroken parts of the body. Only a built game can give more than one."""
    body = state.body
    gaps = [i for i in range(1, len(body)) if not way(body[i], body[i - 1])]
    return [body[start:end] for start, end in pairwise([0, *gaps, len(body)])]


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


def plain(state: Snake, cells: Squares) -> list[Shape]:
    return [
        shape
        for cell in state.body
        for shape in place([Rect(-0.5, -0.5, 1, 1, SKIN)], cells.center(cell), cells.size)
    ]


@checked
def piece(entered: Direction, leaves: Direction) -> Rect:
    """A segment in a square of 10: set in by 1, except on the sides it joins."""
    gap = {"left": 1, "right": 1, "up": 1, "down": 1}
    gap[OPPOSITE[entered]] = 0  # it came in by this side
    gap[leaves] = 0
    width = 10 - gap["left"] - gap["right"]
    height = 10 - gap["up"] - gap["down"]
    return Rect(gap["left"] - 5, gap["up"] - 5, width, height, SKIN)  # (0, 0) is the middle


def pieces(state: Snake, cells: Squares) -> list[Shape]:
    """The original's way. A segment leaves in the direction that the one ahead of it entered."""
    entered = state.directions()
    shapes: list[Shape] = []
    for cell, way_in, way_out in zip(state.body, entered, [state.heading, *entered]):
        shapes += place([piece(way_in, way_out)], cells.center(cell), cells.size / 10)
    return shapes


def smooth(state: Snake, cells: Squares) -> list[Shape]:
    """The same 8 tenths wide, but one shape however long the snake is."""
    body = state.body
    bends = [b for a, b, c in zip(body, body[1:], body[2:]) if way(a, b) != way(b, c)]
    points = [cells.center(cell) for cell in (body[0], *bends, body[-1])]
    widths = [(DARK, 0.8), (SKIN, 0.68), (mix(SKIN, WHITE, 0.3), 0.16)]
    return [Line(points, color, width * cells.size) for color, width in widths]


def face(state: Snake, style: str) -> list[Shape]:
    down, right = DIRECTIONS[state.crash or state.heading]
    shapes: list[Shape] = []
    if style == "smooth":
        shapes += [Circle(0, 0, 0.48, DARK), Circle(0, 0, 0.42, SKIN)]
    for side in (-1, 1):
        x, y = 0.1 * right + 0.2 * side * down, 0.1 * down + 0.2 * side * right
        shapes.append(Circle(x, y, 0.16, WHITE))
        pupil = Circle(x + 0.05 * right, y + 0.05 * down, 0.085, INK)
        shapes += cross((x, y), 0.09, INK) if state.crash else [pupil]
    return shapes + (cross((0.62 * right, 0.62 * down), 0.2, RED) if state.crash else [])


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
def sketch(body: Sequence[Cell], shape: Dimensions, food: Cell) -> Picture:
    """Any body and food, even those that the rules would never allow together."""
    return picture(replace(new(*shape, body, seed=0), food=food))


@checked
def numbered(state: Snake, values: Mapping[Cell, object]) -> Picture:
    """The field with a value written on each of some cells, but not over the head."""
    shown = {cell: values[cell] for cell in values if cell != state.body[0]}
    return picture(state).plus(cells_of(state).labels(shown))
