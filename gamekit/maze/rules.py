"""The maze: what is where, which steps are allowed, and what they cost."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise
from typing import Self

from gamekit.game import DIRECTIONS, Cell, IllegalMove, State, as_cell, step

WALL, FLOOR, MUD = "#", ".", "~"
COSTS = {FLOOR: 1, MUD: 5, WALL: math.inf}
CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
LARGEST = 2048  # a map has at most this many cells squared

Route = list[Cell]


@dataclass(frozen=True, repr=False)
class Maze(State):
    grid: tuple[str, ...]  # a string of WALL, FLOOR and MUD for each row
    start: Cell | None = None  # where the hero stands
    goals: tuple[Cell, ...] = ()
    diagonal: bool = False  # may a search step diagonally?
    facing: str = field(default="down", compare=False)
    title: str = field(default="", compare=False)
    note: str = field(default="", compare=False)
    seed: int | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        starts = [] if self.start is None else [("start", self.start)]
        for name, cell in starts + [("goal", goal) for goal in self.goals]:
            if not self.is_open(cell):
                where = "in a wall" if self.holds(cell) else "off the {}×{} map".format(*self.shape)
                raise ValueError(
                    f"The {name} {cell} is {where}. Choose a floor cell, as (row, col)."
                )

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.grid), len(self.grid[0])

    def holds(self, cell: Cell) -> bool:
        """Is `cell` on the map?"""
        return 0 <= cell[0] < len(self.grid) and 0 <= cell[1] < len(self.grid[0])

    def is_open(self, cell: Cell) -> bool:
        """Is `cell` on the map, and not a wall?"""
        row, col = cell
        grid = self.grid
        return 0 <= row < len(grid) and 0 <= col < len(grid[0]) and grid[row][col] != WALL

    @property
    def muddy(self) -> bool:
        return has_mud(self.grid)

    def note_jumps(self, cells: list[Cell]) -> None:
        """Jump point search never calls `neighbors`, so it reports what it expanded here."""

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The open cells one step from `cell`. A diagonal step may not cut a corner."""
        row, col = cell
        sides = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
        found = [side for side in sides if self.is_open(side)]
        if self.diagonal:
            for down, right in CORNERS:
                corner = (row + down, col + right)
                clear = (row + down, col) in found and (row, col + right) in found
                if clear and self.is_open(corner):
                    found.append(corner)
        return found

    def cost(self, cell: Cell) -> float:
        """What it costs to enter `cell`: 1 for floor, 5 for mud."""
        return COSTS[self.grid[cell[0]][cell[1]]] if self.holds(cell) else math.inf

    def step_cost(self, cell: Cell, neighbor: Cell) -> float:
        """What one step costs. A diagonal is √2 times as long."""
        cost = COSTS[self.grid[neighbor[0]][neighbor[1]]]
        return cost if cell[0] == neighbor[0] or cell[1] == neighbor[1] else cost * math.sqrt(2)

    def path_cost(self, path: Sequence[Cell]) -> float:
        """What a whole path costs; infinite for the empty path, which means "no way"."""
        if not path:
            return math.inf
        if self.muddy:
            return sum(self.step_cost(a, b) for a, b in pairwise(path))
        return sum(map(math.dist, path, path[1:]))  # the same, but much quicker

    @property
    def turn(self) -> str:
        return "hero"

    @property
    def winner(self) -> str | None:
        return "hero" if self.start in self.goals else None

    def moves(self) -> list[str]:
        if self.over or self.start is None:
            return []
        return [move for move in DIRECTIONS if self.is_open(step(self.start, move))]

    def after(self, move: str) -> Self:
        """The maze once the hero has taken one step."""
        if self.over:
            raise IllegalMove("The hero has already reached the goal.")
        if not isinstance(move, str) or move not in DIRECTIONS:
            raise IllegalMove(f"A move is 'up', 'down', 'left' or 'right', not {move!r}.")
        target = step(self.hero, move)
        if not self.is_open(target):
            obstacle = "a wall" if self.holds(target) else "off the map"
            raise IllegalMove(f"The hero cannot go {move}: {target} is {obstacle}.")
        return replace(self, start=target, facing=move)

    @property
    def hero(self) -> Cell:
        """`start`, for code that cannot do without one."""
        if self.start is None:
            raise IllegalMove("This map has no start. Pass start=(row, col).")
        return self.start

    def between(self, start: Cell | None = None, goal: Cell | None = None) -> Self:
        """The same map with another start, another goal, or both."""
        return replace(
            self,
            start=self.start if start is None else as_cell(start),
            goals=self.goals if goal is None else (as_cell(goal),),
        )

    def painted(self, cells: Mapping[Cell, str]) -> Self:
        """The same maze with some cells changed to WALL, FLOOR or MUD."""
        return replace(self, grid=overwritten(self.grid, cells))

    def __repr__(self) -> str:
        return "<Maze {}×{} from {} to {}>".format(*self.shape, self.start, list(self.goals))

    def __str__(self) -> str:
        """The text that `parse` reads. What one letter cannot show goes on a line below."""
        marks: dict[Cell, str] = {}
        below = []
        ends = [("start", self.start)] * (self.start is not None) + [
            ("goal", g) for g in self.goals
        ]
        for name, cell in ends:
            if cell and cell not in marks and self.grid[cell[0]][cell[1]] == FLOOR:
                marks[cell] = name[0].upper()
            else:
                below.append(f"{name}: {cell}")
        below += ["diagonal: yes"] * self.diagonal
        below += [f"facing: {self.facing}"] * (self.facing != "down")
        below += [f"note: {line}" for line in self.note.splitlines()]
        above = [f"title: {line}" for line in self.title.splitlines()]
        blocks = [above, overwritten(self.grid, marks), below]
        return "\n\n".join("\n".join(block) for block in blocks if block)


@lru_cache(maxsize=2)  # so that a short search of a huge map need not read all of it again
def has_mud(grid: tuple[str, ...]) -> bool:
    return any(MUD in row for row in grid)


def overwritten(grid: Sequence[str], letters: Mapping[Cell, str]) -> tuple[str, ...]:
    rows = list(grid)
    for (row, col), letter in letters.items():
        rows[row] = rows[row][:col] + letter + rows[row][col + 1 :]
    return tuple(rows)
