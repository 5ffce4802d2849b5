"""Exercises on one stone: where it is drawn, and how long a line it lies in."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

from gamekit.game import Cell
from gamekit.gomoku.exercises.diagrams import (
    CORNERS,
    FULL,
    MIDDLE,
    SMALL,
    Diagram,
    crowds,
    diagram,
    laid,
    marked,
)
from gamekit.gomoku.rules import AXES, beyond
from gamekit.picture import Point
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, value_case

# --- Centre a stone ---


def corner(cell: Cell, size: float, ratio: float) -> Point:
    """The top left pixel (x, y) of a stone's picture."""
    row, col = cell
    gap = (size - ratio * size) / 2
    return col * size + gap, row * size + gap


def corner_cases() -> Iterator[Case]:
    for cell, size, ratio in product([(0, 0), (0, 2), (3, 1)], [40, 80], [0.5, 0.75, 1]):
        board = Diagram(SMALL, black=(cell,))
        yield value_case((cell, size, ratio), corner(cell, size, ratio), board=board)
    random = Random(0)
    for cell in product([0, 7, FULL - 1], [0, 6, FULL - 1]):
        args = cell, random.randint(20, 48), random.choice([0.6, 0.8, 0.9])
        board = Diagram(FULL, black=(cell,))
        yield value_case(args, corner(*args), tolerance=1, board=board)  # whole pixels will do


def swaps_x_and_y(cell: Cell, size: float, ratio: float) -> Point:
    """x and y are swapped: x comes from the column, and y from the row."""
    return corner((cell[1], cell[0]), size, ratio)


def gives_the_centre(cell: Cell, size: float, ratio: float) -> Point:
    """That is the centre of the square. Go back by half a stone."""
    return corner(cell, size, 0)


def gives_the_corner_of_the_square(cell: Cell, size: float, ratio: float) -> Point:
    """That is the corner of the square, and the stone is smaller than its square."""
    return corner(cell, size, 1)


CORNER = Exercise(
    "Centre a stone",
    corner,
    corner_cases,
    [
        "The stone is `ratio * size` wide. The rest of the square is shared by two sides.",
        "x is `col * size` plus half of `size - ratio * size`. Likewise y, from the row.",
    ],
    mistakes=[swaps_x_and_y, gives_the_centre, gives_the_corner_of_the_square],
)

# --- Count along an axis ---


def count_line(points: list[Cell], cell: Cell, axis: Cell) -> int:
    """The length of the unbroken line through `cell`, which itself counts as one."""
    count = 1
    row, col = cell[0] + axis[0], cell[1] + axis[1]
    while (row, col) in points:
        count += 1
        row, col = row + axis[0], col + axis[1]
    row, col = cell[0] - axis[0], cell[1] - axis[1]
    while (row, col) in points:
        count += 1
        row, col = row - axis[0], col - axis[1]
    return count


def count_case(board: Diagram, cell: Cell, axis: Cell) -> Case:
    args = list(board.black), cell, axis
    return value_case(args, count_line(*args), picture=partial(marked, board, [cell]), board=board)


def count_cases() -> Iterator[Case]:
    rising = diagram(SMALL, laid("XXXX.X", AXES["rising"], SMALL, (1, 0)))
    yield replace(count_case(rising, rising.black[1], AXES["rising"]), telling=True)
    for patterns, size, places in [
        ("? ?X X? XX?X X.X?X.X XXXXX?X", SMALL, MIDDLE),
        ("XX?XX ?XXXXXXXXXXXXXX XXXXXXXXXXXXXX? ?X...........XX", FULL, CORNERS),
    ]:
        for pattern, axis, place in product(patterns.split(), AXES.values(), places):
            letters = laid(pattern, axis, size, place)
            cell = list(letters)[pattern.index("?")]
            yield count_case(diagram(size, letters | {cell: "X"}), cell, axis)
            yield count_case(diagram(size, letters), cell, axis)
    for board, axis in product(crowds(20, FULL), AXES.values()):
        yield count_case(board, board.black[-1], axis)


def counts_one_way(points: list[Cell], cell: Cell, axis: Cell) -> int:
    """You count one way from `cell`. Count the other way along the axis too."""
    return 1 + len(beyond(points, cell, *axis))


def counts_one_too_many(points: list[Cell], cell: Cell, axis: Cell) -> int:
    """Your count is always one too many. Is `cell` counted twice?"""
    return count_line(points, cell, axis) + 1


def counts_one_too_few(points: list[Cell], cell: Cell, axis: Cell) -> int:
    """Your count is always one too few. `cell` itself counts as one."""
    return count_line(points, cell, axis) - 1


def needs_a_stone_on_cell(points: list[Cell], cell: Cell, axis: Cell) -> int:
    """`cell` counts as one even when it is not in `points`."""
    return count_line(points, cell, axis) - (0 if cell in points else 1)


COUNT_LINE = Exercise(
    "Count along an axis",
    count_line,
    count_cases,
    [
        "Start from 1. Walk one way while the next cell is in `points`; then walk the other way.",
        "The next cell is `(row + axis[0], col + axis[1])`. For the other way, subtract.",
    ],
    mistakes=[counts_one_way, counts_one_too_many, counts_one_too_few, needs_a_stone_on_cell],
)
