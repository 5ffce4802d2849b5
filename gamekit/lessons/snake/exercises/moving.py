"""Exercises on one tick: the key, the step, the meal and the crash."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from gamekit.game import DIRECTIONS, Cell, step
from gamekit.games.snake.formats import new
from gamekit.games.snake.players import steer, turns
from gamekit.games.snake.rules import OPPOSITE, Snake, advance, crashes, slither
from gamekit.lessons.snake.exercises import positions
from gamekit.lessons.snake.exercises.positions import SMALL, random_snakes, ring_case, sketched
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, by_size, value_case

Body = list[Cell]
WAYS = ["right", "up", "left", "down"]


def facing(heading: str) -> Snake:
    """A head and its neck, in the middle of a small field."""
    return new(3, 3, [(1, 1), step((1, 1), OPPOSITE[heading])], food=(0, 0), seed=0)


def steer_cases() -> Iterator[Case]:
    """Every one that the game can ask about."""
    for heading, planned, key in product(WAYS, repeat=3):
        if planned != OPPOSITE[heading]:
            args = heading, planned, key
            yield value_case(args, steer(*args), board=facing(heading))


def allows_reversing(heading: str, planned: str, key: str) -> str:
    """You accept every key. Ignore the one that reverses `heading`."""
    return key


def judges_by_the_plan(heading: str, planned: str, key: str) -> str:
    """You compare the key with `planned`. Compare it with `heading`, the last real move."""
    return planned if key == OPPOSITE[planned] else key


def judges_by_both(heading: str, planned: str, key: str) -> str:
    """You ignore the opposite of `planned` too. That move is not made yet, so it may be changed."""
    return planned if key in (OPPOSITE[heading], OPPOSITE[planned]) else key


def forgets_the_plan(heading: str, planned: str, key: str) -> str:
    """An ignored key leaves the plan as it was: return `planned`, not `heading`."""
    return heading if key == OPPOSITE[heading] else key


STEER = Exercise(
    "No reversing",
    steer,
    steer_cases,
    [
        "Which of the two directions tells you where the snake's neck is?",
        "If the key is the opposite of the last real move, keep the old plan. If not, the key is "
        "the new plan.",
    ],
    mistakes=[allows_reversing, judges_by_the_plan, judges_by_both, forgets_the_plan],
    blanks=["OPPOSITE[heading]", "return planned", "return key"],
)


def turn_cases() -> Iterator[Case]:
    rng = random.Random(0)
    presses = [list(keys) for count in range(3) for keys in product(WAYS, repeat=count)]
    presses += [rng.choices(WAYS, k=count) for count in range(3, 13) for _ in range(3)]
    for keys, heading in product(presses, WAYS):
        yield value_case((heading, keys), turns(heading, keys), board=facing(heading))


def judges_by_the_first_heading(heading: str, keys: list[str]) -> list[str]:
    """You compare every key with `heading`. Once a key is queued, compare the next with it."""
    return [key for key in keys if turns(heading, [key])]


TURNS = Exercise(
    "A queue of keys",
    turns,
    turn_cases,
    [
        "Keep track of the direction that the snake will have after the keys queued so far.",
        "Skip a key that equals that direction or its opposite. Otherwise queue it, and update.",
    ],
    stretch=True,
    mistakes=[judges_by_the_first_heading],
)


def steps(snakes: list[Snake]) -> list[tuple[Snake, Cell]]:
    """Each snake with each cell that its head may try next."""
    return [(state, step(state.body[0], move)) for state in snakes for move in state.moves()]


def safe_steps() -> list[tuple[Snake, Cell]]:
    snakes = sketched(SMALL) + sorted(random_snakes(), key=lambda state: len(state.body))
    return [(one, head) for one, head in steps(snakes) if not crashes(one.body, head, *one.shape)]


def slither_cases() -> Iterator[Case]:
    for state, head in safe_steps():
        if head != state.food:
            args = list(state.body), head
            yield ring_case(args, slither(*args), state, head)


def keeps_the_tail(body: Body, head: Cell) -> Body:
    """The snake grows on every step. Drop its tail, the last item."""
    return [head] + body


def puts_the_head_last(body: Body, head: Cell) -> Body:
    """That is the wrong way round: the head is the first item, and the tail the last."""
    return body[1:] + [head]


def replaces_the_head(body: Body, head: Cell) -> Body:
    """That drops the old head. Drop the tail instead, which is the last item."""
    return [head] + body[1:]


SLITHER = Exercise(
    "One step",
    slither,
    slither_cases,
    [
        "Compare the two lists in the example. What is new, and what has gone?",
        "Make a list that holds only the new head. Join it to all of the body but the last item.",
    ],
    mistakes=[keeps_the_tail, puts_the_head_last, replaces_the_head],
    blanks=["[head]", ":-1"],
)


def advance_cases() -> Iterator[Case]:
    for state, head in safe_steps():
        for row, col in sorted({head, state.food or head} - set(state.body)):
            food = (row, col)  # it may equal the head, but is never the very same tuple
            args, board = (list(state.body), head, food), replace(state, food=food)
            yield ring_case(args, advance(*args), board, head)


def does_not_grow_on_arrival(body: Body, head: Cell, food: Cell) -> Body:
    """The snake does not grow as it reaches the food. When `head == food`, the tail stays."""
    return [head] + body[:-1]


def always_grows(body: Body, head: Cell, food: Cell) -> Body:
    """The snake grows on every step. If there is no food at `head`, drop the tail."""
    return [head] + body


ADVANCE = Exercise(
    "Eat on arrival",
    advance,
    advance_cases,
    [
        "`body[0]` is where the head was. Which square should be compared with the food?",
        "If the new head is on the food, keep the whole body behind it. If not, this is an "
        "ordinary step, and your `slither` can make it.",
    ],
    mistakes=[does_not_grow_on_arrival, always_grows],
    blanks=["head == food", "[head] + body", "slither(body, head)"],
    stands_alone=False,
)


def crash_cases() -> list[Case]:
    snakes = list(random_snakes())
    for rows, cols in [(2, 3), (3, 2), positions.FULL_SIZE]:
        for corner in [(0, 0), (0, cols - 1), (rows - 1, 0), (rows - 1, cols - 1)]:
            snakes += [new(rows, cols, [corner], way, seed=0) for way in ("up", "down")]
    first = [crash_case(state, head) for state, head in steps(sketched(SMALL))]
    # Every way, and backward too: a game in which a key moves at once can turn into the neck.
    tries = [(state, step(state.body[0], way)) for state in snakes for way in DIRECTIONS]
    return first + by_size(crash_case(state, head) for state, head in tries)


def crash_case(state: Snake, head: Cell) -> Case:
    if not state.holds(head):
        fact = "is off the field"
    elif head == state.body[-1]:
        fact = "is the square that the tail is leaving"
    else:
        fact = "is part of the body" if head in state.body else "is free"
    args = list(state.body), head, *state.shape
    fatal = crashes(*args)
    return ring_case(args, fatal, state, head, f"{head} {fact}, so the answer is `{fatal}`.")


def fears_the_tail(body: Body, head: Cell, rows: int, cols: int) -> bool:
    """You count the tail's square as fatal. It is safe, since the tail moves away in this step."""
    return crashes(body, head, rows, cols) or head == body[-1]


def walls_one_too_far(body: Body, head: Cell, rows: int, cols: int) -> bool:
    """You allow one row and one column too many. The last are `rows - 1` and `cols - 1`."""
    return crashes(body, head, rows + 1, cols + 1)


def swaps_rows_and_cols(body: Body, head: Cell, rows: int, cols: int) -> bool:
    """Rows and columns are swapped. A cell is `(row, col)`, and `row` goes with `rows`."""
    return crashes(body, head, cols, rows)


CRASHES = Exercise(
    "Walls and body",
    crashes,
    crash_cases,
    [
        "There are two ways to die. With 5 rows, which row numbers are on the field?",
        "Check that the row and the column are each at least 0, and less than the field's size. "
        "Then look for the head in the body without its tail.",
    ],
    mistakes=[fears_the_tail, walls_one_too_far, swaps_rows_and_cols],
    blanks=["0 <= row < rows", "0 <= col < cols", "body[:-1]"],
)
