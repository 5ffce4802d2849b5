"""Exercises on the original's own design: a search that backtracks, and its optimiser."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from typing import Any

from gamekit.games.maze import original, players
from gamekit.games.maze.players import Search
from gamekit.games.maze.rules import Maze, Route
from gamekit.games.maze.solver import as_path
from gamekit.lessons.maze.exercises.mazes import (
    READY_MADE,
    alike_by_fault,
    by_method,
    path_case,
    path_picture,
    search_mazes,
    sketches,
)
from gamekit.lessons.maze.exercises.searches import depth_first, turns_back_early
from gamekit.teach import Exercise
from gamekit.teach.cases import Case

# --- Backtracking ---


def backtrack(m: Any) -> Route:
    """Some path from the start to a goal, or [] if there is none."""
    path = [m.start]
    visited = {m.start}
    while path:
        here = path[-1]
        if here in m.goals:
            return path
        new = []
        for cell in m.neighbors(here):
            if cell not in visited:
                new.append(cell)
        if new:
            visited.add(new[0])
            path.append(new[0])
        else:
            path.pop()
    return []


def backtrack_cases() -> list[Case]:
    mazes = search_mazes(field_size=12)
    cases = (path_case(m, backtrack(m), repeats, "number of repeated cells") for m in mazes)
    return [by_method(case, turns_back_early) for case in cases]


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
    """You return `[]` for every maze. `m.goals` is a list, so test a cell with `in m.goals`."""
    return []


BACKTRACK = Exercise(
    "Backtracking",
    backtrack,
    backtrack_cases,
    [
        "The path is the string, and you stand at its last cell. What happens to the list when you "
        "step forward? And when you step back? A cell that you leave stays visited.",
        "Begin with only the start in the path, and mark it as visited. While the path has cells, "
        "look at its last one. If that is a goal, you are done. If it has a neighbour that is not "
        "visited, mark one and add it to the path. If not, take the last cell off the path.",
    ],
    mistakes=[never_steps_back, never_finds_a_goal],
    blanks=["here in m.goals", "cell not in visited", "path.append(new[0])", "path.pop()"],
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
    mazes = [
        m for m in [*sketches(bends), *search_mazes(field_size=4)] if m.shape[0] * m.shape[1] <= 35
    ]
    paths = {(m, tuple(find(m))): None for m in mazes for find in (backtrack, depth_first)}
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
            return "No two cells in one row or column give a shortcut, so `path` must not change."
        return "That is not `path` with just one piece replaced by a shorter one from `search`."

    picture = partial(path_picture, m, right[0])
    return alike_by_fault(Case((m, path, players.original), right[0], fault, picture, m))


def only_along_rows(m: Maze, path: Route, search: Search) -> Route:
    """You find the shortcuts between cells in one row, but miss those in one column."""
    return next(every_shortcut(m, path, columns=False), path)


SHORTCUT = Exercise(
    "The optimiser's shortcut",
    shortcut,
    shortcut_cases,
    [
        "Think of two places `i` and `j` in the path. The new path has three pieces: what comes "
        "before `i`, the new way, and what comes after `j`. The new way includes both its ends.",
        "Loop over every place `i`, and every later place `j`. If the two cells share a row or a "
        "column, search between them. If that way has fewer cells than the path has from `i` to "
        "`j`, join the three pieces and return them. After the loops, return the old path.",
    ],
    mistakes=[only_along_rows],
    blanks=["a[0] == b[0] or a[1] == b[1]", "j - i + 1", "path[:i]", "path[j + 1 :]"],
    ready_made=[original.optimize],
)
