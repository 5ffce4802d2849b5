"""Exercises on finding a way out, on expecting the blocker, and on perfect play."""

import math
import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import count, product
from typing import Any

from gamekit import search
from gamekit.game import Cell
from gamekit.games.cat import draw, measures
from gamekit.games.cat.boards import new, parse
from gamekit.games.cat.expert.solver import solve
from gamekit.games.cat.measures import count_routes
from gamekit.games.cat.players import best_step
from gamekit.games.cat.rules import Board, Steps, edge_of, steps_out
from gamekit.lessons.cat.exercises.grid import boards, choice_case
from gamekit.lessons.cat.figures import numbered
from gamekit.picture import Picture, palette
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, Fault, sketch, value_case

MOST_LOOKUPS = 100_000  # enough even for a fresh search from every cell of the largest case
FUNNEL = sketch(parse, "#...#/#..##/##C.#/#..##/#####")  # few exits: short to step through


def limiting_lookups(function: Callable[..., Any], board: Board, *others: Steps) -> Any:
    """Call `function`, but stop a search that explores the same cells over and over."""
    lookups = count(1)

    class Watched(Board):
        def neighbors(self, cell: Cell) -> list[Cell]:
            if next(lookups) > MOST_LOOKUPS:
                raise Fault(
                    f"Your function asked for neighbours over {MOST_LOOKUPS:,} times, so it "
                    "explores the same circles again and again. Number each circle only once."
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
            return "Return a dict from each circle to its number."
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
        numbers_case(board, measures.distances(board), "is not a free circle with a way out")
        for board in [FUNNEL, *boards(), Board((15, 15), (7, 7), fence)]
    ]


def stops_after_one_step(board: Board) -> Steps:
    """You get no further than the exits' neighbours. Put each new circle in the queue too."""
    return {cell: steps for cell, steps in steps_out(board).items() if steps <= 1}


def takes_the_newest_cell(board: Board) -> Steps:
    """You take the newest circle from the queue. Take the oldest, with `queue.pop(0)`."""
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
        "Which circles have a number at the start? Which get one when a circle leaves the queue?",
        "Give each exit 0, and queue it. Until the queue is empty, take out its oldest circle. "
        "Each neighbour with no number gets that circle's number plus 1, and joins the queue.",
    ],
    mistakes=[stops_after_one_step, takes_the_newest_cell],
    blanks=["queue.pop(0)", "neighbor not in steps", "steps[cell] + 1", "queue.append(neighbor)"],
    ready_made=[measures.distances, search.distances],
)


def step_cases() -> Iterator[Case]:
    small = ["#####/#.C../#####", "#####/..C.#/#####", "#.###/#.###/#.C.#/###../###.."]
    small += ["#..##/#.###/#.C##/#####", "#...#/#..##/##C##/##.##/#####"]  # some lack a number
    every = [replace(b, turn="cat") for b in [sketch(parse, rows) for rows in small] + boards()]
    for board, measure in product(every, [measures.distances, measures.two_distances]):
        if not board.over:
            numbers = measure(board)
            yield choice_case((board, numbers), board, numbers, best_step(board, numbers))


def likes_a_missing_number(board: Board, numbers: Steps) -> Cell:
    """A circle with no number is the worst of all, not the best. Count it as `math.inf`."""
    return min(board.neighbors(board.cat), key=lambda cell: numbers.get(cell, 0))


def may_choose_nothing(board: Board, numbers: Steps) -> Cell | None:
    """When no neighbour has a number, you choose none. Begin with the first as your best."""
    best = best_step(board, numbers)
    return best if best in numbers else None


BEST_STEP = Exercise(
    "The best step",
    best_step,
    step_cases,
    [
        "This is like finding the lowest number in a list, but you return the circle that has it.",
        "Call the first neighbour the best so far. Look at each neighbour, and make it the best "
        "if its number is lower. Count a missing number as infinity. Return after the loop.",
    ],
    mistakes=[likes_a_missing_number, may_choose_nothing],
    blanks=["choices[0]", "numbers.get(cell, math.inf)", "numbers.get(best, math.inf)"],
)


def two_step(values: list[float]) -> float:
    """1 + the second lowest of `values`."""
    if len(values) < 2:
        return math.inf
    return 1 + sorted(values)[1]


def two_step_cases() -> list[Case]:
    rng, possible = random.Random(5), [*range(13), math.inf, math.inf]
    lists: list[list[float]] = [[0, 3], [4, 1, 2], [1, 5, 1], [2, 2], [1, math.inf], [0], []]
    lists += [[3, math.inf, 0], [math.inf, math.inf]]
    lists += [rng.choices(possible, k=length) for length, _ in product(range(1, 7), range(12))]
    return [value_case((values,), two_step(values)) for values in lists]


def takes_the_best(values: list[float]) -> float:
    """That uses the best neighbour, which will be blocked. Use the second best."""
    return math.inf if len(values) < 2 else 1 + min(values)


def forgets_to_sort(values: list[float]) -> float:
    """That uses the second value in the list, which need not be the second lowest. Sort first."""
    return two_step(values) if len(values) < 2 else 1 + values[1]


def drops_equal_values(values: list[float]) -> float:
    """Two equal neighbours count as the best and the second best. Keep both."""
    return two_step(list(set(values)))


TWO_STEP = Exercise(
    "The second-best neighbour",
    two_step,
    two_step_cases,
    [
        "Once the values are in order, where is the second lowest?",
        "If there are fewer than two values, return infinity. Otherwise sort them, take the "
        "second, and add 1 for the step.",
    ],
    mistakes=[takes_the_best, forgets_to_sort, drops_equal_values],
    blanks=["len(values) < 2", "1 + sorted(values)[1]"],
)


