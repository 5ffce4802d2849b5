"""How the board looks: circles in shifted rows, the cat, and what a player is thinking."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product

from gamekit.cat import measures
from gamekit.cat.rules import DIRECTIONS, Board, step
from gamekit.game import Cell
from gamekit.picture import (
    Circle,
    Line,
    Picture,
    Point,
    Polygon,
    Shape,
    Squares,
    Text,
    arc,
    banner,
    oval,
    picture_of,
    place,
    ring,
)
from gamekit.picture.palette import BROWN, GREEN, GREY, INK, ORANGE, PAPER, RED, SLATE, WHITE, mix
from gamekit.slips import Size, checked

__all__ = ["numbered", "picture", "rays", "tap"]

PINK = "#f7a8a8"
RADIUS = 0.47
BLOCK: list[Shape] = [  # a tree stump, so that it differs from a free cell by more than colour
    Circle(0, 0, RADIUS, mix(ORANGE, BROWN, 0.6)),
    Circle(0, -0.03, RADIUS - 0.05, ORANGE),
    Circle(0, -0.03, 0.27, mix(ORANGE, BROWN, 0.45)),
    Circle(0, -0.03, 0.23, ORANGE),
    Circle(0, -0.03, 0.09, mix(ORANGE, BROWN, 0.45)),
]


class Circles(Squares):
    """Like squares, but each odd row is shifted right by half a cell."""

    @property
    def width(self) -> float:
        return super().width + self.size / 2

    def shift(self, row: int) -> float:
        return self.size / 2 if row % 2 else 0

    def center(self, cell: Cell) -> Point:
        x, y = super().center(cell)
        return x + self.shift(cell[0]), y

    def cell_at(self, x: float, y: float) -> Cell | None:
        row = (y - self.margin) // self.size
        return super().cell_at(x - self.shift(int(row)), y)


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
    rows, cols = cells.shape
    shapes: list[Shape] = []
    for row, col in product(range(rows), range(cols)):
        inside = 0 < row < rows - 1 and 0 < col < cols - 1
        color = GREY if inside else mix(GREY, PAPER, 0.5)
        shapes.append(Circle(*cells.center((row, col)), RADIUS * cells.size, color))
    return shapes


def cat_face(winner: str | None) -> list[Shape]:
    """The cat on its red cell: watchful, smug once it is out, and dazed once it is trapped."""
    behind: list[Shape] = [Circle(0, 0, RADIUS + 0.02, RED)]
    face: list[Shape] = [oval(0, 0.05, 0.41, 0.34, INK), oval(0, 0.05, 0.38, 0.31, WHITE)]
    for side in (-1, 1):
        ear = [(0.38 * side, -0.05), (0.37 * side, -0.46), (0.06 * side, -0.24)]
        inner = [(0.32 * side, -0.14), (0.32 * side, -0.36), (0.16 * side, -0.23)]
        behind += [Polygon(ear, WHITE), Line(ear, INK, 0.03), Polygon(inner, PINK)]
        face += place(eye(winner), (0.17 * side, 0))
        face += [
            Line([(0.25 * side, y), (0.52 * side, 2.2 * y - 0.2)], INK, 0.02) for y in (0.13, 0.2)
        ]
        face.append(Line(arc(0.055 * side, 0.17, 0.055, 0.06, 0, 180), INK, 0.025))
    return [*behind, *face, Polygon([(-0.05, 0.1), (0.05, 0.1), (0, 0.17)], RED)]


def eye(winner: str | None) -> list[Shape]:
    if winner == "cat":
        return [Line(arc(0, 0.02, 0.07, 0.07, 180, 360), INK, 0.04)]
    if winner == "blocker":
        return [Line([(-0.06, -0.06 * k), (0.06, 0.06 * k)], INK, 0.04) for k in (-1, 1)]
    return [
        Circle(0, 0, 0.085, GREEN),
        oval(0, 0, 0.035, 0.075, INK),
        Circle(0.03, -0.03, 0.02, WHITE),
    ]


def labels(board: Board, words: Mapping[Cell, object], color: str = INK) -> list[Shape]:
    """A short text on each of some cells. The cat wears its own as a tag."""
    cells = cells_of(board)
    shapes = cells.labels({cell: words[cell] for cell in words if cell != board.cat}, color)
    if word := str(words.get(board.cat, "")):
        tag: list[Shape] = [
            Circle(0.28, 0.3, 0.25, INK),
            Text(0.28, 0.3, word, WHITE, min(0.36, 0.6 / len(word))),
        ]
        shapes += place(tag, cells.center(board.cat), cells.size)
    return shapes


@checked
def numbered(board: Board, values: Mapping[Cell, object]) -> Picture:
    """The board with a value written on each of some cells."""
    return picture(board).plus(labels(board, values))


@checked
def tap(board: Board, x: float, y: float, size: Size) -> Picture:
    """The board with a dot where a finger came down, were its cells `size` pixels wide."""
    cells = cells_of(board)
    at = cells.margin + x * cells.size / size, cells.margin + y * cells.size / size
    return picture(board).plus([Circle(*at, 7, INK), Circle(*at, 5, RED)])


def with_result(drawn: Picture, board: Board) -> Picture:
    """A picture of `board`, with a banner across it if the game is over."""
    if not board.over:
        return drawn
    words = "Escaped!" if board.winner == "cat" else "Trapped!"
    return banner(drawn, words, avoid=cells_of(board).center(board.cat)[1])


def mark(board: Board, cell: Cell, color: str = GREEN) -> Shape:
    cells = cells_of(board)
    return ring(cells.center(cell), RADIUS * cells.size, color, 0.1 * cells.size)


@checked
def rays(board: Board) -> list[Shape]:
    """The original's view: a line as far as it can see each way, and that line's score."""
    cells, scores = cells_of(board), measures.rays(board)
    shapes: list[Shape] = []
    for direction in DIRECTIONS:
        first = last = step(board.cat, direction)
        if first in scores:
            while not board.on_edge(last) and step(last, direction) not in board.blocks:
                last = step(last, direction)
            color = GREEN if scores[first] > 0 else SLATE
            shapes.append(Line([cells.center(first), cells.center(last)], color, 0.12 * cells.size))
            shapes.append(Circle(*cells.center(first), 0.33 * cells.size, color))
    return shapes + labels(board, scores, WHITE)
