"""How a maze looks: the map, the hero and a path."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from gamekit.game import DIRECTIONS, Cell
from gamekit.games.maze.rules import MUD, WALL, Maze
from gamekit.games.maze.solver import Solution
from gamekit.picture import Picture, Squares, arrow, palette, picture_of
from gamekit.picture.palette import BLUE, BROWN, INK, ORANGE, PAPER, RED, SLATE, WHITE, mix, rgba
from gamekit.picture.shapes import Circle, Grid, Line, Point, Polygon, Rect, Shape, arc, oval, place
from gamekit.validation import checked

__all__ = ["picture"]

DETAILED = 12  # squares smaller than this get plain colours only
SKIN = "#ffd9b3"
FLAG: list[Shape] = [
    Circle(0, 0, 0.46, palette.GREEN),
    Line([(-0.14, 0.28), (-0.14, -0.28)], WHITE, 0.07),
    Polygon([(-0.14, -0.3), (0.3, -0.12), (-0.14, 0.06)], WHITE),
]
RIPPLES: list[Shape] = [
    Line([(x + i / 12, y + 0.05 * (-1) ** i) for i in range(5)], BROWN, 0.06)
    for x, y in [(-0.32, -0.17), (-0.02, 0.19)]
]


def cells_of(m: Maze) -> Squares:
    return Squares.fit(m.shape, margin=5)


@picture_of.register
@checked
def picture(m: Maze, path: Sequence[Cell] = (), under: Sequence[Shape] = ()) -> Picture:
    """The maze, with a `path` if given. The shapes `under` lie between the floor and the rest."""
    cells = cells_of(m)
    size = max(cells.size, 16)  # on a big map, the hero and the flag are larger than a cell
    shapes = [*under]
    for goal in m.goals:
        shapes += place(FLAG, cells.center(goal), size)
    points = [cells.center(cell) for cell in path]
    if len(points) > 1:
        points[-1] = along(points, len(points) - 1.6)  # stop short, so as not to hide the flag
    shapes += route(m, points)
    if m.start is not None:
        shapes += place(hero(m.facing), cells.center(m.start), size)
    return Picture(cells.width, cells.height, shapes, terrain(m.grid, cells), "A maze", cells)


@picture_of.register
def solved(solution: Solution) -> Picture:
    return picture(solution.maze, solution.path)


@lru_cache(maxsize=8)
def terrain(grid: tuple[str, ...], cells: Squares) -> list[Shape]:
    """Floor, mud and walls."""
    letters = np.frombuffer("".join(grid).encode(), "S1").reshape(cells.shape)
    walls, mud = letters == WALL.encode(), letters == MUD.encode()
    colors = np.full((*cells.shape, 4), rgba(PAPER), np.uint8)
    if cells.size >= DETAILED:
        colors[::2, ::2] = colors[1::2, 1::2] = rgba(mix(PAPER, BROWN, 0.07))
    colors[mud] = rgba(mix(PAPER, BROWN, 0.55))
    colors[walls] = rgba(SLATE)
    shapes: list[Shape] = [Grid(0, 0, 1, colors)]
    if cells.size >= DETAILED:
        for row, col in np.argwhere(mud).tolist():
            shapes += place(RIPPLES, (col + 0.5, row + 0.5))
        shapes += wall_faces(walls)
    frame = Rect(0, 0, cells.width + 1, cells.height + 1, mix(SLATE, INK, 0.55))
    return [frame, *place(shapes, (cells.margin, cells.margin), cells.size)]


def wall_faces(walls: NDArray[np.bool_]) -> list[Shape]:
    """Walls look solid with a lit top edge, a dark front, and a shadow on the floor below."""
    shapes: list[Shape] = []
    for row in range(1, len(walls)):
        x = 0
        for (wall_above, wall_below), run in groupby(zip(walls[row - 1], walls[row])):
            width = len(list(run))
            if wall_above and not wall_below:
                shapes.append(Rect(x, row - 0.26, width, 0.26, mix(SLATE, INK, 0.55)))
                shapes.append(Rect(x, row, width, 0.12, palette.SHADOW))
            elif wall_below and not wall_above:
                shapes.append(Rect(x, row, width, 0.08, mix(SLATE, WHITE, 0.3)))
            x += width
    return shapes


@lru_cache
def hero(facing: str) -> list[Shape]:
    """An explorer in a yellow helmet, one unit tall, who looks the way it walks."""
    _, right = DIRECTIONS[facing]
    eyes = {"up": [], "down": [-0.1, 0.1], "left": [-0.05, -0.19], "right": [0.05, 0.19]}[facing]
    lamp = [Circle(0.24 * right, -0.3, 0.085, INK), Circle(0.24 * right, -0.3, 0.06, WHITE)]
    return [
        oval(0, 0.41, 0.3, 0.07, palette.SHADOW),
        *(Rect(x, 0.3, 0.15, 0.14, INK, 0.05) for x in (-0.18, 0.03)),
        Rect(-0.24, 0.06, 0.48, 0.3, BLUE, 0.11),
        Circle(0, -0.1, 0.29, INK),
        Circle(0, -0.1, 0.265, BROWN if facing == "up" else SKIN),
        *(oval(x, -0.03, 0.035, 0.055, INK) for x in eyes),
        Polygon(arc(0, -0.16, 0.3, 0.31, 180, 360), palette.YELLOW),
        Line([(-0.31 + 0.04 * right, -0.16), (0.31 + 0.04 * right, -0.16)], ORANGE, 0.07),
        *([] if facing == "up" else lamp),
    ]


def line_width(m: Maze) -> float:
    return max(3, 0.14 * cells_of(m).size)


def route(m: Maze, points: Sequence[Point]) -> list[Shape]:
    return arrow(points, RED, line_width(m))


def trail(m: Maze, path: Sequence[Cell], time: float) -> Picture:
    """The animated path: it grows a cell for each unit of `time`, then is erased from behind."""
    points = [cells_of(m).center(cell) for cell in path]
    length = len(points) - 1
    tail, head = min(max(0, time - length), length), min(time, length)
    if tail >= head:
        return picture(m)
    passed = points[math.floor(tail) + 1 : math.ceil(head)]
    return picture(m).plus(route(m, [along(points, tail), *passed, along(points, head)]))


def along(points: Sequence[Point], distance: float) -> Point:
    """The point `distance` steps along a line; 2.5 is halfway from points[2] to points[3]."""
    (x0, y0), (x1, y1) = points[math.floor(distance)], points[math.ceil(distance)]
    return x0 + (x1 - x0) * (distance % 1), y0 + (y1 - y0) * (distance % 1)
