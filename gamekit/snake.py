"""Snake (贪吃蛇): steer in real time, or write the autopilot that fills the field."""

from gamekit.games.snake import players, tour
from gamekit.games.snake.formats import new, parse
from gamekit.games.snake.rules import OPPOSITE, Snake
from gamekit.games.snake.view import play
from gamekit.lessons.snake import built, exercises, predictions
from gamekit.lessons.snake import figures as draw
from gamekit.lessons.snake.built import build
from gamekit.lessons.snake.contest import growth, ladder
from gamekit.lessons.snake.lesson import LESSON

__all__ = [
    "LESSON", "OPPOSITE", "Snake", "build", "built", "draw", "exercises", "growth",
    "ladder", "new", "parse", "play", "players", "predictions", "tour",
]  # fmt: skip
