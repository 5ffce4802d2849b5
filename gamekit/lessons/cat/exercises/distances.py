"""Exercises on the steps to the edge: finding them, and reading the game from them."""

import random
from collections.abc import Callable
from itertools import count, product
from typing import Any

from gamekit import search
from gamekit.game import Cell
from gamekit.games.cat import draw, measures
from gamekit.games.cat.formats import parse
from gamekit.games.cat.rules import Board, adjacent, edge_of
from gamekit.lessons.cat.figures import numbered
from gamekit.picture import Picture, palette
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, Fault, sketch, value_case

Steps = dict[Cell, int]
MOST_LOOKUPS = 100_000  # enough even for a fresh search from every cell of the largest case
FUNNEL = sketch(parse, "#...#/#..##/##C.#/#..##/#####")  # few exits: short to step through


def boards() -> list[Board]:
    """Boards from open to crowded, smallest first. The cat may be free, out or trapped."""
    small = [".../.C./...", ".../C../...", ".##/#C#/.##", "####/#C.#/####", ".##./#C../.##."]
    small += ["###/C##/###", "#####/#C..#/#..../#####", "...../###../#C.#./###.."]
    rng, found = random.Random(4), [sketch(parse, rows) for rows in small]
    for shape, crowding in product([(5, 6), (8, 7), (10, 10), (11, 11)], [0, 0.15, 0.3, 0.45, 0.6]):
        cells, middle = list(adjacent(shape)), (shape[0] // 2, shape[1] // 2)
        for cat in [middle, rng.choice(cells)]:
            blocks = frozenset(cell for cell in cells if cell != cat and rng.random() < crowding)
            found.append(Board(shape, cat, blocks, rng.choice(["blocker", "cat"])))
    return found


# --- Steps to the edge ---


def steps_out(board: Board) -> Steps:
    """The steps to the edge, for each cell that has a way there."""
    queue = board.exits()
    steps = {}
    for cell in queue:
        steps[cell] = 0
    while queue:
        cell = queue.pop(0)
        for neighbor in board.neighbors(cell):
            if neighbor not in steps:
                steps[neighbor] = steps[cell] + 1
                queue.append(neighbor)
    return steps


def limiting_lookups(function: Callable[..., Any], board: Board, *others: Steps) -> Any:
    """Call `function`, but stop a search that explores the same cells over and over."""
    lookups = count(1)

    class Watched(Board):
        def neighbors(self, cell: Cell) -> list[Cell]:
            if next(lookups) > MOST_LOOKUPS:
                raise Fault(
                    f"Your function asked for neighbours over {MOST_LOOKUPS:,} times, so it "
                    "explores the same cells again and again. Give each cell its number only once."
                )
            return board.neighbors(cell)

    return function(Watched(board.shape, board.cat, board.blocks, board.turn), *others)


def numbers_case(board: Board, expected: Steps, why_not: str, *known: Steps) -> Case:
    """The answer is a number for each of some cells. `why_not` describes any other cell.

    Numbers that are `known` already are the function's second argument.
    """

    def wrong_cells(got: Any) -> list[Cell]:
        extra = [cell for cell in got if cell not in expected]
        return extra + [cell for cell in expected if got.get(cell) != expected[cell]]

    def fault(got: Any) -> str | None:
        if not isinstance(got, dict):
            return "Return a dict from each cell to its number."
        for cell in wrong_cells(got):
            if cell not in expected:
                reason = "is blocked" if cell in board.blocks else why_not
                return f"{cell!r} {reason}, so leave it out of the dict."
            return f"{cell} should be {expected[cell]}, but it is {got.get(cell, 'missing')}."
        return None

    def picture(got: Any) -> Picture:
        first = [] if got is None else wrong_cells(got)[:1]
        rings = [draw.mark(board, cell, palette.RED) for cell in first]
        return numbered(board, dict(*known) | (got or {})).plus(rings)

    return Case((board, *known), expected, fault, picture, board, trial=limiting_lookups)


def steps_cases() -> list[Case]:
    fence = frozenset(edge_of((15, 15))) - {(0, 1)}  # one gap: long routes, and very many of them
    return [
        numbers_case(board, measures.distances(board), "is not a free cell with a way out")
        for board in [FUNNEL, *boards(), Board((15, 15), (7, 7), fence)]
    ]


def counts_from_one(board: Board) -> Steps:
    """Every number is 1 too high. An exit is 0 steps from the edge."""
    return {cell: steps + 1 for cell, steps in steps_out(board).items()}


def stops_after_one_step(board: Board) -> Steps:
    """You get no further than the exits' neighbours. Put each new cell in the queue too."""
    return {cell: steps for cell, steps in steps_out(board).items() if steps <= 1}


def takes_the_newest_cell(board: Board) -> Steps:
    """You take the newest cell from the queue. Take the oldest, with `queue.pop(0)`."""
    queue, steps = board.exits(), dict.fromkeys(board.exits(), 0)
    while queue:
        cell = queue.pop()
        fresh = [other for other in board.neighbors(cell) if other not in steps]
        steps.update(dict.fromkeys(fresh, steps[cell] + 1))
        queue += fresh
    return steps


STEPS_OUT = Exercise(
    "Steps to the edge",
    steps_out,
    steps_cases,
    [
        "Which cells have a number at the start? When a cell leaves the queue, which cells can "
        "get one?",
        "Put the exits in the queue, and give each 0. Until the queue is empty, take out its "
        "oldest cell. Each neighbour that has no number gets one more than that cell, and joins "
        "the queue.",
    ],
    mistakes=[counts_from_one, stops_after_one_step, takes_the_newest_cell],
    blanks=["queue.pop(0)", "neighbor not in steps", "steps[cell] + 1", "queue.append(neighbor)"],
    ready_made=[measures.distances, search.distances],
)

# --- Who has won? ---


def judge(board: Board, steps: Steps) -> str:
    """Who has won: the cat, the blocker, or nobody yet."""
    if board.cat not in steps:
        return "blocker"
    if steps[board.cat] == 0:
        return "cat"
    return "nobody"


def judge_cases() -> list[Case]:
    return [value_case((b, measures.distances(b)), b.winner or "nobody", board=b) for b in boards()]


def waits_until_the_cat_is_stuck(board: Board, steps: Steps) -> str:
    """This cat has room to walk, but no way out: it is not in `steps`. The blocker has won."""
    winner = judge(board, steps)
    return "nobody" if winner == "blocker" and board.neighbors(board.cat) else winner


JUDGE = Exercise(
    "Who has won?",
    judge,
    judge_cases,
    [
        "Everything that you need is in what `steps` says about `board.cat`.",
        "It may be missing from `steps`, or have 0, or have more. Test for missing first.",
    ],
    mistakes=[waits_until_the_cat_is_stuck],
    blanks=["board.cat not in steps", "steps[board.cat] == 0"],
)

# --- Count the routes ---


def count_routes(board: Board, steps: Steps) -> int:
    """How many shortest routes lead from the cat to the edge."""
    routes = {}
    for cell in sorted(steps, key=lambda cell: steps[cell]):  # nearest the edge first
        routes[cell] = 1 if steps[cell] == 0 else 0
        for neighbor in board.neighbors(cell):
            if steps[neighbor] == steps[cell] - 1:
                routes[cell] += routes[neighbor]
    return routes.get(board.cat, 0)


def route_cases() -> list[Case]:
    return [
        value_case((b, measures.distances(b)), measures.routes(b).get(b.cat, 0), board=b)
        for b in boards()
    ]


def counts_only_first_steps(board: Board, steps: Steps) -> int:
    """You count the neighbours that are nearer. Each may have several routes: add those up."""
    if steps.get(board.cat, 0) == 0:
        return count_routes(board, steps)
    return sum(steps[cell] < steps[board.cat] for cell in board.neighbors(board.cat))


COUNT_ROUTES = Exercise(
    "Count the routes",
    count_routes,
    route_cases,
    [
        "Work inward from the edge. From an exit there is exactly one route: stay where you are.",
        "Any other cell has the sum of the routes of its neighbours whose `steps` are one lower.",
    ],
    stretch=True,
    mistakes=[counts_only_first_steps],
    ready_made=[measures.routes],
)
