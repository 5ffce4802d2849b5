"""Exercises on the cheapest path: Dijkstra's search, an estimate of what is left, and A*."""

import math
from functools import partial
from typing import Any

from gamekit.game import Cell
from gamekit.games.maze import players
from gamekit.games.maze.generate import new
from gamekit.games.maze.players import steps_left
from gamekit.games.maze.rules import Maze, Route
from gamekit.lessons.maze.exercises import mazes
from gamekit.lessons.maze.exercises.mazes import READY_MADE, path_case, search_mazes, sketches
from gamekit.lessons.maze.exercises.searches import shortest
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, by_size, value_case

# --- One turn of Dijkstra's search ---


def cheaper_ways(m: Maze, here: Cell, best: dict[Cell, float]) -> dict[Cell, float]:
    """The neighbours that a step from `here` reaches for less than `best` says, with the costs."""
    found = {}
    for cell in m.neighbors(here):
        cost = best[here] + m.cost(cell)
        if cell not in best or cost < best[cell]:
            found[cell] = cost
    return found


def cheaper_cases() -> list[Case]:
    cases, here = [], (0, 1)
    for m in sketches(["S..", "S.~", "S~.", "S.~/#.#", "S../.~."]):
        for spent, known in [(3, 0), (3, 9), (3, 2), (3, 4), (3, 6), (3, 8), (6, 0), (6, 8)]:
            best: dict[Cell, float] = {m.hero: 0, here: spent} | ({(0, 2): known} if known else {})
            cases.append(value_case((m, here, best), cheaper_ways(m, here, best), board=m))
    return cases


def only_new_cells(m: Maze, here: Cell, best: dict[Cell, float]) -> dict[Cell, float]:
    """You leave out every square in `best`. Keep one if the way through `here` is cheaper."""
    return {cell: cost for cell, cost in cheaper_ways(m, here, best).items() if cell not in best}


CHEAPER_WAYS = Exercise(
    "Cheaper ways",
    cheaper_ways,
    cheaper_cases,
    [
        "`best` says what it costs to reach `here`. What does it cost to go one step further?",
        "For each neighbour, add the cost of entering it to the cost of reaching `here`. Put it in "
        "a new dict if `best` does not have it yet, or has a higher cost for it.",
    ],
    mistakes=[only_new_cells],
    blanks=["best[here] + m.cost(cell)", "cell not in best", "cost < best[cell]"],
)

# --- Dijkstra's search ---


def cheapest(m: Any) -> Route:
    """A path of the lowest cost, or [] if there is none."""
    waiting = [(0, [m.start])]
    best = {m.start: 0}
    while waiting:
        path = waiting.pop(0)[1]
        here = path[-1]
        if here in m.goals:
            return path
        for cell in m.neighbors(here):
            cost = best[here] + m.cost(cell)
            if cell not in best or cost < best[cell]:
                best[cell] = cost
                waiting.append((cost, path + [cell]))
        waiting.sort()
    return []


def cheapest_cases(method: mazes.Method | None = None) -> list[Case]:
    muddy = search_mazes(small=mazes.MUD_FIRST)
    # With a little mud, many ways cost nearly the same. So an estimate that is too high shows.
    muddy += [new(15, 21, "scattered", walls=0.1, mud=0.15, seed=seed) for seed in range(12)]
    return [path_case(m, players.dijkstra(m), m.path_cost, "cost", method) for m in muddy]


def ignores_the_mud(m: Maze) -> Route:
    """That is a path of the fewest steps, mud or not. Add up `m.cost` along each path, and take
    the cheapest out of the queue first."""
    return shortest(m)


def cheapest_to_first_goal(m: Maze) -> Route:
    """You go to the first goal, even when another is cheaper. Test a square with `in m.goals`."""
    return cheapest(m.between(goal=m.goals[0]))


CHEAPEST = Exercise(
    "Dijkstra's search",
    cheapest,
    cheapest_cases,
    [
        "Start from `shortest`. Store each path in a pair with a number, so that sorting brings "
        "the cheapest path to the front. Which number? Use `best` in place of `seen`.",
        "At first the start costs 0, and its path waits in a pair with that cost. On each turn, "
        "take out the cheapest pair, and stop if its path ends at a goal. Otherwise find the "
        "cheaper ways from its last square, as in `cheaper_ways`. Put each cost in `best`, and "
        "add the pair of that cost and the longer path to the queue.",
    ],
    mistakes=[ignores_the_mud, cheapest_to_first_goal],
    blanks=[
        "(0, [m.start])",
        "best[here] + m.cost(cell)",
        "cost < best[cell]",
        "(cost, path + [cell])",
        "waiting.sort()",
    ],
    ready_made=READY_MADE,
)


# --- The distance to the goal ---


