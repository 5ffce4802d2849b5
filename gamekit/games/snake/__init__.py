"""Snake (贪吃蛇): steer in real time, or write the autopilot that fills the field."""

from gamekit.games.snake import draw as draw  # so that a state can display itself
