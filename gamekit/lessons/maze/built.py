"""The maze, run by the student's functions."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from gamekit.game import Cell, IllegalMove, as_cell, step
from gamekit.games.maze import draw
from gamekit.games.maze.draw import MARGIN, stroke
from gamekit.games.maze.maps import WALL
from gamekit.games.maze.rules import Maze, Route, may_step, neighbors
from gamekit.games.maze.solver import RecordingMaze, prepared
from gamekit.games.maze.view import LiveGame
from gamekit.lessons.maze import exercises
from gamekit.lessons.maze.exercises.grids import ROUNDING
from gamekit.picture import Picture, Point, Shape, place
from gamekit.picture.core import with_axes
from gamekit.teach.built import CELLS, Part, Parts, as_point, in_any_order, near, position
from gamekit.teach.cases import close
from gamekit.validation import Validator


def within_a_pixel(value: Any, expected: Any, *args: Any) -> bool:
    return close(value, expected, ROUNDING)


def is_a_way(path: Route, expected: Route, m: Maze) -> bool:
    """Any way to a goal will do in the game, so that every search can be tried in it."""
    if not path:
        return not expected
    joined = all(b in m.neighbors(a) for a, b in pairwise(path))
    return joined and path[0] == m.start and path[-1] in m.goals


PIXEL = Validator("a point, (x, y)", lambda value: tuple(map(round, as_point(value))))
POSITIONS = Validator("a list of numbers", lambda value: [float(near(one)) for one in value])
PARTS = [
    Part(exercises.center, "places the hero and the line", PIXEL, agrees=within_a_pixel),
    Part(exercises.neighbors, "says where a step may go", CELLS, agrees=in_any_order),
    Part(exercises.copy_grid, "copies the map", Validator("a grid", list), shares=True),
    Part(exercises.glide, "moves the line's tip", POSITIONS, agrees=within_a_pixel),
    Part(exercises.shortest, "finds the way", CELLS, agrees=is_a_way),
]


def grid_like(m: Maze) -> Validator:
    def read(value: Any) -> list[Any]:
        rows = list(value)
        widths = [len(row) for row in rows if hasattr(row, "__setitem__")]
        if len(rows) != len(m.grid) or widths != list(map(len, m.grid)):
            raise ValueError
        return rows

    return Validator("a list of lists, of the same size as the map", read)


@dataclass(frozen=True, repr=False, eq=False)
class BuiltMaze(RecordingMaze):
    """What the search is given: a maze whose neighbours come from the student's `rule`."""

    rule: Callable[..., list[Cell]] = neighbors

    def neighbors(self, cell: Cell) -> list[Cell]:
        row, col = as_cell(cell)
        if not (-1 <= row <= self.shape[0] and -1 <= col <= self.shape[1]):
            return []  # or a `neighbors` that knows no edge would lead the search on for ever
        self.record.append((row, col))
        return self.rule(self.grid, (row, col))


class BuiltGame(LiveGame):
    """The live game. A wrong function may lead its hero into a wall, or off the map."""

    def __init__(self, state: Any, parts: Parts) -> None:
        self.parts = parts
        self.strokes: list[list[Point]] = []
        super().__init__(state)

    def neighbors(self, grid: Sequence[str], cell: Cell) -> list[Cell]:
        return list(self.parts.neighbors(list(grid), cell))

    def allows(self, cell: Cell, move: str) -> bool:
        return may_step(self.state, cell, move, self.neighbors)

    def after(self, move: str) -> Maze:
        hero = self.state.hero
        if not self.allows(hero, move):
            raise IllegalMove(f"{step(hero, move)} is not among the neighbours of {hero}.")
        return replace(self.state, start=step(hero, move))

    def show_way(self) -> None:
        self.pause()
        prepared(self.history[0])  # an error if the map lacks a start or a goal
        m = BuiltMaze(**vars(self.state), rule=self.neighbors)
        path: Route = self.parts.shortest(m)
        self.mark_on_a_copy(set(m.record))
        if not path:
            raise IllegalMove("The search found no way to the goal.")
        size, parts = draw.cells_of(m).size, self.parts
        self.strokes = [stroke(a, b, size, parts.center, parts.glide) for a, b in pairwise(path)]
        self.draw_way(path)

    def mark_on_a_copy(self, visited: set[Cell]) -> None:
        """As in the original, visited cells become walls. They show only if the copy is bad."""
        m = self.state
        level = [[1 if letter == WALL else 2 for letter in row] for row in m.grid]
        scratch = self.parts.ask("copy_grid", list(level), returns=grid_like(m))
        marked = [cell for cell in visited if m.holds(cell) and cell not in (m.start, *m.goals)]
        for row, col in marked:
            scratch[row][col] = 1
        walls = {(row, col): WALL for row, col in marked if level[row][col : col + 1] == [1]}
        self.state = m.painted(walls)  # Undo and Restart mend it

    def scene(self) -> Picture:
        m, cells = self.state, draw.cells_of(self.state)
        shapes = self.line() if self.way else []
        if m.start is not None:
            spot = self.parts.center(m.start, cells.size)
            shapes += place(draw.hero(m.facing), spot, max(cells.size, 16))
        empty = with_axes(draw.picture(replace(m, start=None)))
        return empty.plus(place(shapes, (MARGIN, MARGIN)))

    def line(self) -> list[Shape]:
        """Each stroke sets out from its own cell, so one that falls short leaves a gap."""
        shapes: list[Shape] = []
        for i, tips in enumerate(self.strokes):
            drawn, erased = self.time - i, self.time - i - len(self.strokes)
            ends = [tips[round(min(max(t, 0), 1) * (len(tips) - 1))] for t in (erased, drawn)]
            if ends[0] != ends[1]:
                shapes += draw.route(self.state, ends, drawn <= 1 or i == len(self.strokes) - 1)
        return shapes

    def so_far(self) -> str:
        """Leave out the cheapest cost, since the student's rules may have changed it."""
        m, words = self.state, f"Steps: {len(self.history) - 1}."
        if not m.is_open(m.hero):
            where = "in a wall" if m.holds(m.hero) else "off the map"
            return f"{words} The hero is {where}, at {m.hero}."
        return f"{words} Cost: {self.cost():g}." if self.cost() < math.inf else words


def build(state: Any = None, **functions: Callable[..., Any]) -> BuiltGame:
    """The live game, run by your `center`, `neighbors`, `copy_grid`, `glide` and `shortest`."""
    parts = Parts(PARTS, functions)
    return parts.shown_on(BuiltGame(position(state), parts))
