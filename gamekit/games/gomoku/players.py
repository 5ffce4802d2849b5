"""The players, from weakest to strongest. Each takes a board and returns a cell."""

import math
import operator
from collections.abc import Callable
from functools import cache
from typing import Annotated

from gamekit.game import Cell, moves_of, require_a_move, rng_for
from gamekit.games.gomoku import judgement
from gamekit.games.gomoku.expert.engine import analyze
from gamekit.games.gomoku.judgement import WIDTH, WON, Evaluate, best_cells, threats, worth
from gamekit.games.gomoku.rules import Board
from gamekit.validation import Seconds, checked, satisfying

Depth = Annotated[int, satisfying("a whole number, 0 or more", lambda n: operator.index(n) >= 0)]
Threats = Callable[[list[Cell], list[Cell]], list[Cell]]
Worth = Callable[[str], float]
DEPTH = 4  # how far minimax looks


@checked
def random(board: Board) -> Cell:
    """Any empty cell."""
    moves: list[Cell] = moves_of(board)
    return rng_for((board.seed, board.history)).choice(moves)


def reply(board: Board, threats: Threats = threats, worth: Worth = worth) -> Cell:
    """A winning cell, or else a cell that blocks a win, or else a quiet move."""
    for side in (board.turn, board.waiting):
        if cells := threats(board.points(side), board.moves()):
            return cells[0]
    return quiet_move(board, cache(worth))  # a move changes only four lines


def quiet_move(board: Board, worth: Worth) -> Cell:
    """The cell near the stones that leaves the best lines, by `worth` and nothing else."""

    def value(cell: Cell) -> float:
        later = board.after(cell)
        mine = sum(map(worth, judgement.lines(later, board.turn)))
        theirs = sum(map(worth, judgement.lines(later, board.waiting)))
        return mine - judgement.TEMPO * theirs

    def is_near(cell: Cell) -> bool:
        return any(abs(cell[0] - row) <= 2 and abs(cell[1] - col) <= 2 for row, col in board.stones)

    middle = board.size // 2
    return max(filter(is_near, board.moves()), key=value, default=(middle, middle))


@checked
def greedy(board: Board) -> Cell:
    """The cell that does most to build its own windows and to block the other side's."""
    return best_cells(board, 1)[0]


@checked
def look_ahead(
    board: Board,
    depth: Depth,
    evaluate: Evaluate = judgement.evaluate,
    prune: bool = True,
    alpha: float = -math.inf,  # what the side to move is sure of already
    beta: float = math.inf,  # the most that the other side will allow
) -> tuple[float, list[Cell]]:
    """The value for the side to move, and the line of best play."""
    if board.winner:  # the other side has just won, and the sooner the worse
        return -WON - depth, []
    if board.over:  # a draw
        return 0, []
    if depth == 0:
        return evaluate(board), []
    best_value, best_line = -math.inf, []
    for move in best_cells(board, WIDTH):
        later = board.after(move)
        their_value, line = look_ahead(later, depth - 1, evaluate, prune, -beta, -alpha)
        value = -their_value  # their loss is our gain
        if value > best_value:
            best_value, best_line = value, [move, *line]
        alpha = max(alpha, value)
        if prune and alpha >= beta:
            break  # the other side will never let the game come here
    return best_value, best_line


@checked
def minimax(board: Board, depth: int = DEPTH, evaluate: Evaluate = judgement.evaluate) -> Cell:
    """The move that comes out best `depth` moves on, if the other side also plays its best."""
    require_a_move(board)
    _, line = look_ahead(board, max(1, depth), evaluate)
    return line[0]


@checked
def expert(board: Board, seconds: Seconds = 1.0, nodes: int | None = None) -> Cell:
    """The strongest player. Given `nodes`, it ignores the clock, so its moves repeat."""
    return analyze(board, seconds, nodes).line[0]


LADDER = [random, greedy, minimax, expert]
