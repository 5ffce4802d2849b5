"""Gomoku (五子棋): five in a line, against a friend or an engine."""

from gamekit.gomoku import draw, exercises, judgement, players
from gamekit.gomoku.contest import hand_in, ladder, match
from gamekit.gomoku.exercises import predictions
from gamekit.gomoku.expert.engine import analyze
from gamekit.gomoku.reading import load, parse
from gamekit.gomoku.rules import AXES, Board, new, run_through
from gamekit.gomoku.view import built
from gamekit.gomoku.view.built import build
from gamekit.gomoku.view.explorer import explore
from gamekit.gomoku.view.game import play, probe, replay

__all__ = [
    "AXES", "Board", "analyze", "build", "built", "draw", "exercises", "explore", "hand_in",
    "judgement", "ladder", "load", "match", "new", "parse", "play", "players", "predictions",
    "probe", "replay", "run_through",
]  # fmt: skip
