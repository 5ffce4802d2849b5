"""Snake (贪吃蛇): steer in real time, or write the autopilot that fills the field."""

from gamekit.snake import built, draw, exercises, players, tour
from gamekit.snake.built import build
from gamekit.snake.contest import growth, hand_in, ladder
from gamekit.snake.exercises import predictions
from gamekit.snake.reading import parse
from gamekit.snake.rules import OPPOSITE, Snake, new
from gamekit.snake.view import play

__all__ = [
    "OPPOSITE", "Snake", "build", "built", "draw", "exercises", "growth", "hand_in", "ladder",
    "new", "parse", "play", "players", "predictions", "tour",
]  # fmt: skip
