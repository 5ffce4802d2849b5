"""The maze's players are searches: each takes a maze and returns a path, or [] for no way."""

import math
from collections.abc import Callable

from gamekit import search
from gamekit.game import Cell
from gamekit.games.maze import original as the_original
from gamekit.games.maze.expert import jumping
from gamekit.games.maze.rules import COSTS, Maze, Route
from gamekit.validation import checked

__all__ = [
    "LADDER", "astar", "bfs", "dfs", "dijkstra", "estimate", "expert", "fastest", "greedy", "jump",
    "optimized", "original",
]  # fmt: skip

FEW_GOALS = 4  # A* and jumping do some work for each goal, so with more they are slower

Search = Callable[[Maze], Route]


@checked
def estimate(m: Maze) -> Callable[[Cell], float]:
    """A function for the cost from a cell to the nearest goal, ignoring walls and mud."""
    saving = 2 - math.sqrt(2) if m.diagonal else 0  # of one diagonal step over two straight ones

    def to_nearest_goal(cell: Cell) -> float:
        best = math.inf
        for goal in m.goals:
            rows, cols = abs(goal[0] - cell[0]), abs(goal[1] - cell[1])
            cost = rows + cols - saving * (rows if rows < cols else cols)
            best = cost if cost < best else best
        return best

    return to_nearest_goal


def quick_step_cost(m: Maze) -> Callable[[Cell, Cell], float]:
    """`m.step_cost` without its checks, which a step to one of `m.neighbors` always passes."""

    def step_cost(cell: Cell, neighbor: Cell) -> float:
        cost = COSTS[m.grid[neighbor[0]][neighbor[1]]]
        return cost if cell[0] == neighbor[0] or cell[1] == neighbor[1] else cost * math.sqrt(2)

    return step_cost


@checked
def original(m: Maze) -> Route:
    """Depth-first, trying the directions toward the goal first."""
    return the_original.search(m)


@checked
def optimized(m: Maze) -> Route:
    """The original's path, shortened by its optimiser."""
    return the_original.optimize(m, original(m))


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
BY_NAME: dict[str, Search] = {
    one.__name__: one
    for one in (original, optimized, dfs, bfs, dijkstra, greedy, astar, jump, fastest)
}
