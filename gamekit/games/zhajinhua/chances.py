"""Exact odds, by looking at all 22,100 hands at once."""

from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gamekit.games.zhajinhua.cards import (
    DECK,
    HOUSE,
    SUITS,
    Cards,
    Hand,
    Kind,
    Rules,
    hand,
    strength,
)
from gamekit.validation import checked_on_failure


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
        judged = [strength(one, rules) for one in self.hands[firsts].tolist()]
        self.strengths = sorted(set(judged))
        self.level = {one: level for level, one in enumerate(self.strengths)}
        self.levels = np.array([self.level[one] for one in judged])[sort_of]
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
