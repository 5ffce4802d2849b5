"""The questions that the maze lesson asks before it shows the answer."""

from gamekit.teach import Prediction

__all__ = ["copy", "estimate", "line", "optimizer", "room"]

copy = Prediction(
    'We run `grid = [[".", "."], ["#", "."]]`, then `scratch = list(grid)`, and then '
    '`scratch[0][1] = "#"`. What is `grid[0]` now?',
    ['[".", "."]', '[".", "#"]', "There is an error"],
    '[".", "#"]',
    "`list(grid)` is a shallow copy: a new outer list that holds the very same rows. So "
    "`scratch[0]` and `grid[0]` are two names for one list, and a wall in one is a wall in both. "
    "The original's author met this too, and left a surprised comment in the code.",
    covers=True,
)

line = Prediction(
    "The tip must go from pixel 0 to pixel 42 in 25 frames. In each frame it moves "
    "`(42 - 0) // 25` pixels. Where does it stop?",
    ["At 25", "At 41", "At 42", "At 50"],
    "At 25",
    "It should move 1.68 pixels, and `//` rounds that down to 1. Each frame loses only a little, "
    "but the 25 losses add up to a gap of 17 pixels in every square.",
)

optimizer = Prediction(
    "The original searches this maze, and then optimises its path. How many steps has the result?",
    ["4", "6", "8"],
    "6",
    'Four are enough. But the compass says "right", and the search reads it again too late. The '
    "optimiser looks for shortcuts with the very search that made the detour, so it can repeat "
    "the mistake. To promise the shortest path takes a different idea, such as a queue.",
    covers=True,
)

room = Prediction(
    "The goal is two steps away, and there are no walls. How many steps has the path that "
    "depth-first search returns?",
    ["2", "4", "More than 10"],
    "More than 10",
    "It has 14. The last neighbour to join the stack is the one on the right, so the search sets "
    "off that way. The path to the left is waiting too, but newer paths always go first.",
    covers=True,
)

estimate = Prediction(
    "In this labyrinth, how many squares does A* expand for every 10 that Dijkstra's search does?",
    ["About 2", "About 5", "About 9"],
    "About 9",
    "The estimate pretends that there are no walls, and this map is full of them. It is never "
    "too high, so the path is still the cheapest. But it is far too low to be much of a guide.",
    covers=True,
)
