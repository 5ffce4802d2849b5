"""Gomoku (五子棋): five in a line, against a friend or an engine."""

from gamekit.games.gomoku import judgement, players
from gamekit.games.gomoku.expert.engine import analyze
from gamekit.games.gomoku.formats import load, new, parse
from gamekit.games.gomoku.grid import AXES, run_through
from gamekit.games.gomoku.rules import Board
from gamekit.games.gomoku.view import play, replay
from gamekit.lessons.gomoku import built, exercises, predictions
from gamekit.lessons.gomoku import figures as draw
from gamekit.lessons.gomoku.built import build
from gamekit.lessons.gomoku.explorer import explore
from gamekit.lessons.gomoku.figures import probe
from gamekit.lessons.gomoku.lesson import LESSON, ladder, match

__all__ = [
    "AXES", "LESSON", "Board", "analyze", "build", "built", "draw", "exercises", "explore",
    "judgement", "ladder", "load", "match", "new", "parse", "play", "players",
    "predictions", "probe", "replay", "run_through",
]  # fmt: skip
