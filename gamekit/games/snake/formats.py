"""The two ways to make a snake, `new` and `parse`. Each checks that the position is possible."""

import random
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Annotated

from gamekit.game import DIRECTIONS, Cell, Direction, FormatError, pick_seed, step
from gamekit.games.snake.describing import ARROWS, way
from gamekit.games.snake.rules import Snake, drop_food, free_cells
from gamekit.text.sheets import read_sheet
from gamekit.validation import between, checked

LARGEST = 100
Side = Annotated[int, between(2, LARGEST)]


@checked
def new(
    rows: Side = 56,
    cols: Side = 60,
    body: Iterable[Cell] | None = None,
    heading: Direction | None = None,
    food: Cell | None = None,
    seed: int | None = None,
) -> Snake:
    """A field with a snake of one cell that has room ahead, or with the given `body`."""
    seed = pick_seed(seed)
    cells = (start(rows, cols, heading or "right", seed),) if body is None else tuple(body)
    state = Snake((rows, cols), cells, heading or "right", food, seed)
    if not cells or len(set(cells)) < len(cells) or not all(map(state.holds, cells)):
        raise ValueError("A body is one or more different cells on the field, head first.")
    for cell, behind in pairwise(cells):
        if not way(behind, cell):
            raise ValueError(f"The body has a gap: {cell} is not next to {behind}.")
    implied = state.directions()[0]
    if heading not in (None, implied):
        raise ValueError(f"This body is heading {implied}, not {heading}. Its head comes first.")
    if food and (not state.holds(food) or food in cells):
        raise ValueError(f"The food at {food} must be on the field, and not on the snake.")
    state = replace(state, heading=implied)
    return state if food else drop_food(state, free_cells(cells, rows, cols))


def start(rows: int, cols: int, heading: str, seed: int) -> Cell:
    """A random cell with at least half of the field ahead of it."""
    rng = random.Random(seed)

    def along(size: int, change: int) -> int:
        half = size // 2
        return rng.choice({1: range(half), 0: range(size), -1: range(size - half, size)}[change])

    down, right = DIRECTIONS[heading]
    return along(rows, down), along(cols, right)


def parse(text: str) -> Snake:
    """The field that `text` shows: `*` is the food, and `^ v < >` lead to the head, `H`."""
    sheet = read_sheet(text, ".H*^V<>", ["heading", "seed", "crash"], range(2, LARGEST + 1))
    segments = {cell: way for way in ARROWS for cell in sheet.find(ARROWS[way].upper())}
    behind = {step(cell, way): cell for cell, way in segments.items()}
    body = [sheet.only("H", "head")]
    while body[-1] in behind:
        body.append(behind[body[-1]])
    if stray := sorted(segments.keys() - set(body)):
        problem = f"The segment at {stray[0]} does not lead to the head. Turn its arrow."
        raise FormatError(problem, sheet.lines[stray[0][0]])
    food = sheet.only("*", "food") if sheet.find("*") else None
    seed, crash = sheet.settings.get("seed", "0"), sheet.settings.get("crash")
    if not seed.removeprefix("-").isdecimal():
        raise FormatError(f"A seed is a whole number, not {seed!r}.")
    try:
        state = new(*sheet.shape, body, sheet.settings.get("heading"), food, int(seed))
    except ValueError as error:
        raise FormatError(str(error)) from None
    if crash is not None and (crash not in state.moves() or state.is_safe(crash)):
        raise FormatError(f"This snake cannot have crashed going {crash!r}. Remove that line.")
    return replace(state, crash=crash)
