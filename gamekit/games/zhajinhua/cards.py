"""Cards as users give them, in text or in numbers, and the strength and the odds of a hand."""

import re
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from itertools import combinations
from statistics import mode
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamekit.game import FormatError
from gamekit.games.zhajinhua import hands
from gamekit.games.zhajinhua.hands import DECK, HOUSE, KIT, Hand, Kind, Parts, Rules, Strength
from gamekit.validation import ANYTHING, between, checked, checked_on_failure, satisfying

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = "cdhs"  # clubs, diamonds, hearts, spades
SPELLINGS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")  # emoji carry those two marks

# Cards as text or as numbers. `checked` skips them, because `as_cards` gives better errors.
Cards = Annotated[str | Iterable[int], ANYTHING]
SOME_CARDS = satisfying("text such as 'As Ks 10s', or a list of numbers", np.iterable)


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
    return [as_card(card) for card in SOME_CARDS.check("Cards", cards)]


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


def different(cards: list[int]) -> list[int]:
    if len(set(cards)) < len(cards):
        raise FormatError(
            f"{names([mode(cards)])} is there twice, and a deck has one of each card."
        )
    return cards


def rank(card: int) -> int:
    """From 2 to 14: the jack is 11, and the ace 14."""
    return hands.rank_and_suit(as_card(card))[0]


def suit(card: int) -> int:
    """From 0 to 3: clubs, diamonds, hearts, spades."""
    return hands.rank_and_suit(as_card(card))[1]


def names(cards: Cards) -> str:
    return " ".join(RANKS[card // 4] + SUITS[suit(card)] for card in as_cards(cards))


def hand(cards: Cards) -> Hand:
    """Three different cards, highest first, from text or from numbers."""
    found = as_cards(cards)
    if len(different(found)) != 3:
        raise FormatError(f"A hand is three cards, such as 'As Ks 10s', and this is {len(found)}.")
    return tuple(sorted(found, reverse=True))


def judged(cards: Hand, rules: Rules) -> Strength:
    (high, a), (middle, b), (low, c) = map(hands.rank_and_suit, cards)
    return hands.strength_of([high, middle, low], a == b == c, rules, KIT)


@checked
def strength(cards: Cards, rules: Rules = HOUSE) -> Strength:
    """The hand's kind, and then three numbers that decide between two hands of that kind."""
    found = judged(hand(cards), rules)
    return (*found, 0) if found[0] == Kind.PAIR else found


def kind(cards: Cards, rules: Rules = HOUSE) -> Kind:
    found: Kind = strength(cards, rules)[0]
    return found


def compare(a: Cards, b: Cards, rules: Rules = HOUSE) -> int:
    """1 if `a` wins, -1 if `b` does, and 0 for a tie. Suits never break one."""
    first, second = strength(a, rules), strength(b, rules)
    if first == second:
        return 0
    return 1 if hands.best([first, second]) == first else -1


class DealtHand(tuple[int, ...]):
    """Three sorted cards, and their strength."""

    rules: Rules
    is_built = False  # did a student's functions judge them?

    @cached_property
    def strength(self) -> Strength:
        return judged(self, self.rules)


def pick_up(cards: Hand, rules: Rules, parts: Parts) -> DealtHand:
    """Sort three cards. A student's functions judge them at once, since those may change later."""
    if parts == KIT:  # most hands are folded, and so are never judged
        held = DealtHand(hands.bubble_sort(list(cards)))
        held.rules = rules
        return held
    faces = [parts.rank_and_suit(card) for card in cards]
    ranks = parts.bubble_sort([rank for rank, _ in faces])  # used even if it is wrong
    suits = []
    for rank in ranks:
        face = max([face for face in faces if face[0] == rank] or faces)
        faces.remove(face)
        suits.append(face[1])
    held = DealtHand(4 * (rank - 2) + suit for rank, suit in zip(ranks, suits))
    held.strength = hands.strength_of(ranks, len(set(suits)) == 1, rules, parts)
    held.is_built = True
    return held


# --- Exact odds. To be fast, numpy looks at all 22,100 hands at once ---


class Odds(NamedTuple):
    """How many of the 18,424 hands that an opponent could hold we beat, tie and lose to."""

    win: int
    tie: int
    lose: int

    @property
    def chance(self) -> float:
        """The share won, with a tie as half."""
        return (self.win + self.tie / 2) / sum(self)


class Census:
    """Every hand, and its *level*: its place among the different strengths, weakest first."""

    def __init__(self, rules: Rules) -> None:
        self.hands = np.array(list(combinations(DECK, 3)))
        self.bits = (np.int64(1) << self.hands.astype(np.int64)).sum(axis=1)
        # Strength depends only on the ranks and on being a flush, so judge one hand of each sort.
        ranks, suits = np.divmod(self.hands, len(SUITS))
        is_flush = suits.min(axis=1) == suits.max(axis=1)
        sorts = 2 * (ranks @ [13**2, 13, 1]) + is_flush  # the ranks are digits in base 13
        _, firsts, sort_of = np.unique(sorts, return_index=True, return_inverse=True)
        found = [strength(one, rules) for one in self.hands[firsts].tolist()]
        self.strengths = sorted(set(found))
        self.level = {one: level for level, one in enumerate(self.strengths)}
        self.levels = np.array([self.level[one] for one in found])[sort_of]
        self.kinds = np.array([one[0] for one in self.strengths])

    def outcomes(self, level: int) -> NDArray[np.int_]:
        """1, 0 or -1 for a hand of this level against each level."""
        signs: NDArray[np.int_] = np.sign(level - np.arange(len(self.kinds)))
        upset = {Kind.SPECIAL: Kind.TRIPS, Kind.TRIPS: Kind.SPECIAL}.get(self.kinds[level], -1)
        signs[self.kinds == upset] *= -1
        return signs

    def opponents(self, cards: Hand) -> NDArray[np.int_]:
        """How many hands of each level can be made without `cards`."""
        possible = (self.bits & sum(1 << card for card in cards)) == 0
        return np.bincount(self.levels[possible], minlength=len(self.kinds))


census = cache(Census)


@checked_on_failure
def odds(cards: Cards, rules: Rules = HOUSE) -> Odds:
    """The counts (win, tie, lose) against one opponent's unknown hand."""
    return _odds(hand(cards), Rules(rules.a23, rules.special))


@lru_cache(maxsize=1024)
def _odds(cards: Hand, rules: Rules) -> Odds:
    every = census(rules)
    counts, signs = every.opponents(cards), every.outcomes(every.level[strength(cards, rules)])
    return Odds(*(int(counts[signs == sign].sum()) for sign in (1, 0, -1)))
