"""Jump point search: A* that skips the cells where nothing can happen.

On open ground, many paths tie. It is enough to follow just one kind: those that *sweep* first and
then run straight. A sweep is a diagonal, or on a map without diagonals a step left or right. Such a
path needs to turn only where it has just passed the end of a wall: a *jump point*. So numpy works
out, once for each map, how far every cell is from the next jump point or wall in each direction,
and the search leaps from one to the next. Every step must cost the same, so mud rules it out.

Cells are numbered row by row inside a frame of walls, and a direction is a difference of numbers.
"""

import math
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from gamekit.game import Cell
from gamekit.games.maze.maps import WALL
from gamekit.games.maze.rules import Maze, Route
from gamekit.search import path_to

Mask = NDArray[np.bool_]
Way = tuple[int, memoryview, int, int, float, bool]  # step, leaps, down, right, cost, a sweep?

ROUNDING = 1e-9  # costs that differ by less than this are the same
NUDGE = 1 + 1e-12  # on the estimate, so that ties go to the cell nearer the goal


def ahead(cells: Mask, step: int) -> Mask:
    """For each cell, the value of the one that is `step` further."""
    return np.roll(cells, -step)


def leaps(enterable: Mask, stops: Mask, step: int) -> NDArray[np.int32]:
    """For each cell, the steps to the next of the `stops`; or minus the steps free of a wall."""
    if step < 0:
        return leaps(enterable[::-1], stops[::-1], -step)[::-1].copy()
    count = len(stops) // step + 2
    # In rows of length `step`, going on in this direction is going down a column.
    enter, stop = (
        np.pad(a, (0, count * step - len(a))).reshape(count, step) for a in (enterable, stops)
    )
    place = np.arange(count, dtype=np.int32)[:, None]
    # Each stop or wall as one number: twice its place, and odd if it can be entered.
    events = np.where(stop | ~enter, (place << 1) | enter, 2 * count)
    following = np.minimum.accumulate(events[:0:-1])[::-1]
    steps = (following >> 1) - place[:-1]
    return np.where(following & 1, steps, 1 - steps).ravel()[: len(stops)]


class Tables:
    def __init__(self, grid: tuple[str, ...], diagonal: bool) -> None:
        letters = np.frombuffer("".join(grid).encode(), np.uint8).reshape(len(grid), -1)
        free = np.pad(letters != ord(WALL), 1).ravel()
        self.free, self.width = free.tobytes(), (width := len(grid[0]) + 2)
        sides = {width: (1, -1), -width: (1, -1)}
        if diagonal:
            sides |= {1: (width, -width), -1: (width, -width)}
            sweeps = {down + right: (down, right) for down in (width, -width) for right in (1, -1)}
        else:
            sweeps = {1: (width, -width), -1: (width, -width)}
        tables = {}
        for step, (a, b) in sides.items():
            wall_ends = [ahead(free, side) & ~ahead(free, side - step) for side in (a, b)]
            tables[step] = leaps(free, wall_ends[0] | wall_ends[1], step)
        for step, (a, b) in sweeps.items():
            enterable = free & ahead(free, -a) & ahead(free, -b) if diagonal else free
            tables[step] = leaps(enterable, (tables[a] > 0) | (tables[b] > 0), step)

        def way(step: int) -> Way:
            down = round(step / width)
            right = step - down * width
            return step, tables[step].data, down, right, math.hypot(down, right), step in sweeps

        # After each kind of step: the ways that always go on, and those that open at a wall's end.
        self.onward = {0: [way(step) for step in tables]}
        self.onward |= {
            step: [way(one) for one in (step, *sweeps.get(step, ()))] for step in tables
        }
        self.turns: dict[int, list[tuple[int, list[Way]]]] = {step: [] for step in self.onward}
        for step in sides:
            for side in sides[step]:
                self.turns[step].append(
                    (side, [way(one) for one in (side, step + side) if one in tables])
                )


tables_for = lru_cache(maxsize=2)(Tables)


def search(m: Maze, goal: Cell) -> tuple[Route, list[Cell]]:
    """A cheapest path to `goal` with every cell filled in, and the cells that were expanded."""
    tables = tables_for(m.grid, m.diagonal)
    free, width, saving = tables.free, tables.width, 2 - math.sqrt(2) if m.diagonal else 0
    start, end = ((row + 1) * width + col + 1 for row, col in (m.hero, goal))
    goal_row, goal_col = divmod(end, width)
    heap, spent = [(0.0, 0.0, start, 0)], {start: 0.0}
    came_from = {start: start}
    done: dict[int, bool] = {}  # in order, unlike a set
    while heap:
        _, _, here, arrival = heappop(heap)
        if here == end:
            break
        if here in done:
            continue
        done[here] = True
        ways, so_far = tables.onward[arrival], spent[here]
        for side, more in tables.turns[arrival]:
            if free[here + side] and not free[here + side - arrival]:
                ways = ways + more
        rows, cols = goal_row - here // width, goal_col - here % width
        for step, table, down, right, cost, is_sweep in ways:
            if not (leap := table[here]):
                continue
            # Stop early on reaching the goal; or on a sweep, on coming into line with it.
            level = 0
            if down and right:
                level = min(rows * down, cols * right)
            elif is_sweep or not (cols if down else rows):
                level = rows * down + cols * right
            if 0 < level <= abs(leap):
                leap = level
            elif leap < 0:
                continue
            there, total = here + leap * step, so_far + leap * cost
            if there not in spent or total < spent[there] - ROUNDING:
                spent[there], came_from[there] = total, here
                tall, wide = abs(rows - leap * down), abs(cols - leap * right)
                left = tall + wide - saving * (tall if tall < wide else wide)
                heappush(heap, (total + left * NUDGE, left, there, step))
    expanded = [divmod(number - width - 1, width) for number in done]
    return filled_in(end, came_from, width) if end in spent else [], expanded


def filled_in(end: int, came_from: dict[int, int], width: int) -> Route:
    """Every cell of the path to `end`, of which `came_from` holds only the corners."""
    corners = path_to(end, came_from)
    numbers = corners[:1]
    for a, b in pairwise(corners):
        steps = max(abs(b // width - a // width), abs(b % width - a % width))
        step = (b - a) // steps
        numbers += range(a + step, b + step, step)
    return [divmod(number - width - 1, width) for number in numbers]