def next_round(board: Board, numbers: Steps) -> Mapping[Cell, float]:
    """The free cells that can now get a two-distance, each with its number."""
    found = {}
    for cell in board.cells():
        if cell not in board.blocks and cell not in numbers:
            values: list[float] = []
            for neighbor in board.neighbors(cell):
                values.append(numbers.get(neighbor, math.inf))
            if two_step(values) < math.inf:
                found[cell] = two_step(values)
    return found


def round_case(board: Board, last: int) -> Case:
    """The round after the one that gave the number `last`."""
    every = measures.two_distances(board)
    known = {cell: number for cell, number in every.items() if number <= last}
    expected = {cell: number for cell, number in every.items() if number == last + 1}
    return numbers_case(board, expected, "gets no new number in this round", known)


NEXT_ROUND = Exercise(
    "One round",
    next_round,
    lambda: [round_case(board, last) for board in [FUNNEL, *boards()] for last in range(4)],
    [
        "Think of one circle first. Which list would you give to `two_step` for it?",
        "Skip each circle that is blocked or has a number. For any other, list the numbers of "
        "its neighbours. If `two_step` of that list is not infinity, put it in a new dict.",
    ],
    blanks=[
        "cell not in board.blocks",
        "cell not in numbers",
        "numbers.get(neighbor, math.inf)",
        "two_step(values)",
    ],
    ready_made=[measures.two_distances],
)


def two_distances(board: Board) -> Steps:
    """The two-distance of each cell that has one."""
    numbers: dict[Cell, Any] = {}
    for cell in board.exits():
        numbers[cell] = 0
    found = next_round(board, numbers)
    while found:
        numbers.update(found)
        found = next_round(board, numbers)
    return numbers


def two_distance_case(board: Board) -> Case:
    return numbers_case(board, measures.two_distances(board), "has no two-distance")


def takes_the_first_offer(board: Board) -> Steps:
    """These are the plain steps to the edge. A circle needs two neighbours with numbers."""
    return measures.distances(board)


def stops_beside_the_exits(board: Board) -> Steps:
    """You get no further than the exits' neighbours. Go on until a round finds nothing."""
    return {cell: number for cell, number in two_distances(board).items() if number <= 1}


TWO_DISTANCES = Exercise(
    "Two-distances",
    two_distances,
    lambda: map(two_distance_case, [FUNNEL, *boards()]),
    [
        "Your `next_round` does the hard work. What does it need to start, and when is it done?",
        "Give each exit 0. Ask for a round, and add what it finds to your numbers. Repeat that "
        "until a round finds nothing.",
    ],
    mistakes=[takes_the_first_offer, stops_beside_the_exits],
    blanks=["board.exits()", "next_round(board, numbers)", "numbers.update(found)"],
    ready_made=[measures.two_distances],
)


def route_case(board: Board) -> Case:
    args = board, steps_out(board)
    return value_case(args, count_routes(*args), board=board)


def counts_only_first_steps(board: Board, steps: Steps) -> int:
    """You count the neighbours that are nearer. Each may have several routes: add those up."""
    if steps.get(board.cat, 0) == 0:
        return count_routes(board, steps)
    return sum(steps[cell] < steps[board.cat] for cell in board.neighbors(board.cat))


COUNT_ROUTES = Exercise(
    "Count the routes",
    count_routes,
    lambda: map(route_case, boards()),
    [
        "Work inward from the edge. From an exit there is exactly one route: stay where you are.",
        "For any other circle, add up the routes of its neighbours that are one step nearer.",
    ],
    stretch=True,
    mistakes=[counts_only_first_steps],
    ready_made=[measures.routes, measures.routes_from_each_cell],
)


def minimax(board: Board) -> str | None:
    """The side that wins with best play."""
    if board.over:
        return board.winner
    for move in board.moves():
        if minimax(board.after(move)) == board.turn:
            return board.turn
    return "cat" if board.turn == "blocker" else "blocker"


def minimax_cases() -> list[Case]:
    """Boards with few free cells, since every one multiplies the games to try."""
    tiny = [".../C../...", ".##/#C#/.##", "###/#C./###", ".##/#C./.##", ".##/.C./.##"]
    forks = [
        "#..##/#.###/##C##/#.###/#..##",  # two ways, each to two exits
        "#..##/#.###/##C##/#.###/#.###",
        "#..##/#.###/##C##/#.###/##.##",
        "##.##/#..##/##C##/#####/#####",  # two ways to one exit
        "#..###/#.####/##.C##/#.####/#..###",  # the fork is a step away
    ]
    found = [sketch(parse, rows) for rows in [*tiny, "####/#C../####", *forks]]
    found += [new(5, 5, blocks, seed=seed) for blocks, seed in product([19, 18], range(8))]
    positions = [replace(board, turn=turn) for board in found for turn in ["blocker", "cat"]]
    return [value_case((board,), solve(board), board=board) for board in positions]


def tries_only_the_first_move(board: Board) -> str:
    """You decide after the first move. A side has lost only when all its moves have been tried."""
    return board.winner or tries_only_the_first_move(board.after(board.moves()[0]))


def looks_one_move_ahead(board: Board) -> str:
    """You see only the moves that win at once. Call your function on the board after each move."""
    wins = any(board.after(move).winner == board.turn for move in board.moves())
    other = "cat" if board.turn == "blocker" else "blocker"
    return board.winner or (board.turn if wins else other)


MINIMAX = Exercise(
    "Perfect play",
    minimax,
    minimax_cases,
    [
        "The base case is a finished game. In every other case, the function calls itself.",
        "Try each move. As soon as one leads to a board that the side to move wins, return that "
        "side. If no move does, return the other side.",
    ],
    stretch=True,
    mistakes=[tries_only_the_first_move, looks_one_move_ahead],
    ready_made=[solve],
)
