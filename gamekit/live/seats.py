"""Sides that take turns, with a person or a bot in each seat."""

from collections.abc import Mapping, Sequence
from typing import Generic

from gamekit.game import Player, S
from gamekit.live.menu import Bot, PlayerMenu
from gamekit.live.playable import Playable
from gamekit.running.guard import next_state

Seating = Mapping[str, Player[S] | None]  # each side's bot, or None for a person
Rivals = Mapping[str, Sequence[Bot]]  # the other bots in each side's menu


class Seated(Playable, Generic[S]):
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

    def begin(self, state: S) -> None:
        self.pause()
        self.history = [state]
        self.reply()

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
