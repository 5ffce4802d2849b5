"""The positions that the exercises are tried on: laid out by hand, or at random."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from random import Random
from typing import Any

from gamekit.game import Cell
from gamekit.games.gomoku import draw
from gamekit.games.gomoku.grid import AXES
from gamekit.games.gomoku.rules import Board
from gamekit.picture import Picture, picture_of

SMALL, FULL = 7, 15  # sizes of board
Place = tuple[float, float]  # how far down and across the board a pattern lies, from 0 to 1
MIDDLE: list[Place] = [(0.5, 0.5)]
CORNERS: list[Place] = [(0, 0), (0, 1), (1, 0), (1, 1)]


@dataclass(frozen=True, repr=False)
class Diagram(Board):
    """A board with any stones at all, whether or not a game could lead to them."""

    rule: str = "freestyle"
    black: tuple[Cell, ...] = ()
    white: tuple[Cell, ...] = ()

    @cached_property
    def _stones(self) -> dict[Cell, str]:
        return dict.fromkeys(self.black, "black") | dict.fromkeys(self.white, "white")


@picture_of.register
def numbered(board: Diagram) -> Picture:
    """The board with the numbers of its rows and columns, to go beside a cell such as (4, 1)."""
    backdrop = draw.backdrop(draw.cells_of(board), numbered=True)
    return replace(draw.picture(board), backdrop=backdrop)


def ringed(board: Diagram, cells: Collection[Cell], got: Any) -> Picture:
    """Rings on the `cells` that matter, whatever the answer was."""
    return numbered(board).plus(draw.mark(board, cell) for cell in cells)


def from_letters(size: int, letters: dict[Cell, str]) -> Diagram:
    """X is a black stone and O a white one. Any other letter is a free cell."""
    black = tuple(cell for cell in letters if letters[cell] == "X")
    white = tuple(cell for cell in letters if letters[cell] == "O")
    return Diagram(size, black=black, white=white)


def from_rows(text: str) -> Diagram:
    """A diagram written on one line, with "/" between its rows."""
    rows = text.split("/")
    letters = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    return from_letters(max(SMALL, len(rows)), letters)


def laid(pattern: str, axis: Cell, size: int, place: Place) -> dict[Cell, str]:
    """The letter on each cell, when a `pattern` such as "XX.XO" lies along an axis."""
    (down, right), span = axis, len(pattern) - 1
    top = round(place[0] * (size - 1 - span * abs(down)))
    left = round(place[1] * (size - 1 - span * right))
    first_row = top + span if down < 0 else top
    return {(first_row + i * down, left + i * right): letter for i, letter in enumerate(pattern)}


def lines(patterns: str, size: int, places: list[Place]) -> Iterator[Diagram]:
    """Each pattern along every axis and in every place. Spaces separate the `patterns`."""
    for pattern, axis, place in product(patterns.split(), AXES.values(), places):
        yield from_letters(size, laid(pattern, axis, size, place))


def round_the_edge(size: int) -> Iterator[Diagram]:
    """Five stones that would be a line, if the board's edges were joined or its rows ran on."""
    for down, right in AXES.values():
        row, col = (size - 2 if way > 0 else 1 if way else size // 2 for way in (down, right))
        line = [(row + down * i, col + right * i) for i in range(5)]
        yield Diagram(size, black=tuple((r % size, c % size) for r, c in line))
        run_on = [(size // 2 + down * i) * size + col + right * i for i in range(5)]
        yield Diagram(size, black=tuple(divmod(index, size) for index in run_on))


def crowds(count: int, size: int) -> list[Diagram]:
    """Boards of random stones, close together and often against an edge. The emptiest is first."""
    boards = []
    for seed in range(count):
        random = Random(seed)
        width = random.randint(5, size)
        top, left = random.choices([0, (size - width) // 2, size - width], k=2)
        cells = list(product(range(top, top + width), range(left, left + width)))
        random.shuffle(cells)
        each = round(len(cells) * random.uniform(0.15, 0.45))
        boards.append(Diagram(size, black=tuple(cells[:each]), white=tuple(cells[each : 2 * each])))
    return sorted(boards, key=lambda board: len(board.black))
