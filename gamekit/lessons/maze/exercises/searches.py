"""Exercises on search without costs: backtracking, shortcuts, depth-first and breadth-first.

An exercise's maze always has a start, which the type `Maze` cannot promise: hence `m: Any`.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import Any

from gamekit.game import Cell
from gamekit.games.maze import players
from gamekit.games.maze.players import Search
from gamekit.games.maze.rules import Maze, Route
from gamekit.games.maze.solver import as_path
from gamekit.lessons.maze.exercises import mazes
from gamekit.lessons.maze.exercises.mazes import READY_MADE, path_case, search_mazes
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, value_case

# --- Backtracking ---


def backtrack(m: Any) -> Route:
    """Some path from the start to a goal, or [] if there is none."""
    path = [m.start]
    visited = {m.start}
    while path and path[-1] not in m.goals:
        new = [cell for cell in m.neighbors(path[-1]) if cell not in visited]
        if new:
            visited.add(new[0])
            path.append(new[0])
        else:
            path.pop()
    return path


def backtrack_cases() -> list[Case]:
    unit = "number of repeated squares"
    return [path_case(m, backtrack(m), repeats, unit, turns_back_early) for m in search_mazes()]


def repeats(path: Route) -> int:
    return len(path) - len(set(path))


def never_steps_back(m: Maze) -> Route:
    """Your search gives up at the first dead end. Step back, and look for another way."""
    path = [m.hero]
    while path[-1] not in m.goals:
        if not (new := [cell for cell in m.neighbors(path[-1]) if cell not in path]):
            return []
        path.append(new[0])
    return path


def never_finds_a_goal(m: Maze) -> Route:
    """You return `[]` for every maze. `m.goals` is a list, so test a square with `in m.goals`."""
    return []


BACKTRACK = Exercise(
    "Backtracking",
    backtrack,
    backtrack_cases,
    [
        "The path is the string, and you stand at its end. What happens to the list when you "
        "step forward? And when you step back? A square that you leave stays visited.",
        "Begin with only the start in the path, and mark it as visited. While it is not empty, "
        "look at its last square. If that is a goal, stop. If it has a neighbour that is not "
        "visited, mark one and add it to the path. If not, take the last square off the path.",
    ],
    mistakes=[never_steps_back, never_finds_a_goal],
    blanks=["path[-1] not in m.goals", "cell not in visited", "path.append(new[0])", "path.pop()"],
    ready_made=READY_MADE,
)

# --- The optimiser ---


def shortcut(m: Maze, path: Route, search: Search) -> Route:
    """`path` with one piece replaced by a shorter one, or `path` itself if no pair helps."""
    for i in range(len(path)):
        for j in range(i + 1, len(path)):
            a, b = path[i], path[j]
            if a[0] == b[0] or a[1] == b[1]:
                piece = search(m.between(a, b))
                if len(piece) < j - i + 1:
                    return path[:i] + piece + path[j + 1 :]
    return path


def every_shortcut(m: Maze, path: Route, columns: bool = True) -> Iterator[Route]:
    for (i, a), (j, b) in combinations(enumerate(path), 2):
        if a[0] == b[0] or (columns and a[1] == b[1]):
            spliced = path[:i] + players.original(m.between(a, b)) + path[j + 1 :]
            if len(spliced) < len(path):
                yield spliced


def shortcut_cases() -> list[Case]:
    bends = ["SG/..", "S./G.", "..../S#.G/.#../....", "S.../..#./..G.", ".S./.#./..G"]
    bends += [rows[::-1] for rows in bends]  # the same, upside down
    small = [m for m in mazes.sketches(bends) + search_mazes(4) if math.prod(m.shape) <= 35]
    paths = {(m, tuple(find(m))): None for m in small for find in (backtrack, depth_first)}
    return [shortcut_case(m, list(path)) for m, path in paths if 0 < len(path) <= 14]


def shortcut_case(m: Maze, path: Route) -> Case:
    right = list(every_shortcut(m, path)) or [path]

    def fault(got: Any) -> str | None:
        try:
            answer = as_path(m, got)
        except ValueError as error:
            return f"{str(error).split('. ')[0]}. The new path must still lead from start to goal."
        if answer in right:
            return None
        if answer == path:
            return "You left the path as it was, but a shortcut exists. The green line takes it."
        if right == [path]:
            return "No two squares in one row or column give a shortcut, so `path` must not change."
        return "That is not `path` with just one piece replaced by a shorter one from `search`."

    picture = partial(mazes.path_picture, m, right[0])
    return mazes.alike_by_fault(Case((m, path, players.original), right[0], fault, picture, m))


def only_along_rows(m: Maze, path: Route, search: Search) -> Route:
    """You find the shortcuts between squares in one row, but miss those in one column."""
    return next(every_shortcut(m, path, columns=False), path)


SHORTCUT = Exercise(
    "The optimiser's shortcut",
    shortcut,
    shortcut_cases,
    [
        "Take two indexes `i` and `j` of the path. The new path has three pieces: what comes "
        "before `i`, the new way, and what comes after `j`. The new way includes both its ends.",
        "Loop over every index `i`, and every later index `j`. If the two squares share a row or a "
        "column, search between them. If that way has fewer squares than the path has from `i` to "
        "`j`, join the three pieces and return them. After the loops, return the old path.",
    ],
    mistakes=[only_along_rows],
    blanks=["a[0] == b[0] or a[1] == b[1]", "j - i + 1", "path[:i]", "path[j + 1 :]"],
    ready_made=[players.optimized],
)


# --- Depth-first search ---


def depth_first(m: Any) -> Route:
    """Some path from the start to a goal, or [] if there is none."""
    waiting = [[m.start]]
    seen = {m.start}
    while waiting:
        path = waiting.pop()
        here = path[-1]
        if here in m.goals:
            return path
        for cell in m.neighbors(here):
            if cell not in seen:
                seen.add(cell)
                waiting.append(path + [cell])
    return []


def depth_first_cases() -> list[Case]:
    return [
        path_case(m, depth_first(m), lambda path: 0, "length", turns_back_early)
        for m in search_mazes()
    ]


def turns_back_early(m: Maze, expanded: list[Cell]) -> str | None:
    """A search may mark a cell when it finds it or when it expands it. Both are depth-first."""
    first_found: dict[Cell, int] = {}  # of the cells that are still waiting
    last_found: dict[Cell, int] = {}
    for turn, here in enumerate(expanded):
        first_found.pop(here, None)
        if newer := [c for c in first_found if first_found[c] > last_found.get(here, turn)]:
            return (
                f"Your path is fine, but the search is not depth-first: it went back to {here} "
                f"while {newer[-1]}, which it found later, was still waiting."
            )
        for cell in m.neighbors(here):
            last_found[cell] = turn
            if cell not in expanded[:turn] and cell not in m.goals:
                first_found.setdefault(cell, turn)
    return None


def takes_the_oldest_path(m: Maze) -> Route:
    """Your search extends the oldest path first. Depth-first takes the newest."""
    return shortest(m)


def seeks_the_first_goal(m: Maze) -> Route:
    """You look only for the first goal, and any goal will do. Test a square with `in m.goals`."""
    return depth_first(m.between(goal=m.goals[0]))


DEPTH_FIRST = Exercise(
    "Depth-first search",
    depth_first,
    depth_first_cases,
    [
        "`waiting` is a list of paths, so it is a list of lists. Which one path waits at first? A "
        "longer path must be a new list, since several can grow from one path.",
        "While a path is waiting, take out the newest. If it ends at a goal, return it. If not, go "
        "through the neighbours of its last square. Mark each new one as seen, and add a longer "
        "path that ends there. If nothing is left waiting, there is no way.",
    ],
    mistakes=[takes_the_oldest_path, seeks_the_first_goal],
    blanks=["[[m.start]]", "waiting.pop()", "here in m.goals", "cell not in seen", "path + [cell]"],
    ready_made=READY_MADE,
)

# --- Breadth-first search ---


def shortest(m: Any) -> Route:
    """A path of the fewest steps, or [] if there is none."""
    waiting = [[m.start]]
    seen = {m.start}
    while waiting:
        path = waiting.pop(0)
        here = path[-1]
        if here in m.goals:
            return path
        for cell in m.neighbors(here):
            if cell not in seen:
                seen.add(cell)
                waiting.append(path + [cell])
    return []


def shortest_cases() -> list[Case]:
    return [path_case(m, players.bfs(m), steps_in, "number of steps") for m in search_mazes()]


def steps_in(path: Route) -> int:
    return len(path) - 1


def takes_the_newest_path(m: Maze) -> Route:
    """Your search extends the newest path first, so it is depth-first. Try short paths first."""
    return depth_first(m)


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
    """You go to the first goal, even when another is nearer. Test a square with `in m.goals`."""
    return shortest(m.between(goal=m.goals[0]))


SHORTEST = Exercise(
    "Breadth-first search",
    shortest,
    shortest_cases,
    [
        "Look at the lengths of the waiting paths. Where in the list are the shortest?",
        "Search as in `depth_first`. New paths join the end of the list and are the longest, so "
        "always take out the path that has waited longest.",
    ],
    mistakes=[takes_the_newest_path, marks_too_late, first_goal_only],
    blanks=["waiting.pop(0)", "cell not in seen", "path + [cell]"],
    ready_made=READY_MADE,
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
    return [replace(case, trial=mazes.counting_calls) for case in cases]


def counts_only_one(m: Maze) -> int:
    """You never count more than one path. Add up the ways into a square from all its neighbours
    that are one step nearer the start."""
    return min(1, count_shortest(m))


COUNT_SHORTEST = Exercise(
    "Count the shortest paths",
    count_shortest,
    count_cases,
    [
        "There can be billions, so count them without listing them.",
        "To count the ways to a square, add up the ways to its neighbours one step nearer.",
    ],
    stretch=True,
    mistakes=[counts_only_one],
)
