"""Gomoku (五子棋): five in a line, against a friend or an engine."""

from gamekit.games.gomoku import draw as draw  # so that a state can display itself
