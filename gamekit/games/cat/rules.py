"""Trap the cat: the board of circles, and whose turn it is."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import product
from typing import Annotated, Self

from gamekit import search
from gamekit.game import Cell, IllegalMove, State, as_cell, pick_seed, wrong_step
from gamekit.picture.squares import Rectangular
from gamekit.validation import between, checked, counted

DIRECTIONS = ("W", "NW", "NE", "E", "SE", "SW")
LARGEST = 25
TRIES = 2000  # random boards to try; if all trap the cat, one escape path is kept free of blocks

Side = Annotated[int, between(3, LARGEST)]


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
        cell = self._legal(move)
        if self.turn == "blocker":
            return replace(self, blocks=self.blocks | {cell}, turn="cat")
        return replace(self, cat=cell, turn="blocker")

    @cached_property
    def winner(self) -> str | None:
        if self.on_edge(self.cat):
            return "cat"
        return None if search.dfs(self.cat, set(self.exits()), self.neighbors) else "blocker"

    def cells(self) -> list[Cell]:
        return list(adjacent(self.shape))

    def on_edge(self, cell: Cell) -> bool:
        (row, col), (rows, cols) = as_cell(cell), self.shape
        return row in (0, rows - 1) or col in (0, cols - 1)

    def exits(self) -> list[Cell]:
        """The cells on the edge that are not blocked."""
        return [cell for cell in edge_of(self.shape) if cell not in self.blocks]

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The cells that touch `cell` and are not blocked, in the order of DIRECTIONS."""
        touching = adjacent(self.shape).get(as_cell(cell), [])
        return [other for other in touching if other not in self.blocks]

    def _legal(self, move: Cell) -> Cell:
        """`move` as a cell, or an error that says why it is not one of `moves()`."""
        if self.over:
            raise IllegalMove(f"The game is over: the {self.winner} has won.")
        cell = as_cell(move, IllegalMove)
        if not self.holds(cell):
            raise IllegalMove(f"{cell} is off the board.")
        if cell in self.blocks or cell == self.cat:
            raise IllegalMove(f"{cell} is {'where the cat is' if cell == self.cat else 'blocked'}.")
        if self.turn == "cat" and cell not in self.neighbors(self.cat):
            raise IllegalMove(f"The cat at {self.cat} cannot reach {cell} in one step.")
        return cell

    def __repr__(self) -> str:
        stage = f"{self.winner} has won" if self.over else f"{self.turn} to move"
        (rows, cols), blocks = self.shape, counted(len(self.blocks), "block")
        return f"<Board {rows}×{cols}: cat at {self.cat}, {blocks}, {stage}>"

    def __str__(self) -> str:
        letters = dict.fromkeys(self.blocks, "#") | {self.cat: "C"}
        rows = []
        for row in range(self.shape[0]):
            line = " ".join(letters.get((row, col), ".") for col in range(self.shape[1]))
            rows.append(f" {line}" if row % 2 else line)
        if self.turn == "cat":
            rows.append("turn: cat")
        return "\n".join(rows)


def step(cell: Cell, direction: str) -> Cell:
    """The next cell in one of the six DIRECTIONS. Odd rows lie half a cell further right."""
    if not isinstance(direction, str) or direction not in DIRECTIONS:
        raise wrong_step(cell, direction, DIRECTIONS)
    row, col = as_cell(cell)
    left = col if row % 2 else col - 1  # the column of the neighbours up-left and down-left
    return {
        "W": (row, col - 1),
        "NW": (row - 1, left),
        "NE": (row - 1, left + 1),
        "E": (row, col + 1),
        "SE": (row + 1, left + 1),
        "SW": (row + 1, left),
    }[direction]


@cache
def adjacent(shape: tuple[int, int]) -> dict[Cell, list[Cell]]:
    """Every cell of a board, with the cells that touch it."""
    cells = dict.fromkeys(product(range(shape[0]), range(shape[1])))
    return {c: [step(c, d) for d in DIRECTIONS if step(c, d) in cells] for c in cells}


@cache
def edge_of(shape: tuple[int, int]) -> list[Cell]:
    """The cells round the outside of a board: those that touch fewer than six others."""
    return [cell for cell, touching in adjacent(shape).items() if len(touching) < len(DIRECTIONS)]


@checked
def new(
    rows: Side = 10,
    cols: Side = 10,
    blocks: int | Iterable[Cell] = 15,
    start: Cell | None = None,
    seed: int | None = None,
) -> Board:
    """A board with the cat in the middle, or at `start`. `blocks` is a count, or the cells."""
    cat = start or (rows // 2, (cols - 1) // 2)
    empty = Board((rows, cols), cat, frozenset(), seed=pick_seed(seed))
    if not empty.holds(cat) or empty.on_edge(cat):
        raise ValueError(f"The cat must start inside the edge of the board, not at {cat}.")
    if isinstance(blocks, int):
        return scattered(empty, blocks)
    if misplaced := sorted(set(blocks) - set(empty.moves())):
        raise ValueError(f"A block at {misplaced[0]} would be off the board, or on the cat.")
    return replace(empty, blocks=frozenset(blocks))


def scattered(empty: Board, expected: int) -> Board:
    """`empty` with some random blocks, which leave the cat a way out."""
    rng, free = random.Random(empty.seed), empty.moves()
    way_out = search.bfs(empty.cat, set(empty.exits()), empty.neighbors)
    count = between(0, len(free) - len(way_out[1:])).check("blocks", expected)
    for _ in range(TRIES):
        board = replace(empty, blocks=frozenset(rng.sample(free, count)))
        if not board.over:
            return board
    spare = [cell for cell in free if cell not in way_out]  # every try trapped the cat
    return replace(empty, blocks=frozenset(rng.sample(spare, count)))
