"""Trap the cat, run by the student's functions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from gamekit.game import Cell, Player, as_cell, as_state
from gamekit.games.cat import draw
from gamekit.games.cat.formats import parse
from gamekit.games.cat.rules import DIRECTIONS, Board, new, step
from gamekit.games.cat.view import HELP, Bots, PlainGame
from gamekit.lessons.cat import exercises
from gamekit.picture import Picture
from gamekit.teach.built import (
    CELL,
    CELLS,
    NUMBER,
    TRUTH,
    Part,
    Parts,
    in_any_order,
    position,
)
from gamekit.validation import Validator, WrongArgument, one_of, satisfying, whole

__all__ = ["after_each_move", "along_rays"]


def as_tapped(value: Any) -> Cell | None:
    """`y // size` is a float such as 2.0, which the exercise accepts."""
    return None if value is None else CELL.read([whole(number) for number in value])


def as_steps(value: Any) -> dict[Cell, float]:
    return {CELL.read(cell): NUMBER.read(number) for cell, number in value.items()}


def scores_the_same(cell: Cell, best: Cell, scores: Mapping[Cell, float]) -> bool:
    return scores.get(as_cell(cell)) == scores.get(best)


def steps_as_well(cell: Cell, best: Cell, board: Board, numbers: Mapping[Cell, float]) -> bool:
    return as_cell(cell) in board.neighbors(board.cat) and scores_the_same(cell, best, numbers)


RAYS = {"ray", "best_ray"}  # with either of these, the cat is the original's
PARTS = [
    Part(exercises.at_edge, "finds the edge", TRUTH),
    Part(exercises.cell_at, "reads a tap", Validator("a cell, (row, col), or None", as_tapped)),
    Part(exercises.touching, "finds the neighbours", CELLS, agrees=in_any_order),
    Part(exercises.ray, "scores a ray", NUMBER),
    Part(exercises.best_ray, "moves the cat", CELL, agrees=scores_the_same),
    Part(exercises.judge, "says who has won", one_of("cat", "blocker", "nobody")),
    Part(exercises.steps_out, "counts the steps", Validator("a dict of cell: number", as_steps)),
    Part(exercises.best_step, "moves the cat", CELL, agrees=steps_as_well),
]


@dataclass(frozen=True, repr=False)
class BuiltBoard(Board):
    """A board with the student's neighbours and edge, and the verdict of their judge."""

    touching: Mapping[Cell, Sequence[Cell]] = field(default_factory=dict, hash=False)
    edge: Sequence[Cell] = field(default=(), hash=False)
    verdict: str = ""  # "" until the judge has been asked

    def on_edge(self, cell: Cell) -> bool:
        return as_cell(cell) in self.edge

    def exits(self) -> list[Cell]:
        return [cell for cell in self.edge if cell not in self.blocks]

    def neighbors(self, cell: Cell) -> list[Cell]:
        touching = self.touching.get(as_cell(cell), [])
        return [other for other in touching if self.holds(other) and other not in self.blocks]

    @cached_property
    def winner(self) -> str | None:
        if not self.verdict:  # so that a function which reads this does not call itself
            return super().winner
        return None if self.verdict == "nobody" else self.verdict

    def after(self, move: Cell) -> Self:
        return replace(super().after(move), verdict="")

    def judged(self, verdict: str) -> Self:
        return replace(self, verdict=verdict)


def laid_out(board: Board, touching: dict[Cell, list[Cell]], edge: list[Cell]) -> BuiltBoard:
    return BuiltBoard(board.shape, board.cat, board.blocks, board.turn, board.seed, touching, edge)


def after_each_move(parts: Parts, board: Board) -> Board:
    """Work out the neighbours and the edge, and then ask who has won."""
    rows, cols = board.shape
    touching = {}
    edge = []
    for cell in board.cells():
        touching[cell] = parts.touching(cell)
        if parts.at_edge(cell, rows, cols):
            edge.append(cell)
    board = laid_out(board, touching, edge)
    steps = parts.steps_out(board)
    return board.judged(parts.judge(board, steps))


