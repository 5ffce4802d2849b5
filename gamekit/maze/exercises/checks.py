"""The cases that check the maze lesson's exercises, and the mistakes that they recognise."""

import copy
import math
from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

from gamekit.game import Cell
from gamekit.maze import draw, players
from gamekit.maze.exercises import answers
from gamekit.maze.formats.reading import parse
from gamekit.maze.generate import new
from gamekit.maze.rules import Maze
from gamekit.maze.solver import as_path, recording
from gamekit.picture import Circle, Line, Picture, palette
from gamekit.teach.cases import Case, cells_case, close, marks, value_case


def sketch(rows: str) -> Maze:
    return parse(rows.replace("/", "\n"))


def center_cases() -> Iterator[Case]:
    for (row, col), size in product([(0, 0), (0, 2), (2, 1)], [48, 10, 25]):
        x, y = answers.center((row, col), size)
        mistakes = [
            ((y, x), "x and y are swapped: x comes from the column, and y from the row."),
            ((col * size, row * size), "That is the cell's top left corner. Add half a square."),
        ]
        picture = partial(center_picture, (row, col), size)
        # On a square of an odd size, the whole pixel beside the exact centre is right too.
        yield value_case(((row, col), size), (x, y), mistakes, picture, tolerance=size % 2 / 2)


def center_picture(cell: Cell, size: int, got: Any) -> Picture:
    m = Maze(("....",) * 3, cell)
    cells = draw.cells_of(m)
    x, y = (cells.margin + value * cells.size / size for value in got or (-size, -size))
    return draw.picture(m).plus([Circle(x, y, 5, palette.RED)])


def neighbor_cases() -> Iterator[Case]:
    mazes = [sketch(rows) for rows in (".../.../...", ".#./.../#..", "..#~./.~...", "../#./../.#")]
    for m in mazes:
        every = sorted(
            product(range(m.shape[0]), range(m.shape[1])), key=lambda cell: cell != (1, 1)
        )
        for cell in filter(m.is_open, every):
            picture = partial(neighbor_picture, m.between(start=cell))
            why_not = partial(not_a_neighbor, m)
            yield cells_case((list(m.grid), cell), m.neighbors(cell), why_not, picture)


def not_a_neighbor(m: Maze, cell: Cell) -> str:
    if not m.holds(cell):
        return "is off the map. Python reads index -1 as the last one, so check for it yourself"
    return "is not one step up, down, left or right" if m.is_open(cell) else "is a wall"


def neighbor_picture(m: Maze, got: Any) -> Picture:
    return draw.picture(m).plus(marks(draw.cells_of(m), got, m.neighbors(m.hero)))


def copy_cases() -> Iterator[Case]:
    for wanted in ([[2]], [[2, 1], [1, 4]], [[5, 2, 4], [1, 1, 3]], [[2], [2], [2]]):
        grid = copy.deepcopy(wanted)
        yield Case(
            (grid,), wanted, partial(copy_fault, grid, wanted), trial=lambda f, _, g=grid: f(g)
        )


def copy_fault(grid: list[list[int]], wanted: list[list[int]], got: Any) -> str | None:
    if [list(row) for row in got] != wanted or grid != wanted:
        return "The copy must hold the same numbers, and `grid` must keep its own."
    if got is grid:
        return "That is `grid` itself, not a copy."
    if any(row is original for row in got for original in grid):
        return "The outer list is new, but its rows are `grid`'s own. Copy each row too."
    if any(isinstance(row, tuple) for row in got):
        return "A tuple cannot be changed, so the rows must be lists."
    if len({id(row) for row in got}) < len(wanted):
        return "Several rows of the copy are one and the same list. Make a new list for each."
    return None


def glide_cases() -> Iterator[Case]:
    for start, end, frames in [
        (0, 30, 3),
        (0, 30, 4),
        (15, 45, 9),
        (45, 15, 9),
        (5, 5, 2),
        (0, 3, 6),
    ]:
        wanted = answers.glide(start, end, frames)
        yield Case((start, end, frames), wanted, partial(glide_fault, wanted))


