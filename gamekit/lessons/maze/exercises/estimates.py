"""Exercises on a sense of direction: how far a goal is, and the search that uses that."""

import math
from functools import partial
from typing import Any

from gamekit import search
from gamekit.game import Cell
from gamekit.games.maze.rules import Maze, Route
from gamekit.lessons.maze.exercises.mazes import READY_MADE, by_method, random_mazes, sketches
from gamekit.lessons.maze.exercises.searches import cheapest, cheapest_cases
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, by_size, value_case

# --- An estimate for A* ---


def steps_left(cell: Cell, goals: list[Cell]) -> int:
    """The steps from `cell` to the nearest goal, if there were no walls."""
    row, col = cell
    steps = []
    for r, c in goals:
        steps.append(abs(row - r) + abs(col - c))
    return min(steps)


def steps_cases() -> list[Case]:
    small = sketches(["S.G", "G.S", "S../..G", ".G/../S.", "G.../..#S", "G...S.G", "G.S...G"])
    small += [
        *sketches(["S..G/..../G...", "S..G/..../..G.", ".G../..../G..S"]),
        small[0].between(goal=small[0].hero),
    ]
    return [steps_case(m) for m in small] + by_size(map(steps_case, random_mazes()))


def steps_case(m: Maze) -> Case:
    goals = list(m.goals)
    return value_case((m.hero, goals), steps_left(m.hero, goals), board=m)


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
    "An estimate for A*",
    steps_left,
    steps_cases,
    [
        "With no walls, how many steps go up or down, and how many go left or right?",
        "For each goal, add the rows between to the columns between. Neither may be negative. "
        "Return the smallest of those sums.",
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


def a_star_cases() -> list[Case]:
    return [
        by_method(case, partial(looks_too_far, costs_from_start(*case.args)))
        for case in cheapest_cases()
    ]


def looks_too_far(costs: dict[Cell, float], m: Maze, expanded: list[Cell]) -> str | None:
    """However it settles ties, A* expands no cell whose priority is above the cheapest cost."""
    lowest = min(costs.get(goal, math.inf) for goal in m.goals)
    for cell in expanded:
        cost = costs.get(cell, 0)
        priority = cost + steps_left(cell, list(m.goals))
        if priority > lowest and cost != lowest:  # so that every Dijkstra search fails alike
            return (
                f"Your path is a cheapest one, but A* would not have expanded {cell}. Its cost so "
                f"far plus its steps left is {priority:g}, and a goal is reached for {lowest:g}."
            )
    return None


def costs_from_start(m: Maze) -> dict[Cell, float]:
    costs: dict[Cell, float] = {}

    def priority(cell: Cell, spent: float) -> float:
        costs[cell] = spent  # each call for a cell is with a lower cost than the last
        return spent

    search.best_first(m.hero, set(), m.neighbors, m.step_cost, priority)
    return costs


def has_no_estimate(m: Maze) -> Route:
    """Your paths are the cheapest, but the search spreads in all directions, as Dijkstra's does.
    The priority needs the estimate too."""
    return cheapest(m)


def keeps_the_first_way(m: Any) -> Route:
    """Your search keeps the first way that it finds to a cell, but A* may find a cheaper one later.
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
    a_star_cases,
    [
        "In `cheapest`, one number is both a path's cost and its priority. Here they differ.",
        "Search as in `cheapest`. A longer path waits with its cost plus the estimate from its new "
        "last cell. `best` keeps the cost alone.",
    ],
    mistakes=[has_no_estimate, keeps_the_first_way],
    blanks=["best[here] + m.cost(cell)", "cost < best[cell]", "cost + steps_left(cell, m.goals)"],
    ready_made=READY_MADE,
)
