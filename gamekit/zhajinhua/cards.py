"""Cards are the numbers 0 to 51, from the 2 of clubs to the ace of spades. A hand is three."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, ClassVar

from gamekit.game import FormatError, whole_number
from gamekit.slips import ANYTHING, WrongArgument, briefly

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = "cdhs"  # clubs, diamonds, hearts, spades
SPELLINGS = str.maketrans(
    {"T": "10", "\ufe0f": "", "\ufe0e": ""} | dict(zip("♣♦♥♠♧♢♡♤", 2 * SUITS.upper()))
)

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
DECK = range(len(RANKS) * len(SUITS))

Hand = tuple[int, ...]
# A hand as people give it. `as_cards` says best what is wrong with one, so `checked` lets it by.
Cards = Annotated[str | Iterable[int], ANYTHING]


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

    a23: str = "low"  # A-2-3 is the "low"est straight, the "high"est but for Q-K-A, or "none"
    special: bool = True  # does 2-3-5, not all of one suit, beat trips?
    ante: int = 1  # also the first stake
    raises: int = 3  # in one hand, at most. Each doubles the stake
    rounds: int = 5  # of betting, before the showdown

    SHORT: ClassVar["Rules"]

    def __post_init__(self) -> None:
        if str(self.a23) not in ("low", "high", "none"):
            raise ValueError(f"a23 is 'low', 'high' or 'none', not {self.a23!r}.")
        if self.special not in (True, False):
            raise ValueError(f"special is True or False, not {self.special!r}.")
        whole_number("ante", self.ante, 1, 10**6)
        whole_number("raises", self.raises, 0, 20)
        whole_number("rounds", self.rounds, 1, 100)


Rules.SHORT = Rules(raises=1, rounds=3)
HOUSE = Rules()


def as_card(card: object) -> int:
    """A card's number. Its name, such as "Qs", will do."""
    if isinstance(card, int) and card in DECK:
        return card
    if isinstance(card, str) and len(found := read_cards(card)) == 1:
        return found[0]
    return whole_number("A card", card, DECK[0], DECK[-1])


def as_cards(cards: object) -> list[int]:
    """The numbers of some cards, from one text or from a list."""
    if isinstance(cards, str):
        return read_cards(cards)
    if not isinstance(cards, Iterable):
        raise WrongArgument(
            f"Cards are text such as 'As Ks 10s', or a list of numbers; not {briefly(cards)}."
        )
    return [as_card(card) for card in cards]


def rank(card: int) -> int:
    """From 2 to 14: the jack is 11, and the ace 14."""
    return as_card(card) // 4 + 2


def suit(card: int) -> int:
    """From 0 to 3: clubs, diamonds, hearts, spades."""
    return as_card(card) % 4


def names(cards: Cards) -> str:
    return " ".join(RANKS[card // 4] + SUITS[suit(card)] for card in as_cards(cards))


def read_cards(text: str) -> list[int]:
    """The cards in a text such as "As, 10h td K♣"."""
    cards = []
    for word in re.findall(r"(?:10|[2-9JQKA])[CDHS]|[^\s,;，]+", text.upper().translate(SPELLINGS)):
        if word[:-1] not in RANKS or word[-1].lower() not in SUITS:
            raise FormatError(
                f"{word!r:.20} is no card. Write a rank and then c, d, h or s, as in 10s."
            )
        cards.append(4 * RANKS.index(word[:-1]) + SUITS.index(word[-1].lower()))
    return cards


def different(cards: list[int]) -> list[int]:
    if repeated := [card for card in set(cards) if cards.count(card) > 1]:
        raise FormatError(f"{names(repeated[:1])} is there twice, and a deck has one of each card.")
    return cards


def hand(cards: Cards) -> Hand:
    """Three different cards, highest first, from text or from numbers."""
    found = as_cards(cards)
    if len(different(found)) != 3:
        raise FormatError(f"A hand is three cards, such as 'As Ks 10s', and this is {len(found)}.")
    return tuple(sorted(found, reverse=True))


def strength(cards: Cards, rules: Rules = HOUSE) -> Strength:
    """The hand's kind, and then what settles a meeting of two of that kind."""
    if not isinstance(rules, Rules):
        raise WrongArgument(f"rules must be {Rules._in_words}, not {briefly(rules)}.")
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
    return meeting(strength(a, rules), strength(b, rules))


def meeting(first: Strength, second: Strength) -> int:
    kinds = {first[0], second[0]}  # a strength begins with its kind
    if kinds == {Kind.SPECIAL, Kind.TRIPS}:
        first, second = second, first  # the weakest hand of all beats trips
    if first > second:
        return 1
    if first < second:
        return -1
    return 0
