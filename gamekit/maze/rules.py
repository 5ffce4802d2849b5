"""The maze: what is where, which steps are allowed, and what they cost."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Self

from gamekit.game import DIRECTIONS, Cell, IllegalMove, State, as_cell, step
from gamekit.picture.squares import Rectangular, not_a_cell
from gamekit.slips import WrongArgument, briefly, checked, checked_on_failure, one_of

WALL, FLOOR, MUD = "#", ".", "~"
COSTS = {FLOOR: 1, MUD: 5, WALL: math.inf}
CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
LARGEST = 2048  # a map has at most this many cells squared

Route = list[Cell]
Ground = Annotated[str, one_of(*COSTS)]


@dataclass(frozen=True, repr=False)
class Maze(Rectangular, State):
    _in_words = 'a maze, such as maze.load("mud")'

    grid: tuple[str, ...]  # a string of WALL, FLOOR and MUD for each row
    start: Cell | None = None  # where the hero stands
    goals: tuple[Cell, ...] = ()
    diagonal: bool = False  # may a search step diagonally?
    facing: str = field(default="down", compare=False)
    title: str = field(default="", compare=False)
    note: str = field(default="", compare=False)
    seed: int | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        if isinstance(self.grid, str) or not isinstance(self.grid, Sequence) or not self.grid:
            raise WrongArgument("A grid is a tuple of rows. To read a text, use maze.parse.")
        for name, cell in self._ends():
            if not self.is_open(cell):
                where = "in a wall" if self.holds(cell) else "off the {}×{} map".format(*self.shape)
                raise ValueError(
                    f"The {name} {cell} is {where}. Choose a floor cell, as (row, col)."
                )

    def _ends(self) -> list[tuple[str, Cell]]:
        """The start, if there is one, and each goal, under those names."""
        starts = [] if self.start is None else [("start", self.start)]
        return starts + [("goal", goal) for goal in self.goals]

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.grid), len(self.grid[0])

    def is_open(self, cell: Cell) -> bool:
        """Is `cell` on the map, and not a wall?"""
        grid = self.grid
        try:  # every search spends its time here, so `holds` is written out
            row, col = cell
            return 0 <= row < len(grid) and 0 <= col < len(grid[0]) and grid[row][col] != WALL
        except (TypeError, ValueError):
            raise not_a_cell(cell) from None

    @property
    def muddy(self) -> bool:
        return has_mud(self.grid)

    def note_jumps(self, cells: list[Cell]) -> None:
        """Jump point search never calls `neighbors`, so it reports what it expanded here."""

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The open cells one step from `cell`. A diagonal step may not cut a corner."""
        row, col = as_cell(cell)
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
        row, col = as_cell(cell)
        return COSTS[self.grid[row][col]] if self.holds(cell) else math.inf

    def step_cost(self, cell: Cell, neighbor: Cell) -> float:
        """What one step costs. A diagonal is √2 times as long."""
        try:
            (row, col), (next_row, next_col) = cell, neighbor
            cost = COSTS[self.grid[next_row][next_col]]
        except (TypeError, ValueError, IndexError):
            raise WrongArgument(
                f"A step joins two cells of the map, not {briefly(cell)} and {briefly(neighbor)}."
            ) from None
        return cost if row == next_row or col == next_col else cost * math.sqrt(2)

    @checked_on_failure
    def path_cost(self, path: Sequence[Cell]) -> float:
        """What a whole path costs; infinite for the empty path, which means "no way"."""
        if len(path) == 0:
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

    @checked
    def painted(self, cells: Mapping[Cell, Ground]) -> Self:
        """The same maze with some cells changed to WALL, FLOOR or MUD."""
        if outside := [cell for cell in cells if not self.holds(cell)]:
            raise WrongArgument(f"{outside[0]} is off the map, so it cannot be painted.")
        return replace(self, grid=overwritten(self.grid, cells))

    def __repr__(self) -> str:
        return "<Maze {}×{} from {} to {}>".format(*self.shape, self.start, list(self.goals))

    def __str__(self) -> str:
        """The text that `parse` reads. What one letter cannot show goes on a line below."""
        marks: dict[Cell, str] = {}
        below = []
        for name, cell in self._ends():
            if cell not in marks and self.holds(cell) and self.grid[cell[0]][cell[1]] == FLOOR:
                marks[cell] = name[0].upper()
            else:
                below.append(f"{name}: {cell}")
        if self.diagonal:
            below.append("diagonal: yes")
        if self.facing != "down":
            below.append(f"facing: {self.facing}")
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
