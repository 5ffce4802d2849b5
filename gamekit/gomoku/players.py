"""A ladder of players. Each takes a board and returns a cell."""

import math
from collections.abc import Callable

from gamekit.game import Cell, dice_for, moves_of
from gamekit.gomoku import judgement
from gamekit.gomoku.expert.engine import analyze
from gamekit.gomoku.judgement import WON, best_cells
from gamekit.gomoku.rules import Board

__all__ = ["LADDER", "expert", "greedy", "look_ahead", "minimax", "random"]

Evaluate = Callable[[Board], float]
DEPTH, WIDTH = 4, 6  # how far minimax looks, and how many moves it tries in each position


def random(board: Board) -> Cell:
    """Any empty cell."""
    moves: list[Cell] = moves_of(board)
    return dice_for((board.seed, board.history)).choice(moves)


def greedy(board: Board) -> Cell:
    """The cell that builds and spoils the most."""
    moves_of(board)
    return best_cells(board, 1)[0]


def look_ahead(
    board: Board,
    depth: int,
    evaluate: Evaluate = judgement.evaluate,
    prune: bool = True,
    alpha: float = -math.inf,  # what the side to move is sure of already
    beta: float = math.inf,  # the most that the other side will allow
) -> tuple[float, list[Cell]]:
    """The value for the side to move, and the line of best play."""
    if board.over:
        return (-WON - depth if board.winner else 0), []
    if depth == 0:
        return evaluate(board), []
    best: tuple[float, list[Cell]] = -math.inf, []
    for move in best_cells(board, WIDTH):
        later = board.after(move)
        value, line = look_ahead(later, depth - 1, evaluate, prune, -beta, -alpha)
        if -value > best[0]:  # their loss is our gain
            best = -value, [move, *line]
        alpha = max(alpha, -value)
        if prune and alpha >= beta:
            break  # the other side will never let the game come here
    return best


def minimax(board: Board, depth: int = DEPTH, evaluate: Evaluate = judgement.evaluate) -> Cell:
    """The move that comes out best `depth` moves on, if the other side also plays its best."""
    moves_of(board)
    return look_ahead(board, max(1, depth), evaluate)[1][0]


def expert(board: Board, seconds: float = 1.0, nodes: int | None = None) -> Cell:
    """The engine of `engine.py`. Given `nodes`, it ignores the clock, and always plays the same."""
    return analyze(board, seconds, nodes).line[0]


LADDER = [random, greedy, minimax, expert]
