"""A live game for two sides that take turns to choose a cell. A person or a bot plays each."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gamekit.game import Cell, Player, S
from gamekit.live.cells import CellStage
from gamekit.live.seats import Seated
from gamekit.picture import Picture, picture_of
from gamekit.running.guard import name_of


class Match(Seated[S], CellStage):
    """`players` gives each side's bot, or None for a person. `rivals` are the others on offer."""

    def __init__(
        self,
        state: S,
        players: Mapping[str, Player[S] | None],
        rivals: Mapping[str, Sequence[Callable[..., Any]]],
    ) -> None:
        super().__init__(state, players, rivals)
        self.step_button = self.button("Step", self.bot_moves, ".", repeats=True)
        self.undo_button = self.button("Undo", self.undo, "u", repeats=True)
        self.shortcuts["undo"] = self.undo

    def on_choose(self, cell: Cell) -> None:
        # It is a bot's turn here only if that bot is paused or has failed: move in its place.
        if not self.running and not self.state.over:
            self.advance(self.state.after(cell))
            self.reply()

    def undo(self) -> None:
        """Take back one move, and further until it is a person's turn."""
        self.pause()
        people = self.people() or list(self.seats)
        earlier = [i for i, state in enumerate(self.history[:-1]) if state.turn in people]
        if earlier:
            del self.history[earlier[-1] + 1 :]

    def update_controls(self) -> None:
        super().update_controls()
        for button in (self.run_button, self.step_button):
            button.layout.display = "none" if self.people() else None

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
            return f"{side} to move. {name_of(bot)} did not, so move for it or choose another."
        return f"{side} to move." if self.running else f"{side} to move. Press Run."
