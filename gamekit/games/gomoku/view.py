"""Gomoku as a live game, with overlays that show a bot's thinking, and as a replay."""

from functools import lru_cache
from typing import Any, TypeVar

from gamekit.game import Cell, FormatError, IllegalMove, Player, as_state, is_player
from gamekit.games.gomoku import draw, judgement, players
from gamekit.games.gomoku.expert.engine import analyze
from gamekit.games.gomoku.formats import SIZES, new, parse
from gamekit.games.gomoku.rules import RULES, SIDES, Board
from gamekit.live import Match, controls
from gamekit.live.timeline import Replay
from gamekit.picture import Picture, Shape, banner
from gamekit.running.guard import name_of
from gamekit.validation import checked

B = TypeVar("B", bound=Board)
QUICK = 3000  # nodes that the expert searches, to show a line after a person's move
OVERLAYS = ["nothing", "heat map", "threats", "expected line"]
Overlay = tuple[list[Shape], str]  # what to draw under the stones, and a caption


def heat_map(board: Board, bot: Player[Board] | None) -> Overlay:
    """The scores behind the last move, if greedy made it; or else those for the next move."""
    if bot is not players.greedy:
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


def expected_line(board: Board, bot: Player[Board] | None, line: list[Cell]) -> Overlay:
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


def outcome(board: Board) -> str:
    return f"{board.winner.title()} wins!" if board.winner else "A draw: the board is full."


def positions(board: B) -> list[B]:
    """Every board of the game, from the empty one to this."""
    return [board.at_move(count) for count in range(len(board.history) + 1)]


class BasicGame(Match[B]):
    """The board, its buttons and its status. The live game and a student's both build on it."""

    help = "Click or tap where two lines cross. Or use the arrow keys, and Enter to play."

    def set_up(self, buttons: list[Any], menus: list[Any], *rows: Any) -> None:
        """Show the game, with these controls after the usual ones."""
        self.history = positions(self.state)
        self.fit_cells()
        new_game = self.button("New game", self.new_game, "n")
        buttons = [self.run_button, self.step_button, self.undo_button, *buttons, new_game]
        menus = [*self.seats.values(), *menus]
        self.lay_out(buttons, menus, *rows, help=self.help, first=self.reply)

    def fit_cells(self) -> None:
        middle = self.state.size // 2
        self.cells, self.cursor = draw.cells_of(self.state), (middle, middle)

    def new_game(self) -> None:
        self.begin(self.state.at_move(0))

    def board_picture(self) -> Picture:
        return draw.picture(self.state)

    def picture(self) -> Picture:
        """The board and the cursor. At the end, a banner that stays clear of the winning line."""
        board, picture = self.state, self.board_picture().plus(self.cursor_shapes())
        if not board.over:
            return picture
        middle = board.line[len(board.line) // 2] if board.line else (0, 0)
        return banner(picture, outcome(board), avoid=self.cells.center(middle)[1])

    def status(self) -> str:
        board, moves = self.state, self.state.history
        heading = outcome(board) if board.over else self.whose_turn("place a stone.")
        last_move = f"Move {len(moves)} was {board.name(moves[-1])}. " if moves else ""
        return f"{heading}\n{last_move}"


class LiveGame(BasicGame[Board]):
    title = "Gomoku"

    def __init__(self, board: Board, seated: dict[str, Player[Board] | None]) -> None:
        super().__init__(board, seated, dict.fromkeys(SIDES, players.LADDER))
        # For each board that a bot moved to: that very board, the bot, and the line it expects.
        self.thoughts: dict[Board, tuple[Board, Player[Board], list[Cell]]] = {}
        self.mistake: str | None = None  # the last error in the Moves box
        self.size = controls.Dropdown(options=SIZES, value=board.size, description="Size")
        self.rule = controls.Dropdown(options=list(RULES), value=board.rule, description="Rule")
        self.overlay = controls.Dropdown(options=OVERLAYS, description="Show")
        self.moves = controls.Text(
            description="Moves", placeholder="paste h8 i9 …", continuous_update=False
        )
        menus = [self.watch(self.overlay), self.watch(self.moves, self.paste)]
        settings = [self.watch(menu, self.new_game) for menu in (self.size, self.rule)]
        short = [menu.add_class("gamekit-short") for menu in settings]
        self.set_up([self.button("Hint", self.hint, "h")], menus, short)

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
        self.extra_status = f"The expert would play {self.state.name(self.cursor)}."

    def move_of(self, bot: Player[Board]) -> Board:
        if bot is players.expert:
            line = analyze(self.state).line
        elif bot is players.minimax:
            line = players.look_ahead(self.state, players.DEPTH)[1]
        else:
            line = [super().move_of(bot).history[-1]]
        board = self.state.after(line[0])
        self.thoughts[board] = board, bot, line[1:]
        return board

    def overlay_shown(self) -> Overlay:
        board, name = self.state, self.overlay.value
        if board.over or self.thinking or name == "nothing":
            return [], ""
        if name == "threats":
            return draw.threats(board), "A number is what a stone of its colour would make there."
        moved_to, bot, line = self.thoughts.get(board, (None, None, []))
        bot = bot if moved_to is board else None  # a person may reach an equal board
        return heat_map(board, bot) if name == "heat map" else expected_line(board, bot, line)

    def update_controls(self) -> None:
        super().update_controls()
        self.size.value, self.rule.value = self.state.size, self.state.rule
        if self.extra_status != self.mistake:  # keep a typing mistake, so that it can be mended
            self.moves.value = str(self.state).partition("\n")[2]

    def board_picture(self) -> Picture:
        return draw.picture(self.state, self.overlay_shown()[0])

    def status(self) -> str:
        return super().status() + self.overlay_shown()[1]


@checked
def play(
    state: Any = None, black: Player[Board] | None = None, white: Player[Board] | None = None
) -> LiveGame:
    """The live game. Each side is a function `board -> cell`, or None for a person."""
    if is_player(state) and black is None and white is None:
        state, white = None, state
    board = new() if state is None else as_state(state, Board, parse)
    return LiveGame(board, {"black": black, "white": white})


def replay(board: Board | str) -> Replay:
    """Step through the moves that led to `board`."""

    def words(state: Board) -> str:
        if not state.history:
            return ""
        last = f"{state.waiting.title()} played {state.name(state.history[-1])}. "
        return last + (outcome(state) if state.over else "")

    return Replay(positions(as_state(board, Board, parse)), words)
