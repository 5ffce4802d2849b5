"""Exercises on a tour that visits every cell."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import prod
from typing import Any

from gamekit.game import Cell, as_cell
from gamekit.games.snake import draw, tour
from gamekit.games.snake.describing import way
from gamekit.games.snake.formats import new
from gamekit.games.snake.rules import Snake, free_cells
from gamekit.lessons.snake.exercises.positions import FULL_SIZE
from gamekit.lessons.snake.figures import numbered
from gamekit.picture import Picture
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, cells_case, value_case


def ahead(places: dict[Cell, int], start: Cell, cell: Cell) -> int:
    """The steps along the tour from `start` to `cell`."""
    return (places[cell] - places[start]) % len(places)


def ahead_cases() -> Iterator[Case]:
    rng = random.Random(0)
    for shape in [(2, 3), (4, 4), (6, 5), (8, 8)]:
        places = tour.places(shape)
        first, second, *_, last = places
        pairs = [(first, second), (last, first), (second, first), (last, last)]
        for start, cell in pairs + [tuple(rng.sample(list(places), 2)) for _ in range(6)]:
            yield ahead_case(places, start, cell, replace(new(*shape, [start], seed=0), food=cell))


def ahead_case(places: dict[Cell, int], start: Cell, cell: Cell, board: Snake) -> Case:
    args, expected = (places, start, cell), ahead(places, start, cell)
    message = (
        f"`start` is number {places[start]} and `cell` is number {places[cell]}. "
        f"This tour has {len(places)} squares, so the answer is {expected}."
    )
    return value_case(
        args, expected, message=message, picture=lambda _: numbered(board, places), board=board
    )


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
        "`places[cell]` is a square's number. What should happen after the last number?",
        "Look up the numbers of the two squares, and subtract. If the result is negative, add the "
        "length of the whole tour. A remainder, `%`, does the same.",
    ],
    mistakes=[goes_negative, goes_either_way, goes_backward],
    blanks=["places[cell] - places[start]", "len(places)"],
)


def tour_cases() -> list[Case]:
    rng = random.Random(0)
    larger = [(rng.randrange(2, 21, 2), rng.randrange(2, 21)) for _ in range(12)]
    shapes = [(2, 2), (2, 3), (4, 2), (4, 3), (4, 4), (6, 5), *sorted(larger, key=prod), FULL_SIZE]
    return [tour_case(rows, cols) for rows, cols in shapes]


def tour_case(rows: int, cols: int) -> Case:
    state = new(rows, cols, [(0, 0)], food=(1, 1), seed=0)
    every_cell = cells_case((), free_cells([], rows, cols), lambda cell: "is off the field")

    def fault(got: Any) -> str | None:
        cells = [as_cell(cell) for cell in got]
        if len(cells) > 1 and cells[0] == cells[-1]:  # naming the start again at the end is fine
            cells.pop()
        if problem := every_cell.fault(cells):
            return f"The tour must hold every square of the field, once. {problem}"
        for a, b in pairwise([*cells, cells[0]]):
            if not way(a, b):
                return f"It jumps from {a} {'back to its start,' if b == cells[0] else 'to'} {b}."
        return None

    def picture(got: Any) -> Picture:
        """The snake at the start of the tour, with the rest as its plan."""
        head, *plan = map(as_cell, got or state.body)
        return draw.picture(replace(state, body=(head,), food=None), plan=plan)

    return Case((rows, cols), tour.make_tour(rows, cols), fault, picture, state)


def reads_row_by_row(rows: int, cols: int) -> list[Cell]:
    """Every row runs left to right, so the tour jumps between rows. Reverse every other one."""
    return free_cells([], rows, cols)


def leaves_no_way_home(rows: int, cols: int) -> list[Cell]:
    """A tour along whole rows ends far from the start. Keep one column free for the way back."""
    return [(row, col - 1) for row, col in tour.make_tour(rows, cols + 1) if col > 0]


MAKE_TOUR = Exercise(
    "A tour of the field",
    tour.make_tour,
    tour_cases,
    [
        "Going left and right along whole rows covers everything, but leaves no way home.",
        "Leave column 0 out of every row. After an even number of rows, return up that column.",
    ],
    stretch=True,
    mistakes=[reads_row_by_row, leaves_no_way_home],
)
