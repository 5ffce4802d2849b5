"""Trap the cat, run by the student's functions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from gamekit.game import Cell, Player, as_cell, as_state
from gamekit.games.cat import draw, view
from gamekit.games.cat.boards import new, parse
from gamekit.games.cat.measures import along_rays as along_rays
from gamekit.games.cat.rules import Board, adjacent, edge_of
from gamekit.games.cat.rules import after_each_move as after_each_move
from gamekit.lessons.cat import exercises
from gamekit.live import Match, controls
from gamekit.picture import Picture
from gamekit.teach.built import CELL, CELLS, NUMBER, TRUTH, Part, Parts, in_any_order, position
from gamekit.validation import Validator, WrongArgument, one_of, satisfying, whole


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
    """A board with the student's neighbours and edge."""

    around: dict[Cell, list[Cell]] = field(default_factory=dict, hash=False)
    edge: list[Cell] = field(default_factory=list, hash=False)

    def on_edge(self, cell: Cell) -> bool:
        return as_cell(cell) in self.edge

    def exits(self) -> list[Cell]:
        return [cell for cell in self.edge if cell not in self.blocks]

    def neighbors(self, cell: Cell) -> list[Cell]:
        return [other for other in self.around.get(as_cell(cell), []) if other not in self.blocks]


def ruled_by(parts: Parts, board: Board) -> Board:
    """`board` under the student's rules. They may be rewritten at any time, so none is cached."""
    around = adjacent.__wrapped__(board.shape, parts.touching)
    edge = edge_of.__wrapped__(board.shape, parts.at_edge)
    board = BuiltBoard(board.shape, board.cat, board.blocks, board.turn, board.seed, around, edge)
    # Until this is stored, a judge that reads `board.winner` gets the kit's verdict.
    vars(board)["winner"] = after_each_move(board, parts.steps_out, parts.judge)
    return board


class BuiltGame(Match[Board]):
    title = "Trap the cat, as you built it"

    def __init__(self, board: Board, parts: Parts) -> None:
        self.parts, self.by_rays = parts, "ray" in parts.offer
        bots = {"blocker": None, "cat": self.computer}
        super().__init__(board, bots, rivals={"blocker": [], "cat": [self.computer]})
        self.fit_cells()
        why = "Show the rays' scores" if self.by_rays else "Show the steps to the edge"
        self.why = controls.Checkbox(description=why, indent=False)
        self.lay_out(
            view.game_controls(self, lambda: self.begin(view.new_like(board)), self.why),
            [self.seats["cat"], self.watch(self.why)],
            help=view.HELP,
            first=lambda: self.take_up([ruled_by(parts, board)]),
        )

    def fit_cells(self) -> None:
        self.cells, self.cursor = draw.cells_of(self.state), self.state.cat

    def begin(self, state: Board) -> None:
        super().begin(ruled_by(self.parts, state))

    def advance(self, state: Board) -> None:
        super().advance(ruled_by(self.parts, state))

    def on_press(self, x: float, y: float) -> None:
        cell = draw.cells_of(self.state).cell_at(x, y, self.parts.cell_at)
        if cell is None:
            self.extra_status = "cell_at says that this tap is outside the board."
            return
        if self.state.holds(cell):
            self.cursor, self.cursor_shown = cell, False
        self.on_choose(cell)

    def computer(self, board: Board) -> Cell:
        """The cat's next cell, which a wrong part may put anywhere on the board."""
        numbers = self.numbers(board)
        if not (numbers if self.by_rays else board.neighbors(board.cat)):
            self.extra_status = "The cat cannot move, but judge says that nobody has won."
            return board.cat
        on_board = satisfying("a cell on the board", lambda cell: board.holds(CELL.read(cell)))
        question = ("best_ray", numbers) if self.by_rays else ("best_step", board, numbers)
        return as_cell(self.parts.ask(*question, returns=on_board))

    def numbers(self, board: Board) -> Mapping[Cell, float]:
        """What the cat chooses by."""
        if not self.by_rays:
            return dict(self.parts.steps_out(board))
        real = Board(board.shape, board.cat, board.blocks)  # a wrong edge might never end a ray
        scores = along_rays(real, self.parts.ray)
        return {cell: scores[cell] for cell in scores if cell in board.neighbors(board.cat)}

    def move_of(self, bot: Player[Board]) -> Board:
        return replace(self.state, cat=bot(self.state), turn="blocker")

    def picture(self) -> Picture:
        board = self.state
        numbers = self.numbers(board) if self.why.value else {}
        words = {cell: f"{float(numbers[cell]):.3g}" for cell in numbers if board.holds(cell)}
        return view.picture_with(self, draw.labels(board, words))

    def status(self) -> str:
        board = self.state
        if board.over:
            return f"The {board.winner} has won, says judge."
        if not board.moves():
            return f"The {board.turn} has no move, but judge says that nobody has won."
        return self.whose_turn(view.TASKS[board.turn])


def build(state: Any = None, **functions: Callable[..., Any]) -> BuiltGame:
    """The live game, run by your functions, as in `build(at_edge=at_edge, judge=judge)`."""
    board = new() if state is None else as_state(position(state), Board, parse)
    unused = {"best_step"} if RAYS & {*functions} else RAYS
    if unused & {*functions}:
        raise WrongArgument("A cat moves by its rays or by best_step. Leave one of the two out.")
    offer = [part for part in PARTS if part.exercise.name not in unused]
    parts = Parts(offer, functions)
    return parts.shown_on(BuiltGame(board, parts))
