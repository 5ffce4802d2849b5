"""What a perfect player can tell a person: where a game was lost, and which boards are fair."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from gamekit.game import Cell, pick_seed
from gamekit.games.cat import players
from gamekit.games.cat.boards import new
from gamekit.games.cat.expert.solver import Solver
from gamekit.games.cat.rules import Board
from gamekit.validation import checked, one_of

# For each level: its blocks, and how many of the blocker's first moves may win.
LEVELS = {"easy": (18, range(60, 100)), "medium": (12, range(10, 45)), "hard": (8, range(1, 8))}
NODES = 6000  # positions to search per board. With a time limit, a seed's puzzle would vary


@checked
def winning_moves(board: Board, solver: Solver | None = None) -> list[Cell]:
    """Every move that wins for the side to move."""
    solver = solver or Solver(board.shape, seconds=10)
    if solver.winner(board) != board.turn:
        return []
    return [move for move in board.moves() if solver.wins(board, move)]


@checked
def puzzle(level: Annotated[str, one_of(*LEVELS)] = "medium", seed: int | None = None) -> Board:
    """A board that the blocker is proved to win. The harder, the fewer first moves do it."""
    (blocks, winning), seed = LEVELS[level], pick_seed(seed)
    rng = random.Random(seed)
    while True:
        board = new(blocks=blocks, seed=rng.getrandbits(32))
        try:
            if len(winning_moves(board, Solver(board.shape, float("inf"), NODES))) in winning:
                return replace(board, seed=seed)
        except TimeoutError:
            continue


def turning_point(history: Sequence[Board], loser: str, seconds: float = 1.5) -> int | None:
    """The index of the last position in which `loser`, to move, could still have won."""
    solver = Solver(history[0].shape, seconds)
    for index in reversed(range(len(history))):
        if history[index].turn == loser == solver.winner(history[index]):
            return index
    return None


def escape(history: Sequence[Board], seconds: float = 3) -> list[tuple[Board, list[Cell]]]:
    """A game that the cat won, played again from where its escape became sure.

    Each position comes with the cells that the rest of the escape needs.
    """
    last_chance = turning_point(history, "blocker")
    board = history[0 if last_chance is None else last_chance + 1]
    solver, line = Solver(board.shape, seconds), []
    while not board.over:
        needed, moves = solver.bits.cells(solver.proof(board)), players.ranked(board)
        line.append((board, needed))
        # Only a block on a needed cell can matter, and the cat must stay on those cells.
        tries = [move for move in moves if move in needed]
        if board.turn == "cat":
            tries = [move for move in tries if solver.wins(board, move)]
        board = board.after(tries[0])
    return [*line, (board, [])]
