"""The exercises on the deck: what a card's number means, and how to shuffle."""

import math
import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations
from typing import Any

from gamekit.picture import Picture
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, Fault, close, value_case
from gamekit.teach.judging import Function
from gamekit.zhajinhua.cards import DECK
from gamekit.zhajinhua.exercises.watching import Order, chances, rearranged, seeded
from gamekit.zhajinhua.faces import card_face, fan


def shown(cards: list[int], got: Any) -> Picture:
    return fan(cards)


# --- Rank and suit ---


def rank_and_suit(card: int) -> tuple[int, int]:
    """The rank, from 2 to 14, and the suit, from 0 to 3."""
    return card // 4 + 2, card % 4


def card_cases() -> Iterator[Case]:
    for card in dict.fromkeys([5, *DECK]):
        yield value_case((card,), rank_and_suit(card), picture=partial(shown, [card]))


def counts_ranks_from_zero(card: int) -> tuple[int, int]:
    """Your ranks run from 0 to 12. The lowest rank is 2, so add that."""
    return card // 4, card % 4


def gives_suit_first(card: int) -> tuple[int, int]:
    """The rank comes first, and then the suit."""
    return card % 4, card // 4 + 2


def keeps_the_fraction(card: int) -> tuple[float, int]:
    """A rank is a whole number. Divide with `//`, which drops the fraction."""
    return card / 4 + 2, card % 4


def orders_by_suit(card: int) -> tuple[int, int]:
    """That fits a deck in order of suit. This one is in order of rank: four 2s, then four 3s."""
    return card % 13 + 2, card // 13


RANK_AND_SUIT = Exercise(
    "Rank and suit",
    rank_and_suit,
    card_cases,
    [
        "Each rank takes up four numbers in a row. How many whole fours come before the card?",
        "`card // 4` counts the ranks from 0, and `card % 4` is what is left over.",
    ],
    mistakes=[counts_ranks_from_zero, gives_suit_first, keeps_the_fraction, orders_by_suit],
)

# --- A fair shuffle ---

DECK_SHUFFLES = 20  # a fair one leaves a card in its place so often once in 52 ** 19 checks


def fair_shuffle(cards: list[int]) -> list[int]:
    """Every order is equally likely."""
    for i in range(len(cards)):
        j = random.randrange(i, len(cards))
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def shuffle_cases() -> Iterator[Case]:
    for cards in ([0, 1], [0, 1, 2], [50, 7, 21, 36]):
        fair = dict.fromkeys(permutations(sorted(cards)), 1 / math.factorial(len(cards)))
        fault, picture = partial(unfairness, fair), partial(shown, cards)
        yield Case((cards,), fair, fault, picture, card_face, trial=chances, same=same_chances)
    deck = list(DECK)
    case = value_case((deck,), deck, picture=partial(shown, deck), board=card_face)
    yield replace(case, trial=whole_deck)


def same_chances(a: dict[Order, float], b: dict[Order, float]) -> bool:
    return a.keys() == b.keys() and all(close(a[order], b[order]) for order in a)


def unfairness(fair: dict[Order, float], got: dict[Order, float]) -> str | None:
    below = "Below is each order, with its chance."
    if any(order not in fair for order in got):
        return f"It does not always give back the same cards. {below}"
    if missing := [order for order in fair if order not in got]:
        return f"The order {missing[0]} never came. {below}"
    return None if same_chances(got, fair) else f"Some orders come too often. {below}"


def whole_deck(shuffle: Function, deck: list[int]) -> list[int]:
    """A deck has too many orders to count. But no card may be lost, or stuck in its place."""
    with seeded():
        orders = [rearranged(shuffle, deck) for _ in range(DECK_SHUFFLES)]
    if any(sorted(order) != deck for order in orders):
        raise Fault("It does not always give back the same cards.")
    for i in range(len(deck)):
        if all(order[i] == orders[0][i] for order in orders):
            raise Fault(f"Place {i} got the same card in all of {DECK_SHUFFLES} shuffles.")
    return deck


def swaps_with_any_place(cards: list[int]) -> None:
    """Some orders come too often, just as in the original. Choose only among the places that are
    not settled yet. Below is each order, with its chance."""
    for i in range(len(cards)):
        j = random.randrange(len(cards))
        cards[i], cards[j] = cards[j], cards[i]


def always_moves_the_card(cards: list[int]) -> None:
    """No card ever stays put, so some orders never come. Let `j` be `i` itself, too. Below is
    each order, with its chance."""
    for i in range(len(cards) - 1):
        j = random.randrange(i + 1, len(cards))
        cards[i], cards[j] = cards[j], cards[i]


FAIR_SHUFFLE = Exercise(
    "A fair shuffle",
    fair_shuffle,
    shuffle_cases,
    [
        "Only one line of the original changes: the range that `j` is drawn from.",
        "`random.randrange(i, len(cards))` picks among the places that are not settled yet.",
    ],
    mistakes=[swaps_with_any_place, always_moves_the_card],
)
