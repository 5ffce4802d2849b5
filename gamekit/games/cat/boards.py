"""Making a board: at random, from a list of blocks, or from text."""

import random
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from gamekit import search
from gamekit.game import Cell, FormatError, pick_seed
from gamekit.games.cat.rules import Board
from gamekit.text.sheets import read_sheet
from gamekit.validation import between, checked

LARGEST = 25
TRIES = 2000  # random boards to try; if all trap the cat, one escape path is kept free of blocks

Side = Annotated[int, between(3, LARGEST)]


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


def scattered(empty: Board, blocks: int) -> Board:
    """`empty` with some random blocks, which leave the cat a way out."""
    rng, free = random.Random(empty.seed), empty.moves()
    way_out = search.bfs(empty.cat, set(empty.exits()), empty.neighbors)
    count = between(0, len(free) - len(way_out[1:])).check("blocks", blocks)
    for _ in range(TRIES):
        board = replace(empty, blocks=frozenset(rng.sample(free, count)))
        if not board.over:
            return board
    spare = [cell for cell in free if cell not in way_out]  # every try trapped the cat
    return replace(empty, blocks=frozenset(rng.sample(spare, count)))


def parse(text: str) -> Board:
    """The board that `text` shows: `.` is free, `#` blocked, and `C` the cat."""
    sheet = read_sheet(text, ".#C", ["turn"], range(3, LARGEST + 1))
    turn = sheet.settings.get("turn", "blocker")
    if turn not in ("blocker", "cat"):
        raise FormatError(f"Write 'turn: cat' or 'turn: blocker', not {turn!r}.")
    return Board(sheet.shape, sheet.only("C", "cat"), frozenset(sheet.find("#")), turn)
