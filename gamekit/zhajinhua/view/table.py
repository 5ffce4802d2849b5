"""Zha Jin Hua as a live table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import ipywidgets as widgets

from gamekit.game import IllegalMove
from gamekit.live import Stage
from gamekit.live.menu import PlayerMenu
from gamekit.picture import Picture
from gamekit.running.guard import name_of
from gamekit.zhajinhua import draw, players
from gamekit.zhajinhua.expert import equilibrium
from gamekit.zhajinhua.players import Gambler
from gamekit.zhajinhua.rules import Move, Seat, Table, new

PACE = 0.8  # seconds between moves, when every seat has a bot


class LiveGame(Stage):
    title = "Zha Jin Hua"

    def __init__(self, table: Table, seats: Sequence[Gambler | None]) -> None:
        super().__init__()
        self.state = self.first = table
        self.peeking = False  # with several people at one screen, cards show only on request
        self.menus = {
            side: PlayerMenu(side, bot, players.LADDER) for side, bot in zip(table.sides, seats)
        }
        self.coach = widgets.Checkbox(description="Coach", indent=False)
        moves: dict[Move, str] = {"look": "l", "call": "c", "raise": "r", "fold": "f"}
        moves |= {("compare", side): side[1] for side in table.sides}
        self.buttons = {
            move: self.button("", partial(self.choose, move), key) for move, key in moves.items()
        }
        self.next_button = self.button("Next hand", self.next_hand, "n")
        self.run_button = self.button("Run", self.toggle, "p")
        self.lay_out(
            [*self.buttons.values(), self.next_button, self.run_button],
            self.watch(self.coach),
            [
                self.watch(menu, self.reply).add_class("gamekit-short")
                for menu in self.menus.values()
            ],
            help="Tap your cards to look, the pot to call, or a rival to compare. "
            "Keys: L, C, R, F, a seat's number, and N.",
            first=self.reply,
        )

    def people(self) -> list[str]:
        return [side for side, menu in self.menus.items() if menu.player is None]

    def seat(self) -> Seat:
        """What the screen may show: one person's view, or else only what all can see."""
        people, table = self.people(), self.state
        if len(people) == 1:
            return table.seen_by(people[0])
        return table.seen_by(table.turn) if self.peeking else table.seen_by(None)

    def choose(self, move: Move) -> None:
        table = self.state
        if self.clicked_while_thinking or table.over:
            return
        if table.turn not in self.people():
            raise IllegalMove(
                f"It is {table.turn}'s turn. Press Run, or choose 'you' for that seat."
            )
        if move != "look" or table.turn not in table.looked:
            self.state = table.after(move)
        self.peeking = move == "look"
        self.reply()

    def on_press(self, x: float, y: float) -> None:
        thing = draw.thing_at(self.seat(), x, y)
        if self.state.over:
            self.next_hand()
        elif thing:
            self.choose({"pot": "call", self.state.turn: "look"}.get(thing, ("compare", thing)))

    def next_hand(self) -> None:
        table = self.state
        if table.over and self.finished():
            self.state = new(len(table.sides), self.first.before, table.rules)
        else:
            self.state = table.next_hand()
        self.reply()

    def finished(self) -> bool:
        """Have the chips run out, for all but one, or for all the people?"""
        able = {
            side for side in self.state.sides if self.state.chips_of(side) >= self.state.rules.ante
        }
        return len(able) < 2 or (bool(self.people()) and able.isdisjoint(self.people()))

    def reply(self) -> None:
        """With a person at the table, the bots move at once."""
        if self.people():
            self.pause()
            while not self.state.over and self.state.turn not in self.people():
                self.bot_moves()

    def bot_moves(self) -> None:
        bot = self.menus[self.state.turn].player
        assert bot
        if bot is players.expert and not equilibrium.applies(self.state):
            bot = players.pot_odds  # as it would itself; the status line says so
        self.peeking = False
        with self.thinking_shown():
            self.state = players.take_turn(bot, self.state)

    def toggle(self) -> None:
        if self.people():
            self.reply()
        elif self.running:
            self.pause()
        else:
            self.start(PACE)

    def on_tick(self) -> None:
        if not self.state.over:
            self.bot_moves()
        elif self.finished():
            self.pause()
        else:
            self.next_hand()

    def update_controls(self) -> None:
        table = self.state
        mine = not table.over and table.turn in self.people()
        offered = [*table.moves(), *["look"] * (len(self.people()) > 1)] if mine else []
        costs = {"call": min(table.price, table.chips_of(table.turn)), "raise": 2 * table.price}
        for move, button in self.buttons.items():
            label = (
                f"{move.title()} {costs.get(move, '')}"
                if isinstance(move, str)
                else f"Compare {move[1]}"
            )
            button.description = label.strip()
            # A button that vanished would move its neighbours under a finger that is on its way.
            present = isinstance(move, str) or (move[1] != table.turn and move[1] in table.playing)
            button.layout.display = None if present and self.people() else "none"
            button.disabled = move not in offered
        self.next_button.description = (
            "New table" if table.over and self.finished() else "Next hand"
        )
        self.next_button.disabled = not table.over
        self.run_button.description = "Pause" if self.running else "Run"
        waiting = not self.people() or not (mine or table.over or self.thinking)
        self.run_button.layout.display = None if waiting else "none"

    def picture(self) -> Picture:
        seat = self.seat()
        return draw.picture(seat if len(self.people()) == 1 else replace(seat, side=None))

    def status(self) -> str:
        table = self.state
        if table.over:
            heading = f"{' and '.join(table.winners)} won hand {table.number + 1}"
            heading += " at the showdown." if table.shown else "."
        elif table.turn in self.people():
            heading = f"Your move, {table.turn}."
        else:
            heading = f"{table.turn} is thinking…" if self.thinking else f"{table.turn} to move."
        recent = [f"{side} {draw.past(move)}." for side, move in table.log[-len(table.sides) - 1 :]]
        return "\n".join(filter(None, [heading, " ".join(recent), self.advice(), *self.warnings()]))

    def advice(self) -> str:
        seat = self.seat()
        if not self.coach.value or not seat.moves():
            return ""
        chance, needed = players.winning_chance(seat), seat.price / (seat.pot + seat.price)
        rivals = (
            "a random hand" if len(seat.playing) == 2 else f"{len(seat.playing) - 1} random hands"
        )
        odds = f"Coach: against {rivals} you win {chance:.0%}."
        return f"{odds} A last call pays if you win over {needed:.0%}."

    def warnings(self) -> list[str]:
        bots = {side: menu.player for side, menu in self.menus.items()}
        found = [
            f"{side} ({name_of(bot)}) peeks at every hand."
            for side, bot in bots.items()
            if players.peeks(bot)
        ]
        if players.expert in bots.values() and not equilibrium.applies(self.state):
            found.append(players.FALLBACK)
        return found


def play(state: Table | None = None, seats: Sequence[Gambler | None] | None = None) -> LiveGame:
    """The live table. `seats` has a player for each seat, or None for a person."""
    table = new(2 if seats is None else len(seats)) if state is None else state
    seats = [None, *[players.pot_odds] * (len(table.sides) - 1)] if seats is None else seats
    if len(seats) != len(table.sides):
        raise ValueError(f"This table has {len(table.sides)} seats, so give that many players.")
    return LiveGame(table, seats)
