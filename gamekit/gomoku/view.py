"""Gomoku as a live game, a replay, and the small widget of its lesson."""

from string import ascii_lowercase
from typing import Any, TypeVar

import ipywidgets as widgets

from gamekit.game import Cell, FormatError, IllegalMove, Player, as_state
from gamekit.gomoku import draw, players
from gamekit.gomoku.expert.engine import analyze
from gamekit.gomoku.reading import parse
from gamekit.gomoku.rules import AXES, RULES, SIDES, Board, new, run_through
from gamekit.gomoku.view.reasons import OVERLAYS, Overlay, Thought
from gamekit.live import Match
from gamekit.live.arguments import is_player
from gamekit.live.cells import Probe
from gamekit.live.timeline import Replay
from gamekit.picture import Line, Picture, Shape, Text, banner, palette
from gamekit.slips import checked

B = TypeVar("B", bound=Board)
SIZES = range(5, len(ascii_lowercase) + 1)


def outcome(board: Board) -> str:
    return f"{board.winner.title()} wins!" if board.winner else "A draw: the board is full."


def announced(board: Board, picture: Picture) -> Picture:
    """`picture`, with the outcome across it if there is one, clear of the winning line."""
    if not board.over:
        return picture
    middle = board.line[len(board.line) // 2] if board.line else (0, 0)
    return banner(picture, outcome(board), avoid=draw.cells_of(board).center(middle)[1])


def last_move(board: Board) -> str:
    if not board.history:
        return ""
    return f"Move {len(board.history)} was {board.name(board.history[-1])}. "


def positions(board: B) -> list[B]:
    """Every board of the game, from the empty one to this."""
    return [board.at_move(count) for count in range(len(board.history) + 1)]


class LiveGame(Match[Board]):
    title = "Gomoku"

    def __init__(
        self, board: Board, black: Player[Board] | None, white: Player[Board] | None
    ) -> None:
        super().__init__(
            board, {"black": black, "white": white}, dict.fromkeys(SIDES, players.LADDER)
        )
        self.history = positions(board)
        self.fit_cells()
        self.thoughts: dict[Board, Thought] = {}  # for each board that a bot moved to
        self.mistake: str | None = None  # the last one found in the box of moves
        self.size = widgets.Dropdown(options=SIZES, value=board.size, description="Size")
        self.rule = widgets.Dropdown(options=list(RULES), value=board.rule, description="Rule")
        self.overlay = widgets.Dropdown(options=list(OVERLAYS), description="Show")
        self.moves = widgets.Text(
            description="Moves", placeholder="paste h8 i9 …", continuous_update=False
        )
        self.lay_out(
            [
                self.run_button,
                self.step_button,
                self.undo_button,
                self.button("Hint", self.hint, "h"),
                self.button("New game", self.new_game, "n"),
            ],
            [*self.seats.values(), self.watch(self.overlay), self.watch(self.moves, self.paste)],
            [
                self.watch(menu, self.new_game).add_class("gamekit-short")
                for menu in (self.size, self.rule)
            ],
            help="Click or tap where two lines cross. Or use the arrow keys, and Enter to play.",
            first=self.reply,
        )

    def fit_cells(self) -> None:
        middle = self.state.size // 2
        self.cells, self.cursor = draw.cells_of(self.state), (middle, middle)

    def new_game(self) -> None:
        self.begin(new(self.size.value, self.rule.value))

    def paste(self) -> None:
        text = self.moves.value
        header = "" if "gomoku" in text.lower() else f"gomoku {self.state.size} {self.state.rule}\n"
        try:
            board = parse(header + text)
        except FormatError as error:
            self.mistake = error.problem
            raise IllegalMove(error.problem) from None
        self.replace_game(positions(board))

    def hint(self) -> None:
        if self.state.over:
            raise IllegalMove("This game is over. Undo, or start a new one.")
        with self.thinking_shown():
            self.cursor, self.cursor_shown = players.expert(self.state), True
        self.remark = f"The expert would play {self.state.name(self.cursor)}."

    def move_of(self, bot: Player[Board]) -> Board:
        if bot is players.expert:
            line = analyze(self.state).line
        elif bot is players.minimax:
            line = players.look_ahead(self.state, players.DEPTH)[1]
        else:
            line = [super().move_of(bot).history[-1]]
        board = self.state.after(line[0])
        self.thoughts[board] = Thought(board, bot, line[1:])
        return board

    def reasons(self) -> Overlay:
        board = self.state
        if board.over or self.thinking:
            return [], ""
        thought = self.thoughts.get(board)
        if thought is None or thought.board is not board:  # a person may reach an equal board
            thought = Thought(board, None, [])
        return OVERLAYS[self.overlay.value](thought)

    def update_controls(self) -> None:
        super().update_controls()
        self.size.value, self.rule.value = self.state.size, self.state.rule
        if self.remark != self.mistake:  # what was mistyped stays, so that it can be mended
            self.moves.value = str(self.state).partition("\n")[2]

    def picture(self) -> Picture:
        board = self.state
        picture = draw.picture(board, self.reasons()[0]).plus(self.cursor_shapes())
        return announced(board, picture)

    def status(self) -> str:
        board = self.state
        heading = outcome(board) if board.over else self.whose_turn("place a stone.")
        return f"{heading}\n{last_move(board)}{self.reasons()[1]}"


@checked
def play(
    state: Any = None,
    black: Player[Board] | None = None,
    white: Player[Board] | None = None,
) -> LiveGame:
    """The live game. Each side is a function `board -> cell`, or None for a person."""
    if is_player(state) and black is None and white is None:
        state, white = None, state
    board = new() if state is None else as_state(state, Board, parse)
    return LiveGame(board, black, white)


def replay(board: Board | str) -> Replay:
    """Step through the moves that led to `board`."""

    def words(state: Board) -> str:
        last = (
            f"{state.waiting.title()} played {state.name(state.history[-1])}. "
            if state.history
            else ""
        )
        return last + (outcome(state) if state.over else "")

    return Replay(positions(as_state(board, Board, parse)), words)


def probe(board: Board | str) -> Probe:
    """Point at a stone, or at an empty cell for the side to move, to count along each axis."""
    board = as_state(board, Board, parse)
    cells = draw.cells_of(board)

    def look(cell: Cell) -> tuple[Picture, str]:
        side = board.stones.get(cell, board.turn)
        runs = {name: run_through(board.points(side), cell, axis) for name, axis in AXES.items()}
        shapes: list[Shape] = []
        for run in runs.values():
            color = palette.RED if len(run) >= 5 else palette.BLUE
            shapes.append(Line([cells.center(run[0]), cells.center(run[-1])], color, 4))
        longest = max(map(len, runs.values()))
        ink = palette.WHITE if side == "black" else palette.INK
        shapes += [*draw.stones(cells, {cell: side}), draw.mark(board, cell)]
        shapes.append(Text(*cells.center(cell), str(longest), ink, 0.5 * cells.size))
        counts = [f"{name}: {len(run)}" for name, run in runs.items()]
        picture = draw.sketch(board.points("black"), board.points("white"), board.size)
        return picture.plus(shapes), "\n".join([f"{side.title()} at {cell}", *counts])

    return Probe(cells, board.history[0] if board.history else (0, 0), look)
