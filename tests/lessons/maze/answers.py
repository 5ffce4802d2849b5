import copy
import heapq
import math

import numpy as np
import pytest

from gamekit import search
from gamekit.maze import exercises, players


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


RIGHT = [
    ("depth_first", recursive_dfs),
    ("depth_first", lambda m: players.dfs(m)),
    ("depth_first", lambda m: players.original(m)),
    ("a_star", astar_by),
    ("a_star", lambda m: astar_by(m, ties=-1)),
    ("a_star", lambda m: astar_by(m, weight=1.001)),
    ("center", lambda cell, size: [cell[1] * size + size // 2, cell[0] * size + size // 2]),
    ("neighbors", lambda grid, cell: around(cell) & open_cells(grid)),
    ("neighbors", lambda grid, cell: (list(c) for c in around(cell) if c in open_cells(grid))),
    ("copy_grid", lambda grid: copy.deepcopy(grid)),
    ("glide", lambda start, end, n: np.linspace(start, end, n + 1)[1:]),
    ("glide", lambda start, end, n: [start + (end - start) * (i + 1) // n for i in range(n)]),
    ("shortest", backward_bfs),
    ("steps_left", lambda cell, goals: np.abs(np.array(goals) - cell).sum(axis=1).min()),
    ("cheapest", lambda m: [list(cell) for cell in players.astar(m)]),
    ("count_shortest", count_by_distance),
    ("copy_grid", lambda grid: np.array(grid)),
    ("glide", lambda start, end, n: [int(start + (end - start) * ((i + 1) / n)) for i in range(n)]),
    ("shortest", lambda m: iter(players.bfs(m))),
    ("shortest", lambda m: bfs_by(m, skip_seen=True)),
    ("shortest", improves_until_nothing_changes),
    ("cheapest", lambda m: dijkstra_by(m, lambda cost, cell, to: cost + m.cost(to))),
]
KNOWN = [
    ("depth_first", lambda m: players.bfs(m), "takes_the_oldest_path"),
    ("a_star", lambda m: players.dijkstra(m), "has_no_estimate"),
    ("center", lambda cell, size: [n * size + size // 2 for n in cell], "swaps_x_and_y"),
    (
        "neighbors",
        lambda grid, cell: around(cell) & open_cells([r.replace("~", "#") for r in grid]),
        "leaves_out_mud",
    ),
    ("copy_grid", lambda grid: grid[:], "shallow_copy"),
    ("copy_grid", lambda grid: grid, "returns_the_same_grid"),
    ("glide", lambda a, b, n: [a + (b - a) / n * i for i in range(n)], "one_frame_behind"),
    ("glide", lambda a, b, n: np.linspace(a, b, n + 1), "includes_the_start"),
    ("glide", lambda a, b, n: [b / n * i for i in range(1, n + 1)], "sets_out_from_zero"),
    ("shortest", bfs_by, "marks_too_late"),
    ("shortest", lambda m: backward_bfs(m.between(goal=m.goals[0])), "first_goal_only"),
    (
        "steps_left",
        lambda cell, goals: min(math.dist(g, cell) for g in goals),
        "measures_a_straight_line",
    ),
    ("cheapest", lambda m: players.bfs(m), "ignores_the_mud"),
    ("count_shortest", lambda m: int(count_by_distance(m) > 0), "counts_only_one"),
]
UNKNOWN = [
    ("depth_first", lambda m: players.astar(m), "not depth-first"),
    ("depth_first", never_asks, "with `m.neighbors`"),
    ("a_star", lambda m: astar_by(m, weight=0.5), "would not have expanded"),
    ("a_star", lambda m: astar_by(m, weight=3), "cost is"),
    ("center", lambda cell, size: (cell[1] * 48 + 24, cell[0] * 48 + 24), "not the right"),
    ("center", lambda cell, size: (cell[0] * size, cell[1] * size), "not the right"),
    ("neighbors", lambda grid, cell: around(cell), "off the map"),
    ("neighbors", square_maps_only, "missing"),
    ("copy_grid", lambda grid: [tuple(row) for row in grid], "must be lists"),
    ("copy_grid", lambda grid: [grid[0][:], *grid[1:]], "shares 1 of its rows"),
    ("copy_grid", lambda grid: [grid.pop(0) for _ in grid[:]], "must keep its own"),
    ("glide", lambda a, b, n: [(b - a) / n * (i + 1) for i in range(n)], "stops at 30, not at 45"),
    ("glide", lambda a, b, n: [a + (b - a) // n * i for i in range(1, n)] + [b], "After frame"),
    ("shortest", lambda m: players.bfs(m) or None, "`[]`, not `None`"),
    ("shortest", lambda m: players.bfs(m)[1:], "Include the start"),
    ("shortest", lambda m: players.greedy(m), "number of steps"),
    ("shortest", lambda m: bfs_by(m, mark=False), "again and again"),
    ("steps_left", rows_and_columns_apart, "not the right"),
    ("cheapest", lambda m: players.greedy(m), "cost is 6, and 4"),
    ("cheapest", lambda m: (1, players.astar(m)), "a pair"),
    ("cheapest", lambda m: dijkstra_by(m, lambda cost, cell, to: m.cost(to)), "cost is"),
    ("cheapest", lambda m: dijkstra_by(m, lambda cost, cell, to: cost + m.cost(cell)), "cost is"),
    ("count_shortest", lambda m: len(players.bfs(m)), "not the right"),
    ("count_shortest", count_by_listing, "again and again"),
]


@pytest.mark.parametrize(("name", "function"), RIGHT)
def test_other_right_answers_pass(name, function):
    assert getattr(exercises, name).check(function).status == "passed"


@pytest.mark.parametrize(("name", "function", "mistake"), KNOWN)
def test_a_known_mistake_is_named_however_it_is_written(name, function, mistake):
    assert getattr(exercises, name).check(function).mistake == mistake


@pytest.mark.parametrize(("name", "function", "words"), UNKNOWN)
def test_other_wrong_answers_are_told_only_what_is_wrong(name, function, words):
    result = getattr(exercises, name).check(function)
    assert result.status == "failed" and result.mistake is None and words in result.message


@pytest.mark.parametrize(
    ("before", "old", "new", "after"),
    [
        ("depth_first", "pop()", "pop(0)", "shortest"),
        ("cheapest", "((cost,", "((cost + steps_left(cell, m.goals),", "a_star"),
    ],
)
def test_a_search_is_one_change_from_the_one_before_as_the_lesson_says(before, old, new, after):
    names, exercise = {"steps_left": exercises.steps_left.answer}, getattr(exercises, after)
    assert exercise.check(getattr(exercises, before).answer).mistake
    exec(getattr(exercises, before).solution().code.replace(old, new), names)
    assert exercise.check(names[before]).status == "passed"
