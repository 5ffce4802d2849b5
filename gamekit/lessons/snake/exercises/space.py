"""Exercises on space: a segment's pixels, the cells that are free, and those in reach."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from gamekit.game import Cell, step
from gamekit.games.snake import describing, draw
from gamekit.games.snake.formats import new
from gamekit.games.snake.players import safe_moves
from gamekit.games.snake.rules import OPPOSITE, Snake, free_cells
from gamekit.lessons.snake.exercises import positions
from gamekit.lessons.snake.exercises.positions import FULL_SIZE, moves_case, ring_case, sketched
from gamekit.lessons.snake.figures import PIXELS, close_up
from gamekit.picture import Picture
from gamekit.search import distances
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, Fault, by_size, cells_case, close, marks

SIDES = {"right": "right side", "up": "top", "left": "left side", "down": "bottom"}
POCKETS = "..H.*/..^../..^.. .v..*/.v.../H<... v<<.*/v.^../>H^.. .>v*/H.v./^<<."


def piece_case(entered: str, leaves: str) -> Case:
    expected, back = draw.piece(entered, leaves), OPPOSITE[entered]

    def fault(got: Any) -> str | None:
        if len(got) != len(expected):
            return "Return four numbers: `(x, y, width, height)`."
        touches = f"the {SIDES[back]}, where the snake comes in, and the {SIDES[leaves]}"
        for name, theirs, right in zip(["x", "y", "width", "height"], got, expected):
            if not close(theirs, right):
                remedy = f"`{name}` should be {right}, and yours is {theirs:g}"
                return f"This piece touches {touches}. So {remedy}."
        return None

    def picture(got: Any) -> Picture:
        """The student's rectangle, with a mark on each pixel that is missing or extra."""
        box = got or (0, 0, 0, 0)
        theirs, right = pixels(*box), pixels(*expected)
        wrong = marks(PIXELS, theirs - right, right - theirs) if got else []
        return close_up(lambda *ways: box, entered, leaves).plus(wrong)

    board = new(3, 3, [step((1, 1), leaves), (1, 1), step((1, 1), back)], food=(0, 0), seed=0)
    return Case((entered, leaves), expected, fault, picture, board)


def pixels(x: float, y: float, width: float, height: float) -> set[Cell]:
    every = product(range(10), range(10))
    return {(row, col) for row, col in every if y <= row < y + height and x <= col < x + width}


PIECE = Exercise(
    "A segment's piece",
    draw.piece,
    lambda: [piece_case(a, b) for a, b in product(SIDES, SIDES) if b != OPPOSITE[a]],
    [
        "Think of the square's four sides. Which two does the snake touch? The others have a gap.",
        "Give each side a gap of 1. Remove the gap where the snake comes in, which is opposite to "
        "the way that it is going, and where it goes out. The four gaps give the four numbers.",
    ],
    blanks=[
        "OPPOSITE[entered]",
        '10 - gap["up"] - gap["down"]',
        'gap["left"], gap["up"], width, height',
    ],
)


def free_case(state: Snake) -> Case:
    args = list(state.body), *state.shape
    expected = free_cells(*args)

    def why_not(cell: Cell) -> str:
        return "is part of the snake" if state.holds(cell) else "is off the field"

    def picture(got: Any) -> Picture:
        return draw.picture(state).plus(marks(draw.cells_of(state), got, expected))

    return cells_case(args, expected, why_not, picture, state)


def keeps_the_body(body: list[Cell], rows: int, cols: int) -> list[Cell]:
    """You return the snake's squares too. Look for each in `body` as a tuple, `(row, col)`."""
    return free_cells([], rows, cols)


def swaps_rows_and_cols(body: list[Cell], rows: int, cols: int) -> list[Cell]:
    """Rows and columns are swapped. A cell is `(row, col)`, and `row` goes with `rows`."""
    return free_cells(body, cols, rows)


FREE_CELLS = Exercise(
    "Where food may fall",
    free_cells,
    lambda: map(free_case, sketched(positions.SMALL, "v</>H") + positions.random_snakes()),
    [
        "`original_free` is nearly right. What could stand for a square, in place of a `Node`?",
        "Go through every row, and every column of it. Keep the square, as a tuple, if the body "
        "does not hold it.",
    ],
    mistakes=[keeps_the_body, swaps_rows_and_cols],
    blanks=["range(rows)", "range(cols)", "(row, col) not in taken"],
)


def room(state: Snake, cell: Cell) -> int:
    """How many free squares can be reached from `cell`, itself included."""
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


def room_cases() -> list[Case]:
    rng, first, later = random.Random(0), [], []
    for state in sketched(POCKETS):
        first += [room_case(state, cell) for cell in free_cells(state.body, *state.shape)]
    for state in positions.random_snakes():
        if state.shape != FULL_SIZE:  # so much room is too deep for a fill that calls itself
            free = free_cells(state.body, *state.shape)
            later += [room_case(state, cell) for cell in sorted({free[0], rng.choice(free)})]
    walled = new(*FULL_SIZE, [(row, 55) for row in range(56)], seed=0)
    return first + by_size(later) + [room_case(walled, (55, 59))]


