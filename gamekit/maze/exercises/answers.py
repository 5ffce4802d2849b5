"""One right answer to each exercise of the maze lesson.

An exercise's maze always has a start, which the type `Maze` cannot promise: hence `m: Any`.
"""

import heapq
from collections import deque
from typing import Any

from gamekit.game import Cell
from gamekit.picture import Point


def center(cell: Cell, size: float) -> Point:
    """The pixel (x, y) in the middle of a cell."""
    row, col = cell
    return (col + 0.5) * size, (row + 0.5) * size


def neighbors(grid: list[str], cell: Cell) -> list[Cell]:
    """The cells beside `cell` that are on the map and are not walls."""
    row, col = cell
    sides = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    return [
        (r, c)
        for r, c in sides
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != "#"
    ]


def copy_grid(grid: list[list[int]]) -> list[list[int]]:
    """A copy that shares no row with `grid`."""
    return [list(row) for row in grid]


def glide(start: float, end: float, frames: int) -> list[float]:
    """Where the line's tip is after each frame."""
    return [start + (end - start) * frame / frames for frame in range(1, frames + 1)]


def shortest(m: Any) -> list[Cell]:
    """A path of the fewest steps, or [] if there is none."""
    queue = deque([[m.start]])
    seen = {m.start}
    while queue:
        path = queue.popleft()
        if path[-1] in m.goals:
            return path
        for neighbor in m.neighbors(path[-1]):
            if neighbor not in seen:
                seen.add(neighbor)
                queue.append([*path, neighbor])
    return []


def steps_left(cell: Cell, goals: list[Cell]) -> int:
    """The steps from `cell` to the nearest goal, if there were no walls."""
    row, col = cell
    return min(abs(row - r) + abs(col - c) for r, c in goals)


def cheapest(m: Any) -> list[Cell]:
    """A path of the lowest cost, or [] if there is none."""
    heap = [(0.0, [m.start])]
    done = set()
    while heap:
        cost, path = heapq.heappop(heap)
        if path[-1] in m.goals:
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for neighbor in m.neighbors(path[-1]):
                heapq.heappush(heap, (cost + m.cost(neighbor), [*path, neighbor]))
    return []


def count_shortest(m: Any) -> int:
    """How many different paths of the fewest steps lead to the goal."""
    ways: dict[Cell, int] = {m.start: 1}  # for the cells at one distance from the start
    seen = set(ways)
    while ways and m.goals[0] not in ways:
        further: dict[Cell, int] = {}
        for cell, count in ways.items():
            for neighbor in m.neighbors(cell):
                if neighbor not in seen:
                    further[neighbor] = further.get(neighbor, 0) + count
        seen.update(further)
        ways = further
    return ways.get(m.goals[0], 0)
