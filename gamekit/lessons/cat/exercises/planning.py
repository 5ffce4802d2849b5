"""Exercises on choosing a step: the best neighbour, the second best, and perfect play."""

import math
import random
from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import Any

from gamekit.game import Cell, as_cell
from gamekit.games.cat import measures
from gamekit.games.cat.expert.solver import solve
from gamekit.games.cat.formats import parse
from gamekit.games.cat.rules import Board, new
from gamekit.lessons.cat.exercises.distances import FUNNEL, Steps, boards, numbers_case
from gamekit.lessons.cat.figures import marked, numbered
from gamekit.picture import Picture
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, sketch, value_case

OTHER = {"cat": "blocker", "blocker": "cat"}

# --- The best step ---


def best_step(board: Board, numbers: Steps) -> Cell:
    """The free cell beside the cat that has the lowest number."""
    choices = board.neighbors(board.cat)
    best = choices[0]
    for cell in choices:
        if numbers.get(cell, math.inf) < numbers.get(best, math.inf):
            best = cell
    return best


def step_case(board: Board, numbers: Steps) -> Case:
    beside = {cell: numbers.get(cell, math.inf) for cell in board.neighbors(board.cat)}
    expected = [cell for cell in beside if beside[cell] == min(beside.values())]

    def fault(got: Any) -> str | None:
        cell = as_cell(got)
        if cell not in beside:
            return f"{cell} is not a free cell beside the cat."
        if cell in expected:
            return None
        has = numbers.get(cell, "no number")
        return f"{cell} has {has}, and {expected[0]} is better, with {beside[expected[0]]}."

    def picture(got: Any) -> Picture:
        return marked(numbered(board, numbers), board, [got] if got else [], expected)

    return Case((board, numbers), expected[0], fault, picture, board)


def step_cases() -> list[Case]:
    small = ["#####/#.C../#####", "#####/..C.#/#####", "#.###/#.###/#.C.#/###../###.."]
    small += ["#..##/#.###/#.C##/#####", "#...#/#..##/##C##/##.##/#####"]  # some lack a number
    every = [sketch(parse, rows) for rows in small] + boards()
    return [
        step_case(replace(board, turn="cat"), measure(board))
        for board, measure in product(every, [measures.distances, measures.two_distances])
        if not board.over
    ]


def takes_the_first_neighbor(board: Board, numbers: Steps) -> Cell:
    """You always return the first neighbour. Look at them all before you return."""
    return board.neighbors(board.cat)[0]


def likes_a_missing_number(board: Board, numbers: Steps) -> Cell:
    """A cell with no number is the worst of all, not the best. Count it as `math.inf`."""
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
        "This is like finding the lowest number in a list, but you return the cell that has it.",
        "Call the first neighbour the best so far. Look at each neighbour, and make it the best "
        "if its number is lower. Count a missing number as infinity. Return after the loop.",
    ],
    mistakes=[takes_the_first_neighbor, likes_a_missing_number, may_choose_nothing],
    blanks=["choices[0]", "numbers.get(cell, math.inf)", "numbers.get(best, math.inf)"],
)

# --- The second-best neighbour ---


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


def forgets_the_step(values: list[float]) -> float:
    """Add 1, for the step to that neighbour."""
    return two_step(values) - 1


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
        "second, and add the step to it.",
    ],
    mistakes=[takes_the_best, forgets_the_step, forgets_to_sort, drops_equal_values],
    blanks=["len(values) < 2", "1 + sorted(values)[1]"],
)

# --- One round ---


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


def round_cases() -> list[Case]:
    return [round_case(b, last) for b in [FUNNEL, *boards()] for last in range(4)]


def returns_the_old_numbers_too(board: Board, numbers: Steps) -> Mapping[Cell, float]:
    """Your dict has the old numbers too. Return only the new ones, in a new dict."""
    return {**numbers, **next_round(board, numbers)}


NEXT_ROUND = Exercise(
    "One round",
    next_round,
    round_cases,
    [
        "Think of one cell first. Which list would you give to `two_step` for it?",
        "Go through the cells, and skip each that is blocked or has a number. List the numbers of "
        "its neighbours. If `two_step` of that list is not infinity, put it in a new dict.",
    ],
    mistakes=[returns_the_old_numbers_too],
    blanks=[
        "cell not in board.blocks",
        "cell not in numbers",
        "numbers.get(neighbor, math.inf)",
        "two_step(values)",
    ],
    ready_made=[measures.two_distances],
)

# --- Two-distances ---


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


def two_distance_cases() -> list[Case]:
    return [
        numbers_case(board, measures.two_distances(board), "has no two-distance")
        for board in [FUNNEL, *boards()]
    ]


def takes_the_first_offer(board: Board) -> Steps:
    """These are the plain steps to the edge. A cell needs two neighbours with numbers."""
    return measures.distances(board)


def stops_beside_the_exits(board: Board) -> Steps:
    """You get no further than the exits' neighbours. Go on until a round finds nothing."""
    return {cell: number for cell, number in two_distances(board).items() if number <= 1}


TWO_DISTANCES = Exercise(
    "Two-distances",
    two_distances,
    two_distance_cases,
    [
        "Your `next_round` does the hard work. What does it need to start, and when is it "
        "finished?",
        "Give each exit 0. Ask for a round, and add what it finds to your numbers. Repeat that "
        "until a round finds nothing.",
    ],
    mistakes=[takes_the_first_offer, stops_beside_the_exits],
    blanks=["board.exits()", "next_round(board, numbers)", "numbers.update(found)"],
    ready_made=[measures.two_distances],
)

# --- Perfect play ---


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
    tiny += ["####/#C../####"]
    forks = [
        "#..##/#.###/##C##/#.###/#..##",  # two ways, each to two exits
        "#..##/#.###/##C##/#.###/#.###",
        "#..##/#.###/##C##/#.###/##.##",
        "##.##/#..##/##C##/#####/#####",  # two ways to one exit
        "#..###/#.####/##.C##/#.####/#..###",  # the fork is a step away
    ]
    found = [sketch(parse, rows) for rows in tiny]
    found += [new(5, 5, blocks, seed=seed) for blocks, seed in product([19, 18], range(8))]
    found += [sketch(parse, rows) for rows in forks]
    positions = [replace(board, turn=turn) for board in found for turn in ["blocker", "cat"]]
    return [value_case((board,), solve(board), board=board) for board in positions]


def tries_only_the_first_move(board: Board) -> str:
    """You decide after the first move. A side has lost only when all its moves have been tried."""
    return board.winner or tries_only_the_first_move(board.after(board.moves()[0]))


def looks_one_move_ahead(board: Board) -> str:
    """You see only the moves that win at once. Call your function on the board after each move."""
    wins = any(board.after(move).winner == board.turn for move in board.moves())
    return board.winner or (board.turn if wins else OTHER[board.turn])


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
