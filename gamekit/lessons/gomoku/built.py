"""Gomoku with the student's functions in charge."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from gamekit.game import Cell, as_state
from gamekit.games.gomoku import draw
from gamekit.games.gomoku.formats import new, parse
from gamekit.games.gomoku.players import reply
from gamekit.games.gomoku.rules import SIDES, Board, has_five, winner
from gamekit.games.gomoku.view import BasicGame, outcome
from gamekit.lessons.gomoku import exercises
from gamekit.picture import Picture, Point, cross
from gamekit.picture.palette import INK, WHITE
from gamekit.teach.built import CELLS, NUMBER, POINT, TRUTH, Part, Parts, in_any_order, position
from gamekit.teach.differences import close
from gamekit.validation import Validator, satisfying


def same_threats(value: Any, expected: Any, points: list[Cell], free: list[Cell]) -> bool:
    """Once a five is on the board, right answers differ on what a threat is."""
    return in_any_order(value, expected) or has_five(points)


def within_a_pixel(value: Point, expected: Point, *args: Any) -> bool:
    return close(value, expected, tolerance=1)


PARTS = [
    Part(exercises.corner, "places the stones", POINT, agrees=within_a_pixel),
    Part(exercises.has_five, "says who has won", TRUTH),
    Part(exercises.threats, "finds the cells to take or block", CELLS, agrees=same_threats),
    Part(exercises.worth, "judges for the opponent", NUMBER),
]


def ask_threats(parts: Parts, points: list[Cell], free: list[Cell]) -> list[Cell]:
    """What the student's `threats` finds. Nobody could play on a cell that is not free."""
    all_free = satisfying("a list of free cells", set(free).issuperset)
    kind = Validator(all_free.words, lambda value: all_free.read(CELLS.read(value)))
    return list(parts.ask("threats", points, free, returns=kind))


@dataclass(frozen=True, repr=False)
class BuiltBoard(Board):
    """A board on which only `has_five` can declare a winner."""

    parts: Parts = field(kw_only=True, compare=False)

    @cached_property
    def winner(self) -> str | None:
        return winner(self, self.parts.has_five)

    @cached_property
    def threats(self) -> dict[str, list[Cell]]:
        sides = () if self.over else SIDES
        return {side: ask_threats(self.parts, self.points(side), self.moves()) for side in sides}


class BuiltGame(BasicGame[BuiltBoard]):
    title = "Your gomoku"
    help = f"{BasicGame.help} A cross marks a threat by the side of its colour."

    def __init__(self, start: Board, parts: Parts) -> None:
        def opponent(board: Board) -> Cell:
            return reply(board, partial(ask_threats, parts), parts.worth)

        self.parts = parts
        board = BuiltBoard(start.size, start.rule, start.history, start.seed, parts=parts)
        rivals = dict.fromkeys(SIDES, (opponent,))
        super().__init__(board, {"black": None, "white": opponent}, rivals)
        self.set_up([], [])

    def board_picture(self) -> Picture:
        board, size = self.state, self.cells.size
        picture = draw.placed(board, self.parts.corner)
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
