"""Trap the cat, run by the student's functions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import ipywidgets as widgets

from gamekit.cat import draw, exercises
from gamekit.cat.reading import parse
from gamekit.cat.rules import Board, new
from gamekit.cat.view import another_like
from gamekit.game import Cell, Player, as_cell, as_state
from gamekit.live import Match
from gamekit.picture import Picture
from gamekit.slips import Expected, one_of, such_that, whole
from gamekit.teach.built import Built, position
from gamekit.teach.parts import CELL, CELLS, NUMBER, TRUTH, Part, Parts

__all__ = ["after_each_move"]


def as_tapped(value: Any) -> Cell | None:
    """`y // size` is a float such as 2.0, which the exercise accepts."""
    return None if value is None else CELL.read([whole(number) for number in value])


def as_steps(value: Any) -> dict[Cell, float]:
    return {CELL.read(cell): NUMBER.read(number) for cell, number in value.items()}


PARTS = [
    Part(exercises.at_edge, "finds the edge", TRUTH),
    Part(exercises.cell_at, "reads a tap", Expected("a cell, (row, col), or None", as_tapped)),
    Part(exercises.touching, "finds the neighbours", CELLS),
    Part(exercises.judge, "says who has won", one_of("cat", "blocker", "nobody")),
    Part(exercises.steps_out, "counts the steps", Expected("a dict of cell: number", as_steps)),
    Part(exercises.best_step, "moves the cat", CELL),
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


class BuiltGame(Built, Match[Board]):
    title = "Trap the cat, as you built it"

    def __init__(self, board: Board, parts: Parts) -> None:
        self.parts, self.first = parts, board
        players = {"blocker": None, "cat": self.computer}
        super().__init__(board, players, {"blocker": [], "cat": [self.computer]})
        self.fit_cells()
        self.numbers = widgets.Checkbox(description="Show the steps to the edge", indent=False)
        self.shortcuts["y"] = lambda: setattr(self.numbers, "value", not self.numbers.value)
        self.lay_out(
            [
                self.undo_button,
                self.button("Restart", lambda: self.begin(self.history[0]), "r"),
                self.button("New game", lambda: self.begin(another_like(board)), "n"),
            ],
            [self.seats["cat"], self.watch(self.numbers)],
            help="Click or tap a circle. Or use the arrow keys, and Enter to choose.",
            first=lambda: self.take_up([after_each_move(parts, board)], 0),
        )

    def fit_cells(self) -> None:
        self.cells, self.cursor = draw.cells_of(self.state), self.state.cat

    def begin(self, state: Board) -> None:
        super().begin(after_each_move(self.parts, state))

    def advance(self, state: Board) -> None:
        super().advance(after_each_move(self.parts, state))

    def on_press(self, x: float, y: float) -> None:
        margin, size = self.cells.margin, self.cells.size
        cell = self.parts.cell_at(x - margin, y - margin, size, *self.state.shape)
        if cell is None:
            self.remark = "cell_at says that this tap is on no cell."
            return
        if self.state.holds(cell):
            self.cursor, self.cursor_shown = cell, False
        self.on_choose(cell)

    def computer(self, board: Board) -> Cell:
        """The cat's next cell, which a wrong `best_step` may put anywhere on the board."""
        if not board.neighbors(board.cat):
            self.remark = "The cat cannot move, but judge says that nobody has won."
            return board.cat
        on_board = such_that("a cell on the board", lambda cell: board.holds(CELL.read(cell)))
        steps = self.parts.steps_out(board)
        return as_cell(self.parts.ask("best_step", board, steps, returns=on_board))

    def move_of(self, bot: Player[Board]) -> Board:
        return replace(self.state, cat=bot(self.state), turn="blocker")

    def picture(self) -> Picture:
        board = self.state
        steps = self.parts.steps_out(board) if self.numbers.value else {}
        words = {cell: f"{float(steps[cell]):.3g}" for cell in steps if board.holds(cell)}
        picture = draw.numbered(board, words).plus(self.cursor_shapes())
        return draw.with_result(picture, board)

    def status(self) -> str:
        board = self.state
        if board.over:
            return f"The {board.winner} has won, says judge."
        if not board.moves():
            return f"The {board.turn} has no move, but judge says that nobody has won."
        task = "step to a neighbour." if board.turn == "cat" else "block a circle."
        return self.whose_turn(task)


def build(state: Any = None, **functions: Callable[..., Any]) -> BuiltGame:
    """The live game, run by your functions, as in `build(at_edge=at_edge, judge=judge)`."""
    board = new() if state is None else as_state(position(state), Board, parse)
    return BuiltGame(board, Parts(PARTS, functions))
