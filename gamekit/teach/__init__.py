"""What a lesson needs besides its game: exercises, source display, tables and plots."""

from gamekit.teach import typing_help
from gamekit.teach.built import build
from gamekit.teach.cases import value_case
from gamekit.teach.charts import bar_chart, line_chart, show_plot, stacked_chart
from gamekit.teach.contest import Contest
from gamekit.teach.exercise import Exercise, close_solutions, progress
from gamekit.teach.gathering import whole_game
from gamekit.teach.lesson import Lesson
from gamekit.teach.measure import mean_interval, rate_interval
from gamekit.teach.predicting import Prediction
from gamekit.teach.scoring import Level
from gamekit.teach.showing import source

__all__ = [
    "Contest", "Exercise", "Lesson", "Level", "Prediction", "bar_chart", "build", "close_solutions",
    "line_chart", "mean_interval", "progress", "rate_interval", "show_plot", "source",
    "stacked_chart", "value_case", "whole_game",
]  # fmt: skip

typing_help.install()
