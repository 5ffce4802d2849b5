"""Exercises on search: any path, the shortest, the cheapest, and how many shortest there are.

An exercise's maze always has a start, which the type `Maze` cannot promise: hence `m: Any`.
"""

from dataclasses import replace
from typing import Any

from gamekit.game import Cell
from gamekit.games.maze import players
from gamekit.games.maze.rules import Maze, Route
from gamekit.lessons.maze.exercises.mazes import (
    MUD_FIRST,
    READY_MADE,
    by_method,
    counting_calls,
    path_case,
    search_mazes,
    sketches,
)
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, value_case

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
    mazes = search_mazes(field_size=12)
    cases = (path_case(m, depth_first(m), lambda path: 0, "length") for m in mazes)
    return [by_method(case, turns_back_early) for case in cases]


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
    """You look only for the first goal, and any goal will do. Test a cell with `in m.goals`."""
    return depth_first(m.between(goal=m.goals[0]))


DEPTH_FIRST = Exercise(
    "Depth-first search",
    depth_first,
    depth_first_cases,
    [
        "`waiting` is a list of paths, so it is a list of lists. Which one path waits at first? A "
        "longer path must be a new list, since several can grow from one path.",
        "While a path is waiting, take out the newest. If it ends at a goal, return it. If not, go "
        "through the neighbours of its last cell. Mark each new one as seen, and add a longer "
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
    mazes = search_mazes(field_size=12)
    return [path_case(m, players.bfs(m), steps_in, "number of steps") for m in mazes]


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
    """You go to the first goal, even when another is nearer. Test a cell with `in m.goals`."""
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
    """You leave out every cell that is in `best`. Keep one if the way through `here` is cheaper."""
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


def cheapest_cases() -> list[Case]:
    mazes = search_mazes(field_size=12, small=MUD_FIRST)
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
        "Start from `shortest`. What must wait beside each path, so that sorting brings the "
        "cheapest to the front? And what does `best` tell you that `seen` did not?",
        "At first the start costs 0, and its path waits in a pair with that cost. On each turn, "
        "take out the cheapest pair, and stop if its path ends at a goal. Otherwise find the "
        "cheaper ways from its last cell, as in `cheaper_ways`. Note each in `best`, and let its "
        "longer path wait with its cost.",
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


COUNT_SHORTEST = Exercise(
    "Count the shortest paths",
    count_shortest,
    count_cases,
    [
        "There can be billions, so count them without listing them.",
        "The ways to reach a cell are the sum of the ways to reach its neighbours one step nearer.",
    ],
    stretch=True,
    mistakes=[counts_only_one],
)
