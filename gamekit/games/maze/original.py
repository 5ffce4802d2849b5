"""The original's design: a depth-first search with a compass, and an optimiser for its paths."""

import math
from collections.abc import Callable, Iterator

from gamekit.game import Cell
from gamekit.games.maze.rules import Maze, Route
from gamekit.validation import checked, checked_on_failure

__all__ = ["best_last", "optimize", "search"]

Order = Callable[[list[Cell], Cell], list[Cell]]

REFRESH = 16  # the compass is read again after this many steps
BUDGET = 1_000_000  # cells that the optimiser's searches may cover, all together


def compass(m: Maze, cell: Cell) -> Cell:
    """How many rows down and columns right the nearest goal lies from `cell`."""
    if not m.goals:
        raise ValueError("This map has no goal. Give it one with m.between(goal=(row, col)).")
    goal = min(m.goals, key=lambda goal: math.dist(cell, goal))
    return goal[0] - cell[0], goal[1] - cell[1]


@checked_on_failure
def best_last(cells: list[Cell], bearing: Cell) -> list[Cell]:
    """`cells` sorted by how far along `bearing` they lie, so that `pop()` takes the best."""
    down, right = map(float, bearing)
    return sorted(cells, key=lambda cell: cell[0] * down + cell[1] * right)


@checked
def search(m: Maze, order: Order = best_last) -> Route:
    """Walk on while there is a new cell to step to; at a dead end, step back."""
    path, visited = [m.hero], {m.hero}
    untried: dict[Cell, list[Cell]] = {}  # for each cell, the ways that are left to try
    steps = 0
    while path and path[-1] not in m.goals:
        here = path[-1]
        if steps % REFRESH == 0:
            bearing = compass(m, here)
        if here not in untried:
            untried[here] = order(m.neighbors(here), bearing)
        untried[here] = [cell for cell in untried[here] if cell not in visited]
        if untried[here]:
            path.append(untried[here].pop())
            visited.add(path[-1])
        else:
            path.pop()
        steps += 1
    return path


def pairs_in_line(path: Route) -> Iterator[tuple[int, int]]:
    """Places i < j whose cells share a row or a column, with a bend in the path between them."""
    lines: dict[tuple[str, int], list[int]] = {}
    for j, (row, col) in enumerate(path):
        lines.setdefault(("row", row), []).append(j)
        lines.setdefault(("col", col), []).append(j)
    for i, (row, col) in enumerate(path):
        for j in sorted(lines["row", row] + lines["col", col], reverse=True):
            if j - i > abs(path[j][0] - row) + abs(path[j][1] - col):
                yield i, j


@checked
def optimize(m: Maze, path: Route) -> Route:
    """Search again between cells of `path` that are in line, and splice in anything shorter."""
    pairs = pairs_in_line(path)
    for _ in range(BUDGET // (m.shape[0] * m.shape[1])):  # a big map gets few searches
        if (pair := next(pairs, None)) is None:
            break
        i, j = pair
        shortcut = search(m.between(path[i], path[j]))
        if len(shortcut) < len(path[i : j + 1]):
            path = path[:i] + shortcut + path[j + 1 :]
            pairs = pairs_in_line(path)  # the path has changed, so start again
    return path
