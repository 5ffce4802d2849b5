"""The exercises on a hand: sorting it, and telling its kind."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement, permutations

from gamekit.teach import Exercise
from gamekit.teach.cases import Case, value_case
from gamekit.zhajinhua.cards import ACE
from gamekit.zhajinhua.exercises.deck import shown
from gamekit.zhajinhua.exercises.watching import by_neighbours, rearranged
from gamekit.zhajinhua.faces import rank_face

RANKS = range(2, ACE + 1)


def ranks_case(ranks: list[int], wanted: object) -> Case:
    cards = [4 * (rank - 2) + i % 4 for i, rank in enumerate(ranks)]  # the suits take turns
    return value_case((ranks,), wanted, picture=partial(shown, cards), board=rank_face)


def orders_of(ranks: tuple[int, ...]) -> list[list[int]]:
    return [list(order) for order in dict.fromkeys(permutations(ranks))]


# --- Bubble sort ---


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


def sort_cases() -> Iterator[Case]:
    rng = random.Random(0)
    hands = [[3, 9], [9, 3], *orders_of((4, 9, 13)), *orders_of((7, 7, 2)), [5, 5, 5], [6], []]
    watched = [rng.sample(RANKS, size) for size in (4, 5, 5, 6, 6, 6, 7, 7)]
    long = [*(rng.choices(RANKS, k=size) for size in (8, 10, 12)), list(RANKS)]
    for ranks in hands + watched + long:
        trial = by_neighbours if ranks in watched else rearranged
        yield replace(ranks_case(ranks, sorted(ranks, reverse=True)), trial=trial)


def moves_nothing(ranks: list[int]) -> list[int]:
    """The list always comes back as it was. Swap its items; and if you sort a copy, return it."""
    return ranks


def puts_lowest_first(ranks: list[int]) -> list[int]:
    """The highest should come first: swap when the left one is lower."""
    return sorted(ranks)


def makes_one_pass(ranks: list[int]) -> list[int]:
    """That is the list after one pass, which is not enough. Repeat until a pass swaps nothing."""
    for i in range(len(ranks) - 1):
        if ranks[i] < ranks[i + 1]:
            ranks[i], ranks[i + 1] = ranks[i + 1], ranks[i]
    return ranks


def overwrites_a_rank(ranks: list[int]) -> list[int]:
    """A rank is lost: it is overwritten before it is moved. Swap both at once: `a, b = b, a`."""
    for _ in ranks:
        for i in range(len(ranks) - 1):
            ranks[i] = max(ranks[i], ranks[i + 1])
    return ranks


BUBBLE_SORT = Exercise(
    "Bubble sort",
    bubble_sort,
    sort_cases,
    [
        "`a[i], a[i + 1] = a[i + 1], a[i]` swaps two neighbours.",
        "Loop `while True`. Set `swapped = False`, make one pass over `range(len(ranks) - 1)`, and "
        "return the list if `swapped` is still false.",
    ],
    mistakes=[moves_nothing, puts_lowest_first, makes_one_pass, overwrites_a_rank],
)

# --- Compare pairs ---


def pair_key(ranks: list[int]) -> tuple[int, int]:
    """The rank of the pair, and then that of the odd card."""
    low, middle, high = sorted(ranks)
    if low == middle:
        return middle, high
    return middle, low


def pair_cases() -> Iterator[Case]:
    for pair, odd in dict.fromkeys([(2, 4), (3, 2), *permutations(RANKS, 2)]):
        for ranks in orders_of((odd, pair, pair)):
            yield ranks_case(ranks, (pair, odd))


def puts_highest_first(ranks: list[int]) -> tuple[int, int]:
    """The pair's rank comes first, even when the odd card is higher."""
    return max(ranks), min(ranks)


def takes_lowest_as_odd(ranks: list[int]) -> tuple[int, int]:
    """Your second number is always the lowest rank. But the odd card may be the highest."""
    return sorted(ranks)[1], min(ranks)


def takes_middle_as_pair(ranks: list[int]) -> tuple[int, int]:
    """You take the middle card for one of the pair. That is sure only once they are sorted."""
    return ranks[1], ranks[2] if ranks[0] == ranks[1] else ranks[0]


PAIR_KEY = Exercise(
    "Compare pairs",
    pair_key,
    pair_cases,
    [
        "Sort the three ranks. Which of them is sure to be one of the pair?",
        "The middle one is. The odd card is whichever end differs from it.",
    ],
    mistakes=[puts_highest_first, takes_lowest_as_odd, takes_middle_as_pair],
)

# --- Straights ---


def is_straight(ranks: list[int]) -> bool:
    """Are the three ranks in a run? A-2-3 is, and K-A-2 is not."""
    low, middle, high = sorted(ranks)
    if [low, middle, high] == [2, 3, 14]:
        return True
    return middle == low + 1 and high == middle + 1


def straight_cases() -> Iterator[Case]:
    """Every straight and some near misses in each order, and then every hand in some order."""
    rng = random.Random(0)
    runs = [(low + 2, low + 1, low) for low in RANKS[:-2]]
    for three in [runs[0], (9, 7, 6), (6, 4, 4), (ACE, 3, 2), (ACE, 13, 2), *runs[1:]]:
        for ranks in orders_of(three):
            yield ranks_case(ranks, is_straight(ranks))
    for any_three in combinations_with_replacement(RANKS, 3):
        ranks = rng.sample(any_three, 3)
        yield ranks_case(ranks, is_straight(ranks))


def forgets_the_low_ace(ranks: list[int]) -> bool:
    """A-2-3 is a straight too. The ace is 14, so it needs a test of its own."""
    return is_straight(ranks) and sorted(ranks) != [2, 3, ACE]


def needs_highest_first(ranks: list[int]) -> bool:
    """You find a straight only when its highest card comes first. It may come in any order."""
    return is_straight(ranks) and ranks == sorted(ranks, reverse=True)


def looks_only_at_the_ends(ranks: list[int]) -> bool:
    """A pair is no straight, even if its ends are two apart."""
    return is_straight(ranks) or max(ranks) - min(ranks) == 2


def wraps_round_the_ace(ranks: list[int]) -> bool:
    """K-A-2 is no straight. The ace is high or low, but not both at once."""
    return is_straight(ranks) or sorted(ranks) == [2, 13, ACE]


IS_STRAIGHT = Exercise(
    "Straights",
    is_straight,
    straight_cases,
    [
        "`low, middle, high = sorted(ranks)` makes the order stop mattering.",
        "Each must be one more than the one before; or else they must be 2, 3 and 14.",
    ],
    mistakes=[
        forgets_the_low_ace,
        needs_highest_first,
        looks_only_at_the_ends,
        wraps_round_the_ace,
    ],
)
