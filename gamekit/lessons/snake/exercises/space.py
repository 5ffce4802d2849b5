"""Exercises on the whole field: what is free, and what can be reached."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, product
from typing import Any

from gamekit.game import Cell, step
from gamekit.picture import Picture
from gamekit.search import distances
from gamekit.snake import draw
from gamekit.snake.exercises.positions import (
    FULL_SIZE,
    moves_case,
    pilots_snakes,
    random_snakes,
    small_snakes,
    with_ring,
)
from gamekit.snake.reading import parse
from gamekit.snake.rules import Snake, new
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, Fault, by_size, cells_case, marks, sketch, value_case

# --- Where food may fall ---


def free_cells(body: list[Cell], rows: int, cols: int) -> list[Cell]:
    """Every cell on which food may fall."""
    free = []
    for row in range(rows):
        for col in range(cols):
            if (row, col) not in body:
                free.append((row, col))
    return free


def free_cases() -> list[Case]:
    first = [free_case(state) for state in [*small_snakes(), sketch(parse, "v</>H")]]
    return first + [free_case(state) for state in random_snakes()]


def free_case(state: Snake) -> Case:
    args = list(state.body), *state.shape
    wanted = free_cells(*args)

    def why_not(cell: Cell) -> str:
        return "is part of the snake" if state.holds(cell) else "is off the field"

    def picture(got: Any) -> Picture:
        return draw.picture(state).plus(marks(draw.cells_of(state), got, wanted))

    return cells_case(args, wanted, why_not, picture, state)


def keeps_the_body(body: list[Cell], rows: int, cols: int) -> list[Cell]:
    """That is every cell, the snake's too. Look each up in `body` as a tuple, `(row, col)`."""
    return free_cells([], rows, cols)


def frees_the_tail(body: list[Cell], rows: int, cols: int) -> list[Cell]:
    """You count the tail's cell as free. Nothing moves here, so all of `body` is taken."""
    return free_cells(body[:-1], rows, cols)


def swaps_rows_and_cols(body: list[Cell], rows: int, cols: int) -> list[Cell]:
    """Rows and columns are swapped. A cell is `(row, col)`, and `row` goes with `rows`."""
    return free_cells(body, cols, rows)


FREE_CELLS = Exercise(
    "Where food may fall",
    free_cells,
    free_cases,
    [
        "Two loops, one inside the other, give every `(row, col)`.",
        "Keep a cell if it is `not in body`. Tuples are compared by value, so that just works.",
    ],
    mistakes=[keeps_the_body, frees_the_tail, swaps_rows_and_cols],
)

# --- Room to move ---


def room(state: Snake, cell: Cell) -> int:
    """How many free cells can be reached from `cell`, itself included."""
    seen = {cell}
    todo = [cell]
    while todo:
        here = todo.pop(0)
        for way in ["up", "down", "left", "right"]:
            beside = step(here, way)
            if state.holds(beside) and beside not in state.body and beside not in seen:
                seen.add(beside)
                todo.append(beside)
    return len(seen)


POCKETS = ["..H.*/..^../..^..", ".v..*/.v.../H<...", "v<<.*/v.^../>H^..", ".>v*/H.v./^<<."]


def room_cases() -> list[Case]:
    dice, first, later = random.Random(0), [], []
    for state in (sketch(parse, rows) for rows in POCKETS):
        first += [room_case(state, cell) for cell in free_cells(list(state.body), *state.shape)]
    for state in random_snakes():
        if state.shape != FULL_SIZE:  # so much room is too deep for a fill that calls itself
            free = free_cells(list(state.body), *state.shape)
            later += [room_case(state, cell) for cell in sorted({free[0], dice.choice(free)})]
    walled = new(*FULL_SIZE, [(row, 55) for row in range(56)], seed=0)
    return first + by_size(later) + [room_case(walled, (55, 59))]


def room_case(state: Snake, cell: Cell) -> Case:
    case = value_case((state, cell), room(state, cell), picture=with_ring(state, cell), board=state)
    return replace(case, trial=counting_looks)


