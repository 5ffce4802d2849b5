"""Zha Jin Hua as a live table, with betting or without."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from gamekit.game import as_state, is_player
from gamekit.games.zhajinhua import draw, players
from gamekit.games.zhajinhua.expert import equilibrium
from gamekit.games.zhajinhua.formats import new, parse
from gamekit.games.zhajinhua.players import Gambler
from gamekit.games.zhajinhua.rules import Move, Seat, Table, can_ante, deal
from gamekit.games.zhajinhua.story import Story, advice, call_cost, sentence, shortage, showdown
from gamekit.live import Stage, controls
from gamekit.live.match import Seated
from gamekit.picture import Picture, Shape, Text, markup
from gamekit.picture.palette import WHITE, YELLOW
from gamekit.running.guard import name_of, peeks
from gamekit.validation import WrongArgument, checked

Seats = int | Gambler | Sequence[Gambler | None] | None
YOU = "P1"  # at a table without betting
KEYS = {"look": "l", "call": "c", "raise": "r", "fold": "f"}
HURRY = 0.3  # seconds between moves, once every person is out of the hand
READING = 3.0  # seconds for which a table of bots shows how a hand ended


class LiveGame(Seated[Table]):
    title = "Zha Jin Hua"
    pace = 0.7

    def __init__(self, table: Table, seats: Sequence[Gambler | None]) -> None:
        rivals = dict.fromkeys(table.sides, players.LADDER)
        super().__init__(table, dict(zip(table.sides, seats)), rivals)
        self.first = table
        self.peeking = False  # with several people at one screen, cards show only on request
        self.coach = controls.Checkbox(description="Coach", indent=False)
        move_buttons = self.add_move_buttons()
        self.next_button = self.button("Next hand", self.next_hand, "n")
        self.next_button.add_class("gamekit-changing")
        self.run_button.add_class("gamekit-run")
        self.add_class("gamekit-storied")
        if len(table.sides) > 4:
            self.add_class("gamekit-crowded")
        menus = [menu.add_class("gamekit-short") for menu in self.seats.values()]
        self.lay_out(
            *move_buttons,
            [self.next_button, self.run_button, self.watch(self.coach), *menus],
            help="Tap your cards to look, the pot to call, or a rival to compare, which costs as "
            "much as a call. Keys: L, C, R, F, a seat's number, and N.",
            first=super().reply,  # at once, since no clock ticks until the table is on a page
        )

    def seat(self) -> Seat:
        """What the screen shows: one person's view, or else what all the people may see."""
        people, table = self.people(), self.state
        if len(people) == 1:
            return table.seen_by(people[0])
        onlooker = table.seen_by(None)  # so that the seats stay put from turn to turn
        if self.peeking and table.turn in people:
            return replace(onlooker, hands=table.seen_by(table.turn).hands)
        if not people:
            return onlooker
        views = [table.seen_by(side).hands for side in people]
        return replace(onlooker, hands=tuple(one[0] if all(one) else None for one in zip(*views)))

    def persons_turn(self) -> bool:
        return not self.state.over and self.state.turn in self.people()

    def choose(self, move: Move) -> None:
        table = self.state
        if self.clicked_while_thinking or table.over:
            return
        if self.persons_turn():
            if move != "look" or table.turn not in table.looked:
                self.advance(table.after(move))
            self.peeking = move == "look"
        self.reply()

    def on_press(self, x: float, y: float) -> None:
        thing = draw.thing_at(self.seat(), x, y)
        if thing == "pot" and self.state.over:
            self.next_hand()
        elif thing:
            self.choose({"pot": "call", self.state.turn: "look"}.get(thing, ("compare", thing)))

    def reply(self) -> None:
        """Against a person, the bots move on the clock, so that each move can be seen."""
        table, people = self.state, self.people()
        if not people:
            return
        if table.over or table.turn in people:
            self.pause()
        else:
            self.start(HURRY if set(people).isdisjoint(table.playing) else self.pace)

    def next_hand(self) -> None:
        table = self.state
        if self.nothing_to_play():
            seed, parts = new().seed, table.parts
            deck = parts.shuffled(seed, 0)
            self.history = [deal(table.rules, 0, self.first.before, deck, seed, parts)]
        else:
            self.history = [table.next_hand()]
        self.reply()

    def nothing_to_play(self) -> bool:
        """Is the hand over, with only one side that can pay the ante, or only bots?"""
        table, people = self.state, self.people()
        able = set(can_ante(table.chips, table.rules))
        return table.over and (len(able) < 2 or (bool(people) and able.isdisjoint(people)))

    def move_of(self, bot: Gambler) -> Table:
        if bot is players.expert and not equilibrium.applies(self.state):
            bot = players.pot_odds  # the expert would do the same, and a note says so
        return players.take_turn(bot, self.state)

    def bot_moves(self) -> None:
        self.peeking = False
        super().bot_moves()

    def on_tick(self) -> None:
        if self.state.over and not self.nothing_to_play():
            self.next_hand()
        else:
            self.bot_moves()
        if self.people():
            self.link.epoch += 1  # a tap that was made before this move is no answer to it
            self.reply()
        elif self.running:
            self.start(READING if self.state.over else self.pace)

    def update_controls(self) -> None:
        super().update_controls()
        table, people = self.state, self.people()
        self.update_move_buttons(table, people)
        self.next_button.description = "New table" if self.nothing_to_play() else "Next hand"
        self.next_button.disabled = not table.over
        self.run_button.disabled = bool(people) and (table.over or table.turn in people)
        lines = [markup.words(text, f"{lead}:") for lead, text in self.paragraphs()]
        self.link.show_html("story", f"<div>{''.join(lines)}</div>")

    def picture(self) -> Picture:
        return draw.with_legend(self.seat())

    def status(self) -> str:
        table, story = self.state, Story(self.state, self.seat())
        news = story.news()
        if table.over:
            verb = "won" if table.winner else "shared"
            heading = sentence(f"{story.who(*table.winners)} {verb} hand {table.number + 1}")
            news += f" {story.out_of_chips()}"
        elif self.persons_turn():
            heading, news = f"Your move, {table.turn}.", f"{news} {shortage(table)}"
        elif self.running or self.thinking:
            heading = f"{table.turn} is thinking…"
        else:
            heading = f"{table.turn} to move. Press Run."
        return f"{heading}\n{news.strip()}"

    def paragraphs(self) -> list[tuple[str, str]]:
        """The hand's story, then the coach's advice and any warning, each with a heading."""
        table, seat = self.state, self.seat()
        found = Story(table, seat).chapters()
        if self.coach.value and self.persons_turn():
            found.append(("Coach", advice(replace(seat, side=table.turn))))
        return found + [("Note", warning) for warning in self.warnings()]

    def warnings(self) -> list[str]:
        bots = {side: menu.player for side, menu in self.seats.items()}
        cheats = [f"{side} ({name_of(bot)})" for side, bot in bots.items() if peeks(bot)]
        found = [f"{cheat} peeks at every hand." for cheat in cheats]
        if players.expert in bots.values() and not equilibrium.applies(self.state):
            found.append(players.FALLBACK)
        return found

    def add_move_buttons(self) -> list[Any]:
        """Each button keeps its size and place, so that it cannot move from under a finger."""
        self.buttons: dict[Move, Any] = {}
        for move, key in KEYS.items():
            self.buttons[move] = self.button(move.title(), partial(self.choose, move), key)
        for side in self.state.sides:
            choose = partial(self.choose, ("compare", side))
            self.buttons["compare", side] = self.button(f"vs {side}", choose, side[1])
        look, call, raise_, fold, *comparisons = self.buttons.values()
        priced = [button.add_class("gamekit-changing") for button in (call, raise_)]
        return [[look, *priced, fold], controls.row(comparisons).add_class("gamekit-compare")]

    def update_move_buttons(self, table: Table, people: list[str]) -> None:
        mine = not table.over and table.turn in people
        offered = table.moves() if mine else []
        if mine and len(people) > 1:
            offered.append("look")  # the cards were hidden again for the other person's turn
        self.buttons["call"].description = f"Call {call_cost(table)}" if mine else "Call"
        self.buttons["raise"].description = f"Raise {2 * table.price}" if mine else "Raise"
        for move, button in self.buttons.items():
            button.disabled = move not in offered
        for side in table.sides:
            controls.show(self.buttons["compare", side], people != [side])


