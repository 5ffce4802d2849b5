"""Zha Jin Hua (扎金花): three cards each, and a lesson in probability. Chips are only points."""

from gamekit.games.zhajinhua import draw as draw  # so that a state can display itself