def counting_looks(function: Callable[[Snake, Cell], object], state: Snake, cell: Cell) -> object:
    """Stop a fill that keeps coming back to a cell, as one that tries every path does."""
    looks = Counter[Cell]()
    limit = 10 * state.shape[0] * state.shape[1]  # enough to sweep the field once for each cell

    def holds(here: Cell) -> bool:
        inside = state.holds(here)
        row, col = here
        looks[row, col] += 1
        if looks[row, col] > limit:
            raise Fault(
                f"Your function looked at ({row}, {col}) over {limit} times, and was stopped. "
                "A flood fill needs to spread from each cell only once."
            )
        return inside

    watched = replace(state)
    vars(watched)["holds"] = holds  # on a copy, so that it is still a plain Snake
    return function(watched, cell)


def leaves_out_the_start(state: Snake, cell: Cell) -> int:
    """Your count is always one too few. `cell` itself counts too."""
    return room(state, cell) - 1


def counts_every_free_cell(state: Snake, cell: Cell) -> int:
    """That is the number of all the free cells. Count only those that `cell` can reach."""
    return state.shape[0] * state.shape[1] - len(state.body)


def steps_diagonally(state: Snake, cell: Cell) -> int:
    """Your fill leaks through corners. A step is up, down, left or right, never diagonal."""

    def around(here: Cell) -> list[Cell]:
        block = [(here[0] + down, here[1] + right) for down, right in product((-1, 0, 1), repeat=2)]
        return [other for other in block if state.holds(other) and other not in state.body]

    return len(distances([cell], around))


def spreads_three_ways(state: Snake, cell: Cell) -> int:
    """Your fill spreads only three ways, those of `state.moves()`. Water goes all four."""

    def around(here: Cell) -> list[Cell]:
        three = [step(here, move) for move in state.moves()]
        return [other for other in three if state.holds(other) and other not in state.body]

    return len(distances([cell], around))


ROOM = Exercise(
    "Room to move",
    room,
    room_cases,
    [
        "Keep a list of cells to look at, starting with `[cell]`, and a set of those seen.",
        "While the list is not empty, pop a cell and try its four neighbours. If `state.holds` "
        "one, and it is neither in `state.body` nor seen, add it to the set and to the list.",
    ],
    mistakes=[leaves_out_the_start, counts_every_free_cell, steps_diagonally, spreads_three_ways],
)

# --- Keep out of pockets ---


def roomiest(state: Snake, moves: list[str]) -> list[str]:
    """Those of the safe `moves` that lead to the most room."""
    rooms = {}
    for move in moves:
        cell = step(state.body[0], move)
        if cell in state.body:  # the tail
            rooms[move] = 0
        else:
            rooms[move] = room(state, cell)
    best = []
    for move in moves:
        if rooms[move] == max(rooms.values()):
            best.append(move)
    return best


def roomiest_cases() -> Iterator[Case]:
    for state in pilots_snakes():
        if state.shape[0] * state.shape[1] <= 100:  # each case takes up to three fills
            safe = [move for move in state.moves() if state.is_safe(move)]
            for count in (3, 2, 1, 0):
                for moves in map(list, combinations(safe, count)):
                    worse = {move: why_worse(state, move) for move in moves}
                    wanted = roomiest(state, moves)
                    yield moves_case((state, moves), wanted, worse, "is not one of `moves`")


def why_worse(state: Snake, move: str) -> str:
    if step(state.body[0], move) == state.body[-1]:
        return "leads to the tail's cell, where the room counts as 0"
    return "leads to less room than another move"


def keeps_only_one(state: Snake, moves: list[str]) -> list[str]:
    """You keep only one of the best moves. When several tie, keep them all."""
    return roomiest(state, moves)[:1]


def keeps_them_all(state: Snake, moves: list[str]) -> list[str]:
    """You keep every move. Drop those that lead to less room than the best."""
    return moves


ROOMIEST = Exercise(
    "Keep out of pockets",
    roomiest,
    roomiest_cases,
    [
        "Use two loops. The first fills a dict, from each move to its room. The second picks.",
        "A move leads to `step(state.body[0], move)`. Its room is 0 if that is in `state.body`, "
        "and else your `room`. Keep the moves whose room is `max(rooms.values())`.",
    ],
    mistakes=[keeps_only_one, keeps_them_all],
)
