"""Trap the cat: block a circle, and the cat takes a step. It wins if it reaches the edge."""

from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import product
from typing import Self

from gamekit import search
from gamekit.game import Cell, Rule, State, as_cell, wrong_step
from gamekit.games.cat import wording
from gamekit.picture.squares import Rectangular

Steps = dict[Cell, int]


def at_edge(cell: Cell, rows: int, cols: int) -> bool:
    """Is `cell` in the first or last row or column?"""
    row, col = cell
    return row == 0 or row == rows - 1 or col == 0 or col == cols - 1


def touching(cell: Cell) -> list[Cell]:
    """The six cells round `cell`, clockwise from the left. Odd rows are shifted right."""
    row, col = cell
    left = col if row % 2 == 1 else col - 1  # the first column, in the rows above and below
    above = [(row - 1, left), (row - 1, left + 1)]
    below = [(row + 1, left + 1), (row + 1, left)]
    return [(row, col - 1)] + above + [(row, col + 1)] + below


def steps_out(board: "Board") -> Steps:
    """The steps to the edge, for each cell that has a way there."""
    queue = board.exits()
    steps = {}
    for cell in queue:
        steps[cell] = 0
    while queue:
        cell = queue.pop(0)
        for neighbor in board.neighbors(cell):
            if neighbor not in steps:
                steps[neighbor] = steps[cell] + 1
                queue.append(neighbor)
    return steps


def judge(board: "Board", steps: Steps) -> str:
    """Who has won: the cat, the blocker, or nobody yet."""
    if board.cat not in steps:
        return "blocker"
    if steps[board.cat] == 0:
        return "cat"
    return "nobody"


@dataclass(frozen=True, repr=False)
class Board(Rectangular, State):
    _in_words = "a board of the cat game, such as cat.new()"

    shape: tuple[int, int]
    cat: Cell
    blocks: frozenset[Cell]
    turn: str = "blocker"
    seed: int | None = field(default=None, compare=False)

    def moves(self) -> list[Cell]:
        if self.over:
            return []
        if self.turn == "cat":
            return self.neighbors(self.cat)
        return [cell for cell in self.cells() if cell != self.cat and cell not in self.blocks]

    def after(self, move: Cell) -> Self:
        """The board once the blocker has blocked a cell, or the cat has stepped to one."""
        cell = wording.legal_cell(self, move)
        if self.turn == "blocker":
            return replace(self, blocks=self.blocks | {cell}, turn="cat")
        return replace(self, cat=cell, turn="blocker")

    @cached_property
    def winner(self) -> str | None:
        return after_each_move(self)

    def cells(self) -> list[Cell]:
        return list(adjacent(self.shape))

    def on_edge(self, cell: Cell) -> bool:
        return at_edge(as_cell(cell), *self.shape)

    def exits(self) -> list[Cell]:
        """The cells on the edge that are not blocked."""
        return [cell for cell in edge_of(self.shape) if cell not in self.blocks]

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells that touch `cell` and are not blocked, in the order of DIRECTIONS."""
        around = adjacent(self.shape).get(as_cell(cell), [])
        return [other for other in around if other not in self.blocks]

    __repr__ = wording.summary
    __str__ = wording.as_text


# --- The rules end here. The rest applies them to a whole board, quickly ---


def one_way_out(board: Board) -> Steps:
    """The cat's steps along any one way out. That is enough for `judge`, and quicker to find."""
    way = search.dfs(board.cat, set(board.exits()), board.neighbors)
    return {board.cat: len(way) - 1} if way else {}


def after_each_move(board: Board, steps_out: Rule = one_way_out, judge: Rule = judge) -> str | None:
    """Count the steps to the edge, and ask who has won. None means that play goes on."""
    verdict: str = judge(board, steps_out(board))
    return None if verdict == "nobody" else verdict


@cache
def adjacent(shape: tuple[int, int], touching: Rule = touching) -> dict[Cell, list[Cell]]:
    """Every cell of a board, with those of its cells that touch it."""
    cells = dict.fromkeys(product(range(shape[0]), range(shape[1])))
    return {cell: [other for other in touching(cell) if other in cells] for cell in cells}


@cache
def edge_of(shape: tuple[int, int], at_edge: Rule = at_edge) -> list[Cell]:
    """The cells round the outside of a board."""
    return [cell for cell in adjacent(shape) if at_edge(cell, *shape)]


DIRECTIONS = ("W", "NW", "NE", "E", "SE", "SW")
AROUND = [dict(zip(DIRECTIONS, touching((row, 0)))) for row in (0, 1)]  # an even row, an odd row


def step(cell: Cell, direction: str) -> Cell:
    """The next cell in one of the six DIRECTIONS."""
    if not isinstance(direction, str) or direction not in DIRECTIONS:
        raise wrong_step(cell, direction, DIRECTIONS)
    row, col = as_cell(cell)
    down, right = AROUND[row % 2][direction]
    return row - row % 2 + down, col + right
