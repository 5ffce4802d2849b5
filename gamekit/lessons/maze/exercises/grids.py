"""Exercises on grids and pixels: a cell's centre and neighbours, a moving line, and a real copy."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import Any

from gamekit.game import Cell
from gamekit.games.maze import draw
from gamekit.games.maze.draw import center, glide
from gamekit.games.maze.generate import new
from gamekit.games.maze.maps import FLOOR, MUD, WALL
from gamekit.games.maze.rules import Maze, neighbors
from gamekit.lessons.maze.exercises.mazes import alike_by_fault, open_cells, random_mazes, sketches
from gamekit.picture import Circle, Picture, Point, palette
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, by_size, cells_case, close, marks, value_case
from gamekit.validation import short_repr

# --- The centre of a cell ---


def center_cases() -> list[Case]:
    rng = random.Random(0)
    small = product([(0, 0), (0, 2), (2, 1)], [48, 10, 25])
    large = [((rng.randrange(15), rng.randrange(21)), rng.randint(8, 64)) for _ in range(20)]
    return [center_case(cell, size) for cell, size in [*small, *sorted(large)]]


def center_case(cell: Cell, size: int) -> Case:
    side = max(cell) + 2  # square, so that a point with x and y swapped is in the picture too
    m = Maze((FLOOR * side,) * side, cell)
    slack = 0.5 if size % 2 else 0  # the whole pixel beside the exact centre is right too

    def picture(got: Any) -> Picture:
        if got is None:
            return draw.picture(m)
        x, y = (draw.MARGIN + value * draw.cells_of(m).size / size for value in got)
        return draw.picture(m).plus([Circle(x, y, 5, palette.RED)])

    point = center(cell, size)
    case = value_case((cell, size), point, (), picture, slack, board=m, labels=("x", "y"))
    return replace(case, same=partial(close, tolerance=slack))


def swaps_x_and_y(cell: Cell, size: float) -> Point:
    """x and y are swapped: x comes from the column, and y from the row."""
    x, y = center(cell, size)
    return y, x


def gives_the_corner(cell: Cell, size: float) -> Point:
    """That is the square's top left corner. Add half a square."""
    row, col = cell
    return col * size, row * size


CENTER = Exercise(
    "The centre of a square",
    center,
    center_cases,
    [
        "x grows to the right, like the column. y grows downward, like the row.",
        "Count the whole squares to the left of `cell`, add half a square, and turn squares into "
        "pixels. That is x. Do the same with the squares above it for y.",
    ],
    mistakes=[swaps_x_and_y, gives_the_corner],
    blanks=["(col + 0.5)", "(row + 0.5)"],
)

# --- Neighbours ---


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
        "List the four squares beside `(row, col)`, then keep the ones that pass two tests.",
        "For each of the four, first test that its row and column are not negative and not too "
        "big. Only then look at its letter. Collect the squares that pass in a list.",
    ],
    mistakes=[allows_minus_one, leaves_out_mud],
    blanks=[
        "(row + 1, col), (row, col - 1), (row, col + 1)",
        "0 <= c < len(grid[0])",
        'grid[r][c] != "#"',
    ],
)


Letters = list[list[str]]
ROUNDING = 1  # pixel. Rounding each position is fine, because those errors do not add up

# --- A real copy ---


def copy_grid(grid: Letters) -> Letters:
    """A copy that shares no row with `grid`."""
    copy = []
    for row in grid:
        copy.append(list(row))
    return copy


@dataclass(frozen=True, repr=False)
class Copied:
    """The grid that a function was given, and the copy that it returned. It prints as the copy."""

    grid: Letters
    copy: Any

    def __repr__(self) -> str:
        return short_repr(self.copy)


def keeping_the_grid(function: Callable[[Letters], Any], grid: Letters) -> Copied | None:
    copy = function(grid)
    return None if copy is None else Copied(grid, copy)


def copy_cases() -> list[Case]:
    small = sketches(["SG", "S#/.G", "S../##G", "././.", "S.#./...G", "S../.#./..G"])
    larger = [
        new(5 + 2 * seed, 21 - 2 * seed, "scattered", mud=0.1, seed=seed) for seed in range(8)
    ]
    return [copy_case(m) for m in [*small, *larger]]