def room_case(state: Snake, cell: Cell) -> Case:
    return replace(ring_case((state, cell), room(state, cell), state, cell), trial=limiting_lookups)


def limiting_lookups(function: Callable[[Snake, Cell], object], state: Snake, cell: Cell) -> object:
    """Stop a fill that keeps asking the same question, as one that tries every path does."""
    asked = Counter[str]()
    limit = 10 * state.shape[0] * state.shape[1]  # enough to sweep the field once for each cell

    def ask(method: str, advice: str, *args: object, **named: object) -> object:
        question = f"state.{method}({', '.join(map(repr, [*args, *named.values()]))})"
        asked[question] += 1
        if asked[question] > limit:
            raise Fault(f"Your function asked `{question}` over {limit} times. {advice}")
        return getattr(state, method)(*args, **named)

    watched = replace(state)  # a copy, so that it is still a plain Snake
    vars(watched).update(
        holds=partial(ask, "holds", "A flood fill needs to spread from each square only once."),
        is_safe=partial(ask, "is_safe", "That tests a move of the head. Test the square instead."),
    )
    return function(watched, cell)


def leaves_out_the_start(state: Snake, cell: Cell) -> int:
    """Your count is always one too few. `cell` itself counts too."""
    return room(state, cell) - 1


def counts_every_free_cell(state: Snake, cell: Cell) -> int:
    """You count all the free squares. Count only those that can be reached from `cell`."""
    return state.shape[0] * state.shape[1] - len(state.body)


def spreads_three_ways(state: Snake, cell: Cell) -> int:
    """Your fill spreads only three ways, those of `state.moves()`. Water goes all four."""

    def around(here: Cell) -> list[Cell]:
        beside = [step(here, move) for move in state.moves()]
        return [other for other in beside if state.holds(other) and other not in state.body]

    return len(distances([cell], around))


def floods_the_tail(state: Snake, cell: Cell) -> int:
    """Your water runs over the tail. Nothing moves here, so all of `state.body` stops it."""
    return room(replace(state, body=state.body[:-1]), cell)


ROOM = Exercise(
    "Room to move",
    room,
    room_cases,
    [
        "Watch the fill one step at a time. When does a square get its dot, and when does it "
        "lose it?",
        "Keep a set of the wet squares, and a list of those that wait. Both start with `cell`. "
        "While the list is not empty, take a square out and look at its four neighbours. If one is "
        "on the field, not in the body and not yet wet, add it to the set and to the list. At the "
        "end, count the wet squares.",
    ],
    mistakes=[leaves_out_the_start, counts_every_free_cell, spreads_three_ways, floods_the_tail],
    blanks=["state.holds(beside)", "beside not in seen", "seen.add(beside)", "todo.append(beside)"],
    ready_made=[distances],
)


def room_after(state: Snake, move: str) -> int:
    """The room that a safe move leads to."""
    cell = step(state.body[0], move)
    if cell == state.body[-1]:  # a fill cannot start on the tail
        return 0
    return room(state, cell)


def roomiest(state: Snake, moves: list[str]) -> list[str]:
    """Those of the safe `moves` that lead to the most room."""
    most = 0
    for move in moves:
        most = max(most, room_after(state, move))
    best = []
    for move in moves:
        if room_after(state, move) == most:
            best.append(move)
    return best


def roomiest_cases() -> Iterator[Case]:
    for state in positions.pilots_snakes():
        if state.shape[0] * state.shape[1] <= 100:  # each case takes several fills
            for moves in positions.subsets(safe_moves(state)):
                worse = dict.fromkeys(moves, "leads to less room than another move")
                if (to_tail := describing.way(state.body[0], state.body[-1])) in moves:
                    worse[to_tail] = "leads to the tail's square, where the room counts as 0"
                expected = roomiest(state, moves)
                yield moves_case((state, moves), expected, worse, "is not one of `moves`")


def keeps_only_one(state: Snake, moves: list[str]) -> list[str]:
    """You keep only one of the best moves. When several tie, keep them all."""
    return roomiest(state, moves)[:1]


def keeps_the_best_so_far(state: Snake, moves: list[str]) -> list[str]:
    """You keep a move that a later one beats. First find the most room, and then choose."""
    return [move for n, move in enumerate(moves) if move in roomiest(state, moves[: n + 1])]


ROOMIEST = Exercise(
    "Keep out of pockets",
    roomiest,
    roomiest_cases,
    [
        "In the trap, what is the most room that a move leads to? Which moves have that much?",
        "Use two loops over the moves. The first finds the most room, as `toward_food` found the "
        "least distance. The second keeps each move that has that much, as `safe_moves` kept the "
        "safe ones.",
    ],
    mistakes=[keeps_only_one, keeps_the_best_so_far],
    blanks=["max(most, room_after(state, move))", "room_after(state, move) == most"],
)
