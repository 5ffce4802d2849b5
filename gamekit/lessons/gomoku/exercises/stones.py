"""Exercises on one stone: where it is drawn, and how long a line it lies in."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product, starmap
from random import Random

from gamekit.game import Cell
from gamekit.games.gomoku.runs import AXES, beyond, run_through
from gamekit.lessons.gomoku.exercises import diagrams
from gamekit.lessons.gomoku.exercises.diagrams import CORNERS, FULL, MIDDLE, SMALL, Diagram
from gamekit.picture import Circle, Picture, Point, Rect, Shape, Text
from gamekit.picture.palette import GREY, INK, PAPER, YELLOW
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, value_case

# --- Centre a stone ---


def corner(cell: Cell, size: float, ratio: float) -> Point:
    """The top left pixel (x, y) of a stone's picture."""
    row, col = cell
    gap = (size - ratio * size) / 2
    return col * size + gap, row * size + gap


def stone_placed(cell: Cell, size: float, ratio: float, got: Point | None) -> Picture:
    """The square of `cell`, with its stone where it belongs, and where the answer puts it."""
    zoom, (left, top) = 100 / size, corner(cell, size, 1)  # the square is drawn 100 pixels wide
    shapes: list[Shape] = [Rect(0, 0, 300, 300, PAPER), Rect(100, 100, 100, 100, YELLOW)]
    for point, color in [(corner(cell, size, ratio), GREY), (got, INK + "aa")]:
        if point:
            x, y, radius = 100 + zoom * (point[0] - left), 100 + zoom * (point[1] - top), 50 * ratio
            shapes.append(Circle(x + radius, y + radius, radius, color))
    key = Text(150, 285, "Pale: wanted. Dark: yours, if it is near.", INK, 13)
    return Picture(300, 300, [*shapes, key])


def corner_case(cell: Cell, size: float, ratio: float, tolerance: float = 0) -> Case:
    args, board = (cell, size, ratio), Diagram(max(SMALL, max(cell) + 1), black=(cell,))
    return value_case(args, corner(*args), (), partial(stone_placed, *args), tolerance, board)


def corner_cases() -> Iterator[Case]:
    yield from starmap(corner_case, product([(0, 0), (0, 2), (3, 1)], [40, 80], [0.5, 0.75, 1]))
    random = Random(0)
    for cell in product([0, 7, FULL - 1], [0, 6, FULL - 1]):
        size, ratio = random.randint(20, 48), random.choice([0.6, 0.8, 0.9])
        yield corner_case(cell, size, ratio, tolerance=1)  # whole pixels will do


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
        "Sketch one square with its stone. How wide is the stone, and how much room is left?",
        "Find the corner of the square: x comes from the column, and y from the row. Then move "
        "in by the gap, which is half of the room that the stone leaves.",
    ],
    blanks=["(size - ratio * size) / 2", "col * size + gap", "row * size + gap"],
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
    args, picture = (list(board.black), cell, axis), partial(diagrams.ringed, board, [cell])
    return value_case(args, count_line(*args), picture=picture, board=board)


def count_cases() -> Iterator[Case]:
    rising = diagrams.from_letters(SMALL, diagrams.laid("XXXX.X", AXES["rising"], SMALL, (1, 0)))
    yield replace(count_case(rising, rising.black[1], AXES["rising"]), telling=True)
    for patterns, size, places in [
        ("? ?X X? XX?X X.X?X.X XXXXX?X", SMALL, MIDDLE),
        ("XX?XX ?XXXXXXXXXXXXXX XXXXXXXXXXXXXX? ?X...........XX", FULL, CORNERS),
    ]:
        for pattern, axis, place in product(patterns.split(), AXES.values(), places):
            letters = diagrams.laid(pattern, axis, size, place)
            cell = list(letters)[pattern.index("?")]
            yield count_case(diagrams.from_letters(size, letters | {cell: "X"}), cell, axis)
            yield count_case(diagrams.from_letters(size, letters), cell, axis)
    for board, axis in product(diagrams.crowds(20, FULL), AXES.values()):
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
        "Put your finger on `cell`, and count by hand. When do you stop? Where do you go next?",
        "Start the count at one. Step along the axis, and count, for as long as you land on one "
        "of the `points`. Then go back to `cell`, and do the same with the opposite step.",
    ],
    blanks=[
        "(row, col) in points",
        "row + axis[0], col + axis[1]",
        "cell[0] - axis[0], cell[1] - axis[1]",
        "row - axis[0], col - axis[1]",
    ],
    ready_made=[run_through],
    mistakes=[counts_one_way, counts_one_too_many, counts_one_too_few, needs_a_stone_on_cell],
)
