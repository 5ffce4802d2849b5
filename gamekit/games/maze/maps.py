"""A maze's map: its grid and its ends, changed copies of it, and its text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from gamekit.game import Cell, IllegalMove, as_cell
from gamekit.picture.squares import Rectangular, not_a_cell
from gamekit.validation import WrongArgument, checked, one_of

WALL, FLOOR, MUD = "#", ".", "~"
LARGEST = 2048  # the side of the largest square map


@dataclass(frozen=True, repr=False)
class Map(Rectangular):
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

    @property
    def ends(self) -> list[tuple[str, Cell]]:
        """The start, if there is one, and each goal, under those names."""
        starts = [] if self.start is None else [("start", self.start)]
        return starts + [("goal", goal) for goal in self.goals]

    def is_open(self, cell: Cell) -> bool:
        """Is `cell` on the map, and not a wall?"""
        grid = self.grid
        try:
            row, col = cell
            return 0 <= row < len(grid) and 0 <= col < len(grid[0]) and grid[row][col] != WALL
        except (TypeError, ValueError):
            raise not_a_cell(cell) from None

    def between(self, start: Cell | None = None, goal: Cell | None = None) -> Self:
        """The same map with another start, another goal, or both. Every end must be open."""
        start = self.start if start is None else as_cell(start)
        m = replace(self, start=start, goals=self.goals if goal is None else (as_cell(goal),))
        for name, cell in m.ends:
            if not m.is_open(cell):
                where = "in a wall" if m.holds(cell) else "off the {}×{} map".format(*m.shape)
                remedy = "Choose a floor cell, as (row, col)."
                raise ValueError(f"The {name} {cell} is {where}. {remedy}")
        return m

    @checked
    def painted(self, cells: Mapping[Cell, Annotated[str, one_of(FLOOR, MUD, WALL)]]) -> Self:
        """The same map with some cells changed to WALL, FLOOR or MUD."""
        if outside := [cell for cell in cells if not self.holds(cell)]:
            raise WrongArgument(f"{outside[0]} is off the map, so it cannot be painted.")
        return replace(self, grid=overwritten(self.grid, cells))

    def __repr__(self) -> str:
        return "<Maze {}×{} from {} to {}>".format(*self.shape, self.start, list(self.goals))

    def __str__(self) -> str:
        """The text that `parse` reads. Details that do not fit in the grid get their own lines."""
        marks: dict[Cell, str] = {}
        below = []
        for name, cell in self.ends:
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
