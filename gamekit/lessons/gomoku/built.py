"""Gomoku with the student's functions in charge."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from gamekit.game import Cell, as_state
from gamekit.games.gomoku import draw, judgement
from gamekit.games.gomoku.formats import parse
from gamekit.games.gomoku.rules import SIDES, Board, new
from gamekit.games.gomoku.view import BasicGame, outcome
from gamekit.lessons.gomoku import exercises
from gamekit.picture import Picture, Point, cross
from gamekit.picture.palette import INK, WHITE
from gamekit.teach.built import (
    CELLS,
    NUMBER,
    POINT,
    TRUTH,
    Part,
    Parts,
    in_any_order,
    position,
)
from gamekit.teach.differences import close
from gamekit.validation import Validator

__all__ = ["reply", "winner"]


def same_threats(value: Any, expected: Any, points: list[Cell], free: list[Cell]) -> bool:
    """Once a five is on the board, right answers differ on what a threat is."""
    return in_any_order(value, expected) or bool(exercises.has_five.answer(points))


def within_a_pixel(value: Point, expected: Point, *args: Any) -> bool:
    return close(value, expected, tolerance=1)


PARTS = [
    Part(exercises.corner, "places the stones", POINT, agrees=within_a_pixel),
    Part(exercises.has_five, "says who has won", TRUTH),
    Part(exercises.threats, "finds the cells to take or block", CELLS, agrees=same_threats),
    Part(exercises.worth, "judges for the opponent", NUMBER),
]


def winner(board: Board, parts: Parts) -> str | None:
    """Asked once after each move."""
    for side in ["black", "white"]:
        if parts.has_five(board.points(side)):
            return side
    return None


def reply(board: Board, parts: Parts) -> Cell:
    """The opponent's move."""
    wins = threats_of(board.turn, board, parts)
    blocks = threats_of(board.waiting, board, parts)
    if wins:
        return wins[0]
    if blocks:
        return blocks[0]
    return quiet_move(board, parts.worth)


def threats_of(side: str, board: Board, parts: Parts) -> list[Cell]:
    free = board.moves()

    def as_free(value: Any) -> list[Cell]:
        cells: list[Cell] = CELLS.read(value)
        if not set(cells) <= set(free):  # nobody could play there
            raise ValueError
        return cells

    kind = Validator("a list of free cells", as_free)
    return list(parts.ask("threats", board.points(side), free, returns=kind))


def quiet_move(board: Board, worth: Callable[[str], float]) -> Cell:
    """The cell near the stones that leaves the best lines, by `worth` and nothing else."""
    worth = cache(worth)  # a move changes only four lines

    def value(cell: Cell) -> float:
        later = board.after(cell)
        mine = sum(map(worth, judgement.lines(later, board.turn)))
        theirs = sum(map(worth, judgement.lines(later, board.waiting)))
        return mine - judgement.TEMPO * theirs

    def is_near(cell: Cell) -> bool:
        return any(abs(cell[0] - row) <= 2 and abs(cell[1] - col) <= 2 for row, col in board.stones)

    middle = board.size // 2
    return max(filter(is_near, board.moves()), key=value, default=(middle, middle))


@dataclass(frozen=True, repr=False)
class BuiltBoard(Board):
    """A board on which only `has_five` can declare a winner."""

    parts: Parts = field(kw_only=True, compare=False)

    @cached_property
    def winner(self) -> str | None:
        return winner(self, self.parts)

    @cached_property
    def line(self) -> tuple[Cell, ...]:
        """The winner's five, if there really is one."""
        points = self.points(self.winner) if self.winner else []
        runs = (self.winning_run(points, cell) for cell in points)
        return tuple(next(filter(None, runs), []))

    @cached_property
    def threats(self) -> dict[str, list[Cell]]:
        return {} if self.over else {side: threats_of(side, self, self.parts) for side in SIDES}


class BuiltGame(BasicGame[BuiltBoard]):
    title = "Your gomoku"
    help = f"{BasicGame.help} A cross marks a threat by the side of its colour."

    def __init__(self, start: Board, parts: Parts) -> None:
        def opponent(board: Board) -> Cell:
            return reply(board, parts)

        self.parts = parts
        board = BuiltBoard(start.size, start.rule, start.history, start.seed, parts=parts)
        rivals = dict.fromkeys(SIDES, (opponent,))
        super().__init__(board, {"black": None, "white": opponent}, rivals)
        self.set_up([], [])

    def center(self, cell: Cell) -> Point:
        """The centre of a stone, wherever `corner` puts it."""
        size, (first_x, first_y) = self.cells.size, self.cells.center((0, 0))
        x, y = self.parts.corner(cell, size, draw.RATIO)
        inset = (1 - draw.RATIO) * size / 2
        return first_x + x - inset, first_y + y - inset

    def board_picture(self) -> Picture:
        board, size = self.state, self.cells.size
        picture = draw.placed(board, cache(self.center))
        for side, ink, arm in [("black", INK, 0.3 * size), ("white", WHITE, 0.2 * size)]:
            for cell in board.threats.get(side, []):
                picture = picture.plus(cross(self.cells.center(cell), arm, ink))
        return picture

    def status(self) -> str:
        board = self.state
        if board.winner:
            return f"{outcome(board)}\nhas_five said True for {board.winner}'s stones."
        return super().status()


def build(state: Any = None, **functions: Callable[..., Any]) -> BuiltGame:
    """The live game, run by your `corner`, `has_five`, `threats` and `worth`."""
    board = new() if state is None else as_state(position(state), Board, parse)
    if board.rule != "freestyle":
        raise ValueError(
            "In a built game, has_five is the rule. Start from a freestyle board, "
            "and pass has_five=exactly_five."
        )
    parts = Parts(PARTS, functions)
    return parts.shown_on(BuiltGame(board, parts))
