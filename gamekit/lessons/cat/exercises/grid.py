"""Exercises on the hexagonal grid: a cell's neighbours, the edge, and the cell under a pixel."""

import math
import random
from itertools import product
from typing import Any

from gamekit.game import Cell
from gamekit.games.cat import draw
from gamekit.games.cat.rules import DIRECTIONS, LARGEST, Board, step
from gamekit.lessons.cat.figures import marked, tap
from gamekit.picture import Picture
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, cells_case, close, value_case

SHAPES = [(5, 7), (8, 5), (10, 10), (11, 11), (LARGEST, LARGEST)]


def empty(shape: tuple[int, int], cat: Cell) -> Board:
    return Board(shape, cat, frozenset())


# --- Six neighbours ---


def touching(cell: Cell) -> list[Cell]:
    """The six cells round `cell`."""
    row, col = cell
    other = col + 1 if row % 2 == 1 else col - 1  # the second column, in the rows above and below
    beside = [(row, col - 1), (row, col + 1)]
    above = [(row - 1, col), (row - 1, other)]
    below = [(row + 1, col), (row + 1, other)]
    return beside + above + below


def touching_case(board: Board) -> Case:
    cell, expected = board.cat, [step(board.cat, way) for way in DIRECTIONS]

    def picture(got: Any) -> Picture:
        return marked(draw.picture(board), board, got, expected)

    return cells_case((cell,), expected, lambda _: f"is no neighbour of {cell}", picture, board)


def touching_cases() -> list[Case]:
    rng = random.Random(1)
    inside, edge = [(2, 2), (1, 2), (3, 1), (2, 3)], [(0, 2), (2, 0), (3, 0), (0, 0), (5, 5)]
    boards = [empty((6, 6), cell) for cell in inside + edge]
    for (rows, cols), _ in product(SHAPES, range(8)):
        boards.append(empty((rows, cols), (rng.randrange(rows), rng.randrange(cols))))
    return [touching_case(board) for board in boards]


def shifts_the_even_rows(cell: Cell) -> list[Cell]:
    """Your rules for odd and even rows are swapped. It is the odd rows that are shifted right."""
    return [(row - 1, col) for row, col in touching((cell[0] + 1, cell[1]))]


def treats_every_row_as_even(cell: Cell) -> list[Cell]:
    """That is the rule for an even row. An odd row is shifted right, so it needs its own."""
    return [(cell[0] + down, col) for down, col in touching((0, cell[1]))]


def treats_every_row_as_odd(cell: Cell) -> list[Cell]:
    """That is the rule for an odd row. An even row is not shifted, so it needs its own."""
    return [(cell[0] + row - 1, col) for row, col in touching((1, cell[1]))]


def drops_negative_cells(cell: Cell) -> list[Cell]:
    """You leave out the cells with a negative row or column. Return all six, even at the edge."""
    return [other for other in touching(cell) if min(other) >= 0]


TOUCHING = Exercise(
    "Six neighbours",
    touching,
    touching_cases,
    [
        "Write down the neighbours of (2, 2) and of (3, 2). Four of the six follow the same rule.",
        "Two are in the same row. The rows above and below each have one in the same column, and "
        "one more. That one is a column to the right for an odd row, and to the left for an even "
        "row.",
    ],
    mistakes=[
        shifts_the_even_rows,
        treats_every_row_as_even,
        treats_every_row_as_odd,
        drops_negative_cells,
    ],
    blanks=["col + 1", "col - 1", "row - 1", "row + 1"],
)

# --- The edge ---


def at_edge(cell: Cell, rows: int, cols: int) -> bool:
    """Is `cell` in the first or last row or column?"""
    row, col = cell
    return row == 0 or row == rows - 1 or col == 0 or col == cols - 1


def edge_cases() -> list[Case]:
    rng, boards = random.Random(2), []
    for rows, cols in [(3, 3), (3, 5), (5, 4), *SHAPES]:
        # Each side, the line just inside it, and one more line.
        some_rows = sorted({0, 1, rng.randrange(rows), rows - 2, rows - 1})
        some_cols = sorted({0, 1, rng.randrange(cols), cols - 2, cols - 1})
        boards += [empty((rows, cols), cell) for cell in product(some_rows, some_cols)]
    return [value_case((b.cat, *b.shape), b.on_edge(b.cat), board=b) for b in boards]


