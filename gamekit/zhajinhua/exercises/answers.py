"""One right answer to each exercise of the Zha Jin Hua lesson."""

import random

from gamekit import zhajinhua


def rank_and_suit(card: int) -> tuple[int, int]:
    """The rank, from 2 to 14, and the suit, from 0 to 3."""
    return card // 4 + 2, card % 4


def bubble_sort(ranks: list[int]) -> list[int]:
    """Highest first."""
    for end in range(len(ranks) - 1, 0, -1):
        swapped = False
        for i in range(end):
            if ranks[i] < ranks[i + 1]:
                ranks[i], ranks[i + 1] = ranks[i + 1], ranks[i]
                swapped = True
        if not swapped:
            break
    return ranks


def fair_shuffle(cards: list[int]) -> list[int]:
    """Every order is equally likely."""
    for i in range(len(cards)):
        j = random.randrange(i, len(cards))
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def pair_key(ranks: list[int]) -> tuple[int, int]:
    """The rank of the pair, and then that of the odd card."""
    low, middle, high = sorted(ranks)
    return middle, high if low == middle else low


def is_straight(ranks: list[int]) -> bool:
    """Are the three ranks in a run? A-2-3 is, and K-A-2 is not."""
    low, middle, high = sorted(ranks)
    return (middle, high) == (low + 1, low + 2) or (low, middle, high) == (2, 3, 14)


def chance(mine: tuple[int, ...], rivals: list[tuple[int, ...]]) -> float:
    """The share of `rivals` that `mine` beats, with a tie as half."""
    results = [zhajinhua.compare(mine, rival) for rival in rivals]
    return (results.count(1) + results.count(0) / 2) / len(results)


def call_gain(chance: float, pot: int, price: int) -> float:
    """The chips that a last call gains on average, beside folding."""
    return chance * pot - (1 - chance) * price


def bluff_share(pot: int, bet: int) -> float:
    """The share of bets that are bluffs, at which a call gains nothing and loses nothing."""
    return bet / (pot + 2 * bet)
