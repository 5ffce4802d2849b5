"""How the board looks: circles in shifted rows, the cat, and what a player is thinking."""

import math
from collections.abc import Mapping
from functools import lru_cache

from gamekit.game import Cell, Rule
from gamekit.games.cat import measures
from gamekit.games.cat.rules import DIRECTIONS, Board, adjacent, edge_of, step
from gamekit.picture import Picture, Squares, picture_of
from gamekit.picture.palette import BROWN, GREEN, GREY, INK, ORANGE, PAPER, RED, SLATE, WHITE, mix
from gamekit.picture.shapes import Circle, Line, Point, Polygon, Shape, Text, arc, oval, place, ring
from gamekit.validation import checked

PINK = "#f7a8a8"
RADIUS = 0.47
BLOCK: list[Shape] = [  # a tree stump, so that it differs from a free cell by more than colour
    Circle(0, 0, RADIUS, mix(ORANGE, BROWN, 0.6)),
    Circle(0, -0.03, RADIUS - 0.05, ORANGE),
    Circle(0, -0.03, 0.27, mix(ORANGE, BROWN, 0.45)),
    Circle(0, -0.03, 0.23, ORANGE),
    Circle(0, -0.03, 0.09, mix(ORANGE, BROWN, 0.45)),
]


def cell_at(x: float, y: float, size: float, rows: int, cols: int) -> Cell | None:
    """The cell under a pixel, or None beside the board."""
    row = math.floor(y / size)
    shift = size / 2 if row % 2 == 1 else 0
    col = math.floor((x - shift) / size)
    if 0 <= row < rows and 0 <= col < cols:
        return (row, col)
    return None


class Circles(Squares):
    """Like squares, but each odd row is shifted right by half a cell."""

    @property
    def width(self) -> float:
        return super().width + self.size / 2

    def center(self, cell: Cell) -> Point:
        x, y = super().center(cell)
        return x + cell[0] % 2 * self.size / 2, y

    def cell_at(self, x: float, y: float, cell_at: Rule = cell_at) -> Cell | None:
        cell: Cell | None = cell_at(x - self.margin, y - self.margin, self.size, *self.shape)
        return cell


def cells_of(board: Board) -> Circles:
    rows, cols = board.shape
    # Like the original, leave room for one more column than there is: the shift needs half of it.
    return Circles(board.shape, Squares.fit((rows, cols + 1), margin=10).size, margin=10)


@picture_of.register
@checked
def picture(board: Board) -> Picture:
    cells = cells_of(board)
    shapes = place(cat_face(board.winner), cells.center(board.cat), cells.size)
    for cell in sorted(board.blocks):
        shapes[:0] = place(BLOCK, cells.center(cell), cells.size)
    return Picture(cells.width, cells.height, shapes, ground(cells), "A board with a cat", cells)


@lru_cache(maxsize=4)
def ground(cells: Circles) -> list[Shape]:
    """The free cells. Those on the edge are paler."""
    colors = dict.fromkeys(adjacent(cells.shape), GREY)
    colors |= dict.fromkeys(edge_of(cells.shape), mix(GREY, PAPER, 0.5))
    return [Circle(*cells.center(cell), RADIUS * cells.size, colors[cell]) for cell in colors]


def cat_face(winner: str | None) -> list[Shape]:
    """The cat on its red cell: watchful, smug once it is out, and dazed once it is trapped."""
    behind: list[Shape] = [Circle(0, 0, RADIUS + 0.02, RED)]
    face: list[Shape] = [oval(0, 0.05, 0.41, 0.34, INK), oval(0, 0.05, 0.38, 0.31, WHITE)]
    for side in (-1, 1):
        ear = [(0.38 * side, -0.05), (0.37 * side, -0.46), (0.06 * side, -0.24)]
        inner = [(0.32 * side, -0.14), (0.32 * side, -0.36), (0.16 * side, -0.23)]
        behind += [Polygon(ear, WHITE), Line(ear, INK, 0.03), Polygon(inner, PINK)]
        face += place(eye(winner), (0.17 * side, 0))
        whiskers = [[(0.25 * side, y), (0.52 * side, 2.2 * y - 0.2)] for y in (0.13, 0.2)]
        face += [Line(whisker, INK, 0.02) for whisker in whiskers]
        face.append(Line(arc(0.055 * side, 0.17, 0.055, 0.06, 0, 180), INK, 0.025))
    return [*behind, *face, Polygon([(-0.05, 0.1), (0.05, 0.1), (0, 0.17)], RED)]


def eye(winner: str | None) -> list[Shape]:
    if winner == "cat":
        return [Line(arc(0, 0.02, 0.07, 0.07, 180, 360), INK, 0.04)]
    if winner == "blocker":
        return [Line([(-0.06, -0.06 * k), (0.06, 0.06 * k)], INK, 0.04) for k in (-1, 1)]
    iris, pupil = Circle(0, 0, 0.085, GREEN), oval(0, 0, 0.035, 0.075, INK)
    return [iris, pupil, Circle(0.03, -0.03, 0.02, WHITE)]


def labels(board: Board, words: Mapping[Cell, object], color: str = INK) -> list[Shape]:
    """A short text on each of some cells. On the cat's cell it goes in a small badge."""
    cells = cells_of(board)
    shapes = cells.labels({cell: words[cell] for cell in words if cell != board.cat}, color)
    if word := str(words.get(board.cat, "")):
        text = Text(0.28, 0.3, word, WHITE, min(0.36, 0.6 / len(word)))
        shapes += place([Circle(0.28, 0.3, 0.25, INK), text], cells.center(board.cat), cells.size)
    return shapes


def mark(board: Board, cell: Cell, color: str = GREEN) -> Shape:
    cells = cells_of(board)
    return ring(cells.center(cell), RADIUS * cells.size, color, 0.1 * cells.size)


def ray(board: Board, first: Cell, direction: str) -> list[Shape]:
    """A line from `first` to the edge, in green, or as far as a block, in grey."""
    cells, last = cells_of(board), first
    while not board.on_edge(last) and step(last, direction) not in board.blocks:
        last = step(last, direction)
    color = GREEN if board.on_edge(last) else SLATE
    line = Line([cells.center(first), cells.center(last)], color, 0.12 * cells.size)
    return [line, Circle(*cells.center(first), 0.33 * cells.size, color)]


@checked
def rays(board: Board) -> list[Shape]:
    """What the original cat sees: a line each way to the edge or a block, and its score."""
    scores, shapes = measures.rays(board), []
    for direction in DIRECTIONS:
        if (first := step(board.cat, direction)) in scores:
            shapes += ray(board, first, direction)
    return shapes + labels(board, scores, WHITE)
