"""Zha Jin Hua: each player gets three cards, and the best hand takes the pot.

Everyone first pays one stake, the ante, into the pot. Then they take turns to pay and stay in
(call), to double the stake (raise), to give up (fold), or to compare hands with one rival, which
puts the loser out. Looking at your own cards doubles what you pay. The last player left wins.
"""

import random
from dataclasses import dataclass, field, replace
from typing import Self

from gamekit.game import IllegalMove, State
from gamekit.games.zhajinhua.cards import DealtHand, pick_up
from gamekit.games.zhajinhua.hands import KIT, Parts, Rules, best
from gamekit.games.zhajinhua.wording import as_text, refusal, summary
from gamekit.picture import Bundle, picture_of

SIDES = ("P1", "P2", "P3", "P4", "P5", "P6")
Move = str | tuple[str, str]  # such as "call", or ("compare", "P2")
Numbers = tuple[int, ...]


@dataclass(frozen=True)
class Public:
    """What everyone at the table can see. Tuples of numbers are in seat order."""

    rules: Rules
    number: int  # which hand (deal) this is, counting from 0
    before: Numbers  # each side's chips before the ante, the bet that all pay to join
    chips: Numbers
    stake: int  # the cost of a call (staying in) for a player who has not looked at their cards
    playing: tuple[str, ...]  # the sides that are still in, starting with the one to move
    looked: frozenset[str] = frozenset()
    log: tuple[tuple[str, Move], ...] = ()  # each move so far, and who made it
    shown: tuple[str, ...] = ()  # the sides whose cards a showdown has turned over
    winners: tuple[str, ...] = ()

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
        purse = self.chips_of(self.turn)
        raises = sum(move == "raise" for _, move in self.log)
        moves: list[Move] = ["call"] if self.turn in self.looked else ["look", "call"]
        if raises < self.rules.raises and purse >= 2 * self.price:
            moves.append("raise")
        moves.append("fold")
        if self.round > 1 and purse >= self.price:
            moves += [("compare", side) for side in sorted(self.playing[1:])]
        return moves

    __repr__ = summary


@dataclass(frozen=True, repr=False, kw_only=True)
class Table(Public, State):
    _in_words = "the whole table, such as zhajinhua.new()"

    deck: Numbers  # this hand's cards, and then those that are not yet dealt
    seed: int
    dealt: tuple[DealtHand, ...] = field(compare=False)
    parts: Parts = field(compare=False)

    def after(self, move: Move) -> Self:
        """The table once the side to move has looked, called, raised, folded or compared."""
        move = tuple(move) if isinstance(move, list) else move
        if move not in self.moves():
            raise IllegalMove(refusal(self, move))
        side, log = self.turn, (*self.log, (self.turn, move))
        if move == "look":  # it does not end the turn
            return replace(self, log=log, looked=self.looked | {side})
        factor = 2 if move == "raise" else 1
        due = 0 if move == "fold" else factor * self.price
        paid = min(due, self.chips_of(side))
        loser = self._put_out_by(move)
        playing = tuple(one for one in (*self.playing[1:], side) if one != loser)
        chips = self._chips_with({side: -paid})
        table = replace(self, log=log, chips=chips, stake=factor * self.stake, playing=playing)
        if len(playing) == 1 or table.round > self.rules.rounds or paid < due:
            return table.settled()
        return table

    def _put_out_by(self, move: Move) -> str | None:
        """The side that folds, or that loses a comparison. The challenger loses a tie."""
        if isinstance(move, tuple):
            mine, theirs = self.hands[self.turn].strength, self.hands[move[1]].strength
            return self.turn if best([mine, theirs]) == theirs else move[1]
        return self.turn if move == "fold" else None

    def _chips_with(self, gains: dict[str, int]) -> Numbers:
        return tuple(n + gains.get(side, 0) for side, n in zip(SIDES, self.chips))

    def settled(self) -> Self:
        """The best hand left takes the pot. Ties split it; leftover chips go to earlier winners."""
        left, hands = tuple(sorted(self.playing)), self.hands
        strongest = best([hands[side].strength for side in left])
        winners = tuple(side for side in left if hands[side].strength == strongest)
        share, odd = divmod(self.pot, len(winners))
        gains = {side: share + 1 if i < odd else share for i, side in enumerate(winners)}
        shown = left if len(left) > 1 else ()
        return replace(self, chips=self._chips_with(gains), winners=winners, shown=shown)

    @property
    def hands(self) -> dict[str, DealtHand]:
        """Three cards for each side that could pay the ante."""
        return dict(zip(can_ante(self.before, self.rules), self.dealt))

    def seen_by(self, side: str | None) -> "Seat":
        """What `side` knows. It sees the cards of its own comparisons once the hand is over."""
        if side is not None:
            self.chips_of(side)  # raises if there is no such side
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

    def next_hand(self) -> "Table":
        """The chips carry on, and so does the deck, until it is too short to deal from."""
        if not self.over:
            raise IllegalMove("Finish this hand first.")
        count = len(can_ante(self.chips, self.rules))
        if count < 2:
            raise IllegalMove("Fewer than two players can pay the ante. Start a new table.")
        deck = self.deck[3 * len(self.dealt) :]
        if len(deck) < 3 * count:
            deck = self.parts.shuffled(self.seed, self.number + 1)
        return deal(self.rules, self.number + 1, self.chips, deck, self.seed, self.parts)

    __str__ = as_text


def can_ante(chips: Numbers, rules: Rules) -> list[str]:
    """The sides that have enough chips to be dealt in."""
    return [side for side, n in zip(SIDES, chips) if n >= rules.ante]


def deal(
    rules: Rules, number: int, chips: Numbers, deck: Numbers, seed: int, parts: Parts = KIT
) -> Table:
    """Take the antes, and deal to each side that paid. The first turn moves round the table."""
    order = [(number + i) % len(chips) for i in range(len(chips))]
    playing = tuple(SIDES[seat] for seat in order if chips[seat] >= rules.ante)
    count = len(playing)
    if count < 2:
        raise ValueError(f"At least two players need enough chips for the ante of {rules.ante}.")
    if len(deck) < 3 * count:
        raise ValueError(f"The deck needs three cards for each of {count} players.")
    dealt = tuple(pick_up(deck[3 * i : 3 * i + 3], rules, parts) for i in range(count))
    left = tuple(n - rules.ante if n >= rules.ante else n for n in chips)
    public = rules, number, chips, left, rules.ante, playing
    return Table(*public, deck=deck, seed=seed, dealt=dealt, parts=parts)


@dataclass(frozen=True, repr=False, kw_only=True)
class Seat(Public):
    """The table as one side sees it. This is all that an honest player is handed."""

    _in_words = "what one side sees, as from table.seen_by(table.turn)"

    side: str | None  # None for an onlooker
    hands: tuple[DealtHand | None, ...]  # None for cards that this side may not see
    luck: float  # a random number from 0 to 1, new for each decision, for choosing moves by chance

    @property
    def hand(self) -> DealtHand | None:
        """This side's cards, once it has looked."""
        return self.hands[SIDES.index(self.side)] if self.side else None

    def moves(self) -> list[Move]:
        return super().moves() if self.side == self.turn else []

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return picture_of(self).bundle(repr(self))
