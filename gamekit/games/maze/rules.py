"""The maze: walk from the start to a goal. Walls block the way, and mud costs more than floor."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Self

from gamekit.game import DIRECTIONS, Cell, IllegalMove, Rule, State, as_cell, step
from gamekit.games.maze.maps import FLOOR, MUD, Map
from gamekit.validation import checked_on_failure

COSTS = {FLOOR: 1, MUD: 5}
DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]

Route = list[Cell]


def neighbors(grid: Sequence[str], cell: Cell) -> list[Cell]:
    """The cells beside `cell` that are on the map and are not walls."""
    row, col = cell
    found = []
    for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
        on_the_map = 0 <= r < len(grid) and 0 <= c < len(grid[0])
        if on_the_map and grid[r][c] != "#":
            found.append((r, c))
    return found


def may_step(m: Map, cell: Cell, move: str, neighbors: Rule = neighbors) -> bool:
    """May a hero on `cell` make this move? `build` passes your own `neighbors`."""
    return step(cell, move) in neighbors(m.grid, cell)


@dataclass(frozen=True, repr=False)
class Maze(Map, State):
    """A map, with its `grid`, `start` and `goals`, and the rules for walking on it."""

    _in_words = 'a maze, such as maze.load("mud")'
    turn = "hero"  # the only side

    @property
    def winner(self) -> str | None:
        return "hero" if self.start in self.goals else None

    def moves(self) -> list[str]:
        """The directions in which the hero can step."""
        if self.over or self.start is None:
            return []
        beside = neighbors(self.grid, self.start)
        return [move for move in DIRECTIONS if step(self.start, move) in beside]

    def after(self, move: str) -> Self:
        """The maze once the hero has taken one step."""
        if self.over:
            raise IllegalMove("The hero has already reached the goal.")
        if not isinstance(move, str) or move not in DIRECTIONS:
            raise IllegalMove(f"A move is 'up', 'down', 'left' or 'right', not {move!r}.")
        target = step(self.hero, move)
        if not may_step(self, self.hero, move):
            obstacle = "a wall" if self.holds(target) else "off the map"
            raise IllegalMove(f"The hero cannot go {move}: {target} is {obstacle}.")
        return replace(self, start=target, facing=move)

    # --- What a search asks ---

    @cached_property
    def memory(self) -> dict[Any, Any]:
        """For a search's own notes. On the ladder, all the heroes of one maze share it."""
        return {}

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The open cells one step from `cell`. A diagonal step may not cut a corner."""
        row, col = as_cell(cell)
        found = neighbors(self.grid, (row, col))
        if self.diagonal:
            for down, right in DIAGONALS:
                corner = (row + down, col + right)
                clear = (row + down, col) in found and (row, col + right) in found
                if clear and self.is_open(corner):
                    found.append(corner)
        return found

    def cost(self, cell: Cell) -> float:
        """What it costs to enter `cell`: 1 for floor, 5 for mud, and otherwise infinity."""
        row, col = as_cell(cell)
        return COSTS[self.grid[row][col]] if self.is_open(cell) else math.inf

    @checked_on_failure
    def step_cost(self, cell: Cell, neighbor: Cell) -> float:
        """What one step costs. A diagonal is √2 times as long. An impossible step is infinite."""
        (row, col), (next_row, next_col) = cell, neighbor
        down, right = abs(next_row - row), abs(next_col - col)
        if down + right == 1 and self.is_open(cell) and self.is_open(neighbor):
            return COSTS[self.grid[next_row][next_col]]
        if down == right == 1 and all(map(self.is_open, [cell, (row, next_col), (next_row, col)])):
            return self.cost(neighbor) * math.sqrt(2)
        return math.inf

    @checked_on_failure
    def path_cost(self, path: Sequence[Cell]) -> float:
        """What a whole path costs. It is infinite if the path is empty or cannot be walked."""
        if len(path) == 0 or not self.is_open(path[0]):
            return math.inf
        return sum(self.step_cost(a, b) for a, b in pairwise(path))

    def note_jumps(self, cells: list[Cell]) -> None:
        """Jump point search never calls `neighbors`, so it reports what it expanded here."""
