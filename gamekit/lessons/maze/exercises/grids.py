"""Exercises on rows and columns: where a cell is, and what is beside it."""

import random
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from gamekit.game import Cell
from gamekit.games.maze import draw
from gamekit.games.maze.rules import FLOOR, MUD, WALL, Maze
from gamekit.lessons.maze.exercises.mazes import open_cells, random_mazes, sketches
from gamekit.picture import Circle, Picture, Point, palette
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, by_size, cells_case, close, marks, value_case

# --- The centre of a cell ---


def center(cell: Cell, size: float) -> Point:
    """The pixel (x, y) in the middle of a cell."""
    row, col = cell
    return (col + 0.5) * size, (row + 0.5) * size


def center_cases() -> list[Case]:
    rng = random.Random(0)
    small = product([(0, 0), (0, 2), (2, 1)], [48, 10, 25])
    large = [((rng.randrange(15), rng.randrange(21)), rng.randint(8, 64)) for _ in range(20)]
    return [center_case(cell, size) for cell, size in [*small, *sorted(large)]]


def center_case(cell: Cell, size: int) -> Case:
    side = max(cell) + 2  # square, so that a point with x and y swapped is in the picture too
    m = Maze((FLOOR * side,) * side, cell)
    slack = 0.5 if size % 2 else 0  # the whole pixel beside the exact centre is right too
    picture = partial(center_picture, m, size)
    case = value_case((cell, size), center(cell, size), picture=picture, tolerance=slack, board=m)
    return replace(case, same=partial(close, tolerance=slack))


def center_picture(m: Maze, size: int, got: Any) -> Picture:
    if got is None:
        return draw.picture(m)
    cells = draw.cells_of(m)
    x, y = (cells.margin + value * cells.size / size for value in got)
    return draw.picture(m).plus([Circle(x, y, 5, palette.RED)])


def swaps_x_and_y(cell: Cell, size: float) -> Point:
    """x and y are swapped: x comes from the column, and y from the row."""
    x, y = center(cell, size)
    return y, x


def gives_the_corner(cell: Cell, size: float) -> Point:
    """That is the cell's top left corner. Add half a square."""
    row, col = cell
    return col * size, row * size


CENTER = Exercise(
    "The centre of a cell",
    center,
    center_cases,
    [
        "x grows to the right, like the column. y grows downward, like the row.",
        "Count the whole squares to the left of the cell, add half a square, and turn squares into "
        "pixels. That is x. Do the same with the squares above it for y.",
    ],
    mistakes=[swaps_x_and_y, gives_the_corner],
    blanks=["(col + 0.5)", "(row + 0.5)"],
)

# --- Neighbours ---


def neighbors(grid: list[str], cell: Cell) -> list[Cell]:
    """The cells beside `cell` that are on the map and are not walls."""
    row, col = cell
    found = []
    for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        on_the_map = 0 <= r < len(grid) and 0 <= c < len(grid[0])
        if on_the_map and grid[r][c] != "#":
            found.append((r, c))
    return found


def neighbor_cases() -> list[Case]:
    mazes = sketches([".../.../...", ".#./.../#..", "..#~./.~...", "../#./../.#", "...", "././."])
    small = [neighbor_case(m, cell) for m in mazes for cell in open_cells(m)]
    large = [neighbor_case(m, cell) for m in random_mazes() for cell in (m.hero, m.goals[0])]
    return [neighbor_case(mazes[0], (1, 1)), *small, *by_size(large)]


def neighbor_case(m: Maze, cell: Cell) -> Case:
    board, expected = Maze(m.grid, cell), m.neighbors(cell)

    def why_not(other: Cell) -> str:
        if not m.holds(other):
            return "is off the map"
        return "is not one step up, down, left or right" if m.is_open(other) else "is a wall"

    def picture(got: Any) -> Picture:
        return draw.picture(board).plus(marks(draw.cells_of(board), got, expected))

    return cells_case((list(m.grid), cell), expected, why_not, picture, board)


def allows_minus_one(grid: list[str], cell: Cell) -> list[Cell]:
    """Row -1 and column -1 are off the map, but Python reads index -1 as the last one, with no
    error. Test for them yourself."""
    row, col = cell
    sides = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    return [(r, c) for r, c in sides if r < len(grid) and c < len(grid[0]) and grid[r][c] != WALL]


def leaves_out_mud(grid: list[str], cell: Cell) -> list[Cell]:
    """You leave out mud, `"~"`, which the hero can walk on. Only `"#"` blocks the way."""
    return neighbors([row.replace(MUD, WALL) for row in grid], cell)


NEIGHBORS = Exercise(
    "Neighbours",
    neighbors,
    neighbor_cases,
    [
        "List the four cells beside `(row, col)`, then keep the ones that pass two tests.",
        "For each of the four, first test that its row and column are not negative and not too "
        "big. Only then look at its letter. Collect the cells that pass in a list.",
    ],
    mistakes=[allows_minus_one, leaves_out_mud],
    blanks=[
        "(row + 1, col), (row, col - 1), (row, col + 1)",
        "0 <= c < len(grid[0])",
        'grid[r][c] != "#"',
    ],
)
