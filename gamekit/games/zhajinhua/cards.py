"""Cards are the numbers 0 to 51, from the 2 of clubs to the ace of spades. A hand is three."""

import random
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, ClassVar

from gamekit.game import FormatError
from gamekit.validation import (
    ANYTHING,
    WrongArgument,
    between,
    checked,
    one_of,
    satisfying,
    short_repr,
)

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = "cdhs"  # clubs, diamonds, hearts, spades

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
DECK = range(len(RANKS) * len(SUITS))

Hand = tuple[int, ...]
# Cards as text or as numbers. `checked` skips them, because `as_cards` gives better errors.
Cards = Annotated[str | Iterable[int], ANYTHING]
TRUE_OR_FALSE = satisfying("True or False", lambda value: value in (True, False))


class Kind(IntEnum):
    SPECIAL = 0
    HIGH_CARD = 1
    PAIR = 2
    STRAIGHT = 3
    FLUSH = 4
    STRAIGHT_FLUSH = 5
    TRIPS = 6

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


Strength = tuple[Kind, float, float, float]


@dataclass(frozen=True)
class Rules:
    """The house rules. There is no official set."""

    _in_words = "a set of rules, such as Rules() or Rules.SHORT"

    # A-2-3 is the "low"est straight, the "high"est after Q-K-A, or "none": no straight at all.
    a23: Annotated[str, one_of("low", "high", "none")] = "low"
    special: Annotated[bool, TRUE_OR_FALSE] = True  # does 2-3-5, not all of one suit, beat trips?
    ante: Annotated[int, between(1, 10**6)] = 1  # also the first stake
    raises: Annotated[int, between(0, 20)] = 3  # in one hand, at most. Each doubles the stake
    rounds: Annotated[int, between(1, 100)] = 5  # of betting, before the showdown

    SHORT: ClassVar["Rules"]


Rules.__init__ = checked(Rules.__init__)  # type: ignore[method-assign]
Rules.SHORT = Rules(raises=1, rounds=3)
HOUSE = Rules()


def rank(card: int) -> int:
    """From 2 to 14: the jack is 11, and the ace 14."""
    return as_card(card) // 4 + 2


def suit(card: int) -> int:
    """From 0 to 3: clubs, diamonds, hearts, spades."""
    return as_card(card) % 4