class Showdown(Stage):
    """A table with no chips: guess whether your cards are the best, and find out."""

    title = "Zha Jin Hua"

    def __init__(self, table: Table) -> None:
        super().__init__()
        antes = (table.rules.ante,) * len(table.sides)  # so that everyone is dealt in
        self.state = deal(table.rules, table.number, antes, table.deck, table.seed, table.parts)
        self.guesses: list[bool] = []  # was each one right?
        self.yes = self.button("Yes", lambda: self.guess(True), "y")
        self.no = self.button("No", lambda: self.guess(False), "n")
        self.deal = self.button("Next hand", self.next_hand, " ")
        self.lay_out(
            [self.yes, self.no, self.deal],
            help="A hand that ties for first place counts as the best. Keys: Y, N and Space.",
        )

    def guess(self, is_best: bool) -> None:
        if not self.state.over:
            self.state = self.state.settled()
            self.guesses.append(is_best == (YOU in self.state.winners))

    def next_hand(self) -> None:
        if self.state.over:
            self.state = replace(self.state, chips=self.state.before).next_hand()

    def update_controls(self) -> None:
        super().update_controls()
        self.yes.disabled = self.no.disabled = self.state.over
        self.deal.disabled = not self.state.over

    def picture(self) -> Picture:
        table, seat = self.state, self.state.seen_by(YOU)
        shapes: list[Shape] = [Text(*draw.POT, self.headline(), YELLOW, 20)]
        for side, (x, y) in draw.places(seat).items():
            hand, width = table.hands[side], draw.card_width(seat, side)
            shapes += draw.row(hand if table.over or side == YOU else [None] * 3, (x, y), width)
            below = y + 0.7 * width + 16
            shapes.append(Text(x, below, "You" if side == YOU else side, WHITE, 14))
            if table.over:
                shapes.append(Text(x, below + 19, str(hand.strength[0]), draw.PALE, 13))
        height = draw.HEIGHT + draw.STRIP
        return Picture(draw.WIDTH, height, shapes, draw.backdrop(table.rules), "A card table")

    def headline(self) -> str:
        if not self.state.over:
            return "Is your hand the best?"
        names = " and ".join("you" if side == YOU else side for side in self.state.winners)
        return sentence(f"{names} {'had the best hand' if self.state.winner else 'tied'}")

    def status(self) -> str:
        if not self.state.over:
            return f"{self.headline()}\nPress Yes or No, and everyone shows their cards."
        hands = self.state.hands
        why = showdown(hands.pop(self.state.winners[0]), [*hands.values()])
        score = f"Right guesses: {sum(self.guesses)} of {len(self.guesses)}."
        guess = f"Your guess was {'right' if self.guesses[-1] else 'wrong'}."
        return f"{guess} {self.headline()}\n{sentence(why)}\n{score}"


@checked
def play(state: Any = None, seats: Seats = None, betting: bool = True) -> Stage:
    """The live table. `seats` has a player for each seat, or None for a person.

    A number as `seats` seats you with the kit's bots, and one player seats you with that player.
    Without `betting`, the table only deals hands and compares them.
    """
    if seats is None and (is_player(state) or isinstance(state, int | list | tuple)):
        return play(seats=state, betting=betting)
    asked = len(seats) if isinstance(seats, Sequence) else seats
    expected = asked if isinstance(asked, int) else None  # the number of seats, if one was given
    if state is None:
        state = new() if expected is None else new(expected)
    table = as_state(state, Table, parse)
    count = len(table.sides)
    if expected not in (None, count):
        raise WrongArgument(f"This table has {count} seats, so give that many players.")
    if not betting:
        return Showdown(table)
    if not isinstance(seats, Sequence):
        rival = seats if callable(seats) else players.pot_odds
        seats = [None] + [rival for _ in range(count - 1)]
    return LiveGame(table, seats)
