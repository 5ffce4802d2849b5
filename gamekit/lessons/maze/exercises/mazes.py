"""The mazes that the exercises are tried on, and how a search of one is judged."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise, product
from typing import Any

from gamekit import search
from gamekit.game import Cell
from gamekit.games.maze import draw, players
from gamekit.games.maze.formats import parse
from gamekit.games.maze.generate import new
from gamekit.games.maze.maps import MUD
from gamekit.games.maze.rules import Maze, Route
from gamekit.games.maze.solver import as_path, recording, solve
from gamekit.picture import Line, Picture, palette
from gamekit.running.guard import finished
from gamekit.teach.cases import Case, Fault, sketch

SMALL = [
    "SG", "S.G", "G./.S", "S#G", "S../.#./..G", ".S../.##./.G..", "..S./.##./..G.", "G..S.G",
    "G.S..G", "S.#./..#G", "S~G/...", "S~G/.#./.#./...", "S~.G/.~../....", "G~S...G",
    "G#S.G", "G#S/##./G..", "...#G/S....",
]  # fmt: skip
MUD_FIRST = sorted(SMALL, key=lambda rows: MUD not in rows)  # so that stepping shows costs
READY_MADE: list[Callable[..., Any]] = [solve, *players.EVERY]
READY_MADE += [getattr(search, name) for name in search.__all__]
SPARE_CALLS = 100  # a cell may be asked about this often, plus once for each open cell

Method = Callable[[Maze, list[Cell]], str | None]  # what is wrong with the cells expanded, if any


def sketches(drawings: list[str]) -> list[Maze]:
    return [sketch(parse, rows) for rows in drawings]


def open_cells(m: Maze) -> list[Cell]:
    rows, cols = m.shape
    return [cell for cell in product(range(rows), range(cols)) if m.is_open(cell)]


def random_mazes() -> list[Maze]:
    """Mazes of many sizes. Each comes twice: as made, and with its start and goals at random."""
    rng, found = random.Random(0), []
    plans = [(4, 6, "scattered"), (7, 5, "scattered"), (6, 8, "scattered"), (9, 11, "scattered")]
    plans = 4 * plans + [(15, 21, "winding"), (21, 15, "braided"), (15, 21, "scattered")]
    for seed, (rows, cols, style) in enumerate(plans):
        m = new(rows, cols, style, walls=0.2, mud=rng.choice([0, 0.3, 0.3]), seed=seed)
        start, *goals = rng.sample(open_cells(m), rng.randint(2, 7))
        found += [m, replace(m, start=start, goals=tuple(goals))]
    return found


def search_mazes(field_size: int = 12, small: list[str] = SMALL) -> list[Maze]:
    """Among them is an empty field, with too many paths to follow one by one."""
    at_the_goal = sketch(parse, "S.").between(goal=(0, 0))
    goal_in_mud = sketch(parse, "GS.G").painted({(0, 0): MUD})
    field = new(field_size, field_size, "scattered", walls=0, seed=0)
    larger = sorted([*random_mazes(), field], key=lambda m: len(open_cells(m)))
    return [*sketches(small), at_the_goal, goal_in_mud, *larger]


class LimitedRecord(list[Cell]):
    """The cells that a search asks about. The limit stops only an exponential search."""

    def __init__(self, m: Maze) -> None:
        self.limit = SPARE_CALLS + len(open_cells(m))
        self.calls = Counter[Cell]()

    def append(self, cell: Cell) -> None:
        super().append(cell)
        self.calls[cell] += 1
        if self.calls[cell] > self.limit:
            raise Fault(
                "Your function goes over the same squares again and again. It was stopped when it "
                f"had called `m.neighbors({cell})` {self.calls[cell]} times."
            )


def counting_calls(search: Callable[[Maze], Any], m: Maze) -> Any:
    return search(recording(m, LimitedRecord(m)))


def path_case(
    m: Maze, best: Route, measure: Callable[[Route], float], unit: str, method: Method | None = None
) -> Case:
    """A right path is as good as `best` by the `measure`, and was found by the `method`."""

    def fault(got: Any) -> str | None:
        if got is None:
            return "There is no way here, so the answer is `[]`, not `None`."
        if isinstance(got, tuple) and len(got) == 2 and isinstance(got[0], int | float):
            return "That is a pair that begins with a number. A path is a list of squares."
        try:
            path = as_path(m, got)
        except ValueError as error:
            return str(error)
        if best and not path:
            return "There is a path, but yours is empty."
        if measure(path) > measure(best):
            return f"Your path's {unit} is {measure(path):g}, and {measure(best):g} is possible."
        return None

    def trial(search: Callable[[Maze], Any], m: Maze) -> Any:
        record = LimitedRecord(m)
        path = finished(search(recording(m, record)))
        if method is None or path is None or fault(path):
            return path
        if not all(a in record.calls or b in record.calls for a, b in pairwise(as_path(m, path))):
            raise Fault("Find each step with `m.neighbors`, so that the check can follow you.")
        if objection := method(m, list(record.calls)):
            raise Fault(objection)
        return path

    picture = partial(path_picture, m, best)
    case = Case((m,), best, fault, picture, m, none_is_an_answer=not best, trial=trial)
    return alike_by_fault(case)


def alike_by_fault(case: Case) -> Case:
    """`case`, where two answers count as the same if they have the same fault."""
    return replace(case, same=lambda a, b: case.fault(a) == case.fault(b))


def path_picture(m: Maze, best: Route, got: Any) -> Picture:
    """The student's path in red, over a right one in green."""
    cells, green = draw.cells_of(m), palette.mix(palette.GREEN, palette.PAPER, 0.5)
    under = [Line([cells.center(cell) for cell in best], green, 0.4 * cells.size)]
    return draw.picture(m, [tuple(cell) for cell in got or []], under)
