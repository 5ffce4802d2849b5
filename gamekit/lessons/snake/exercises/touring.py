"""Exercises on a tour that visits every cell."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count, pairwise
from typing import Any

from gamekit.game import Cell, as_cell
from gamekit.games.snake import draw
from gamekit.games.snake.rules import Snake, new
from gamekit.games.snake.tour import zigzag
from gamekit.lessons.snake.exercises.positions import FULL_SIZE, unless_equal
from gamekit.lessons.snake.exercises.space import free_cells
from gamekit.lessons.snake.figures import numbered
from gamekit.picture import Picture
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, cells_case

# --- How far ahead ---


def ahead(places: dict[Cell, int], start: Cell, cell: Cell) -> int:
    """The steps along the tour from `start` to `cell`."""
    return (places[cell] - places[start]) % len(places)


def ahead_cases() -> Iterator[Case]:
    rng = random.Random(0)
    for shape in [(2, 3), (4, 4), (6, 5), (8, 8)]:
        places = dict(zip(zigzag(*shape), count()))
        first, second, *_, last = places
        pairs = [(first, second), (last, first), (second, first), (last, last)]
        for start, cell in pairs + [tuple(rng.sample(list(places), 2)) for _ in range(6)]:
            yield ahead_case(replace(new(*shape, [start], seed=0), food=cell), dict(places), cell)


def ahead_case(state: Snake, places: dict[Cell, int], cell: Cell) -> Case:
    start = state.body[0]
    expected = ahead(places, start, cell)
    why = (
        f"`start` is number {places[start]} and `cell` is number {places[cell]}. "
        f"This tour has {len(places)} cells, so the answer is {expected}."
    )
    args, fault = (places, start, cell), partial(unless_equal, expected, why)
    return Case(args, expected, fault, lambda _: numbered(state, places), state)


def goes_negative(places: dict[Cell, int], start: Cell, cell: Cell) -> int:
    """A smaller number is not behind you: it is ahead, on the next lap. Use `% len(places)`."""
    return places[cell] - places[start]


def goes_either_way(places: dict[Cell, int], start: Cell, cell: Cell) -> int:
    """The tour runs one way only, so `abs` is wrong here. Go on past the last number, to 0."""
    return abs(places[cell] - places[start])


def goes_backward(places: dict[Cell, int], start: Cell, cell: Cell) -> int:
    """That is the way from `cell` to `start`. Subtract the other way round."""
    return ahead(places, cell, start)


AHEAD = Exercise(
    "How far ahead",
    ahead,
    ahead_cases,
    [
        "`places[cell]` is a cell's number. What should happen when the count passes the last one?",
        "Look up the numbers of the two cells, and subtract. If that is negative, add one lap, "
        "which is as long as the field has cells. A remainder does the same.",
    ],
    mistakes=[goes_negative, goes_either_way, goes_backward],
    blanks=["places[cell] - places[start]", "len(places)"],
)

# --- A tour of the field ---


def make_tour(rows: int, cols: int) -> list[Cell]:
    """A round trip through every cell. `rows` is even."""
    tour = []
    for row in range(rows):  # to and fro, leaving column 0 free for the way back
        cells = [(row, col) for col in range(1, cols)]
        if row % 2 == 1:
            cells.reverse()
        tour += cells
    for row in reversed(range(rows)):
        tour.append((row, 0))
    return tour


def tour_cases() -> Iterator[Case]:
    rng = random.Random(0)
    shapes = [(rng.randrange(2, 21, 2), rng.randrange(2, 21)) for _ in range(12)]
    shapes.sort(key=lambda shape: shape[0] * shape[1])
    for shape in [(2, 2), (2, 3), (4, 2), (4, 3), (4, 4), (6, 5), *shapes, FULL_SIZE]:
        state = new(*shape, [(0, 0)], food=(1, 1), seed=0)
        fault, picture = partial(tour_fault, state), partial(tour_picture, state)
        yield Case(shape, make_tour(*shape), fault, picture, state)


def tour_fault(state: Snake, got: Any) -> str | None:
    tour = [as_cell(cell) for cell in got]
    if len(tour) > 1 and tour[0] == tour[-1]:  # naming the start again at the end is fine
        tour.pop()
    every = cells_case((), free_cells([], *state.shape), lambda cell: "is off the field")
    if problem := every.fault(tour):
        return f"The tour must hold every cell of the field, once. {problem}"
    for a, b in pairwise([*tour, tour[0]]):
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) != 1:
            return f"It jumps from {a} {'back to its start,' if b == tour[0] else 'to'} {b}."
    return None


def tour_picture(state: Snake, got: Any) -> Picture:
    """The snake at the start of the tour, with the rest as its plan."""
    tour = [as_cell(cell) for cell in got or state.body]
    return draw.picture(replace(state, body=(tour[0],), food=None), plan=tour[1:])


def reads_row_by_row(rows: int, cols: int) -> list[Cell]:
    """Every row runs left to right, so the tour jumps between rows. Reverse every other one."""
    return free_cells([], rows, cols)


def leaves_no_way_home(rows: int, cols: int) -> list[Cell]:
    """A tour along whole rows ends far from the start. Keep one column free for the way back."""
    return [(row, col - 1) for row, col in make_tour(rows, cols + 1) if col > 0]


MAKE_TOUR = Exercise(
    "A tour of the field",
    make_tour,
    tour_cases,
    [
        "Going left and right along whole rows covers everything, but leaves no way home.",
        "Leave column 0 out of every row. After an even number of rows, return up that column.",
    ],
    stretch=True,
    mistakes=[reads_row_by_row, leaves_no_way_home],
    ready_made=[zigzag],
)
