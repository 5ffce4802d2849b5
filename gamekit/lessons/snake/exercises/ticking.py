"""Exercises on the student's own game, whose state is a dict: one tick, and the score."""

import random
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from typing import Any

from gamekit.game import step
from gamekit.games.snake import tour
from gamekit.games.snake.formats import new
from gamekit.games.snake.rules import Snake, advance, crashes, free_cells
from gamekit.lessons.snake.exercises.positions import ring_case
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, Fault, value_case
from gamekit.teach.differences import difference

State = dict[str, Any]
ROWS, COLS = 12, 16  # as in the notebook


def on_tick(state: State) -> State:
    """The state one tick later."""
    head = step(state["body"][0], state["planned"])
    if crashes(state["body"], head, ROWS, COLS):
        state["ending"] = "You crashed!"
        return state
    state["body"] = advance(state["body"], head, state["food"])
    state["heading"] = state["planned"]
    free = list(free_cells(state["body"], ROWS, COLS))
    if not free:
        state["ending"] = "You win!"
    elif head == state["food"]:
        state["food"] = random.choice(free)
    return state


def score_of(state: State) -> int:
    """Ten points for each segment."""
    return 10 * len(state["body"])


def snakes() -> list[Snake]:
    """In the open, beside food, in two corners, coiled, and with two squares or one left free."""
    short, lap = [(1, 2), (1, 1)], list(tour.places((ROWS, COLS)))
    coil = [(1, 1), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)]
    corners = [(0, 0), (0, 1)], [(ROWS - 1, COLS - 1), (ROWS - 1, COLS - 2)]
    fields = [(body, (4, 4)) for body in (short, *corners, coil)] + [(short, (1, 3))]
    fields += [(lap[free:], lap[free - 1]) for free in (2, 1)]
    return [new(ROWS, COLS, body, food=food, seed=0) for body, food in fields]


def as_dict(snake: Snake, planned: str) -> State:
    directions = {"heading": snake.heading, "planned": planned}
    return {"body": list(snake.body), **directions, "food": snake.food, "ending": ""}


def on_our_field(function: Callable[[State], Any], state: State) -> Any:
    """A student may have changed the field's size, or added keys to the first state."""
    names = getattr(function, "__globals__", {})
    theirs = {name: names[name] for name in ("ROWS", "COLS") if name in names}
    try:
        names.update({name: globals()[name] for name in theirs})
        return function(deepcopy(names.get("START", {}) | state))
    finally:
        names.update(theirs)


def many_meals(function: Callable[[State], Any], state: State) -> Any:
    results = [on_our_field(function, state) for _ in range(8)]
    if all(result == results[0] for result in results):
        raise Fault("The new food always falls on the same square. Use `random.choice`.")
    return results[0]


def tick_case(snake: Snake, planned: str, trial: Callable[..., Any] = on_our_field) -> Case:
    head, expected = step(snake.body[0], planned), on_tick(as_dict(snake, planned))
    free = free_cells(expected["body"], ROWS, COLS)
    is_safe, eats = snake.is_safe(planned), expected["food"] != snake.food
    fixed = ["body", "planned"] + (["heading"] if is_safe else []) + ([] if eats else ["food"])
    event = "crashes" if not is_safe else "fills the field" if not free else "lives"
    fact = f"On a field of {ROWS} by {COLS}, the snake steps to {head} and {event}."

    def fault(got: Any) -> str | None:
        if missing := expected.keys() - got.keys():
            return f'Your state has no key `"{min(missing)}"`. Return the whole state.'
        if not isinstance(got["ending"], str) or bool(got["ending"]) != bool(expected["ending"]):
            wanted = "some words" if expected["ending"] else 'empty, `""`'
            return f'{fact} So `"ending"` should be {wanted}.'
        for key in fixed:
            value = list(got[key]) if key == "body" else got[key]
            if value != expected[key]:
                return f'{fact} Your `"{key}"` is wrong. {difference(value, expected[key])}'
        if eats and got["food"] not in free:
            return f"The snake eats, so the food needs a free square. Yours is `{got['food']}`."
        return None

    def same(a: Any, b: Any) -> bool:
        return fault(a) == fault(b)  # two right answers may differ in their food and their words

    case = ring_case((as_dict(snake, planned),), expected, snake, head)
    return replace(case, fault=fault, trial=trial, same=same)


def tick_cases() -> list[Case]:
    cases = [tick_case(snake, move) for snake in snakes() for move in snake.moves()]
    return [*cases, tick_case(new(ROWS, COLS, [(1, 1)], food=(1, 2), seed=0), "right", many_meals)]


def keeps_the_heading(state: State) -> State:
    """The heading never changes. After a step, it is the direction that was planned."""
    return on_tick(dict(state)) | {"heading": state["heading"]}


def leaves_the_food(state: State) -> State:
    """The food stays where it was eaten. Move it to a random free square."""
    return on_tick(dict(state)) | {"food": state["food"]}


def counts_the_segments(state: State) -> int:
    """That is the number of segments. Each one is worth 10 points."""
    return len(state["body"])


ON_TICK = Exercise(
    "One tick",
    on_tick,
    tick_cases,
    [
        "Start with the square that the head will enter. Which of your three rules must you ask "
        "before the snake moves, and which only after it has moved?",
        "Find the new head with `step`. If it `crashes`, set the ending and return. Otherwise "
        "`advance` the body, and update the heading. Then list the `free_cells`. If there are "
        "none, set the ending. If there are some and the head is on the food, choose one of them.",
    ],
    mistakes=[keeps_the_heading, leaves_the_food],
    blanks=[
        'step(state["body"][0], state["planned"])',
        'crashes(state["body"], head, ROWS, COLS)',
        'advance(state["body"], head, state["food"])',
        'head == state["food"]',
    ],
    stands_alone=False,
)

SCORE_OF = Exercise(
    "The score",
    score_of,
    lambda: [value_case((as_dict(one, one.heading),), one.score, board=one) for one in snakes()],
    [
        "Which part of the state tells you how many segments the snake has?",
        "The body is a list with one item for each segment. Multiply its length by 10.",
    ],
    mistakes=[counts_the_segments],
    blanks=['len(state["body"])'],
    stands_alone=False,
)