def along_rays(parts: Parts, board: Board) -> dict[Cell, float]:
    """Score each free cell beside the cat, by looking on in the same direction."""
    scores = {}
    for direction in DIRECTIONS:
        cell = step(board.cat, direction)
        if cell in board.neighbors(board.cat):
            scores[cell] = parts.ray(board, cell, direction)
    return scores


class BuiltGame(PlainGame):
    title = "Trap the cat, as you built it"

    def __init__(self, board: Board, parts: Parts) -> None:
        self.parts = parts
        bots: Bots = {"blocker": None, "cat": self.computer}
        rivals = {"blocker": [], "cat": [self.computer]}
        why = "Show the rays' scores" if "ray" in parts.offer else "Show the steps to the edge"
        super().__init__(board, bots, rivals, why)
        self.lay_out(
            list(self.game_buttons),
            [self.seats["cat"], self.watch(self.why)],
            help=HELP,
            first=lambda: self.take_up([after_each_move(parts, board)], 0),
        )

    def begin(self, state: Board) -> None:
        super().begin(after_each_move(self.parts, state))

    def advance(self, state: Board) -> None:
        super().advance(after_each_move(self.parts, state))

    def on_press(self, x: float, y: float) -> None:
        margin, size = self.cells.margin, self.cells.size
        cell = self.parts.cell_at(x - margin, y - margin, size, *self.state.shape)
        if cell is None:
            self.extra_status = "cell_at says that this tap is on no cell."
            return
        if self.state.holds(cell):
            self.cursor, self.cursor_shown = cell, False
        self.on_choose(cell)

    def computer(self, board: Board) -> Cell:
        """The cat's next cell, which a wrong part may put anywhere on the board."""
        numbers, by_rays = self.numbers(board), "ray" in self.parts.offer
        if not (numbers if by_rays else board.neighbors(board.cat)):
            self.extra_status = "The cat cannot move, but judge says that nobody has won."
            return board.cat
        on_board = satisfying("a cell on the board", lambda cell: board.holds(CELL.read(cell)))
        question = ("best_ray", numbers) if by_rays else ("best_step", board, numbers)
        return as_cell(self.parts.ask(*question, returns=on_board))

    def numbers(self, board: Board) -> Mapping[Cell, float]:
        """What the cat chooses by."""
        if "ray" not in self.parts.offer:
            return dict(self.parts.steps_out(board))
        real = Board(board.shape, board.cat, board.blocks)  # a wrong edge might never end a ray
        scores = along_rays(self.parts, real)
        return {cell: scores[cell] for cell in scores if cell in board.neighbors(board.cat)}

    def move_of(self, bot: Player[Board]) -> Board:
        return replace(self.state, cat=bot(self.state), turn="blocker")

    def picture(self) -> Picture:
        board = self.state
        numbers = self.numbers(board) if self.why.value else {}
        words = {cell: f"{float(numbers[cell]):.3g}" for cell in numbers if board.holds(cell)}
        return self.picture_with(draw.labels(board, words))

    def status(self) -> str:
        board = self.state
        if board.over:
            return f"The {board.winner} has won, says judge."
        if not board.moves():
            return f"The {board.turn} has no move, but judge says that nobody has won."
        return super().status()


def build(state: Any = None, **functions: Callable[..., Any]) -> BuiltGame:
    """The live game, run by your functions, as in `build(at_edge=at_edge, judge=judge)`."""
    board = new() if state is None else as_state(position(state), Board, parse)
    unused = {"best_step"} if RAYS & {*functions} else RAYS
    if unused & {*functions}:
        raise WrongArgument("A cat moves by its rays or by best_step. Leave one of the two out.")
    offer = [part for part in PARTS if part.exercise.name not in unused]
    parts = Parts(offer, functions)
    return parts.shown_on(BuiltGame(board, parts))
