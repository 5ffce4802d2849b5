"""How a maze looks: the map, the hero and a path."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from gamekit.game import DIRECTIONS, Cell, Rule
from gamekit.games.maze.maps import MUD, WALL
from gamekit.games.maze.rules import Maze
from gamekit.games.maze.solver import Solution
from gamekit.picture import Picture, Squares, arrow, palette, picture_of
from gamekit.picture.palette import BLUE, BROWN, INK, ORANGE, PAPER, RED, SLATE, WHITE, mix, rgba
from gamekit.picture.shapes import Circle, Grid, Line, Point, Polygon, Rect, Shape, arc, oval, place
from gamekit.validation import checked

DETAILED = 12  # squares smaller than this get plain colours only
MARGIN = 5  # pixels
FRAMES = 25  # for the line to cross one square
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


def center(cell: Cell, size: float) -> Point:
    """The pixel (x, y) in the middle of a square."""
    row, col = cell
    return (col + 0.5) * size, (row + 0.5) * size


def glide(start: float, end: float, frames: int) -> list[float]:
    """Where the line's tip is after each frame."""
    return [start + (end - start) * i / frames for i in range(1, frames + 1)]


def stroke(
    cell: Cell, next_cell: Cell, size: float, center: Rule = center, glide: Rule = glide
) -> list[Point]:
    """The line's tip in each frame, from one cell to the next. `build` passes your own rules."""
    x, y = center(cell, size)
    next_x, next_y = center(next_cell, size)
    return [(x, y)] + list(zip(glide(x, next_x, FRAMES), glide(y, next_y, FRAMES)))


def framed(point: Point) -> Point:
    """Where a point of the map is in the picture, which has a frame round the map."""
    return point[0] + MARGIN, point[1] + MARGIN


def cells_of(m: Maze) -> Squares:
    return Squares.fit(m.shape, MARGIN)


@picture_of.register
@checked
def picture(m: Maze, path: Sequence[Cell] = (), under: Sequence[Shape] = ()) -> Picture:
    """The maze, with a `path` if given. The shapes `under` lie between the floor and the rest."""
    cells = cells_of(m)
    size = max(cells.size, 16)  # on a big map, the hero and the flag are larger than a cell
    shapes = [*under]
    for goal in m.goals:
        shapes += place(FLAG, framed(center(goal, cells.size)), size)
    points = [framed(center(cell, cells.size)) for cell in path]
    if len(points) > 1:
        points[-1] = tip(path, len(path) - 1.6, cells.size)  # stop short, so the flag still shows
    shapes += route(m, points)
    if m.start is not None:
        shapes += place(hero(m.facing), framed(center(m.start, cells.size)), size)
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
    return [frame, *place(shapes, (MARGIN, MARGIN), cells.size)]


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


def route(m: Maze, points: Sequence[Point], head: bool = True) -> list[Shape]:
    """A red line through `points`, by default with an arrowhead."""
    width = max(3, 0.14 * cells_of(m).size)
    return arrow(points, RED, width) if head else [Line(points, RED, width)]


def trail(m: Maze, path: Sequence[Cell], time: float) -> Picture:
    """The animated path: it grows a cell for each unit of `time`, then is erased from behind."""
    size, length = cells_of(m).size, len(path) - 1
    tail, head = min(max(0, time - length), length), min(time, length)
    if tail >= head:
        return picture(m)
    passed = [framed(center(cell, size)) for cell in path[math.floor(tail) + 1 : math.ceil(head)]]
    return picture(m).plus(route(m, [tip(path, tail, size), *passed, tip(path, head, size)]))


def tip(path: Sequence[Cell], distance: float, size: float) -> Point:
    """The point `distance` steps along `path`; 2.4 is two fifths of the way through step three."""
    tips = stroke(path[math.floor(distance)], path[math.ceil(distance)], size)
    return framed(tips[round(distance % 1 * FRAMES)])
