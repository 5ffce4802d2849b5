"""Trap the cat (抓住神经猫): block one circle a turn, before the cat reaches the edge."""

from typing import TYPE_CHECKING

from gamekit.cat import draw
from gamekit.cat.rules import DIRECTIONS, Board, new, step
from gamekit.imports import lazy_imports

if TYPE_CHECKING:  # these load on first use
    from gamekit.cat import measures, players
    from gamekit.cat.expert import solver
    from gamekit.cat.expert.coach import puzzle, winning_moves
    from gamekit.cat.expert.solver import solve
    from gamekit.cat.formats import parse
    from gamekit.cat.view import play
    from gamekit.lessons.cat import built, exercises, predictions
    from gamekit.lessons.cat.built import build
    from gamekit.lessons.cat.contest import escapes, hand_in, ladder, results, sleepy
    from gamekit.lessons.cat.figures import probe_neighbors, probe_rays
    from gamekit.lessons.cat.lesson import LESSON
else:
    __getattr__, __dir__ = lazy_imports(__name__)

__all__ = [
    "DIRECTIONS", "LESSON", "Board", "build", "built", "draw", "escapes", "exercises", "hand_in",
    "ladder", "measures", "new", "parse", "play", "players", "predictions", "probe_neighbors",
    "probe_rays", "puzzle", "results", "sleepy", "solve", "solver", "step", "winning_moves",
]  # fmt: skip