def misses_the_far_sides(cell: Cell, rows: int, cols: int) -> bool:
    """You miss the last row and column. Counting from 0, they are `rows - 1` and `cols - 1`."""
    return at_edge(cell, rows + 1, cols + 1)


def swaps_rows_and_cols(cell: Cell, rows: int, cols: int) -> bool:
    """A cell is `(row, col)`. Compare its row with `rows`, and its column with `cols`."""
    return at_edge(cell, cols, rows)


def finds_only_corners(cell: Cell, rows: int, cols: int) -> bool:
    """You find only the corners. One side is enough, so join all four tests with `or`."""
    return cell[0] in (0, rows - 1) and cell[1] in (0, cols - 1)


AT_EDGE = Exercise(
    "The edge",
    at_edge,
    edge_cases,
    [
        "There are four sides, and being on any one of them is enough.",
        "Take the cell apart. Compare its row with the first and last row, and its column with "
        "the first and last column. Counting starts at 0, so what is the last?",
    ],
    mistakes=[misses_the_far_sides, swaps_rows_and_cols, finds_only_corners],
    blanks=["row == 0", "row == rows - 1", "col == 0", "col == cols - 1"],
)

# --- From pixel to cell ---


def cell_at(x: float, y: float, size: float, rows: int, cols: int) -> Cell | None:
    """The cell under a pixel, or None beside the board."""
    row = math.floor(y / size)
    shift = size / 2 if row % 2 == 1 else 0
    col = math.floor((x - shift) / size)
    if 0 <= row < rows and 0 <= col < cols:
        return (row, col)
    return None


def pixel_case(x: float, y: float, size: int, shape: tuple[int, int]) -> Case:
    board, expected = empty(shape, (1, 1)), cell_at(x, y, size, *shape)

    def picture(got: Any) -> Picture:
        plain = tap(board, x, y, size)
        return marked(plain, board, [got] if got else [], [expected] if expected else [])

    def fault(got: Any) -> str | None:
        if got is expected or (expected and close(got, expected)):
            return None
        return (
            f"That pixel is on {expected}." if expected else "That pixel is outside: return `None`."
        )

    return Case((x, y, size, *shape), expected, fault, picture, board, none_is_an_answer=True)


def pixel_cases() -> list[Case]:
    inside = [(20, 20), (100, 20), (50, 60), (130, 60), (175, 55), (5, 100), (0, 0), (20, 40)]
    beside = [(12, 46), (170, 20), (50, 125), (-5, 20), (50, -5), (185, 60), (160, 20), (50, 120)]
    rng, cases = random.Random(3), [pixel_case(x, y, 40, (3, 4)) for x, y in inside + beside]
    for (rows, cols), size, _ in product(SHAPES, [20, 36, 54], range(8)):
        x, y = rng.uniform(-1, cols + 1.5) * size, rng.uniform(-1, rows + 1) * size
        cases.append(pixel_case(round(x, 1), round(y, 1), size, (rows, cols)))
    return cases


def rounds_toward_zero(x: float, y: float, size: float, rows: int, cols: int) -> Cell | None:
    """Just left of the board or above it, you round up to 0, as `int` does. Round down."""
    row = int(y / size)
    col = int((x - row % 2 * size / 2) / size)
    return (row, col) if 0 <= row < rows and 0 <= col < cols else None


def forgets_the_shift(x: float, y: float, size: float, rows: int, cols: int) -> Cell | None:
    """An odd row is shifted right. There, take half a cell off `x` before you find the column."""
    row, col = math.floor(y / size), math.floor(x / size)
    return (row, col) if 0 <= row < rows and 0 <= col < cols else None


CELL_AT = Exercise(
    "From pixel to cell",
    cell_at,
    pixel_cases,
    [
        "`tapped` has two faults. What does it do with a pixel to the left of the board, or above "
        "it?",
        "Find the row, undo its shift, and find the column, rounding down both times. Return the "
        "cell only if the row and the column are neither too small nor too big.",
    ],
    mistakes=[rounds_toward_zero, forgets_the_shift],
    blanks=[
        "math.floor(y / size)",
        "math.floor((x - shift) / size)",
        "0 <= row < rows and 0 <= col < cols",
    ],
)
