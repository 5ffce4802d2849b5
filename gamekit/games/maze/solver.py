"""Running a search, the kit's or a student's, and recording what it asks the maze."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from itertools import pairwise
from typing import Any

from gamekit.game import Cell, as_cell
from gamekit.games.maze import players
from gamekit.games.maze.players import Search
from gamekit.games.maze.rules import Maze, Route
from gamekit.games.maze.storage import as_maze
from gamekit.picture import Bundle, picture_of
from gamekit.running.guard import SECONDS, guarded, name_of
from gamekit.validation import checked, counted

CELLS_A_SECOND = 20_000  # a plain search's speed on a slow laptop, to set its time limit

Record = list[Cell]  # the cells whose neighbours a search asked for, in order


@dataclass(frozen=True, repr=False, eq=False)
class RecordingMaze(Maze):
    """A maze that keeps a record of the calls to `neighbors`."""

    record: Record = field(default_factory=list)

    def neighbors(self, cell: Cell) -> list[Cell]:
        cell = as_cell(cell)  # a clear error for a student who passes something else
        self.record.append(cell)
        return super().neighbors(cell)

    def note_jumps(self, cells: list[Cell]) -> None:
        self.record.extend(cells)


def recording(m: Maze, record: Record) -> RecordingMaze:
    values = {one.name: getattr(m, one.name) for one in fields(Maze)}
    return RecordingMaze(**values, record=record)


@dataclass(frozen=True, repr=False)
class Solution:
    """What a search found. It displays itself as the path on the maze."""

    maze: Maze
    path: Route  # every cell, both ends; empty if there is no way
    cost: float
    expanded: int  # how many different cells the search asked about

    def __repr__(self) -> str:
        steps = counted(len(self.path) - 1, "step")
        way = f"{steps}, cost {self.cost:g}" if self.path else "no path"
        return f"<Solution: {way}, {counted(self.expanded, 'cell')} expanded>"

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return picture_of(self).bundle(repr(self))


@checked
def solve(
    m: object,
    method: str | Search = "fastest",
    start: Cell | None = None,
    goal: Cell | None = None,
    diagonal: bool = False,
) -> Solution:
    """Search `m` with a function of your own or with the kit's search of that name."""
    return run(prepared(m, start, goal, diagonal), search_for(method), [])


def search_for(method: str | Search) -> Search:
    if callable(method):
        return method
    if not isinstance(method, str) or method not in players.BY_NAME:
        names = ", ".join(players.BY_NAME)
        raise ValueError(f"A search is a function or one of {names}; not {method!r:.60}.")
    return players.BY_NAME[method]


def prepared(m: object, start: Any = None, goal: Any = None, diagonal: bool = False) -> Maze:
    """The maze that `m` stands for, with these options. It must have a start and a goal."""
    m = as_maze(m)
    m = replace(m.between(start, goal), diagonal=diagonal or m.diagonal)
    if m.start is None or not m.goals:
        missing = "start" if m.start is None else "goal"
        raise ValueError(f"This map has no {missing}. Pass {missing}=(row, col).")
    return m


def run(m: Maze, search: Search, record: Record) -> Solution:
    """Search `m`. Even if the search fails, `record` holds what it did until then."""
    seconds = max(SECONDS, m.shape[0] * m.shape[1] / CELLS_A_SECOND)
    answer = guarded(search, recording(m, record), seconds=seconds)
    if answer is None and players.greedy(m):  # None is a fair way to say "no path", if it is so
        raise ValueError(f"{name_of(search)} returned None. Did you forget return?")
    trusted = search in players.EVERY  # checking a path can take longer than finding it
    path = answer if trusted else as_path(m, [] if answer is None else answer)
    # The path is legal, so without mud it costs its length, which is much quicker to add up.
    cost = sum(map(math.dist, path, path[1:])) if path and not m.muddy else m.path_cost(path)
    return Solution(m, path, cost, len(set(record)))


def as_path(m: Maze, answer: object) -> Route:
    """`answer` as a list of cells, or an error that says why it is no path through `m`."""
    if not isinstance(answer, Iterable) or isinstance(answer, str | set | dict):
        raise ValueError(f"A path is a list of cells in order, not {answer!r:.60}.")
    path = [as_cell(cell) for cell in answer]
    if not path:
        return path
    if path[0] != m.start:
        remedy = "It is backward: reverse it." if path[-1] == m.start else "Include the start."
        raise ValueError(f"The path begins at {path[0]}, and the start is {m.start}. {remedy}")
    for cell, following in pairwise(path):
        if following not in m.neighbors(cell):
            raise ValueError(
                f"The path goes from {cell} to {following}, which is not an open neighbour. "
                "Return the route itself, not every cell that was visited."
            )
    if path[-1] not in m.goals:
        raise ValueError(f"The path ends at {path[-1]}, which is no goal. Include the goal.")
    return path
