"""The maze (迷宫寻路): walk to the goal, or write the search that finds the way."""

from gamekit.maze import draw, exercises, original, players
from gamekit.maze.contest import hand_in, ladder
from gamekit.maze.exercises import predictions
from gamekit.maze.formats.reading import parse
from gamekit.maze.formats.storage import LEVELS, load, save, scenarios
from gamekit.maze.generate import new
from gamekit.maze.rules import Maze
from gamekit.maze.solver import Solution, solve
from gamekit.maze.view import built
from gamekit.maze.view.animation import animate, race
from gamekit.maze.view.built import build
from gamekit.maze.view.editor import edit
from gamekit.maze.view.walking import play, probe, trace

__all__ = [
    "LEVELS", "Maze", "Solution", "animate", "build", "built", "draw", "edit", "exercises",
    "hand_in", "ladder", "load", "new", "original", "parse", "play", "players", "predictions",
    "probe", "race", "save", "scenarios", "solve", "trace",
]  # fmt: skip