def copy_case(m: Maze) -> Case:
    grid = [list(row) for row in str(m).splitlines()]
    case = Case((grid,), grid, partial(copy_fault, grid), board=m, trial=keeping_the_grid)
    return alike_by_fault(case)


def copy_fault(expected: Letters, got: Copied) -> str | None:
    rows = [got.copy[i] for i in range(len(got.copy))]
    if [list(row) for row in rows] != expected or got.grid != expected:
        return "The copy must hold the same items, and `grid` must keep its own."
    if got.copy is got.grid:
        return "That is `grid` itself, not a copy. Another name does not make another list."
    if shared := [i for i, row in enumerate(rows) if row is got.grid[i]]:
        return f"The copy shares {len(shared)} of its rows with `grid`."
    if any(isinstance(row, tuple) for row in rows):
        return "A tuple cannot be changed, so the rows must be lists."
    if len({id(row) for row in rows + got.grid}) < len(rows + got.grid):
        return "Two rows are one and the same list, so that changing one changes both."
    return None


def shallow_copy(grid: Letters) -> Letters:
    """The outer list is new, but its rows are `grid`'s own. Copy each row too."""
    return list(grid)


COPY_GRID = Exercise(
    "A real copy",
    copy_grid,
    copy_cases,
    [
        "`list(grid)` makes a new outer list that holds the same old rows.",
        "Begin with an empty list. Go through the rows, and add a copy of each row to it.",
    ],
    mistakes=[shallow_copy],
    blanks=["list(row)"],
)

# --- A line that arrives ---


def glide_cases() -> list[Case]:
    rng = random.Random(0)
    small = [(0, 30, 3), (0, 30, 4), (15, 45, 9), (45, 15, 9), (5, 5, 2), (0, 3, 6), (8, 56, 1)]
    large = [(rng.randrange(700), rng.randrange(700), rng.randint(2, 30)) for _ in range(20)]
    return [glide_case(*args) for args in small] + by_size(glide_case(*args) for args in large)


def glide_case(start: int, end: int, frames: int) -> Case:
    expected = glide(start, end, frames)

    def fault(got: Any) -> str | None:
        if len(got) != frames:
            return f"The list's length is {len(got)}, and `frames` is {frames}."
        if not close(got[-1], end):
            return f"The line stops at {got[-1]:.12g}, not at {end}."
        for i, (position, right) in enumerate(zip(got, expected), 1):
            if not close(position, right, ROUNDING):
                return f"After frame {i} the tip is at {position:g}, not at {right:g}."
        return None

    return Case((start, end, frames), expected, fault, same=partial(close, tolerance=ROUNDING))


def rounds_the_stride(start: int, end: int, frames: int) -> list[int]:
    """Each frame's distance is rounded down. The losses add up, so the line misses `end`."""
    return [start + (end - start) // frames * i for i in range(1, frames + 1)]


def one_frame_behind(start: int, end: int, frames: int) -> list[float]:
    """The line is one frame behind, so it never arrives. Count the frames from 1."""
    return [start, *glide(start, end, frames)[:-1]]


def includes_the_start(start: int, end: int, frames: int) -> list[float]:
    """Leave out `start`: the first position is where the tip is after one frame."""
    return [start, *glide(start, end, frames)]


def sets_out_from_zero(start: int, end: int, frames: int) -> list[float]:
    """Your line always sets out from 0. Begin at `start`, and cover `end - start`."""
    return glide(0, end, frames)


GLIDE = Exercise(
    "A line that arrives",
    glide,
    glide_cases,
    [
        "Each frame loses a little, and the losses add up. Where is something lost?",
        "Count the frames from 1. For each, find what fraction of the frames has passed. The tip "
        "is that fraction of the whole distance away from `start`.",
    ],
    mistakes=[rounds_the_stride, one_frame_behind, includes_the_start, sets_out_from_zero],
    blanks=["1, frames + 1", "(end - start) * i / frames"],
)
