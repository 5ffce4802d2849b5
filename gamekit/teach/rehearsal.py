"""Trying a saved player as the tournament will, beside the function that it was made from."""

import random
import tempfile
from contextlib import chdir
from time import process_time
from typing import Any

import numpy as np

from gamekit.running.guard import ask, within
from gamekit.running.limits import Limit
from gamekit.teach.cases import close
from gamekit.teach.contest_rules import ContestRules
from gamekit.teach.loading import LOADING, run_alone

MOST_POSITIONS, FEWEST_POSITIONS, SECONDS = 30, 4, 5  # a slow player meets fewer
REPEATS = 8  # to tell a player with its own random generator from a copy that differs


class CopyDiffers(Exception):
    """The copy does not do what the function does. Its cause is the copy's error, if it had one."""


class Enough(BaseException):
    """Raised to end the game in progress."""


class Rehearsal:
    """Play a few games with `code`, in an empty folder, and compare its moves with `function`'s."""

    def __init__(self, contest: ContestRules, function: Any, code: str, file: str) -> None:
        self.positions = 0  # on which the copy has moved
        self.always_same = True  # False for a player that disagrees even with itself
        self.error: Exception | None = None  # one that the function has too
        self.began = process_time()
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as self.folder:
            try:
                with chdir(self.folder):
                    saved = within(Limit(LOADING), run_alone, (code, file))["player"]
            except Exception as error:
                raise CopyDiffers from error
            self.copy, self.original = contest.entrant(saved), contest.entrant(function)
            self.play_games(contest)

    def play_games(self, contest: ContestRules) -> None:
        try:
            for seed in range(MOST_POSITIONS):
                for fixture in contest.fixtures(seed, contest.rivals()[0]):
                    list(contest.states(self.your_player, fixture, []))
        except Enough:
            pass
        except CopyDiffers:
            raise
        except Exception as error:
            self.error = error

    def your_player(self, state: Any) -> Any:
        """The copy's move, checked against the original's. Error messages show this name."""
        is_late = process_time() - self.began > SECONDS and self.positions >= FEWEST_POSITIONS
        if is_late or self.positions == MOST_POSITIONS:
            raise Enough
        self.positions += 1
        try:
            with chdir(self.folder):
                move = seeded_move(self.copy, state)
        except TimeoutError:
            raise
        except Exception as error:
            seeded_move(self.original, state)  # if it fails too, its own error is the one to show
            raise CopyDiffers from error
        if self.always_same and not close(move, first := seeded_move(self.original, state)):
            if all(close(seeded_move(self.original, state), first) for _ in range(REPEATS)):
                raise CopyDiffers
            self.always_same = False
        return move


def seeded_move(player: Any, state: Any) -> Any:
    """Ask `player` with the same random numbers each time, and then restore the generators."""
    before = random.getstate(), np.random.get_state()
    random.seed(0)
    np.random.seed(0)
    try:
        return ask(player, state)
    finally:
        random.setstate(before[0])
        np.random.set_state(before[1])
