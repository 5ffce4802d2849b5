"""The snakes that the exercises are tried on."""

import random
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from gamekit.game import Cell, direction
from gamekit.picture import Picture, palette, ring
from gamekit.running.values import brief
from gamekit.snake import draw, tour
from gamekit.snake.reading import parse
from gamekit.snake.rules import Snake, new
from gamekit.teach.cases import Case, Draw, sketch

SMALL = [".>H./...*", "*../.H./...", "v<./>H./..*", "v<<./>H^*/....", "H<../..*.", "*..v/..H<"]
TIGHT = [
    "H<./>^./^.*", "*.H../..^../..^..", ".H..*/.^.../.^...", "*.v../..v../..H..",
    "...*/>>>H/..../....", "v<<./v.^./>H../...*", "H<*/>^.", "*H</v<^/>>^",
]  # fmt: skip
SHAPES = [(2, 4), (5, 2), (4, 6), (7, 4), (8, 8), (10, 10), (14, 18), (16, 20)]
FULL_SIZE = (56, 60)
WANDERING = 30  # steps


def small_snakes() -> list[Snake]:
    return [sketch(parse, rows) for rows in SMALL]


@cache
def random_snakes() -> tuple[Snake, ...]:
    """From one cell to all but one, on fields that are wide, tall and square."""
    dice, snakes = random.Random(0), []
    for rows, cols in SHAPES:
        cells = rows * cols
        for length in (1, 2, cells // 3, cells // 2, cells - 1):
            snakes.append(random_snake((rows, cols), length, dice))
    return (*snakes, random_snake(FULL_SIZE, 1, dice), random_snake(FULL_SIZE, 500, dice))


def random_snake(shape: tuple[int, int], length: int, dice: random.Random) -> Snake:
    """Lay it along the tour, where any length fits, and let it wander off."""
    lap = list(tour.places(shape))
    start = dice.randrange(len(lap))
    state = new(*shape, (lap + lap)[start : start + length], seed=start)
    for _ in range(WANDERING):
        options = [state.after(move) for move in state.moves()]
        state = dice.choice([one for one in options if not one.over] or [state])
    return state


def pilots_snakes() -> list[Snake]:
    """Smallest first, with some that are boxed in and some that must choose a side."""
    return small_snakes() + [sketch(parse, rows) for rows in TIGHT] + list(random_snakes())


def moves_case(
    args: tuple[Any, ...], wanted: list[str], why_not: Mapping[str, str], otherwise: str
) -> Case:
    """A case whose answer is some moves, in any order. Its first argument is the snake."""

    def fault(got: Any) -> str | None:
        if isinstance(got, str):
            return "That is one string. Return a list of moves."
        moves = list(got)
        for move in moves:
            if move not in wanted:
                return f"`{brief(move)}` {why_not.get(move, otherwise)}."
        for move in wanted:
            if move not in moves:
                return f"`{move!r}` is missing."
        return "A move is listed twice." if len(moves) > len(wanted) else None

    return Case(args, wanted, fault, board=args[0], same=lambda a, b: sorted(a) == sorted(b))


def with_ring(state: Snake, cell: Cell) -> Draw:
    """The field, with a ring on the cell in question, or the crash if it is off the field."""

    def picture(got: object) -> Picture:
        if not state.holds(cell):
            return draw.picture(replace(state, crash=direction(state.body[0], cell)))
        cells = draw.cells_of(state)
        mark = ring(cells.center(cell), 0.4 * cells.size, palette.BLUE, 3)
        return draw.picture(state).plus([mark])

    return picture
