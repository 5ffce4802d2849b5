"""One hand at the table: the deal, the betting and the settlement."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from gamekit.game import IllegalMove, State, pick_seed, whole_number
from gamekit.picture import Bundle, picture_of
from gamekit.slips import checked
from gamekit.zhajinhua.cards import HOUSE, Cards, Hand, Rules, different, hand, names
from gamekit.zhajinhua.dealer import DEALER, Dealer

SIDES = ("P1", "P2", "P3", "P4", "P5", "P6")
Move = str | tuple[str, str]


@dataclass(frozen=True)
class Public:
    """What everyone at the table can see. Tuples of numbers are in seat order."""

    rules: Rules
    number: int  # of this hand, from 0
    before: tuple[int, ...]  # the chips before the ante
    chips: tuple[int, ...]
    stake: int
    playing: tuple[str, ...]  # those still in; the first is to move
    looked: frozenset[str]
    log: tuple[tuple[str, Move], ...]
    shown: tuple[str, ...]  # those whose cards a showdown has turned over
    winners: tuple[str, ...]
    dealer: Dealer = field(default=DEALER, kw_only=True, compare=False)

    @property
    def sides(self) -> tuple[str, ...]:
        return SIDES[: len(self.chips)]

    @property
    def turn(self) -> str:
        return self.playing[0]

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def winner(self) -> str | None:
        """The side that took the whole pot."""
        return self.winners[0] if len(self.winners) == 1 else None

    @property
    def pot(self) -> int:
        return sum(self.before) - sum(self.chips)

    @property
    def price(self) -> int:
        """What a call or a comparison costs the side to move: double, once it has looked."""
        return self.stake * (2 if self.turn in self.looked else 1)

    @property
    def round(self) -> int:
        """The round of betting, from 1."""
        return 1 + sum(side == self.turn and move != "look" for side, move in self.log)

    def chips_of(self, side: str) -> int:
        if side not in self.sides:
            raise ValueError(f"The sides are {', '.join(self.sides)}; not {side!r}.")
        return self.chips[SIDES.index(side)]

    def moves(self) -> list[Move]:
        if self.over:
            return []
        purse, raises = self.chips_of(self.turn), sum(move == "raise" for _, move in self.log)
        moves: list[Move] = (
            ["call", "fold"] if self.turn in self.looked else ["look", "call", "fold"]
        )
        if raises < self.rules.raises and purse >= 2 * self.price:
            moves.insert(-1, "raise")
        if self.round > 1 and purse >= self.price:
            moves += [("compare", side) for side in sorted(self.playing[1:])]
        return moves

    def __repr__(self) -> str:
        stage = f"won by {' and '.join(self.winners)}" if self.over else f"{self.turn} to move"
        return f"<Zha Jin Hua: pot {self.pot}, chips {self.chips}, {stage}>"


@dataclass(frozen=True, repr=False)
class Seat(Public):
    """The table as one side sees it. This is all that an honest player is handed."""

    _in_words = "what one side sees, as from table.seen_by(table.turn)"

    side: str | None  # None for an onlooker
    hands: tuple[Hand | None, ...]  # None for cards that this side may not see
    luck: float  # from 0 to 1, new for each decision, for a player that mixes its moves

    @property
    def hand(self) -> Hand | None:
        """This side's cards, once it has looked."""
        return self.hands[SIDES.index(self.side)] if self.side else None

    def moves(self) -> list[Move]:
        return super().moves() if self.side == self.turn else []

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return picture_of(self).bundle(repr(self))


