"""The card table, run by the student's functions."""

from dataclasses import replace
from functools import cache
from typing import Any

from gamekit.game import as_state
from gamekit.games.zhajinhua import players
from gamekit.games.zhajinhua.cards import (
    ACE,
    DECK,
    TRUE_OR_FALSE,
    Dealer,
    Hand,
    Kind,
    Rules,
    Strength,
    rank,
    strength,
    suit,
)
from gamekit.games.zhajinhua.formats import parse
from gamekit.games.zhajinhua.rules import SIDES, Table, deal, new
from gamekit.games.zhajinhua.showdown import Showdown
from gamekit.games.zhajinhua.view import LiveGame
from gamekit.lessons.zhajinhua.exercises.deck import FAIR_SHUFFLE, RANK_AND_SUIT
from gamekit.lessons.zhajinhua.exercises.hands import BUBBLE_SORT, HAND_KIND, IS_STRAIGHT, PAIR_KEY
from gamekit.lessons.zhajinhua.exercises.watching import seeded
from gamekit.live import Stage
from gamekit.teach.built import NUMBER, TRUTH, Part, Parts, position
from gamekit.teach.differences import close
from gamekit.validation import Validator, between, one_of

__all__ = ["judge"]

FEWEST = 3 * len(SIDES)  # cards in a deck, for a full table
KINDS = {str(kind): kind for kind in Kind if kind != Kind.SPECIAL}


def numbers(values: Any, low: int, high: int, counts: range) -> list[int]:
    if len(values) not in counts:
        raise ValueError
    return [between(low, high).read(value) for value in values]


def as_face(value: Any) -> tuple[int, int]:
    its_rank, its_suit = value
    return between(2, ACE).read(its_rank), between(0, 3).read(its_suit)


def as_key(value: Any) -> tuple[float, ...]:
    if not isinstance(value, list | tuple) or not 1 <= len(value) <= 3:
        raise ValueError
    return tuple(map(NUMBER.read, value))


FACE = Validator("a rank from 2 to 14 and a suit from 0 to 3", as_face)
RANKS = Validator("three ranks from 2 to 14", lambda value: numbers(value, 2, ACE, range(3, 4)))
CARDS = Validator(
    f"a deck: {FEWEST} to {len(DECK)} cards, each from 0 to {DECK[-1]}",
    lambda value: numbers(value, 0, DECK[-1], range(FEWEST, len(DECK) + 1)),
)
KEY = Validator("ranks to compare, such as (2, 4)", as_key)


def same_cards(deck: list[int], expected: list[int], *args: Any) -> bool:
    """One deck cannot show that a shuffle is unfair, but it can show that a card is lost."""
    return sorted(deck) == sorted(expected)


def same_key(key: Any, expected: Any, ranks: list[int]) -> bool:
    """A wrong `hand_kind` may ask for the key of a hand with no pair. No key is right for that."""
    return len(set(ranks)) != 2 or close(key, expected)


PARTS = [
    Part(RANK_AND_SUIT, "reads a card", FACE),
    Part(FAIR_SHUFFLE, "shuffles", CARDS, in_place=True, agrees=same_cards),
    Part(BUBBLE_SORT, "sorts a hand", RANKS, in_place=True),
    Part(IS_STRAIGHT, "finds straights", TRUTH),
    Part(HAND_KIND, "names a hand", one_of(*KINDS)),
    Part(PAIR_KEY, "ranks pairs", KEY, agrees=same_key),
]


def judge(ranks: list[int], is_flush: bool, parts: Parts) -> Any:
    """A hand's kind, and the key that decides between two hands of that kind."""
    name = parts.hand_kind(ranks, is_flush, parts.is_straight(ranks))
    if name == "pair":
        return KINDS[name], parts.pair_key(ranks)
    return KINDS[name], ranks


class BuiltDealer(Dealer):
    """Deals one hand. It caches the student's answers, so that a retold hand cannot change."""

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.cached_lay_out = cache(self.lay_out)
        self.cached_judge = cache(lambda ranks, is_flush: judge(list(ranks), is_flush, parts))

    def __deepcopy__(self, memo: object) -> "BuiltDealer":
        return self  # a copy of the table has the same dealer

    def for_next_hand(self) -> Dealer:
        return BuiltDealer(self.parts)

    def shuffled(self, seed: int, number: int) -> tuple[int, ...]:
        with seeded(f"deck {seed} {number}"):
            return tuple(self.parts.fair_shuffle(list(DECK)))

    def laid_out(self, cards: Hand) -> Hand:
        return self.cached_lay_out(cards)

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
        sort, key = self.cached_judge(tuple(map(rank, hand)), len(set(map(suit, hand))) == 1)
        ranks, is_run = [rank(card) for card in hand], sort in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH)
        if (ranks, sort) == ([5, 3, 2], Kind.HIGH_CARD) or (is_run and ranks == [ACE, 3, 2]):
            return strength(hand, rules)  # the house rules say how these two rank
        first, second, third = [*key, 0, 0][:3]
        return sort, first, second, third

    def explanation(self, a: Hand, b: Hand, rules: Rules) -> str:
        if not self.kind(a, rules) == self.kind(b, rules) == Kind.PAIR:
            return ""
        first, second = (self.cached_judge(tuple(map(rank, hand)), False)[1] for hand in (a, b))
        return f", as pair_key gave {first} and {second}"


class BuiltGame(LiveGame):
    def __init__(self, table: Table, parts: Parts) -> None:
        self.parts = parts
        self.untold: dict[str, str] = {}
        self.judge_hands(table)
        super().__init__(table, [None, *(players.pot_odds for _ in table.sides[1:])])

    def in_charge(self) -> list[object]:
        return [self.parts.theirs(name) for name in self.parts.offer]

    def judge_hands(self, table: Table) -> None:
        """Judge every hand at the deal, so that the same functions judge them all."""
        for hand in table.hands.values():
            table.dealer.strength(hand, table.rules)
        self.dealt_by = self.in_charge()

    def next_hand(self) -> None:
        super().next_hand()
        self.judge_hands(self.state)

    def update_controls(self) -> None:
        """A disagreement names cards that may be hidden, so it waits until the hand is over."""
        super().update_controls()
        self.untold |= self.parts.disagreements
        self.parts.disagreements = self.untold if self.state.over else {}

    def warnings(self) -> list[str]:
        found = super().warnings()
        if self.in_charge() != self.dealt_by:
            found.append("This hand was dealt by the older functions. To restart, run build again.")
        return found


def build(state: Any = None, *, betting: bool = True, **functions: Any) -> Stage:
    """The live table, run by your own functions, as in `build(pair_key=pair_key)`.

    A `state` brings its own deck, which is dealt from until it runs out.
    Without `betting`, the table only deals hands and compares them.
    """
    parts = Parts(PARTS, functions)
    dealer = BuiltDealer(parts)
    given = new() if state is None else as_state(position(state), Table, parse)
    if state is None:
        given = replace(given, deck=dealer.shuffled(given.seed, 0))
    table = deal(given.rules, given.number, given.before, given.deck, given.seed, dealer)
    if not TRUE_OR_FALSE.check("betting", betting):
        return parts.shown_on(Showdown(table))
    for side, move in given.log:
        if side != table.turn or move not in table.moves():  # a comparison went the other way
            break
        table = table.after(move)
    return parts.shown_on(BuiltGame(table, parts))
