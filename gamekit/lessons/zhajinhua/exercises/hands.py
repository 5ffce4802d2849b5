"""The exercises on a hand: sorting it, and telling its kind."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement, permutations

from gamekit.games.zhajinhua.cards import ACE, strength
from gamekit.lessons.zhajinhua.exercises.deck import shown
from gamekit.lessons.zhajinhua.exercises.watching import by_neighbours, rearranged
from gamekit.lessons.zhajinhua.figures import fan, rank_face
from gamekit.picture import Picture, side_by_side
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, value_case

RANKS = range(2, ACE + 1)


def cards_of(ranks: list[int], is_flush: bool = False) -> list[int]:
    """Cards of these ranks. Unless they are a flush, the suits take turns."""
    return [4 * (rank - 2) + (0 if is_flush else i % 4) for i, rank in enumerate(ranks)]


def ranks_case(ranks: list[int], expected: object, *mistakes: tuple[object, str]) -> Case:
    return value_case(
        (ranks,), expected, mistakes, partial(shown, cards_of(ranks)), board=rank_face
    )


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
        case = ranks_case(ranks, sorted(ranks, reverse=True))
        yield replace(case, trial=trial, picture=partial(sorting, ranks), shows_values=False)


def sorting(ranks: list[int], got: list[int] | None) -> Picture:
    """A sort may work in place, so this shows what it left, and not what it returned."""
    before = fan(cards_of(ranks, is_flush=True))
    if got is None:
        return before
    return side_by_side({"Before": before, "After your sort": fan(cards_of(got, is_flush=True))})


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
        "Write one pass first, and check it. Then ask: how can you tell that the list is sorted?",
        "In a pass, visit each place but the last, and swap it with the next if it is lower. "
        "Remember whether you swapped. Make passes until one of them swaps nothing.",
    ],
    mistakes=[moves_nothing, puts_lowest_first, makes_one_pass, overwrites_a_rank],
    blanks=["len(ranks) - 1", "ranks[i] < ranks[i + 1]", "ranks[i + 1], ranks[i]", "not swapped"],
)

# --- Compare pairs ---


def pair_key(ranks: list[int]) -> tuple[int, int]:
    """The rank of the pair, and then that of the odd card."""
    low, middle, high = sorted(ranks)
    if low == middle:
        return middle, high
    return middle, low


def pair_cases() -> Iterator[Case]:
    pair_first = "The pair's rank comes first, whether the odd card is higher or lower."
    for pair, odd in dict.fromkeys([(2, 4), (3, 2), *permutations(RANKS, 2)]):
        for ranks in orders_of((odd, pair, pair)):
            yield ranks_case(ranks, (pair, odd), ((odd, pair), pair_first))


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
        "Sort the ranks. The middle one is in the pair. If the lowest equals it, the highest is "
        "the odd card. If not, the lowest is.",
    ],
    mistakes=[takes_lowest_as_odd, takes_middle_as_pair],
    blanks=["low == middle", "middle, low"],
    ready_made=[strength],
)

# --- Straights ---


def is_straight(ranks: list[int]) -> bool:
    """Are the three ranks in a row? A-3-2 counts, and K-A-2 does not."""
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
    """A-3-2 is a straight too. The ace is 14, so it needs a test of its own."""
    return is_straight(ranks) and sorted(ranks) != [2, 3, ACE]


def needs_highest_first(ranks: list[int]) -> bool:
    """You find a straight only when its highest card comes first. It may come in any order."""
    return is_straight(ranks) and ranks == sorted(ranks, reverse=True)


def looks_only_at_the_ends(ranks: list[int]) -> bool:
    """A pair is not a straight, even if its ends are two apart."""
    return is_straight(ranks) or max(ranks) - min(ranks) == 2


IS_STRAIGHT = Exercise(
    "Straights",
    is_straight,
    straight_cases,
    [
        "Put the ranks in order first. Which straight does not look like one then?",
        "Sort the ranks. Test for A-3-2 by itself: its ace is 14. In every other straight, each "
        "rank is one more than the rank before it.",
    ],
    mistakes=[forgets_the_low_ace, needs_highest_first, looks_only_at_the_ends],
    blanks=["[2, 3, 14]", "middle == low + 1", "high == middle + 1"],
    ready_made=[strength],
)

# --- The kind of a hand ---


def hand_kind(ranks: list[int], one_suit: bool, in_a_row: bool) -> str:
    """The name of the best kind that fits."""
    first, second, third = ranks
    if first == second == third:
        return "trips"
    if one_suit and in_a_row:
        return "straight flush"
    if one_suit:
        return "flush"
    if in_a_row:
        return "straight"
    if first in [second, third] or second == third:
        return "pair"
    return "high card"


def kind_cases() -> Iterator[Case]:
    hands = [(13, 13, 13), (6, 6, 11), (9, 8, 7), (ACE, 10, 4), (ACE, 3, 2), (ACE, 13, 2)]
    for three in [*hands, *((rank, rank, odd) for rank in RANKS for odd in (rank, 7))]:
        for ranks in orders_of(three):
            for one_suit in [False, True] if len(set(ranks)) == 3 else [False]:
                args = ranks, one_suit, is_straight(ranks)
                picture = partial(shown, cards_of(ranks, one_suit))
                yield value_case(args, hand_kind(*args), picture=picture, board=rank_face)


def needs_the_pair_together(ranks: list[int], one_suit: bool, in_a_row: bool) -> str:
    """You find a pair only when its cards are side by side. They may be the first and the last."""
    is_apart = ranks[0] == ranks[2] != ranks[1]
    return "high card" if is_apart else hand_kind(ranks, one_suit, in_a_row)


def stops_at_flush(ranks: list[int], one_suit: bool, in_a_row: bool) -> str:
    """A straight flush is a flush too, but it is a better kind. Test for the better kind first."""
    return hand_kind(ranks, one_suit, in_a_row and not one_suit)


HAND_KIND = Exercise(
    "The kind of a hand",
    hand_kind,
    kind_cases,
    [
        "Some hands fit two kinds: trips hold a pair, too. Which test must come first?",
        "Test for each kind, best first, and return the first that fits. Any two of the three "
        "ranks may be the pair. A hand that fits nothing is a high card.",
    ],
    mistakes=[needs_the_pair_together, stops_at_flush],
    blanks=[
        "first == second == third",
        "one_suit and in_a_row",
        '"flush"',
        '"straight"',
        "first in [second, third] or second == third",
    ],
    ready_made=[strength],
)
