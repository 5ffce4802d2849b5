"""The card table, run by the student's functions."""

from dataclasses import replace
from functools import cache
from typing import Any

from gamekit.game import as_state, whole_number
from gamekit.slips import Expected
from gamekit.teach.built import Built, position
from gamekit.teach.parts import NUMBER, TRUTH, Part, Parts
from gamekit.zhajinhua import players
from gamekit.zhajinhua.cards import ACE, DECK, Hand, Kind, Rules, Strength, rank, strength, suit
from gamekit.zhajinhua.dealer import Dealer
from gamekit.zhajinhua.exercises.deck import FAIR_SHUFFLE, RANK_AND_SUIT
from gamekit.zhajinhua.exercises.hands import BUBBLE_SORT, IS_STRAIGHT, PAIR_KEY
from gamekit.zhajinhua.exercises.watching import seeded
from gamekit.zhajinhua.reading import parse
from gamekit.zhajinhua.rules import SIDES, Table, deal, new
from gamekit.zhajinhua.view.table import LiveGame

__all__ = ["judge"]

FEWEST = 3 * len(SIDES)  # cards in a deck, for a full table


def numbers(values: Any, low: int, high: int, counts: range) -> list[int]:
    if len(values) not in counts:
        raise ValueError
    return [whole_number("It", value, low, high) for value in values]


def as_face(value: Any) -> tuple[int, int]:
    its_rank, its_suit = value
    return whole_number("A rank", its_rank, 2, ACE), whole_number("A suit", its_suit, 0, 3)


def as_key(value: Any) -> tuple[float, ...]:
    if not isinstance(value, list | tuple) or not 1 <= len(value) <= 3:
        raise ValueError
    return tuple(map(NUMBER.read, value))


FACE = Expected("a rank from 2 to 14 and a suit from 0 to 3", as_face)
RANKS = Expected("three ranks from 2 to 14", lambda value: numbers(value, 2, ACE, range(3, 4)))
CARDS = Expected(
    f"a deck: {FEWEST} to {len(DECK)} cards, each from 0 to {DECK[-1]}",
    lambda value: numbers(value, 0, DECK[-1], range(FEWEST, len(DECK) + 1)),
)
PARTS = [
    Part(RANK_AND_SUIT, "reads a card", FACE),
    Part(BUBBLE_SORT, "sorts a hand", RANKS, in_place=True),
    Part(FAIR_SHUFFLE, "shuffles", CARDS, in_place=True),
    Part(PAIR_KEY, "ranks pairs", Expected("ranks to compare, such as (2, 4)", as_key)),
    Part(IS_STRAIGHT, "finds straights", TRUTH),
]


def judge(ranks: list[int], is_flush: bool, parts: Parts) -> Any:
    """A hand's kind, and the numbers that settle a meeting with another of that kind."""
    first, second, third = ranks
    if first == second == third:
        return Kind.TRIPS, ranks
    if parts.is_straight(ranks):
        if is_flush:
            return Kind.STRAIGHT_FLUSH, ranks
        return Kind.STRAIGHT, ranks
    if is_flush:
        return Kind.FLUSH, ranks
    if first in [second, third] or second == third:
        return Kind.PAIR, parts.pair_key(ranks)
    return Kind.HIGH_CARD, ranks


class BuiltDealer(Dealer):
    """It serves one hand, and asks each question once, so that the story cannot change."""

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.once_laid_out, self.once_judged = cache(self.lay_out), cache(self.judge)

    def __deepcopy__(self, memo: object) -> "BuiltDealer":
        return self  # a copy of the table has the same dealer

    def for_next_hand(self) -> Dealer:
        return BuiltDealer(self.parts)

    def shuffled(self, seed: int, number: int) -> tuple[int, ...]:
        with seeded(f"deck {seed} {number}"):
            return tuple(self.parts.fair_shuffle(list(DECK)))

    def laid_out(self, cards: Hand) -> Hand:
        return self.once_laid_out(cards)

    def lay_out(self, cards: Hand) -> Hand:
        """The ranks are those that the sort gives back, even if it made one up."""
        faces = [self.parts.rank_and_suit(card) for card in cards]
        hand = []
        for its_rank in self.parts.bubble_sort([face[0] for face in faces]):
            face = next((face for face in faces if face[0] == its_rank), faces[0])
            faces.remove(face)
            hand.append(4 * (its_rank - 2) + face[1])
        return tuple(hand)

    def strength(self, hand: Hand, rules: Rules) -> Strength:
        sort, key = self.once_judged(tuple(map(rank, hand)), len(set(map(suit, hand))) == 1)
        ranks, is_run = [rank(card) for card in hand], sort in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH)
        if (ranks, sort) == ([5, 3, 2], Kind.HIGH_CARD) or (is_run and ranks == [ACE, 3, 2]):
            return strength(hand, rules)  # the house rules place these two
        first, second, third = [*key, 0, 0][:3]
        return sort, first, second, third

    def judge(self, ranks: tuple[int, ...], is_flush: bool) -> Any:
        return judge(list(ranks), is_flush, self.parts)

    def grounds(self, a: Hand, b: Hand, rules: Rules) -> str:
        if not self.kind(a, rules) == self.kind(b, rules) == Kind.PAIR:
            return ""
        first, second = (self.once_judged(tuple(map(rank, hand)), False)[1] for hand in (a, b))
        return f", as pair_key gave {first} and {second}"


class BuiltGame(Built, LiveGame):
    def __init__(self, table: Table, parts: Parts) -> None:
        self.parts = parts
        self.take_note(table)
        super().__init__(table, [None, *(players.pot_odds for _ in table.sides[1:])])

    def in_charge(self) -> list[object]:
        return [self.parts.theirs(name) for name in self.parts.offer]

    def take_note(self, table: Table) -> None:
        """Judge every hand at the deal, so that the same functions judge them all."""
        for hand in table.hands.values():
            table.dealer.strength(hand, table.rules)
        self.dealt_by = self.in_charge()

    def next_hand(self) -> None:
        super().next_hand()
        self.take_note(self.state)

    def warnings(self) -> list[str]:
        found = super().warnings()
        if self.in_charge() != self.dealt_by:
            found.append("This hand was dealt by the older functions. To restart, run build again.")
        return found


def build(state: Any = None, **functions: Any) -> BuiltGame:
    """The live table, run by your own functions, as in `build(pair_key=pair_key)`.

    A `state` brings its own deck, which is dealt from until it runs out.
    """
    parts = Parts(PARTS, functions)
    dealer = BuiltDealer(parts)
    given = new() if state is None else as_state(position(state), Table, parse)
    if state is None:
        given = replace(given, deck=dealer.shuffled(given.seed, 0))
    table = deal(given.rules, given.number, given.before, given.deck, given.seed, dealer)
    for side, move in given.log:
        if side != table.turn or move not in table.moves():  # a comparison went the other way
            break
        table = table.after(move)
    return BuiltGame(table, parts)
