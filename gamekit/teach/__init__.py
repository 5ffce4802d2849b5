"""What a lesson needs besides its game: exercises, source display, tables and plots."""

from gamekit.teach.cases import value_case
from gamekit.teach.charts import bar_chart, line_chart, show_plot, stacked_chart
from gamekit.teach.contest import Contest
from gamekit.teach.exercise import Exercise, progress
from gamekit.teach.measure import mean_interval, rate_interval
from gamekit.teach.predicting import Prediction
from gamekit.teach.showing import source

__all__ = [
    "Contest", "Exercise", "Prediction", "bar_chart", "line_chart", "mean_interval", "progress",
    "rate_interval", "show_plot", "source", "stacked_chart", "value_case",
]  # fmt: skip