@dataclass(frozen=True, repr=False)
class Table(Public, State):
    _in_words = "the whole table, such as zhajinhua.new()"

    deck: tuple[int, ...]  # from this hand's first card on
    seed: int

    @property
    def hands(self) -> dict[str, Hand]:
        """Three cards for each side that could pay the ante."""
        dealt = [side for side, chips in zip(SIDES, self.before) if chips >= self.rules.ante]
        return {
            side: self.dealer.laid_out(self.deck[3 * i : 3 * i + 3]) for i, side in enumerate(dealt)
        }

    def seen_by(self, side: str | None) -> Seat:
        if side not in (None, *self.sides):
            raise ValueError(f"The sides are {', '.join(self.sides)}; not {side!r}.")
        visible = {*self.shown, side} if self.over or side in self.looked else set(self.shown)
        for challenger, move in self.log:
            if self.over and isinstance(move, tuple) and side in (challenger, move[1]):
                visible |= {challenger, move[1]}
        dealt = self.hands
        return Seat(
            **{name: getattr(self, name) for name in Public.__annotations__},
            side=side,
            hands=tuple(dealt.get(one) if one in visible else None for one in self.sides),
            luck=random.Random(f"luck {self.seed} {self.number} {len(self.log)} {side}").random(),
        )

    def after(self, move: Move) -> Self:
        """The table once the side to move has looked, called, raised, folded or compared."""
        move = tuple(move) if isinstance(move, list) else move
        if move not in self.moves():
            raise IllegalMove(self._refusal(move))
        side, table = self.turn, replace(self, log=(*self.log, (self.turn, move)))
        if move == "look":
            return replace(table, looked=self.looked | {side})
        if move == "raise":
            table = replace(table, stake=2 * self.stake)
        loser = side if move == "fold" else None
        if isinstance(move, tuple):  # the challenger loses a tie
            result = self.dealer.compare(self.hands[side], self.hands[move[1]], self.rules)
            loser = move[1] if result > 0 else side
        due = 0 if move == "fold" else table.price
        table = table._paying({side: -min(due, self.chips_of(side))})
        table = replace(
            table, playing=tuple(one for one in (*self.playing[1:], side) if one != loser)
        )
        ends = (
            len(table.playing) == 1 or table.round > self.rules.rounds or due > self.chips_of(side)
        )
        return table._settled() if ends else table

    def _refusal(self, move: Move) -> str:
        if self.over:
            return "This hand is over. Deal the next with next_hand()."
        if move == "look":
            return f"{self.turn} has looked already."
        if move == "raise":
            return "No raise now: the cap is reached, or the chips are too few."
        if move == ("compare", self.turn):
            return f"{self.turn} cannot compare with {self.turn}. Choose a rival."
        if move in [("compare", side) for side in self.sides]:
            if self.round == 1:
                return "Nobody may compare in the first round."
            if move[1] not in self.playing:
                return f"{move[1]} is out of this hand. Choose a rival who is still in."
            return f"A comparison costs {self.price}, which is more than {self.turn} has."
        return f"{move!r:.40} is not one of {self.turn}'s moves, which are {self.moves()}."

    def _paying(self, gains: dict[str, int]) -> Self:
        return replace(
            self, chips=tuple(n + gains.get(side, 0) for side, n in zip(SIDES, self.chips))
        )

    def _settled(self) -> Self:
        """The pot goes to the best hand left. A tie shares it, odd chips to the lowest seats."""
        left = sorted(self.playing)
        hands = [self.hands[side] for side in left]
        winners = [left[i] for i in self.dealer.best(hands, self.rules)]
        share, odd = divmod(self.pot, len(winners))
        gains = dict.fromkeys(winners, share)
        for side in winners[:odd]:
            gains[side] += 1
        table = self._paying(gains)
        return replace(table, winners=tuple(winners), shown=tuple(left) if len(left) > 1 else ())

    def next_hand(self) -> "Table":
        """The chips carry on, and so does the deck, until it is too short to deal from."""
        if not self.over:
            raise IllegalMove("Finish this hand first.")
        able = sum(chips >= self.rules.ante for chips in self.chips)
        if able < 2:
            raise IllegalMove("Fewer than two players can pay the ante. Start a new table.")
        deck, dealer = self.deck[3 * len(self.hands) :], self.dealer.for_next_hand()
        if len(deck) < 3 * able:
            deck = dealer.shuffled(self.seed, self.number + 1)
        return deal(self.rules, self.number + 1, self.chips, deck, self.seed, dealer)

    def __str__(self) -> str:
        """The whole save text, hidden cards and all."""
        moves = (" ".join(move) if isinstance(move, tuple) else move for _, move in self.log)
        lines = vars(self.rules) | {"seed": self.seed, "hand": self.number}
        lines |= {
            "chips": " ".join(map(str, self.before)),
            "deck": names(self.deck),
            "moves": ", ".join(moves),
        }
        return "\n".join(f"{name}: {value}".strip() for name, value in lines.items())


def deal(
    rules: Rules,
    number: int,
    chips: tuple[int, ...],
    deck: tuple[int, ...],
    seed: int,
    dealer: Dealer = DEALER,
) -> Table:
    """Take the antes. The first turn moves round the table from hand to hand."""
    order = [(number + i) % len(chips) for i in range(len(chips))]
    playing = tuple(SIDES[seat] for seat in order if chips[seat] >= rules.ante)
    if len(playing) < 2:
        raise ValueError(f"At least two players need enough chips for the ante of {rules.ante}.")
    if len(deck) < 3 * len(playing):
        raise ValueError(f"The deck needs three cards for each of {len(playing)} players.")
    table = Table(
        rules, number, chips, chips, rules.ante, playing, frozenset(), (), (), (), deck, seed
    )
    return replace(table, dealer=dealer)._paying(dict.fromkeys(playing, -rules.ante))


@checked
def new(
    seats: int = 2,
    chips: int | Sequence[int] = 100,
    rules: Rules = HOUSE,
    hands: Iterable[Cards] = (),
    seed: int | None = None,
) -> Table:
    """The first hand at a new table. `hands` fixes the cards of the first seats."""
    seats = whole_number("seats", seats, 2, len(SIDES))
    stacks = chips if isinstance(chips, Sequence) else [chips] * seats
    fixed = different([card for one in hands for card in hand(one)])
    if len(stacks) != seats or len(fixed) > 3 * seats:
        raise ValueError(
            f"Give chips for each of the {seats} seats, and hands for no more than that."
        )
    # A short seed could be found by trying them all, and would give the deck away.
    seed = random.SystemRandom().getrandbits(63) if seed is None else pick_seed(seed)
    deck = (*fixed, *(card for card in DEALER.shuffled(seed, 0) if card not in fixed))
    return deal(rules, 0, tuple(whole_number("chips", n, 0, 10**9) for n in stacks), deck, seed)
