"""Boards on which sides take turns, with a person or a bot in each seat."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic

from gamekit.game import Cell, IllegalMove, Player, S, T, step
from gamekit.live import controls
from gamekit.live.menu import Bot, PlayerMenu
from gamekit.live.stage import ARROWS, Stage
from gamekit.picture import Picture, Shape, Squares, palette, picture_of, ring
from gamekit.running.guard import name_of, next_state


class CellStage(Stage):
    """A stage made of cells. A subclass sets `cells` and says what choosing one does."""

    cells: Squares
    cursor: Cell = (0, 0)
    cursor_shown = False  # only once the keyboard is in use

    def on_choose(self, cell: Cell) -> None:
        """The user clicked or tapped `cell`, or pressed Enter or Space on it."""

    def on_press(self, x: float, y: float) -> None:
        if cell := self.cells.cell_at(x, y):
            self.cursor, self.cursor_shown = cell, False
            self.on_choose(cell)

    def on_key(self, key: str) -> None:
        if key in ARROWS:
            self.cursor_shown = True
            if self.cells.holds(target := step(self.cursor, ARROWS[key])):
                self.cursor = target
        elif key in ("Enter", " "):
            self.cursor_shown = True
            self.on_choose(self.cursor)

    def cursor_shapes(self) -> list[Shape]:
        if not self.cursor_shown:
            return []
        at, radius = self.cells.center(self.cursor), max(5, 0.48 * self.cells.size)
        return [ring(at, radius, palette.WHITE, 6), ring(at, radius, palette.BLUE, 3)]


Seating = Mapping[str, Player[S] | None]  # each side's bot, or None for a person
Rivals = Mapping[str, Sequence[Bot]]  # the other bots in each side's menu


class Seated(Stage, Generic[S]):
    """A board with a menu for each side, which says who plays it."""

    pace = 0.4  # seconds between moves, when every seat has a bot

    def __init__(self, state: S, players: Seating[S], rivals: Rivals) -> None:
        super().__init__()
        self.history = [state]
        self.seats = {
            side: PlayerMenu(side.title(), players[side], rivals[side]) for side in players
        }
        for menu in self.seats.values():
            self.watch(menu, self.reply)
        self.add_run_button("p")

    @property
    def state(self) -> S:
        return self.history[-1]

    def bot(self, side: str) -> Player[S] | None:
        return self.seats[side].player

    def people(self) -> list[str]:
        return [side for side in self.seats if self.bot(side) is None]

    def advance(self, state: S) -> None:
        self.history.append(state)

    def nothing_to_play(self) -> bool:
        """Should the clock stop? A game of many rounds goes on after one of them is over."""
        return self.state.over

    def resume(self) -> None:
        if self.people():
            self.reply()
        else:
            self.start(self.pace)

    def reply(self) -> None:
        """Against a person, the bots move at once."""
        if self.people():
            self.pause()
            while not self.state.over and self.bot(self.state.turn):
                self.bot_moves()

    def bot_moves(self) -> None:
        bot = self.bot(self.state.turn)
        if self.state.over or bot is None:
            return self.pause()
        with self.thinking_shown():
            state = self.move_of(bot)
        self.advance(state)
        if self.nothing_to_play():
            self.pause()

    def move_of(self, bot: Player[S]) -> S:
        return next_state(bot, self.state)

    def on_tick(self) -> None:
        self.bot_moves()


class Match(Seated[S], CellStage):
    """`players` gives each side's bot, or None for a person. `rivals` are the others on offer."""

    def __init__(self, state: S, players: Seating[S], rivals: Rivals) -> None:
        super().__init__(state, players, rivals)
        self.earlier_games: list[list[S]] = []  # each one's history
        self.step_button = self.button("Step", self.bot_moves, ".", repeats=True)
        self.undo_button = self.button("Undo", self.undo, "u", repeats=True)
        self.shortcuts["undo"] = self.undo
        self.is_puzzle = len(players) == 1
        for menu in self.seats.values() if self.is_puzzle else []:
            menu.description = "Player"
            controls.show(menu, len(menu.options) > 1)

    def on_choose(self, cell: Cell) -> None:
        # It is a bot's turn here only if that bot is paused or has failed: move in its place.
        if not self.running and not self.state.over:
            self.advance(self.state.after(cell))
            self.reply()

    def fit_cells(self) -> None:
        """Called when the game is replaced. If its size may differ, set `cells` and `cursor`."""

    def begin(self, state: S) -> None:
        """Start another game. Undo brings back the one that this replaces."""
        played = self.turns_taken()
        if played or not self.earlier_games:  # so that New game twice needs only one Undo
            self.earlier_games.append(self.history)
        if played:
            self.extra_status = "Undo brings back the previous game."
        self.take_up([state])

    def take_up(self, history: list[S]) -> None:
        self.pause()
        self.history = history
        self.fit_cells()
        self.reply()

    def turns_taken(self) -> list[int]:
        """Where in the history a person moved, or anyone if only bots play."""
        people = self.people() or list(self.seats)
        return [i for i, state in enumerate(self.history[:-1]) if state.turn in people]

    def undo(self) -> None:
        """Take back a person's last move and the replies to it, or else the change of game."""
        self.pause()
        if turns := self.turns_taken():
            del self.history[turns[-1] + 1 :]
        elif self.earlier_games:
            self.extra_status = "The previous game has been restored."
            self.take_up(self.earlier_games.pop())

    def hint_from(self, adviser: Callable[[S], T]) -> T:
        """What `adviser` says about the game in progress."""
        if self.state.over:
            raise IllegalMove("This game is over. Undo, or start a new one.")
        with self.thinking_shown():
            return adviser(self.state)

    def update_controls(self) -> None:
        super().update_controls()
        for button in (self.run_button, self.step_button):
            controls.show(button, not self.people())

    def picture(self) -> Picture:
        return picture_of(self.state).plus(self.cursor_shapes())

    def status(self) -> str:
        if self.is_puzzle and self.state.over:
            return "Solved!" if self.state.winner else "Not solved."
        if self.is_puzzle and self.people():
            return "Choose a cell."
        if self.state.over:
            return f"{self.state.winner.title()} wins!" if self.state.winner else "A draw."
        return self.whose_turn("choose a cell.")

    def whose_turn(self, task: str) -> str:
        """The status line of a game in progress, in which a person is asked to do `task`."""
        side, bot = self.state.turn.title(), self.bot(self.state.turn)
        if self.thinking:
            return f"{side} is thinking…"
        if bot is None:
            return f"{side} to move: {task}"
        if self.people():
            return f"{side} to move. {name_of(bot)} has not moved. Move for it or pick another bot."
        return f"{side} to move." if self.running else f"{side} to move. Press Run."
