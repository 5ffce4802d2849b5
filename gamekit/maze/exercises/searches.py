"""Exercises on search: the shortest path, the cheapest, and how many shortest there are.

An exercise's maze always has a start, which the type `Maze` cannot promise: hence `m: Any`.
"""

import heapq
from dataclasses import replace
from typing import Any

from gamekit.game import Cell
from gamekit.maze import players
from gamekit.maze.exercises.mazes import counting_calls, path_case, search_mazes
from gamekit.maze.rules import Maze, Route
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, value_case

# --- Breadth-first search ---


def shortest(m: Any) -> Route:
    """A path of the fewest steps, or [] if there is none."""
    queue = [[m.start]]
    seen = {m.start}
    while queue:
        path = queue.pop(0)
        if path[-1] in m.goals:
            return path
        for neighbor in m.neighbors(path[-1]):
            if neighbor not in seen:
                seen.add(neighbor)
                queue.append(path + [neighbor])
    return []


def shortest_cases() -> list[Case]:
    mazes = search_mazes(field_size=12)
    return [path_case(m, players.bfs(m), steps_in, "number of steps") for m in mazes]


def steps_in(path: Route) -> int:
    return len(path) - 1


def takes_the_newest_path(m: Maze) -> Route:
    """Your search extends the newest path first, so it is depth-first. Take the oldest, with
    `queue.pop(0)`."""
    stack, seen = [[m.hero]], {m.hero}
    while stack:
        path = stack.pop()
        if path[-1] in m.goals:
            return path
        unseen = [cell for cell in m.neighbors(path[-1]) if cell not in seen]
        seen.update(unseen)
        stack += [path + [cell] for cell in unseen]
    return []


def marks_too_late(m: Maze) -> Route:
    """Your search is right on small mazes, but on open ground its work grows exponentially: many
    paths reach the same cell, and it extends every one of them. Mark a cell as seen as soon as you
    queue a path to it."""
    queue, seen = [[m.hero]], set()
    while queue:
        path = queue.pop(0)
        seen.add(path[-1])
        if path[-1] in m.goals:
            return path
        queue += [path + [cell] for cell in m.neighbors(path[-1]) if cell not in seen]
    return []


def first_goal_only(m: Maze) -> Route:
    """You go to the first goal, even when another is nearer. Test a cell with `in m.goals`."""
    return shortest(m.between(goal=m.goals[0]))


def counts_the_mud(m: Maze) -> Route:
    """That is the cheapest path. Here only the steps count, and a step into mud is one step."""
    return cheapest(m)


SHORTEST = Exercise(
    "Breadth-first search",
    shortest,
    shortest_cases,
    [
        "Start with `queue = [[m.start]]` and `seen = {m.start}`, and loop `while queue:`.",
        "Take `path = queue.pop(0)`. If `path[-1]` is in `m.goals`, return it. Otherwise append "
        "`path + [n]` for each `n` in `m.neighbors(path[-1])` not in `seen`, and do `seen.add(n)`.",
    ],
    mistakes=[takes_the_newest_path, marks_too_late, first_goal_only, counts_the_mud],
)

# --- Dijkstra's search ---


def cheapest(m: Any) -> Route:
    """A path of the lowest cost, or [] if there is none."""
    queue = [(0, [m.start])]
    done = set()
    while queue:
        cost, path = heapq.heappop(queue)
        if path[-1] in m.goals:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for neighbor in m.neighbors(path[-1]):
                heapq.heappush(queue, (cost + m.cost(neighbor), path + [neighbor]))
    return []


def cheapest_cases() -> list[Case]:
    mazes = search_mazes(field_size=12)
    return [path_case(m, players.dijkstra(m), m.path_cost, "cost") for m in mazes]


def ignores_the_mud(m: Maze) -> Route:
    """That is a path of the fewest steps, mud or not. Add up `m.cost` along each path, and take
    the cheapest out of the queue first."""
    return shortest(m)


def cheapest_to_first_goal(m: Maze) -> Route:
    """You go to the first goal, even when another is cheaper. Test a cell with `in m.goals`."""
    return cheapest(m.between(goal=m.goals[0]))


CHEAPEST = Exercise(
    "Dijkstra's search",
    cheapest,
    cheapest_cases,
    [
        "Keep `(cost, path)` pairs in a list, with `heapq.heappush` and `heapq.heappop`.",
        "Test for the goal, and mark a cell as done, when its path comes out of the queue.",
    ],
    stretch=True,
    mistakes=[ignores_the_mud, cheapest_to_first_goal],
)

# --- Count the shortest paths ---


def count_shortest(m: Any) -> int:
    """How many different paths of the fewest steps lead to the first goal."""
    steps = {m.start: 0}
    ways = {m.start: 1}
    queue: list[Cell] = [m.start]
    while queue:
        cell = queue.pop(0)
        for neighbor in m.neighbors(cell):
            if neighbor not in steps:
                steps[neighbor] = steps[cell] + 1
                ways[neighbor] = 0
                queue.append(neighbor)
            if steps[neighbor] == steps[cell] + 1:
                ways[neighbor] += ways[cell]
    return ways.get(m.goals[0], 0)


def count_cases() -> list[Case]:
    cases = [value_case((m,), count_shortest(m), board=m) for m in search_mazes(field_size=18)]
    return [replace(case, trial=counting_calls) for case in cases]


def counts_only_one(m: Maze) -> int:
    """You never count more than one path. Add up the ways into a cell from all its neighbours
    that are one step nearer the start."""
    return min(1, count_shortest(m))


def counts_the_steps(m: Maze) -> int:
    """That is how long a shortest path is, not how many of them there are."""
    return max(0, steps_in(first_goal_only(m)))


COUNT_SHORTEST = Exercise(
    "Count the shortest paths",
    count_shortest,
    count_cases,
    [
        "There can be billions, so count them without listing them.",
        "The ways to reach a cell are the sum of the ways to reach its neighbours one step nearer.",
    ],
    stretch=True,
    mistakes=[counts_only_one, counts_the_steps],
)
