"""Snake (贪吃蛇): steer in real time, or write the autopilot that fills the field."""

from typing import TYPE_CHECKING

from gamekit.imports import lazy_imports
from gamekit.snake import draw
from gamekit.snake.rules import OPPOSITE, Snake, new

if TYPE_CHECKING:  # these load on first use
    from gamekit.lessons.snake import built, exercises, predictions
    from gamekit.lessons.snake.built import build
    from gamekit.lessons.snake.contest import growth, hand_in, ladder
    from gamekit.lessons.snake.lesson import LESSON
    from gamekit.snake import players, tour
    from gamekit.snake.formats import parse
    from gamekit.snake.view import play
else:
    __getattr__, __dir__ = lazy_imports(__name__)

__all__ = [
    "LESSON", "OPPOSITE", "Snake", "build", "built", "draw", "exercises", "growth", "hand_in",
    "ladder", "new", "parse", "play", "players", "predictions", "tour",
]  # fmt: skip
