"""Zha Jin Hua as a live table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as widgets

from gamekit.game import IllegalMove, as_state
from gamekit.live.arguments import is_player
from gamekit.live.seats import Seated
from gamekit.picture import Picture
from gamekit.running.guard import name_of, peeks
from gamekit.slips import WrongArgument, checked
from gamekit.zhajinhua import draw, players
from gamekit.zhajinhua.expert import equilibrium
from gamekit.zhajinhua.players import Gambler
from gamekit.zhajinhua.reading import parse
from gamekit.zhajinhua.rules import Move, Seat, Table, new


class LiveGame(Seated[Table]):
    title = "Zha Jin Hua"
    pace = 0.8

    def __init__(self, table: Table, seats: Sequence[Gambler | None]) -> None:
        rivals = dict.fromkeys(table.sides, players.LADDER)
        super().__init__(table, dict(zip(table.sides, seats)), rivals)
        self.first = table
        self.peeking = False  # with several people at one screen, cards show only on request
        self.coach = widgets.Checkbox(description="Coach", indent=False)
        moves: dict[Move, str] = {"look": "l", "call": "c", "raise": "r", "fold": "f"}
        moves |= {("compare", side): side[1] for side in table.sides}
        self.buttons = {
            move: self.button("", partial(self.choose, move), key) for move, key in moves.items()
        }
        self.next_button = self.button("Next hand", self.next_hand, "n")
        self.lay_out(
            [*self.buttons.values(), self.next_button, self.run_button],
            self.watch(self.coach),
            [menu.add_class("gamekit-short") for menu in self.seats.values()],
            help="Tap your cards to look, the pot to call, or a rival to compare. "
            "Keys: L, C, R, F, a seat's number, and N.",
            first=self.reply,
        )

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
            self.advance(table.after(move))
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
        if self.nothing_to_play():
            self.history = [new(len(table.sides), self.first.before, table.rules)]
        else:
            self.history = [table.next_hand()]
        self.reply()

    def nothing_to_play(self) -> bool:
        """Has a hand ended with no chips left for all but one, or for all the people?"""
        table, people = self.state, self.people()
        if not table.over:
            return False
        able = {side for side in table.sides if table.chips_of(side) >= table.rules.ante}
        return len(able) < 2 or (bool(people) and able.isdisjoint(people))

    def move_of(self, bot: Gambler) -> Table:
        if bot is players.expert and not equilibrium.applies(self.state):
            bot = players.pot_odds  # as it would itself; the status line says so
        return players.take_turn(bot, self.state)

    def bot_moves(self) -> None:
        self.peeking = False
        super().bot_moves()

    def on_tick(self) -> None:
        if self.state.over and not self.nothing_to_play():
            self.next_hand()
        else:
            self.bot_moves()

    def update_controls(self) -> None:
        super().update_controls()
        table = self.state
        mine = not table.over and table.turn in self.people()
        offered = list(table.moves()) if mine else []
        if mine and len(self.people()) > 1:
            offered.append("look")  # the cards were hidden again for the other person's turn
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
        self.next_button.description = "New table" if self.nothing_to_play() else "Next hand"
        self.next_button.disabled = not table.over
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
        bots = {side: menu.player for side, menu in self.seats.items()}
        found = [
            f"{side} ({name_of(bot)}) peeks at every hand."
            for side, bot in bots.items()
            if peeks(bot)
        ]
        if players.expert in bots.values() and not equilibrium.applies(self.state):
            found.append(players.FALLBACK)
        return found


@checked
def play(
    state: Any = None, seats: int | Gambler | Sequence[Gambler | None] | None = None
) -> LiveGame:
    """The live table. `seats` has a player for each seat, or None for a person.

    A number as `seats` seats you with the kit's bots, and one player seats you with that player.
    """
    if seats is None and (is_player(state) or isinstance(state, int | list | tuple)):
        return play(seats=state)
    wanted = how_many(seats)
    if state is None:
        state = new() if wanted is None else new(wanted)
    table = as_state(state, Table, parse)
    count = len(table.sides)
    if wanted not in (None, count):
        raise WrongArgument(f"This table has {count} seats, so give that many players.")
    if not isinstance(seats, Sequence):
        rival = seats if callable(seats) else players.pot_odds
        seats = [None] + [rival for _ in range(count - 1)]
    return LiveGame(table, seats)


def how_many(seats: object) -> int | None:
    """The number of seats that the caller asked for, if any."""
    if isinstance(seats, Sequence):
        return len(seats)
    return seats if isinstance(seats, int) else None
