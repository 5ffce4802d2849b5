"""Trap the cat (抓住神经猫): block one circle a turn, before the cat reaches the edge."""

from gamekit.games.cat import measures, players
from gamekit.games.cat.boards import new, parse
from gamekit.games.cat.coach import puzzle, winning_moves
from gamekit.games.cat.expert import solver
from gamekit.games.cat.expert.solver import solve
from gamekit.games.cat.rules import DIRECTIONS, Board, step
from gamekit.games.cat.view import play
from gamekit.lessons.cat import built, exercises, predictions
from gamekit.lessons.cat import figures as draw
from gamekit.lessons.cat.built import build
from gamekit.lessons.cat.contest import escapes, ladder, results, sleepy
from gamekit.lessons.cat.figures import probe_neighbors, probe_rays
from gamekit.lessons.cat.lesson import LESSON

__all__ = [
    "DIRECTIONS", "LESSON", "Board", "build", "built", "draw", "escapes", "exercises",
    "ladder", "measures", "new", "parse", "play", "players", "predictions", "probe_neighbors",
    "probe_rays", "puzzle", "results", "sleepy", "solve", "solver", "step", "winning_moves",
]  # fmt: skip
