"""The maze lesson's exercises, with their hints."""

from functools import partial

from gamekit.maze.exercises import answers, checks
from gamekit.teach import Exercise

center = Exercise(
    "The centre of a cell",
    answers.center,
    checks.center_cases,
    [
        "x grows to the right, like the column. y grows downward, like the row.",
        "Column `col` begins at x = `col * size`. Its middle is half a square further.",
    ],
)
neighbors = Exercise(
    "Neighbours",
    answers.neighbors,
    checks.neighbor_cases,
    [
        "List the four cells beside `(row, col)`, then keep the ones that pass two tests.",
        "Test `0 <= r < len(grid)` and `0 <= c < len(grid[0])` before you look at `grid[r][c]`.",
    ],
)
copy_grid = Exercise(
    "A real copy",
    answers.copy_grid,
    checks.copy_cases,
    [
        "`list(grid)` makes a new outer list that holds the same old rows.",
        "Build a new list, and put `list(row)` into it for each row.",
    ],
)
glide = Exercise(
    "A line that arrives",
    answers.glide,
    checks.glide_cases,
    [
        "Work out each position from `start` afresh, so that no error can add up.",
        "After frame `i` the tip has covered `i / frames` of `end - start`; `i` counts from 1.",
    ],
)
shortest = Exercise(
    "Breadth-first search",
    answers.shortest,
    partial(checks.path_cases, muddy=False),
    [
        "Start with `queue = [[m.start]]` and `seen = {m.start}`, and loop `while queue:`.",
        "Take `path = queue.pop(0)`. If `path[-1]` is in `m.goals`, return it. Otherwise append "
        "`path + [n]` for each `n` in `m.neighbors(path[-1])` not in `seen`, and do `seen.add(n)`.",
    ],
)
steps_left = Exercise(
    "An estimate for A*",
    answers.steps_left,
    checks.steps_cases,
    [
        "With no walls, the steps to one goal are the rows between plus the columns between.",
        "Take the `min`, over the goals `(r, c)`, of `abs(row - r) + abs(col - c)`.",
    ],
)
cheapest = Exercise(
    "Dijkstra's search",
    answers.cheapest,
    partial(checks.path_cases, muddy=True),
    [
        "Keep `(cost, path)` pairs in a list, with `heapq.heappush` and `heapq.heappop`.",
        "Test for the goal, and mark a cell as done, when its path comes out of the heap.",
    ],
    stretch=True,
)
count_shortest = Exercise(
    "Count the shortest paths",
    answers.count_shortest,
    checks.count_cases,
    [
        "There can be billions, so count them without listing them.",
        "The ways to reach a cell are the sum of the ways to reach its neighbours one step nearer.",
    ],
    stretch=True,
)

ALL = [center, neighbors, copy_grid, glide, shortest, steps_left, cheapest, count_shortest]

__all__ = ["ALL", *(exercise.answer.__name__ for exercise in ALL)]
