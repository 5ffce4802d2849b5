"""What the live board can show of a bot's thinking. Each overlay is shapes and a caption."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from gamekit.game import Cell, Player
from gamekit.gomoku import draw, judgement, players
from gamekit.gomoku.expert.engine import analyze
from gamekit.gomoku.rules import Board
from gamekit.picture import Shape
from gamekit.running.guard import name_of

QUICK = 3000  # nodes, for a line that nobody has worked out yet
Overlay = tuple[list[Shape], str]


class Thought(NamedTuple):
    """How a board came about."""

    board: Board
    bot: Player[Board] | None  # who made the last move, unless a person did
    line: list[Cell]  # the moves that this bot expects next


def heat_map(thought: Thought) -> Overlay:
    board = thought.board
    if thought.bot is not players.greedy:
        return draw.heat_map(board), f"Larger squares: what greedy would like for {board.turn}."
    before, move = board.at_move(len(board.history) - 1), board.history[-1]
    scores = judgement.scores(before)
    if move not in scores:
        return [], "No cell had a score, so greedy played near the middle."
    own = scores.pop(move)
    return [*draw.heat_map(before), draw.mark(board, move)], (
        f"Squares: the scores that greedy chose from. {board.name(move)} had {own:,}, "
        f"and the best of the rest {max(scores.values(), default=0):,}."
    )


def threats(thought: Thought) -> Overlay:
    return draw.threats(thought.board), "A number is what a stone of its colour would make there."


def expected_line(thought: Thought) -> Overlay:
    board, bot, line = thought
    if bot is None:
        return draw.expected(board, experts_line(board)), "Numbered: what the expert would expect."
    if line:
        return draw.expected(board, line), f"Numbered: the moves that {name_of(bot)} expects."
    if bot is players.greedy:
        return [], "greedy does not look ahead. The heat map shows its scores."
    if bot is players.random:
        return [], "random does not look ahead: it plays anywhere."
    return [], f"{name_of(bot)} gave a move, and no line to follow it."


@lru_cache(maxsize=1)
def experts_line(board: Board) -> list[Cell]:
    return analyze(board, nodes=QUICK).line


OVERLAYS: dict[str, Callable[[Thought], Overlay]] = {
    "nothing": lambda thought: ([], ""),
    "heat map": heat_map,
    "threats": threats,
    "expected line": expected_line,
}
