"""Trap the cat (抓住神经猫): block one circle a turn, before the cat reaches the edge."""

from gamekit.games.cat import draw as draw  # so that a state can display itself
