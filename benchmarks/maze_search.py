"""The kit's searches beside PyPI's pathfinding, networkx and tcod, on long scenarios.

python -m benchmarks.maze_search [FOLDER of Moving AI maps] [--straight]

Install the peers first: python -m pip install pathfinding networkx tcod
"""

import argparse
import math
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from importlib import import_module
from itertools import pairwise, product
from pathlib import Path

import numpy as np

from gamekit import maze
from gamekit.game import Cell
from gamekit.games.maze.expert import jumping
from gamekit.games.maze.solver import as_path
from gamekit.maze import Maze

Finder = Callable[[Cell, Cell], list[Cell]]


def floor_of(m: Maze) -> list[list[int]]:
    return [[int(letter != "#") for letter in row] for row in m.grid]


def ours(method: str) -> Callable[[Maze], Finder]:
    def set_up(m: Maze) -> Finder:
        if method == "jump":
            jumping.tables_for.cache_clear()
            jumping.tables_for(m.grid, m.diagonal)
        return lambda start, goal: maze.solve(m, method, start, goal).path

    return set_up


def pathfinding(m: Maze) -> Finder:
    grid = import_module("pathfinding.core.grid").Grid(matrix=floor_of(m))
    moves = import_module("pathfinding.core.diagonal_movement").DiagonalMovement
    finder = import_module("pathfinding.finder.a_star").AStarFinder(
        diagonal_movement=moves.only_when_no_obstacle if m.diagonal else moves.never
    )

    def find(start: Cell, goal: Cell) -> list[Cell]:  # it cleans its grid before each search
        path, _ = finder.find_path(grid.node(*start[::-1]), grid.node(*goal[::-1]), grid)
        return [(node.y, node.x) for node in path]

    return find


def networkx(m: Maze) -> Finder:
    nx = import_module("networkx")
    graph, cells = nx.Graph(), product(range(m.shape[0]), range(m.shape[1]))
    graph.add_weighted_edges_from(
        (a, b, math.dist(a, b)) for a in cells if m.is_open(a) for b in m.neighbors(a)
    )
    saving = 2 - math.sqrt(2) if m.diagonal else 0

    def estimate(a: Cell, b: Cell) -> float:
        rows, cols = abs(a[0] - b[0]), abs(a[1] - b[1])
        return rows + cols - saving * min(rows, cols)

    return lambda start, goal: list(nx.astar_path(graph, start, goal, estimate))


def tcod(m: Maze) -> Finder:
    path, floor = import_module("tcod.path"), np.array(floor_of(m), np.int8)
    graph, straight, slanted = path.CustomGraph(m.shape), 2378, 3363  # whole numbers, in ratio √2
    for down, right in product((-1, 0, 1), repeat=2):
        if down and right and m.diagonal:  # allowed only from cells where it cuts no corner
            clear = np.roll(floor, -down, 0) & np.roll(floor, -right, 1)
            graph.add_edge((down, right), slanted, cost=floor, condition=clear)
        elif bool(down) != bool(right):
            graph.add_edge((down, right), straight, cost=floor)
    graph.set_heuristic(cardinal=straight, diagonal=slanted if m.diagonal else 0)

    def find(start: Cell, goal: Cell) -> list[Cell]:
        finder = path.Pathfinder(graph)
        finder.add_root(start)
        return list(finder.path_to(goal).tolist())

    return find


SET_UPS = {"pathfinding": pathfinding, "networkx": networkx, "tcod": tcod}
SET_UPS |= {"astar": ours("astar"), "jump": ours("jump")}  # type: ignore[dict-item]


def maps(folder: Path | None) -> Iterator[tuple[str, Maze, list[tuple[Cell, Cell]]]]:
    if folder:
        for listing in sorted(folder.glob("*.scen")):
            longest = sorted(maze.scenarios(listing), key=lambda one: one.length)[-20:]
            yield listing.stem, maze.load(listing), [(one.start, one.goal) for one in longest]
        return
    for style in ("halls", "scattered", "winding"):
        m = maze.new(255, 255, style, walls=0.1, seed=1)
        way = maze.solve(m).path
        yield style, m, [(way[i], way[-1 - i]) for i in range(20)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--straight", action="store_true", help="no diagonal steps")
    args = parser.parse_args()
    for name, m, ends in maps(args.folder):
        m, means = replace(m, diagonal=not args.straight), {}
        best = [maze.solve(m, "jump", *pair).cost for pair in ends]
        for finder, set_up in SET_UPS.items():
            clock = [time.perf_counter()]
            find, paths = set_up(m), []
            for pair in ends:
                clock.append(time.perf_counter())
                paths.append(find(*pair))
            set_up_time, *times = (
                1000 * (b - a) for a, b in pairwise([*clock, time.perf_counter()])
            )
            costs = [
                m.path_cost(as_path(m.between(*pair), path)) for pair, path in zip(ends, paths)
            ]
            right = sum(math.isclose(a, b, rel_tol=1e-6) for a, b in zip(costs, best))
            means[finder] = statistics.fmean(times)
            timing = f"set-up {set_up_time:5.0f} ms, search {means[finder]:7.2f} ms"
            speed = f"{means['pathfinding'] / means[finder]:6.1f}× pathfinding"
            print(f"{name:20}{finder:12}{timing}, {speed}, {right}/{len(ends)} right", flush=True)


if __name__ == "__main__":
    main()
