"""Gomoku (五子棋): five in a line, against a friend or an engine."""

from typing import TYPE_CHECKING

from gamekit.gomoku import draw
from gamekit.gomoku.rules import Board, new
from gamekit.gomoku.runs import AXES, run_through
from gamekit.imports import lazy_imports

if TYPE_CHECKING:  # these load on first use
    from gamekit.gomoku import judgement, players
    from gamekit.gomoku.expert.engine import analyze
    from gamekit.gomoku.formats import load, parse
    from gamekit.gomoku.view import play, replay
    from gamekit.lessons.gomoku import built, exercises, predictions
    from gamekit.lessons.gomoku.built import build
    from gamekit.lessons.gomoku.contest import hand_in, ladder, match
    from gamekit.lessons.gomoku.explorer import explore
    from gamekit.lessons.gomoku.figures import probe
    from gamekit.lessons.gomoku.lesson import LESSON
else:
    __getattr__, __dir__ = lazy_imports(__name__)

__all__ = [
    "AXES", "LESSON", "Board", "analyze", "build", "built", "draw", "exercises", "explore",
    "hand_in", "judgement", "ladder", "load", "match", "new", "parse", "play", "players",
    "predictions", "probe", "replay", "run_through",
]  # fmt: skip
