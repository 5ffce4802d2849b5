"""The maze (迷宫寻路): walk to the goal, or write the search that finds the way."""

from typing import TYPE_CHECKING

from gamekit.imports import lazy_imports
from gamekit.maze import draw
from gamekit.maze.rules import Maze

if TYPE_CHECKING:  # these load on first use
    from gamekit.lessons.maze import built, exercises, predictions
    from gamekit.lessons.maze.built import build
    from gamekit.lessons.maze.contest import hand_in, ladder
    from gamekit.lessons.maze.figures import animate, probe, race, trace
    from gamekit.lessons.maze.lesson import LESSON
    from gamekit.maze import original, players
    from gamekit.maze.formats.reading import parse
    from gamekit.maze.formats.storage import LEVELS, load, save, scenarios
    from gamekit.maze.generate import new
    from gamekit.maze.solver import Solution, solve
    from gamekit.maze.view.editor import edit
    from gamekit.maze.view.walking import play
else:
    __getattr__, __dir__ = lazy_imports(__name__)

__all__ = [
    "LESSON", "LEVELS", "Maze", "Solution", "animate", "build", "built", "draw", "edit",
    "exercises", "hand_in", "ladder", "load", "new", "original", "parse", "play", "players",
    "predictions", "probe", "race", "save", "scenarios", "solve", "trace",
]  # fmt: skip
