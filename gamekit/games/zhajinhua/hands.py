"""Which hand wins. A card is a number from 0 to 51, and a hand is three cards."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from types import SimpleNamespace
from typing import Annotated, Any, ClassVar

from gamekit.validation import between, checked, one_of, satisfying

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
DECK = range(52)

Hand = tuple[int, ...]
Strength = tuple[Any, ...]  # a hand's kind, and then the ranks that decide within that kind
Parts = Any  # the functions that run a table: those of `KIT`, or a student's


def rank_and_suit(card: int) -> tuple[int, int]:
    """The rank, from 2 to 14, and the suit, from 0 to 3."""
    return card // 4 + 2, card % 4


def bubble_sort(ranks: list[int]) -> list[int]:
    """Highest first."""
    while True:
        swapped = False
        for i in range(len(ranks) - 1):
            if ranks[i] < ranks[i + 1]:
                ranks[i], ranks[i + 1] = ranks[i + 1], ranks[i]
                swapped = True
        if not swapped:
            return ranks


def is_straight(ranks: list[int]) -> bool:
    """Are the three ranks in a row? A-3-2 counts, and K-A-2 does not."""
    low, middle, high = sorted(ranks)
    in_a_row = middle == low + 1 and high == middle + 1
    return in_a_row or [low, middle, high] == [2, 3, 14]


def hand_kind(ranks: list[int], one_suit: bool, in_a_row: bool) -> str:
    """The name of the best kind that fits."""
    if len(set(ranks)) == 1:
        return "trips"
    if one_suit and in_a_row:
        return "straight flush"
    if one_suit:
        return "flush"
    if in_a_row:
        return "straight"
    if len(set(ranks)) == 2:
        return "pair"
    return "high card"


def pair_key(ranks: list[int]) -> tuple[int, int]:
    """The rank of the pair, and then that of the kicker."""
    low, middle, high = sorted(ranks)
    kicker = high if low == middle else low
    return middle, kicker


def judge(ranks: list[int], is_flush: bool, parts: Parts) -> Any:
    """A hand's kind, and the key that decides between two hands of that kind."""
    name = parts.hand_kind(ranks, is_flush, parts.is_straight(ranks))
    if name == "pair":
        return KINDS[name], parts.pair_key(ranks)
    return KINDS[name], ranks


def strength_of(ranks: list[int], is_flush: bool, rules: "Rules", parts: Parts) -> Strength:
    """What `judge` says of the sorted ranks, with the house rules for 5-3-2 and A-3-2."""
    kind, key = judge(ranks, is_flush, parts)
    if ranks == [5, 3, 2] and kind == Kind.HIGH_CARD and rules.special:
        kind = Kind.SPECIAL
    if ranks == [ACE, 3, 2] and kind in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH):
        if rules.a23 == "low":
            key = [3, 2, 1]
        elif rules.a23 == "none":
            kind = Kind.FLUSH if is_flush else Kind.HIGH_CARD
    return kind, *key


def best(strengths: Sequence[Strength]) -> Strength:
    """The strength that wins. A special first knocks out all trips."""
    if min(strengths)[0] == Kind.SPECIAL:
        return max(one for one in strengths if one[0] != Kind.TRIPS)
    return max(strengths)


# --- The rules end here. The rest names the kinds and the options, and shuffles the deck ---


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


TRUE_OR_FALSE = satisfying("True or False", lambda value: value in (True, False))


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
KINDS = {str(kind): kind for kind in Kind if kind != Kind.SPECIAL}


def shuffled(seed: int, number: int) -> tuple[int, ...]:
    """The deck for one hand. Saved games replay from seeds, so this order must never change."""
    return tuple(random.Random(f"deck {seed} {number}").sample(DECK, len(DECK)))


PARTS = [shuffled, rank_and_suit, bubble_sort, is_straight, hand_kind, pair_key]
KIT = SimpleNamespace(**{part.__name__: part for part in PARTS})
