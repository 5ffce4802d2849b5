"""Trying a saved player as the tournament will, beside the function that it was made from."""

import random
import tempfile
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from time import process_time
from typing import TYPE_CHECKING, Any

import numpy as np

from gamekit.running.guard import ask, within
from gamekit.running.limits import Limit
from gamekit.running.loading import LOADING, run_alone
from gamekit.teach.cases import close

if TYPE_CHECKING:
    from gamekit.teach.contest import Contest

MOST_POSITIONS, FEWEST_POSITIONS, SECONDS = 30, 4, 5  # a slow player meets fewer
REPEATS = 8  # to tell a player that has dice of its own from a copy that differs


class Unfaithful(Exception):
    """The copy does not do what the function does. Its cause is the copy's error, if it had one."""


class Enough(BaseException):
    """It ends the game in progress."""


@dataclass
class Rehearsal:
    positions: int = 0  # on which the copy has moved
    always_same: bool = True  # False for a player that disagrees even with itself
    error: Exception | None = None  # that the function has too


def rehearse(contest: "Contest", function: Any, code: str, file: str) -> Rehearsal:
    """Play a few games with `code`, in an empty folder, and ask `function` about every position."""
    found, began = Rehearsal(), process_time()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as empty:
        try:
            with chdir(empty):
                saved = within(Limit(LOADING), run_alone, (code, file))["player"]
        except Exception as error:
            raise Unfaithful from error
        copy, original = contest.entrant(saved), contest.entrant(function)

        def your_player(state: Any) -> Any:
            is_late = process_time() - began > SECONDS and found.positions >= FEWEST_POSITIONS
            if is_late or found.positions == MOST_POSITIONS:
                raise Enough
            return compared_move(copy, original, state, empty, found)

        play_games(contest, your_player, found)
    return found


def play_games(contest: "Contest", player: Callable[[Any], Any], found: Rehearsal) -> None:
    try:
        for seed in range(MOST_POSITIONS):
            for fixture in contest.fixtures(seed, contest.rivals()[0]):
                list(contest.states(player, fixture, []))
    except Enough:
        pass
    except Unfaithful:
        raise
    except Exception as error:
        found.error = error


def compared_move(copy: Any, original: Any, state: Any, folder: str, found: Rehearsal) -> Any:
    found.positions += 1
    try:
        with chdir(folder), same_dice():
            move = ask(copy, state)
    except TimeoutError:
        raise
    except Exception as error:
        with same_dice():
            ask(original, state)  # if it fails too, its own error is the one to show
        raise Unfaithful from error
    if found.always_same:
        with same_dice():
            theirs = ask(original, state)
        if not close(move, theirs):
            found.always_same = is_steady(original, state, theirs)
            if found.always_same:
                raise Unfaithful
    return move


def is_steady(player: Any, state: Any, move: Any) -> bool:
    for _ in range(REPEATS):
        with same_dice():
            if not close(ask(player, state), move):
                return False
    return True


@contextmanager
def same_dice() -> Iterator[None]:
    """Random numbers begin at the same place each time, and afterward go on as they would have."""
    before = random.getstate(), np.random.get_state()
    random.seed(0)
    np.random.seed(0)
    try:
        yield
    finally:
        random.setstate(before[0])
        np.random.set_state(before[1])
