"""The maze's players are searches: each takes a maze and returns a path, or [] for no way."""

import math
from collections.abc import Callable, Iterator, Sequence

from gamekit import search
from gamekit.game import Cell
from gamekit.games.maze.expert import jumping
from gamekit.games.maze.rules import COSTS, Maze, Route
from gamekit.validation import checked

FEW_GOALS = 4  # A* and jumping do some work for each goal, so with more they are slower
REFRESH = 16  # the original reads its compass again after this many steps
BUDGET = 1_000_000  # cells that the optimiser's searches may cover, all together

Search = Callable[[Maze], Route]


def steps_left(cell: Cell, goals: Sequence[Cell]) -> int:
    """The steps from `cell` to the nearest goal, if there were no walls."""
    row, col = cell
    steps = []
    for r, c in goals:
        steps.append(abs(row - r) + abs(col - c))
    return min(steps)


@checked
def estimate(m: Maze) -> Callable[[Cell], float]:
    """A function for the cost from a cell to the nearest goal, ignoring walls and mud."""
    if m.goals and not m.diagonal:
        return lambda cell: steps_left(cell, m.goals)
    saving = 2 - math.sqrt(2)  # of one diagonal step over two straight ones

    def with_diagonals(cell: Cell) -> float:
        best = math.inf
        for goal in m.goals:
            rows, cols = abs(goal[0] - cell[0]), abs(goal[1] - cell[1])
            cost = rows + cols - saving * (rows if rows < cols else cols)
            best = cost if cost < best else best  # quicker than `min`
        return best

    return with_diagonals


def quick_step_cost(m: Maze) -> Callable[[Cell, Cell], float]:
    """`m.step_cost` without its checks, which a step to one of `m.neighbors` always passes."""

    def step_cost(cell: Cell, neighbor: Cell) -> float:
        cost = COSTS[m.grid[neighbor[0]][neighbor[1]]]
        return cost if cell[0] == neighbor[0] or cell[1] == neighbor[1] else cost * math.sqrt(2)

    return step_cost


@checked
def original(m: Maze) -> Route:
    """Walk to the new cell that lies furthest along the compass. At a dead end, step back."""
    path, visited, steps = [m.hero], {m.hero}, 0
    untried: dict[Cell, list[Cell]] = {}  # for each cell, the ways left to try, with the best last
    while path and path[-1] not in m.goals:
        here = path[-1]
        if steps % REFRESH == 0:
            down, right = compass(m, here)
        if here not in untried:
            untried[here] = sorted(m.neighbors(here), key=lambda to: to[0] * down + to[1] * right)
        untried[here] = [cell for cell in untried[here] if cell not in visited]
        if untried[here]:
            path.append(untried[here].pop())
            visited.add(path[-1])
        else:
            path.pop()
        steps += 1
    return path


def compass(m: Maze, cell: Cell) -> Cell:
    """How many rows down and columns right the nearest goal lies from `cell`."""
    if not m.goals:
        raise ValueError("This map has no goal. Give it one with m.between(goal=(row, col)).")
    goal = min(m.goals, key=lambda goal: math.dist(cell, goal))
    return goal[0] - cell[0], goal[1] - cell[1]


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
def optimized(m: Maze) -> Route:
    """The original's path, searched again between cells in line, with anything shorter put in."""
    path = original(m)
    pairs = pairs_in_line(path)
    for _ in range(BUDGET // (m.shape[0] * m.shape[1])):  # a big map gets few searches
        if (pair := next(pairs, None)) is None:
            break
        i, j = pair
        shortcut = original(m.between(path[i], path[j]))
        if len(shortcut) < len(path[i : j + 1]):
            path = path[:i] + shortcut + path[j + 1 :]
            pairs = pairs_in_line(path)  # the path has changed, so start again
    return path


@checked
def dfs(m: Maze) -> Route:
    """Depth-first, with no sense of direction."""
    return search.dfs(m.hero, set(m.goals), m.neighbors)


@checked
def bfs(m: Maze) -> Route:
    """A path of the fewest steps, ignoring mud."""
    return search.bfs(m.hero, set(m.goals), m.neighbors)


@checked
def dijkstra(m: Maze) -> Route:
    """The cheapest path, looking in every direction alike."""
    return search.dijkstra(m.hero, set(m.goals), m.neighbors, quick_step_cost(m))


@checked
def greedy(m: Maze) -> Route:
    """Some path, looking at few cells."""
    return search.greedy(m.hero, set(m.goals), m.neighbors, estimate(m))


@checked
def astar(m: Maze) -> Route:
    """The cheapest path, looking toward the goal first."""
    return search.astar(m.hero, set(m.goals), m.neighbors, quick_step_cost(m), estimate(m))


@checked
def jump(m: Maze) -> Route:
    """The cheapest path, by jump point search. Only for maps without mud."""
    if m.muddy:
        raise ValueError("This map has mud, and jumping needs steps of equal cost. Use 'astar'.")
    paths = []
    for goal in m.goals:
        path, expanded = jumping.search(m, goal)
        m.note_jumps(expanded)
        paths.append(path)
    return paths[0] if len(paths) == 1 else min(paths, key=m.path_cost, default=[])


def fastest_for(m: Maze) -> Search:
    """The search that finds the cheapest path soonest on this kind of map."""
    if len(m.goals) > FEW_GOALS:
        return dijkstra if m.muddy or m.diagonal else bfs
    return astar if m.muddy else jump


@checked
def fastest(m: Maze) -> Route:
    """The cheapest path, by whichever search is quickest on this kind of map."""
    return fastest_for(m)(m)


expert = fastest

LADDER: list[Search] = [dfs, original, greedy, bfs, dijkstra, astar]
EVERY: list[Search] = [original, optimized, dfs, bfs, dijkstra, greedy, astar, jump, fastest]
BY_NAME = {one.__name__: one for one in EVERY}
