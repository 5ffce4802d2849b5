"""Exercises on expecting an opponent: the second-best neighbour, and perfect play."""

import math
import random
from dataclasses import replace
from itertools import product

from gamekit.cat.expert.solver import solve
from gamekit.cat.reading import parse
from gamekit.cat.rules import Board, new
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, sketch, value_case

OTHER = {"cat": "blocker", "blocker": "cat"}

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
    boards = [sketch(parse, rows) for rows in tiny]
    boards += [new(5, 5, blocks, seed=seed) for blocks, seed in product([19, 18], range(8))]
    boards += [sketch(parse, rows) for rows in forks]
    positions = [replace(board, turn=turn) for board in boards for turn in ["blocker", "cat"]]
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
