"""A live game for two sides that take turns to choose a cell. A person or a bot plays each."""

from gamekit.game import Cell, S
from gamekit.live import controls
from gamekit.live.cells import CellStage
from gamekit.live.seats import Rivals, Seated, Seating
from gamekit.picture import Picture, picture_of
from gamekit.running.guard import name_of


class Match(Seated[S], CellStage):
    """`players` gives each side's bot, or None for a person. `rivals` are the others on offer."""

    def __init__(self, state: S, players: Seating[S], rivals: Rivals) -> None:
        super().__init__(state, players, rivals)
        self.opening = 0  # how many moves this game had when it was loaded
        self.earlier_games: list[tuple[list[S], int]] = []  # each one's history and opening
        self.step_button = self.button("Step", self.bot_moves, ".", repeats=True)
        self.undo_button = self.button("Undo", self.undo, "u", repeats=True)
        self.shortcuts["undo"] = self.undo

    def on_choose(self, cell: Cell) -> None:
        # It is a bot's turn here only if that bot is paused or has failed: move in its place.
        if not self.running and not self.state.over:
            self.advance(self.state.after(cell))
            self.reply()

    def fit_cells(self) -> None:
        """Called when the game is replaced. If its size may differ, set `cells` and `cursor`."""

    def begin(self, state: S) -> None:
        self.replace_game([state])

    def replace_game(self, history: list[S]) -> None:
        """Go on from the end of `history`. Undo brings back the game that this replaces."""
        played = self.opening or self.turns_taken()
        if played or not self.earlier_games:  # so that New game twice needs only one Undo
            self.earlier_games.append((self.history, self.opening))
        if played:
            self.remark = "Undo brings back the previous game."
        self.take_up(history, len(history) - 1)

    def take_up(self, history: list[S], opening: int) -> None:
        self.pause()
        self.history, self.opening = history, opening
        self.fit_cells()
        self.reply()

    def turns_taken(self) -> list[int]:
        """Where in the history a person moved, or anyone if only bots play."""
        people = self.people() or list(self.seats)
        return [i for i, state in enumerate(self.history[:-1]) if state.turn in people]

    def undo(self) -> None:
        """Take back a person's last move and the replies to it, or else the change of game."""
        self.pause()
        turns = self.turns_taken()
        if self.earlier_games and not any(turn >= self.opening for turn in turns):
            self.remark = "The previous game has been restored."
            self.take_up(*self.earlier_games.pop())
        elif turns:
            del self.history[turns[-1] + 1 :]
            self.opening = min(self.opening, turns[-1])

    def update_controls(self) -> None:
        super().update_controls()
        for button in (self.run_button, self.step_button):
            controls.show(button, not self.people())

    def picture(self) -> Picture:
        return picture_of(self.state).plus(self.cursor_shapes())

    def status(self) -> str:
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
