"""Exercises on choosing a step: the best neighbour, the second best, and perfect play."""

import math
import random
from dataclasses import replace
from itertools import product
from typing import Any

from gamekit.cat import draw, measures
from gamekit.cat.exercises.distances import FUNNEL, Steps, boards, numbers_case
from gamekit.cat.expert.solver import solve
from gamekit.cat.reading import parse
from gamekit.cat.rules import Board, new
from gamekit.game import Cell, as_cell
from gamekit.picture import Picture
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, marks, sketch, value_case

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
    wanted = [cell for cell in beside if beside[cell] == min(beside.values())]

    def fault(got: Any) -> str | None:
        cell = as_cell(got)
        if cell not in beside:
            return f"{cell} is not a free cell beside the cat."
        if cell in wanted:
            return None
        has = numbers.get(cell, "no number")
        return f"{cell} has {has}, and {wanted[0]} is better, with {beside[wanted[0]]}."

    def picture(got: Any) -> Picture:
        marked = marks(draw.cells_of(board), [got] if got else [], wanted)
        return draw.numbered(board, numbers).plus(marked)

    return Case((board, numbers), wanted[0], fault, picture, board)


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


def takes_the_highest(board: Board, numbers: Steps) -> Cell:
    """You choose the highest number. The lowest is the nearest to freedom."""
    return max(board.neighbors(board.cat), key=lambda cell: numbers.get(cell, math.inf))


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
        "Call the first of `board.neighbors(board.cat)` the best so far. Then look at each.",
        "A cell is the new best if `numbers.get(cell, math.inf)` is lower than the same for the "
        "best so far. Return the best after the loop.",
    ],
    mistakes=[
        takes_the_first_neighbor,
        takes_the_highest,
        likes_a_missing_number,
        may_choose_nothing,
    ],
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
        "`sorted(values)` puts the best first.",
        "Return `math.inf` if `len(values) < 2`. Otherwise add 1 to the item at index 1.",
    ],
    mistakes=[takes_the_best, forgets_the_step, forgets_to_sort, drops_equal_values],
)

# --- Two-distances ---


def two_distances(board: Board) -> Steps:
    """The two-distance of each cell that has one."""
    queue = board.exits()
    numbers: dict[Cell, Any] = {}
    for cell in queue:
        numbers[cell] = 0
    offers: dict[Cell, list[float]] = {}
    while queue:
        cell = queue.pop(0)
        for neighbor in board.neighbors(cell):
            if neighbor not in numbers:
                if neighbor not in offers:
                    offers[neighbor] = []
                offers[neighbor].append(numbers[cell])
                if two_step(offers[neighbor]) < math.inf:
                    numbers[neighbor] = two_step(offers[neighbor])
                    queue.append(neighbor)
    return numbers


def two_distance_cases() -> list[Case]:
    return [
        numbers_case(board, measures.two_distances(board), "has no two-distance")
        for board in [sketch(parse, FUNNEL), *boards()]
    ]


def takes_the_first_offer(board: Board) -> Steps:
    """These are the plain steps to the edge. A cell must wait for its second offer."""
    return measures.distances(board)


def numbers_only_the_exits(board: Board) -> Steps:
    """Only the exits get a number. Keep each cell's offers, so that a second can join the first."""
    return dict.fromkeys(board.exits(), 0)


def stops_beside_the_exits(board: Board) -> Steps:
    """You get no further than the exits' neighbours. A cell with a new number joins the queue."""
    return {cell: number for cell, number in two_distances(board).items() if number <= 1}


TWO_DISTANCES = Exercise(
    "Two-distances",
    two_distances,
    two_distance_cases,
    [
        "Begin with a copy of `steps_out`, and add `offers = {}` before its `while` loop.",
        "For a neighbour with no number, add the number of `cell` to the list `offers[neighbor]`. "
        "If `two_step` of that list is below `math.inf`, it is the neighbour's number.",
    ],
    mistakes=[takes_the_first_offer, numbers_only_the_exits, stops_beside_the_exits],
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


def needs_every_move_to_win(board: Board) -> str:
    """The side to move chooses its move, so it wins if any one of them wins, not only if all do."""
    wins = all(needs_every_move_to_win(board.after(move)) == board.turn for move in board.moves())
    return board.winner or (board.turn if wins else OTHER[board.turn])


MINIMAX = Exercise(
    "Perfect play",
    minimax,
    minimax_cases,
    [
        "If `board.over`, the answer is `board.winner`. Otherwise the function calls itself.",
        "Return `board.turn` as soon as `minimax(board.after(move))` equals it for some move. "
        "If no move does that, return the other side.",
    ],
    stretch=True,
    mistakes=[tries_only_the_first_move, looks_one_move_ahead, needs_every_move_to_win],
)
