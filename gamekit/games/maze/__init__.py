"""The maze (迷宫寻路): walk to the goal, or write the search that finds the way."""

from gamekit.games.maze import draw as draw  # so that a state can display itself
