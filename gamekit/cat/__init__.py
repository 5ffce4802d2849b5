"""Trap the cat (抓住神经猫): block one circle a turn, before the cat reaches the edge."""

from gamekit.cat import built, draw, exercises, measures, players, solver
from gamekit.cat.built import build
from gamekit.cat.contest import escapes, hand_in, ladder, results
from gamekit.cat.exercises import predictions
from gamekit.cat.expert.coach import puzzle, winning_moves
from gamekit.cat.expert.solver import solve
from gamekit.cat.reading import parse
from gamekit.cat.rules import DIRECTIONS, Board, new, step
from gamekit.cat.view import play, probe_neighbors, probe_rays

__all__ = [
    "DIRECTIONS", "Board", "build", "built", "draw", "escapes", "exercises", "hand_in", "ladder",
    "measures", "new", "parse", "play", "players", "predictions", "probe_neighbors", "probe_rays",
    "puzzle", "results", "solve", "solver", "step", "winning_moves",
]  # fmt: skip