def names(cards: Cards) -> str:
    return " ".join(RANKS[card // 4] + SUITS[suit(card)] for card in as_cards(cards))


def hand(cards: Cards) -> Hand:
    """Three different cards, highest first, from text or from numbers."""
    found = as_cards(cards)
    if len(different(found)) != 3:
        raise FormatError(f"A hand is three cards, such as 'As Ks 10s', and this is {len(found)}.")
    return tuple(sorted(found, reverse=True))


@checked
def strength(cards: Cards, rules: Rules = HOUSE) -> Strength:
    """The hand's kind, and then the ranks that decide between two hands of that kind."""
    three = hand(cards)
    high, middle, low = map(rank, three)
    flush = len(set(map(suit, three))) == 1
    straight = Kind.STRAIGHT_FLUSH if flush else Kind.STRAIGHT
    if high == low:
        return Kind.TRIPS, high, 0, 0
    if middle in (high, low):  # the middle card is always one of the pair
        odd_one = low if middle == high else high
        return Kind.PAIR, middle, odd_one, 0
    if high - low == 2:
        return straight, high, 0, 0
    if (high, middle, low) == (ACE, 3, 2) and rules.a23 != "none":
        top = 3 if rules.a23 == "low" else (KING + ACE) / 2  # between J-Q-K and Q-K-A
        return straight, top, 0, 0
    if (high, middle, low) == (5, 3, 2) and rules.special and not flush:
        return Kind.SPECIAL, 0, 0, 0
    return Kind.FLUSH if flush else Kind.HIGH_CARD, high, middle, low


def kind(cards: Cards, rules: Rules = HOUSE) -> Kind:
    return strength(cards, rules)[0]


def compare(a: Cards, b: Cards, rules: Rules = HOUSE) -> int:
    """1 if `a` wins, -1 if `b` does, and 0 for a tie. Suits never break one."""
    return compare_strengths(strength(a, rules), strength(b, rules))


def compare_strengths(first: Strength, second: Strength) -> int:
    kinds = {first[0], second[0]}  # a strength begins with its kind
    if kinds == {Kind.SPECIAL, Kind.TRIPS}:
        first, second = second, first  # the weakest hand of all beats trips
    if first > second:
        return 1
    if first < second:
        return -1
    return 0


class Dealer:
    """Shuffles, sorts and judges the cards. A built game has a dealer of its own."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def for_next_hand(self) -> "Dealer":
        return self

    def shuffled(self, seed: int, number: int) -> tuple[int, ...]:
        return tuple(random.Random(f"deck {seed} {number}").sample(DECK, len(DECK)))

    def laid_out(self, cards: Hand) -> Hand:
        """Three cards from the deck, sorted as their owner holds them."""
        return tuple(sorted(cards, reverse=True))

    def strength(self, hand: Hand, rules: Rules) -> Strength:
        return strength(hand, rules)

    def explanation(self, a: Hand, b: Hand, rules: Rules) -> str:
        """Extra words on why one hand won, for a dealer whose verdict may surprise."""
        return ""

    def kind(self, hand: Hand, rules: Rules) -> Kind:
        return self.strength(hand, rules)[0]

    def compare(self, a: Hand, b: Hand, rules: Rules) -> int:
        return compare_strengths(self.strength(a, rules), self.strength(b, rules))

    def best(self, hands: Sequence[Hand], rules: Rules) -> list[int]:
        """Which of several hands win. A special first knocks out all trips; the best left wins."""
        strengths = dict(enumerate(self.strength(one, rules) for one in hands))
        if any(one[0] == Kind.SPECIAL for one in strengths.values()):
            strengths = {i: one for i, one in strengths.items() if one[0] != Kind.TRIPS}
        return [i for i in strengths if strengths[i] == max(strengths.values())]


DEALER = Dealer()


# --- Reading cards from text and from numbers ---

SPELLINGS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")  # emoji carry those two marks


def as_card(card: object) -> int:
    """A card's number. Its name, such as "Qs", will do."""
    if isinstance(card, int) and card in DECK:
        return card
    if isinstance(card, str) and len(found := read_cards(card)) == 1:
        return found[0]
    return int(between(DECK[0], DECK[-1]).check("A card", card))


def as_cards(cards: object) -> list[int]:
    """The numbers of some cards, from one text or from a list."""
    if isinstance(cards, str):
        return read_cards(cards)
    if not isinstance(cards, Iterable):
        raise WrongArgument(
            f"Cards are text such as 'As Ks 10s', or a list of numbers; not {short_repr(cards)}."
        )
    return [as_card(card) for card in cards]


def read_cards(text: str) -> list[int]:
    """The cards in a text such as "As, 10h td K♣"."""
    cards = []
    text = text.upper().translate(SPELLINGS).replace("T", "10")
    for word in re.findall(r"(?:10|[2-9JQKA])[CDHS]|[^\s,;，]+", text):
        if word[:-1] not in RANKS or word[-1].lower() not in SUITS:
            raise FormatError(
                f"{word!r:.20} is no card. Write a rank and then c, d, h or s, as in 10s."
            )
        cards.append(4 * RANKS.index(word[:-1]) + SUITS.index(word[-1].lower()))
    return cards


def cards_in(hands: Iterable[Cards]) -> list[int]:
    """The cards of several hands, which may not share one."""
    return different([card for one in hands for card in hand(one)])


def different(cards: list[int]) -> list[int]:
    if repeated := [card for card in set(cards) if cards.count(card) > 1]:
        raise FormatError(f"{names(repeated[:1])} is there twice, and a deck has one of each card.")
    return cards
