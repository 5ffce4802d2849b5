"""How the board looks: wood, lines and stones, and what a player is thinking."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from string import ascii_lowercase

from gamekit.game import Cell, Rule
from gamekit.games.gomoku import judgement
from gamekit.games.gomoku.rules import SIDES, Board
from gamekit.picture import Picture, Squares, picture_of
from gamekit.picture.palette import BLUE, BROWN, INK, PURPLE, RED, SHADOW, WHITE, mix
from gamekit.picture.shapes import Circle, Line, Point, Rect, Shape, Text, place, ring
from gamekit.validation import checked

WOOD = "#e8c283"
GRAIN, LINES = mix(WOOD, BROWN, 0.08), mix(BROWN, INK, 0.45)
RATIO = 0.9  # of a stone's width to a cell's
COLORS = {"black": (WHITE, INK), "white": (INK, WHITE)}  # of a label, and of what is behind it
STONES: dict[str, list[Shape]] = {  # one unit wide, lit from the top left
    side: [
        Circle(0.04, 0.06, 0.5, SHADOW),
        Circle(0, 0, 0.5, rim),
        Circle(-0.025, -0.03, 0.44, body),
        Circle(-0.1, -0.12, 0.27, mix(body, light, 0.35)),
        Circle(-0.16, -0.18, 0.11, light),
    ]
    for side, rim, body, light in [
        ("black", "#0d1119", "#1c222e", "#5c6678"),
        ("white", "#a9adb5", "#e9eaec", WHITE),
    ]
}


def corner(cell: Cell, size: float, ratio: float) -> Point:
    """The top left pixel (x, y) of a stone's picture."""
    row, col = cell
    gap = (size - ratio * size) / 2
    return col * size + gap, row * size + gap


def cells_of(board: Board) -> Squares:
    """A square for each cell. The board's lines cross at the middles of these squares."""
    return Squares.fit(board.shape, margin=16, room=(450, min(450, 32 + 34 * board.size)))


@picture_of.register
@checked
def picture(board: Board, under: Sequence[Shape] = ()) -> Picture:
    """The board, with its last move dotted and a winning line struck through."""
    return placed(board, corner, under)


def placed(board: Board, corner: Rule, under: Sequence[Shape] = ()) -> Picture:
    """The same picture, with each stone wherever `corner` puts it."""
    cells, center = cells_of(board), {}
    offset = cells.margin + RATIO * cells.size / 2
    for cell in board.stones:
        x, y = corner(cell, cells.size, RATIO)
        center[cell] = round(x + offset, 6), round(y + offset, 6)
    shapes = [*under, *stones(board.stones, center, cells.size)]
    if board.line:
        shapes.append(Line([center[board.line[0]], center[board.line[-1]]], RED, 0.14 * cells.size))
    if board.history:
        shapes.append(Circle(*center[board.history[-1]], 0.15 * cells.size, RED))
    return Picture(cells.width, cells.height, shapes, backdrop(cells), "A gomoku board", cells)


@lru_cache(maxsize=4)
def backdrop(cells: Squares, numbered: bool = False) -> list[Shape]:
    """The empty board. Its edges name the points, or if `numbered`, the rows and columns."""
    count, size = cells.shape[0], min(12, 0.6 * cells.size)
    shapes: list[Shape] = [Rect(0, 0, cells.width + 1, cells.height + 1, WOOD)]
    for top in range(5, int(cells.height), 19):  # streaks of grain, of uneven thickness
        shapes.append(Rect(0, top, cells.width, 2 + top * top % 7, GRAIN))
    shapes += grid(cells)
    for i in range(count):
        x, y = cells.center((i, i))
        row, col = (str(i), str(i)) if numbered else (str(count - i), ascii_lowercase[i])
        shapes += [Text(x, cells.height - 10, col, LINES, size), Text(10, y, row, LINES, size)]
    return shapes


def grid(cells: Squares) -> list[Shape]:
    last = cells.shape[0] - 1
    shapes: list[Shape] = []
    for i in range(last + 1):
        width = 2 if i in (0, last) else 1
        shapes.append(Line([cells.center((i, 0)), cells.center((i, last))], LINES, width))
        shapes.append(Line([cells.center((0, i)), cells.center((last, i))], LINES, width))
    corners = (3, last - 3) if last > 10 else ()
    stars = [(last // 2, last // 2), *product(corners, corners)]
    return [*shapes, *(Circle(*cells.center(star), 3, LINES) for star in stars)]


def stones(sides: Mapping[Cell, str], center: Mapping[Cell, Point], size: float) -> list[Shape]:
    """The stones, drawn one layer at a time so that the canvas seldom has to change colour."""
    shapes: list[Shape] = []
    for side in SIDES:
        for layer, cell in product(STONES[side], [one for one in sides if sides[one] == side]):
            shapes += place([layer], center[cell], RATIO * size)
    return shapes


@checked
def heat_map(board: Board) -> list[Shape]:
    """The greedy player's scores: the higher, the larger and redder the square."""
    cells, score = cells_of(board), judgement.scores(board)
    shapes: list[Shape] = []
    for cell in score:
        heat = math.sqrt(score[cell] / max(score.values()))
        square = Rect(-0.5, -0.5, 1, 1, mix(WOOD, RED, 0.25 + 0.75 * heat), 0.2)
        shapes += place([square], cells.center(cell), (0.15 + 0.7 * heat) * cells.size)
    return shapes


def expected(board: Board, line: Sequence[Cell]) -> list[Shape]:
    """Moves to come, as small numbered stones."""
    cells = cells_of(board)
    shapes: list[Shape] = []
    for i, cell in enumerate(line):
        ink, paper = COLORS[SIDES[(len(board.history) + i) % 2]]
        ghost = [Circle(0, 0, 0.39, PURPLE), Circle(0, 0, 0.32, paper)]
        shapes += place([*ghost, Text(0, 0, str(i + 1), ink, 0.42)], cells.center(cell), cells.size)
    return shapes


def mark(board: Board, cell: Cell, color: str = BLUE) -> Shape:
    cells = cells_of(board)
    return ring(cells.center(cell), 0.48 * cells.size, color, 2.5)
