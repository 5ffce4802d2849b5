"""Gomoku as a live game, which can show a bot's reasoning, and as a replay."""

from typing import Any, TypeVar

from gamekit.game import Cell, Player, as_state, is_player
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
Reasoning = tuple[list[Shape], str]  # what to draw under the stones, and a caption


def reasoning(board: Board, bot: Player[Board], line: list[Cell]) -> Reasoning:
    """Why `bot` made the last move: the `line` that it expects, or else greedy's scores."""
    if line:
        return draw.expected(board, line), f"Numbered: the moves that {name_of(bot)} expects."
    if bot is not players.greedy:
        return [], f"{name_of(bot)} gave a move, and no line to follow it."
    before, move = board.at_move(len(board.history) - 1), board.history[-1]
    scores = judgement.scores(before)
    if move not in scores:
        return [], "No cell had a score, so greedy played near the middle."
    own = scores.pop(move)
    return [*draw.heat_map(before), draw.mark(board, move)], (
        f"Squares: the scores that greedy chose from. {board.name(move)} had {own:,}, "
        f"and the best of the rest {max(scores.values(), default=0):,}."
    )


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
        self.size = controls.Dropdown(options=SIZES, value=board.size, description="Size")
        self.rule = controls.Dropdown(options=list(RULES), value=board.rule, description="Rule")
        self.why = controls.Checkbox(description="Show the bot's reasoning", indent=False)
        settings = [self.watch(menu, self.new_game) for menu in (self.size, self.rule)]
        short = [menu.add_class("gamekit-short") for menu in settings]
        self.set_up([self.button("Hint", self.hint, "h")], [self.watch(self.why)], short)

    def new_game(self) -> None:
        self.begin(new(self.size.value, self.rule.value))

    def hint(self) -> None:
        self.cursor, self.cursor_shown = self.hint_from(players.expert), True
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

    def reasons(self) -> Reasoning:
        if not self.why.value or self.state.over or self.thinking:
            return [], ""
        thought = self.thoughts.get(self.state)
        if thought and thought[0] is self.state:  # a person may reach an equal board
            return reasoning(*thought)
        return [], "The reasoning shows after a bot's move."

    def update_controls(self) -> None:
        super().update_controls()
        self.size.value, self.rule.value = self.state.size, self.state.rule

    def board_picture(self) -> Picture:
        return draw.picture(self.state, self.reasons()[0])

    def status(self) -> str:
        return super().status() + self.reasons()[1]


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
