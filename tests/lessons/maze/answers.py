"""Right and wrong answers to the maze's exercises, as students write them."""

import copy
import heapq
import math
from itertools import pairwise

import numpy as np

from gamekit import search
from gamekit.games.maze.draw import center, glide
from gamekit.games.maze.rules import neighbors
from gamekit.maze import players
from gamekit.picture import Line, arrow


def around(cell):
    return {(cell[0] + r, cell[1] + c) for r, c in [(0, 1), (1, 0), (0, -1), (-1, 0)]}


def open_cells(grid):
    return {(r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x != "#"}


def count_by_distance(m):
    ways = {}
    steps = search.distances([m.start], m.neighbors)
    for cell, n in steps.items():
        ways[cell] = sum(ways[other] for other in m.neighbors(cell) if steps[other] < n) or 1
    return ways.get(m.goals[0], 0)


def backward_bfs(m):
    return tuple(search.bfs(m.start, m.goals, lambda cell: m.neighbors(cell)[::-1]))


def improves_until_nothing_changes(m):
    """Slow, but not exponential."""
    best = {m.start: [m.start]}
    for _ in open_cells(m.grid):
        before = dict(best)
        for cell, path in before.items():
            for other in m.neighbors(cell):
                if other not in best or len(best[other]) > len(path) + 1:
                    best[other] = path + [other]
        if best == before:
            break
    return min((best[goal] for goal in m.goals if goal in best), key=len, default=[])


def bfs_by(m, skip_seen=False, mark=True):
    """Marks a cell when its path leaves the queue, which is enough if repeats are skipped."""
    queue, seen = [[m.start]], set()
    while queue:
        path = queue.pop(0)
        if path[-1] in m.goals:
            return path
        if not (skip_seen and path[-1] in seen):
            queue += [path + [cell] for cell in m.neighbors(path[-1]) if cell not in seen]
        if mark:
            seen.add(path[-1])
    return []


def dijkstra_by(m, price):
    """Marks a cell when it is queued, which is enough since every way into it costs the same."""
    queue, seen = [(0, [m.start])], {m.start}
    while queue:
        cost, path = heapq.heappop(queue)
        if path[-1] in m.goals:
            return path
        for cell in set(m.neighbors(path[-1])) - seen:
            seen.add(cell)
            heapq.heappush(queue, (price(cost, path[-1], cell), path + [cell]))
    return []


def every_path(m, path):
    if path[-1] == m.goals[0]:
        return [path]
    further = [path + [cell] for cell in m.neighbors(path[-1]) if cell not in path]
    return [whole for longer in further for whole in every_path(m, longer)]


def count_by_listing(m):
    lengths = [len(path) for path in every_path(m, [m.start])]
    return lengths.count(min(lengths, default=0))


def rows_and_columns_apart(cell, goals):
    return min(abs(g[0] - cell[0]) for g in goals) + min(abs(g[1] - cell[1]) for g in goals)


def square_maps_only(grid, cell):
    return {c for c in around(cell) & open_cells(grid) if c[1] < len(grid)}


def recursive_dfs(m):
    seen = set()

    def onward(cell):
        seen.add(cell)
        if cell in m.goals:
            return [cell]
        for other in m.neighbors(cell):
            if other not in seen and (rest := onward(other)):
                return [cell, *rest]
        return []

    return onward(m.start)


def astar_by(m, weight=1, ties=1):
    def priority(cell, spent):
        return spent + weight * players.estimate(m)(cell), ties * spent

    return search.best_first(m.start, m.goals, m.neighbors, m.step_cost, priority)


def never_asks(m):
    return search.dfs(m.start, m.goals, lambda cell: around(cell) & open_cells(m.grid))


def furthest_shortcut(m, path, search):
    for i, a in enumerate(path):
        for b in reversed(path[i + 1 :]):
            new = path[:i] + search(m.between(a, b)) + path[path.index(b) + 1 :]
            if (a[0] == b[0] or a[1] == b[1]) and len(new) < len(path):
                return new
    return list(path)


def nearest_by_straight_line(cell, goals):
    row, col = min(goals, key=lambda g: (g[0] - cell[0]) ** 2 + (g[1] - cell[1]) ** 2)
    return abs(row - cell[0]) + abs(col - cell[1])


def tips(path, size=48, frames=6):
    points = [center(cell, size) for cell in path[:1]]
    for (x, y), (to_x, to_y) in pairwise(center(cell, size) for cell in path):
        points += zip(glide(x, to_x, frames), glide(y, to_y, frames))
    return points


def line_with_two_barbs(path, frame):
    """A Line for each frame, and a head like the original's."""
    points = tips(path)[: frame + 1]
    if len(points) < 2:
        return []
    (x0, y0), (x, y) = points[-2:]
    head = [(x0 + y - y0, y0 + x - x0), (x, y), (x0 - y + y0, y0 - x + x0)]
    return [Line(list(pair), "blue", 3) for pair in [*pairwise(points), head]]


def spread_by(state, index=0, mark=True, from_start=False):
    """Builds a new state, with the neighbours in another order."""
    frontier = list(state["frontier"])
    if not frontier:
        return state
    here = frontier.pop(index)
    new = [cell for cell in neighbors(state["grid"], here)[::-1] if cell not in state["came_from"]]
    links = dict.fromkeys(new, state["hero"] if from_start else here)
    came_from = state["came_from"] | (links if mark else {})
    return state | {"frontier": frontier + new, "came_from": came_from, "turns": 1}


def with_frame(state, frame):
    return state | {"frame": frame}


RIGHT = {
    "won": [lambda state: list(state["hero"]) == list(state["goal"])],
    "growing_line": [
        line_with_two_barbs,
        lambda path, frame: arrow(tips(path)[: frame + 1], "purple", 10),
    ],
    "grow": [lambda s: with_frame(s, min(s["frame"] + 1, 6 * len(s["path"][1:]))) | {"ticks": 1}],
    "spread": [spread_by],
    "backtrack": [recursive_dfs, lambda m: players.original(m)],
    "shortcut": [furthest_shortcut],
    "depth_first": [recursive_dfs, lambda m: players.dfs(m), lambda m: players.original(m)],
    "a_star": [astar_by, lambda m: astar_by(m, ties=-1), lambda m: astar_by(m, weight=1.001)],
    "center": [lambda cell, size: [cell[1] * size + size // 2, cell[0] * size + size // 2]],
    "neighbors": [
        lambda grid, cell: around(cell) & open_cells(grid),
        lambda grid, cell: (list(c) for c in around(cell) if c in open_cells(grid)),
    ],
    "copy_grid": [lambda grid: copy.deepcopy(grid), lambda grid: np.array(grid)],
    "glide": [
        lambda start, end, n: np.linspace(start, end, n + 1)[1:],
        lambda start, end, n: [start + (end - start) * (i + 1) // n for i in range(n)],
        lambda start, end, n: [int(start + (end - start) * ((i + 1) / n)) for i in range(n)],
    ],
    "shortest": [
        backward_bfs,
        lambda m: iter(players.bfs(m)),
        lambda m: bfs_by(m, skip_seen=True),
        improves_until_nothing_changes,
    ],
    "steps_left": [lambda cell, goals: np.abs(np.array(goals) - cell).sum(axis=1).min()],
    "cheapest": [
        lambda m: [list(cell) for cell in players.astar(m)],
        lambda m: dijkstra_by(m, lambda cost, cell, to: cost + m.cost(to)),
    ],
    "count_shortest": [count_by_distance],
}
WRONG = {
    "won": [
        (lambda state: state["hero"] == (2, 1), "should be `True`"),
        (lambda state: state["hero"][0] == state["goal"][0], "should be `False`"),
        (lambda state: True if state["hero"] == state["goal"] else None, "Every branch"),
    ],
    "growing_line": [
        (lambda path, frame: tips(path)[:frame], "a list of shapes"),
        (lambda path, frame: [Line(tips(path)[: frame + 1], "red", 6)], "no arrowhead"),
        (lambda path, frame: arrow(tips(path)[:frame], "red", 6), "should reach x = 56, y = 24"),
        (lambda path, frame: arrow(tips(path), "red", 6), "should not be at"),
        (lambda path, frame: arrow(path[:frame], "red", 6), "should reach"),
    ],
    "grow": [
        (lambda s: s["frame"] + 1, "the whole `state`"),
        (lambda s: s, "should be `1`. Yours is `0`"),
        (lambda s: {"frame": s["frame"] + 1}, "has lost"),
        (lambda s: with_frame(s, s["frame"] + 1), "must stop at 6"),
        (lambda s: with_frame(s, min(s["frame"] + 1, 6 * len(s["path"]))), "must stop at 6"),
        (lambda s: with_frame(s, min(s["frame"] + 1, 6 * len(s["path"]) - 6)), "Yours is `-6`"),
    ],
    "spread": [
        (lambda state: spread_by(state, index=-1), "oldest"),
        (lambda state: spread_by(state, mark=False), "`(0, 1)` is missing"),
        (lambda state: spread_by(state, from_start=True), "came_from"),
        (lambda state: spread_by(spread_by(state)), "should not be there"),
        (lambda state: state["frontier"][0] and spread_by(state), "IndexError"),
    ],
    "backtrack": [(lambda m: players.bfs(m), "not depth-first")],
    "shortcut": [
        (lambda m, path, search: path, "a shortcut exists"),
        (lambda m, path, search: players.bfs(m), "`path`"),
    ],
    "depth_first": [
        (lambda m: players.bfs(m), "Your search extends the oldest path"),
        (lambda m: players.astar(m), "not depth-first"),
        (never_asks, "with `m.neighbors`"),
    ],
    "a_star": [
        (lambda m: players.dijkstra(m), "Your paths are the cheapest, but"),
        (lambda m: astar_by(m, weight=0.5), "would not have expanded"),
        (lambda m: astar_by(m, weight=3), "cost is"),
    ],
    "center": [
        (lambda cell, size: [n * size + size // 2 for n in cell], "x and y are swapped: x"),
        (
            lambda cell, size: (cell[1] * 48 + 24, cell[0] * 48 + 24),
            "x should be `5`. Yours is `24`.",
        ),
        (lambda cell, size: (cell[0] * size, cell[1] * size), "x should be `24`"),
    ],
    "neighbors": [
        (
            lambda grid, cell: around(cell) & open_cells([r.replace("~", "#") for r in grid]),
            'You leave out mud, `"~"`, which',
        ),
        (lambda grid, cell: around(cell), "off the map"),
        (square_maps_only, "missing"),
    ],
    "copy_grid": [
        (lambda grid: grid[:], "The outer list is new, but"),
        (lambda grid: grid, "That is `grid` itself, not a"),
        (lambda grid: [tuple(row) for row in grid], "must be lists"),
        (lambda grid: [grid[0][:], *grid[1:]], "shares 1 of its rows"),
        (lambda grid: [grid.pop(0) for _ in grid[:]], "must keep its own"),
    ],
    "glide": [
        (lambda a, b, n: [a + (b - a) / n * i for i in range(n)], "The line is one frame behind"),
        (lambda a, b, n: np.linspace(a, b, n + 1), "Leave out `start`: the first position"),
        (lambda a, b, n: [b / n * i for i in range(1, n + 1)], "Your line always sets out from"),
        (lambda a, b, n: [(b - a) / n * (i + 1) for i in range(n)], "stops at 30, not at 45"),
        (lambda a, b, n: [a + (b - a) // n * i for i in range(1, n)] + [b], "After frame"),
    ],
    "shortest": [
        (bfs_by, "Your search is right on small"),
        (lambda m: backward_bfs(m.between(goal=m.goals[0])), "You go to the first goal"),
        (lambda m: players.bfs(m) or None, "`[]`, not `None`"),
        (lambda m: players.bfs(m)[1:], "Include the start"),
        (lambda m: players.greedy(m), "number of steps"),
        (lambda m: bfs_by(m, mark=False), "again and again"),
    ],
    "steps_left": [
        (
            lambda cell, goals: min(math.dist(g, cell) for g in goals),
            "That is the straight-line distance. Add",
        ),
        (nearest_by_straight_line, "too high by 1"),
        (rows_and_columns_apart, "too low by 2"),
    ],
    "cheapest": [
        (lambda m: players.bfs(m), "That is a path of the"),
        (lambda m: players.greedy(m), "cost is 6, and 4"),
        (lambda m: (1, players.astar(m)), "a pair"),
        (lambda m: dijkstra_by(m, lambda cost, cell, to: m.cost(to)), "cost is"),
        (lambda m: dijkstra_by(m, lambda cost, cell, to: cost + m.cost(cell)), "cost is"),
    ],
    "count_shortest": [
        (lambda m: int(count_by_distance(m) > 0), "You never count more than one"),
        (lambda m: len(players.bfs(m)), "too high by 1"),
        (count_by_listing, "again and again"),
    ],
}
