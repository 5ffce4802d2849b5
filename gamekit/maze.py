"""The maze (迷宫寻路): walk to the goal, or write the search that finds the way."""

from gamekit.games.maze import draw, players
from gamekit.games.maze.editor import edit
from gamekit.games.maze.formats import parse
from gamekit.games.maze.generate import new
from gamekit.games.maze.rules import Maze
from gamekit.games.maze.solver import Solution, solve
from gamekit.games.maze.storage import LEVELS, load, save, scenarios
from gamekit.games.maze.view import play
from gamekit.lessons.maze import built, exercises, predictions
from gamekit.lessons.maze.built import build
from gamekit.lessons.maze.contest import ladder
from gamekit.lessons.maze.figures import animate, probe, race, trace
from gamekit.lessons.maze.lesson import LESSON

__all__ = [
    "LESSON", "LEVELS", "Maze", "Solution", "animate", "build", "built", "draw", "edit",
    "exercises", "ladder", "load", "new", "parse", "play", "players",
    "predictions", "probe", "race", "save", "scenarios", "solve", "trace",
]  # fmt: skip
