"""Exercises on what a key should do."""

import random
from collections.abc import Iterator
from itertools import product

from gamekit.game import step
from gamekit.games.snake.rules import OPPOSITE, Snake, new
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, value_case

WAYS = ["right", "up", "left", "down"]


def facing(heading: str) -> Snake:
    """A head and its neck, in the middle of a small field."""
    return new(3, 3, [(1, 1), step((1, 1), OPPOSITE[heading])], food=(0, 0), seed=0)


# --- No reversing ---


def steer(heading: str, planned: str, key: str) -> str:
    """The next direction, once `key` has been pressed."""
    if key == OPPOSITE[heading]:
        return planned
    return key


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
    """You judge the key against `planned`. Judge it against `heading`, the last real move."""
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

# --- A queue of keys ---


def turns(heading: str, keys: list[str]) -> list[str]:
    """The keys that are worth queueing."""
    queue = []
    direction = heading  # after the keys queued so far
    for key in keys:
        if key != direction and key != OPPOSITE[direction]:
            queue.append(key)
            direction = key
    return queue


def turn_cases() -> Iterator[Case]:
    rng = random.Random(0)
    presses = [list(keys) for count in range(3) for keys in product(WAYS, repeat=count)]
    presses += [rng.choices(WAYS, k=count) for count in range(3, 13) for _ in range(3)]
    for keys, heading in product(presses, WAYS):
        yield value_case((heading, keys), turns(heading, keys), board=facing(heading))


def judges_by_the_first_heading(heading: str, keys: list[str]) -> list[str]:
    """You judge every key against `heading`. Once a key is queued, judge the next against it."""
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
