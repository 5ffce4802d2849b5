"""The cases that check the snake lesson's exercises, and the mistakes that they recognise."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise, product
from typing import Any

from gamekit.game import DIRECTIONS, Cell, as_cell, step
from gamekit.picture import Picture
from gamekit.snake import draw
from gamekit.snake.exercises import answers
from gamekit.snake.reading import parse
from gamekit.snake.rules import OPPOSITE, Snake, new
from gamekit.teach.cases import Case, cells_case, marks, value_case

FIELDS = [
    ".>H./...*",
    "*../.H./...",
    "v<./>H./..*",
    "v<<./>H^*/....",
    "H<../..*.",
    "*..v/..H<",
    "v<</>H*",
]
POCKETS = [
    "..H.*/..^../..^..",
    ".v..*/.v.../H<...",
    "v<<.*/v.^../>H^..",
    "..v.*/.v<../H<...",
    ".>v*/H.v./^<<.",
]


def sketch(rows: str) -> Snake:
    return parse(rows.replace("/", "\n"))


def steps() -> Iterator[tuple[Snake, Cell]]:
    for state in map(sketch, FIELDS):
        for move in state.moves():
            yield state, step(state.body[0], move)


def with_ring(state: Snake, cells: list[Cell], got: Any) -> Picture:
    return draw.picture(state).plus(marks(draw.cells_of(state), [], cells))


def body_mistakes(body: list[Cell], head: Cell) -> list[tuple[object, str]]:
    return [
        ([*body[1:], head], "The head is the first item of the list, and the tail the last."),
        (
            [head, *body[1:]],
            "That replaces the old head. It is the tail, the last item, that goes.",
        ),
    ]


def slither_cases() -> Iterator[Case]:
    for state, head in steps():
        if state.holds(head) and head not in state.body[:-1] and head != state.food:
            body = list(state.body)
            mistakes = [
                ([head, *body], "The snake grew. Drop its tail."),
                *body_mistakes(body, head),
            ]
            wanted, picture = answers.slither(body, head), partial(with_ring, state, [head])
            yield value_case((body, head), wanted, mistakes, picture)


def steer_cases() -> Iterator[Case]:
    for heading, planned, key in product(reversed(DIRECTIONS), repeat=3):
        if planned != OPPOSITE[heading]:
            mistakes = [
                (key, "That key reverses the head's last real move, `heading`. Ignore it."),
                (planned, "That key is safe: judge it against `heading`, not against `planned`."),
                (heading, "An ignored key leaves the plan as it was: return `planned`."),
            ]
            yield value_case(
                (heading, planned, key), answers.steer(heading, planned, key), mistakes
            )


def advance_cases() -> Iterator[Case]:
    for state, head in steps():
        if not state.holds(head) or head in state.body:
            continue
        for row, col in {head, state.food or head}:
            body, food = list(state.body), (row, col)  # equal to the head, but never the same tuple
            mistakes = [
                ([head, *body[:-1]], "The new head is on the food, so the tail stays."),
                ([head, *body], "There is no food at the new head, so the tail goes."),
                *body_mistakes(body, head),
            ]
            picture = partial(with_ring, new(*state.shape, body, food=food), [head])
            yield value_case(
                (body, head, food), answers.advance(body, head, food), mistakes, picture
            )


def crash_cases() -> Iterator[Case]:
    edges = [
        new(2, 3, [cell], heading, seed=0)
        for cell in [(0, 0), (1, 2)]
        for heading in ("up", "down")
    ]
    for state, head in [*steps(), *((s, step(s.body[0], m)) for s in edges for m in s.moves())]:
        if not state.holds(head):
            cause = "That is off the field. Rows run from 0 to `rows - 1`, and columns likewise."
        elif head == state.body[-1]:
            cause = "The tail leaves that cell in the same tick, so it is safe."
        else:
            cause = "That cell is part of the body." if head in state.body else "That cell is free."
        args = list(state.body), head, *state.shape
        wanted = answers.crashes(*args)
        yield value_case(args, wanted, [(not wanted, cause)], partial(with_ring, state, [head]))


def free_cases() -> Iterator[Case]:
    for state in map(sketch, [*FIELDS, "v</>H"]):
        wanted = answers.free_cells(list(state.body), *state.shape)
        picture = partial(free_picture, state, wanted)
        yield cells_case(
            (list(state.body), *state.shape), wanted, partial(not_free, state), picture
        )


def not_free(state: Snake, cell: Cell) -> str:
    return (
        "is part of the snake. Look it up as a tuple: a list never equals one"
        if state.holds(cell)
        else "is off the field"
    )


def free_picture(state: Snake, wanted: list[Cell], got: Any) -> Picture:
    return draw.picture(state).plus(marks(draw.cells_of(state), got, wanted))


def room_cases() -> Iterator[Case]:
    for state in map(sketch, POCKETS):
        for cell in answers.free_cells(list(state.body), *state.shape):
            wanted, every = answers.room(state, cell), state.shape[0] * state.shape[1]
            mistakes = [
                (wanted - 1, "One too few. Does `cell` itself count? And the food's cell?"),
                (
                    every - len(state.body),
                    "Some free cells are walled off. A step is never diagonal.",
                ),
                (wanted + 1, "One too many. Is a cell counted twice, or reached diagonally?"),
                (every, "The snake's own cells are not free."),
            ]
            yield value_case((state, cell), wanted, mistakes, partial(with_ring, state, [cell]))


def turn_cases() -> Iterator[Case]:
    for count in range(4):
        for heading, keys in product(["right", "up"], map(list, product(DIRECTIONS, repeat=count))):
            mistakes = [
                (keys, "Some of these keys repeat or reverse the last one queued, or the heading."),
                (
                    [key for key in keys if key not in (heading, OPPOSITE[heading])],
                    "Judge each key against the last one that you queued, once there is one.",
                ),
            ]
            yield value_case((heading, list(keys)), answers.turns(heading, keys), mistakes)


def tour_cases() -> Iterator[Case]:
    for rows, cols in [(2, 2), (2, 3), (4, 3), (4, 4), (6, 5), (10, 10)]:
        state = new(rows, cols, [(0, 0)], food=(1, 1), seed=0)
        picture = partial(tour_picture, state)
        yield Case((rows, cols), answers.make_tour(rows, cols), partial(tour_fault, state), picture)


def tour_fault(state: Snake, got: Any) -> str | None:
    tour = [as_cell(cell) for cell in got]
    if tour[1:] and tour[0] == tour[-1]:  # naming the start again at the end is fine
        tour.pop()
    if sorted(tour) != sorted(product(*map(range, state.shape))):
        return "The tour must hold every cell of the field, once."
    for a, b in pairwise([*tour, tour[0]]):
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) != 1:
            return f"It jumps from {a} to {b}." + " Leave a way back to the start." * (b == tour[0])
    return None


def tour_picture(state: Snake, got: Any) -> Picture:
    return draw.picture(state, plan=[as_cell(cell) for cell in got or []])