def glide_fault(wanted: list[float], got: Any) -> str | None:
    if len(got) != len(wanted):
        return (
            f"Give one position for each of the {len(wanted)} frames: the end, but not the start."
        )
    if not close(got[-1], wanted[-1]):
        return f"The line stops at {got[-1]:g}, not at {wanted[-1]:g}. {glide_cause(wanted, got)}"
    # Rounding each position to a whole pixel is fine: that error does not add up.
    return None if close(got, wanted, 0.999) else "The steps are not all the same length."


def glide_cause(wanted: list[float], got: Any) -> str:
    if close(got[1:], wanted[:-1]):
        return "It is one frame behind: count the frames from 1."
    if close(got[0], wanted[0], 0.999):
        return "Is something rounded down?"
    return "Does it set out from `start`, and toward `end`?"


SMALL = ["SG", "S.G", "G./.S", "S#G", "S../.#./..G", ".S../.##./.G..", "..S./.##./..G.", "G..S.G"]
MUDDY = ["S~G/...", "S~G/.#./.#./...", "S~.G/.~../....", "G~S...G"]


def mazes(muddy: bool) -> Iterator[Maze]:
    yield from map(sketch, SMALL + MUDDY * muddy)
    yield sketch("S.").between(goal=(0, 0))
    yield sketch("S.#./..#G")
    for size, seed in product([4, 6, 9], range(8)):
        yield new(size, size + 2, "scattered", walls=0.2, mud=0.3 * muddy, seed=seed)


def path_cases(muddy: bool) -> Iterator[Case]:
    for m in mazes(muddy):
        best = players.dijkstra(m)
        fault, picture = partial(path_fault, m, m.path_cost(best), muddy), partial(path_picture, m)
        yield Case((recording(m, []),), best, fault, picture, none_is_an_answer=not best)


def path_fault(m: Maze, best: float, muddy: bool, got: Any) -> str | None:
    if got is None:
        return "There is no way here, so the loop ran out. After it, `return []`."
    if isinstance(got, tuple) and len(got) == 2 and isinstance(got[0], int | float):
        return "Return the path alone, without its cost."
    try:
        cost = m.path_cost(path := as_path(m, got))
    except ValueError as error:
        return str(error)
    if cost == best:
        return None
    if not path:
        return (
            "The start is a goal: the path is that one cell."
            if m.over
            else "There is a path, but yours is empty. Do you test the last cell with `in m.goals`?"
        )
    if len(m.goals) > 1:
        return "Another goal is better. Test the last cell with `in m.goals`."
    if muddy:
        return f"Your path costs {cost:g}, and {best:g} is possible. Is the cheapest taken first?"
    return f"Your path has {cost:g} steps, and {best:g} will do. Is the oldest path taken first?"


def path_picture(m: Maze, got: Any) -> Picture:
    """The student's path in red, over a right one in green."""
    best = [draw.cells_of(m).center(cell) for cell in players.dijkstra(m)]
    under = [Line(best, palette.mix(palette.GREEN, palette.PAPER, 0.5), 20)]
    return draw.picture(m, [tuple(cell) for cell in got or []], under)


def steps_cases() -> Iterator[Case]:
    for rows in [
        "S.G",
        "G.S",
        "S../..G",
        ".G/../S.",
        "G.../..#S",
        "G...S.G",
        "..G/.../S../G..",
        "G.S...G",
        "G.../..SG/..../G...",
    ]:
        m = sketch(rows)
        gaps = [(row - m.hero[0], col - m.hero[1]) for row, col in m.goals]
        down, right = gaps[0]
        signed = "A difference can be negative: use `abs` on each."
        mistakes = [
            (abs(down) + abs(right), "That is the first goal. Another one is nearer."),
            (sum(map(abs, gaps[-1])), "That is the last goal. Another one is nearer."),
            (down + right, signed),
            (-down - right, signed),
            (math.hypot(down, right), "That is as the crow flies. The hero cannot cut across."),
        ]
        wanted = answers.steps_left(m.hero, list(m.goals))
        yield value_case((m.start, list(m.goals)), wanted, mistakes, board=m)


def count_cases() -> Iterator[Case]:
    field = new(18, 18, "scattered", walls=0, seed=0)  # too many paths to list one by one
    for m in [*(m for m in mazes(muddy=False) if len(m.goals) == 1), field]:
        mistakes = [
            (1, "There is more than one. Add up the ways into a cell from all its neighbours.")
        ]
        wanted = answers.count_shortest(m)
        yield value_case((m,), wanted, mistakes * (wanted > 1), board=m)
