"""The maze: walk from the start to a goal. Walls block the way, and mud costs more than floor."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Annotated, Self

from gamekit.game import DIRECTIONS, Cell, IllegalMove, State, as_cell, step
from gamekit.picture.squares import Rectangular, not_a_cell
from gamekit.validation import WrongArgument, checked, checked_on_failure, one_of

WALL, FLOOR, MUD = "#", ".", "~"
COSTS = {FLOOR: 1, MUD: 5, WALL: math.inf}
DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
LARGEST = 2048  # the side of the largest square map

Route = list[Cell]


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

    def moves(self) -> list[str]:
        """The directions in which the hero can step."""
        if self.over or self.start is None:
            return []
        return [move for move in DIRECTIONS if self.is_open(step(self.start, move))]

    def after(self, move: str) -> Self:
        """The maze once the hero has taken one step."""
        if not isinstance(move, str) or move not in self.moves():
            raise IllegalMove(self._why_illegal(move))
        return replace(self, start=step(self.hero, move), facing=move)

    @property
    def turn(self) -> str:
        return "hero"

    @property
    def winner(self) -> str | None:
        return "hero" if self.start in self.goals else None

    # --- Methods that path searches use ---

    def is_open(self, cell: Cell) -> bool:
        """Is `cell` on the map, and not a wall?"""
        grid = self.grid
        try:
            row, col = cell
            return 0 <= row < len(grid) and 0 <= col < len(grid[0]) and grid[row][col] != WALL
        except (TypeError, ValueError):
            raise not_a_cell(cell) from None

    def neighbors(self, cell: Cell) -> list[Cell]:
        """The open cells one step from `cell`. A diagonal step may not cut a corner."""
        row, col = as_cell(cell)
        sides = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
        found = [side for side in sides if self.is_open(side)]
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

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.grid), len(self.grid[0])

    @property
    def muddy(self) -> bool:
        return any(MUD in row for row in self.grid)

    @property
    def hero(self) -> Cell:
        """`start`, or an error if the map has none."""
        if self.start is None:
            raise IllegalMove("This map has no start. Pass start=(row, col).")
        return self.start

    # --- Changed copies ---

    def between(self, start: Cell | None = None, goal: Cell | None = None) -> Self:
        """The same map with another start, another goal, or both."""
        return replace(
            self,
            start=self.start if start is None else as_cell(start),
            goals=self.goals if goal is None else (as_cell(goal),),
        )

    @checked
    def painted(self, cells: Mapping[Cell, Annotated[str, one_of(*COSTS)]]) -> Self:
        """The same maze with some cells changed to WALL, FLOOR or MUD."""
        if outside := [cell for cell in cells if not self.holds(cell)]:
            raise WrongArgument(f"{outside[0]} is off the map, so it cannot be painted.")
        return replace(self, grid=overwritten(self.grid, cells))

    # --- Errors and text ---

    def __post_init__(self) -> None:
        if isinstance(self.grid, str) or not isinstance(self.grid, Sequence) or not self.grid:
            raise WrongArgument("A grid is a tuple of rows. To read a text, use maze.parse.")
        for name, cell in self._ends():
            if not self.is_open(cell):
                where = "in a wall" if self.holds(cell) else "off the {}×{} map".format(*self.shape)
                raise ValueError(
                    f"The {name} {cell} is {where}. Choose a floor cell, as (row, col)."
                )

    def _why_illegal(self, move: object) -> str:
        if self.over:
            return "The hero has already reached the goal."
        if not isinstance(move, str) or move not in DIRECTIONS:
            return f"A move is 'up', 'down', 'left' or 'right', not {move!r}."
        target = step(self.hero, move)
        obstacle = "a wall" if self.holds(target) else "off the map"
        return f"The hero cannot go {move}: {target} is {obstacle}."

    def _ends(self) -> list[tuple[str, Cell]]:
        """The start, if there is one, and each goal, under those names."""
        starts = [] if self.start is None else [("start", self.start)]
        return starts + [("goal", goal) for goal in self.goals]

    def __repr__(self) -> str:
        return "<Maze {}×{} from {} to {}>".format(*self.shape, self.start, list(self.goals))

    def __str__(self) -> str:
        """The text that `parse` reads. Details that do not fit in the grid get their own lines."""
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


def overwritten(grid: Sequence[str], letters: Mapping[Cell, str]) -> tuple[str, ...]:
    """A copy of `grid` with new `letters` in some of its cells."""
    rows = list(grid)
    for (row, col), letter in letters.items():
        rows[row] = rows[row][:col] + letter + rows[row][col + 1 :]
    return tuple(rows)