def steps_cases() -> list[Case]:
    small = sketches(["S.G", "G.S", "S../..G", ".G/../S.", "G.../..#S", "G...S.G", "G.S...G"])
    small += sketches(["S..G/..../G...", "S..G/..../..G.", ".G../..../G..S"])
    small.append(small[0].between(goal=small[0].hero))
    return [steps_case(m) for m in small] + by_size(map(steps_case, mazes.random_mazes()))


def steps_case(m: Maze) -> Case:
    return value_case((m.hero, list(m.goals)), steps_left(m.hero, m.goals), board=m)


def first_goal_only(cell: Cell, goals: list[Cell]) -> int:
    """You measure to the first goal, and another may be nearer. Try them all."""
    return steps_left(cell, goals[:1])


def forgets_abs(cell: Cell, goals: list[Cell]) -> int:
    """A difference can be negative, and a number of steps cannot. Use `abs` on each."""
    row, col = cell
    return min((r - row) + (c - col) for r, c in goals)


def measures_a_straight_line(cell: Cell, goals: list[Cell]) -> float:
    """That is the straight-line distance. Add the rows and the columns, as the hero must."""
    return min(math.dist(cell, goal) for goal in goals)


STEPS_LEFT = Exercise(
    "The distance to the goal",
    steps_left,
    steps_cases,
    [
        "With no walls, how many steps go up or down, and how many go left or right?",
        "For each goal, find the difference in rows and the difference in columns. Make both "
        "positive, and add them. Return the smallest of those sums.",
    ],
    mistakes=[first_goal_only, forgets_abs, measures_a_straight_line],
    blanks=["abs(row - r) + abs(col - c)", "min(steps)"],
)

# --- A* ---


def a_star(m: Any) -> Route:
    """A path of the lowest cost, found by looking toward the goal first."""
    waiting = [(0, [m.start])]
    best = {m.start: 0}
    while waiting:
        path = waiting.pop(0)[1]
        here = path[-1]
        if here in m.goals:
            return path
        for cell in m.neighbors(here):
            cost = best[here] + m.cost(cell)
            if cell not in best or cost < best[cell]:
                best[cell] = cost
                waiting.append((cost + steps_left(cell, m.goals), path + [cell]))
        waiting.sort()
    return []


def looks_too_far(m: Maze, expanded: list[Cell]) -> str | None:
    """However it settles ties, A* expands no cell whose priority is above the cheapest cost."""
    costs = costs_from_start(m)
    lowest = min(costs.get(goal, math.inf) for goal in m.goals)
    for cell in expanded:
        cost = costs.get(cell, 0)
        priority = cost + steps_left(cell, m.goals)
        if priority > lowest and cost != lowest:  # so that every Dijkstra search fails alike
            return (
                f"Your path is a cheapest one, but A* would not have expanded {cell}. Its cost so "
                f"far plus its steps left is {priority:g}, and a goal is reached for {lowest:g}."
            )
    return None


def costs_from_start(m: Maze) -> dict[Cell, float]:
    """The lowest cost of each cell. It calls no ready-made search, since a check watches those."""
    costs: dict[Cell, float] = {m.hero: 0}
    waiting = [m.hero]
    while waiting:
        cheaper = cheaper_ways(m, waiting.pop(0), costs)
        costs |= cheaper
        waiting += cheaper
    return costs


def has_no_estimate(m: Maze) -> Route:
    """Your paths are the cheapest, but the search spreads in all directions, as Dijkstra's does.
    The priority needs the estimate too."""
    return cheapest(m)


def keeps_the_first_way(m: Any) -> Route:
    """Your search keeps the first way that it finds to a square, but a cheaper one may come later.
    Take the new way too, when `cost < best[cell]`."""
    waiting, best = [(0, [m.start])], {m.start: 0}
    while waiting:
        path = waiting.pop(0)[1]
        if path[-1] in m.goals:
            return path
        for cell in m.neighbors(path[-1]):
            if cell not in best:
                best[cell] = best[path[-1]] + m.cost(cell)
                waiting.append((best[cell] + steps_left(cell, m.goals), path + [cell]))
        waiting.sort()
    return []


A_STAR = Exercise(
    "A* search",
    a_star,
    partial(cheapest_cases, looks_too_far),
    [
        "In `cheapest`, one number is both a path's cost and its priority. Here they differ.",
        "Search as in `cheapest`. The priority of a longer path is its cost plus the estimate "
        "from its new last square. `best` keeps the cost alone.",
    ],
    mistakes=[has_no_estimate, keeps_the_first_way],
    blanks=["best[here] + m.cost(cell)", "cost < best[cell]", "cost + steps_left(cell, m.goals)"],
    ready_made=READY_MADE,
)
