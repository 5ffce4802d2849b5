"""The exercises on the deck: what a card's number means, and how to shuffle."""

import math
import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations
from typing import Any

from gamekit.games.zhajinhua.cards import DECK, rank, suit
from gamekit.lessons.zhajinhua.exercises.watching import Order, chances, rearranged, seeded
from gamekit.lessons.zhajinhua.figures import card_face, fan
from gamekit.picture import Picture, Rect, Shape, Text, palette
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, Fault, close, value_case
from gamekit.teach.judging import Function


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
        "Count the whole fours in the card's number. That count starts at 0, but ranks start at 2. "
        "What is left over is the suit.",
    ],
    mistakes=[counts_ranks_from_zero, keeps_the_fraction, orders_by_suit],
    blanks=["// 4 + 2", "% 4"],
    ready_made=[rank, suit],
)

# --- A fair shuffle ---

DECK_SHUFFLES = 20  # a fair shuffle gives a place the same card each time once in 52 ** 19
WRONG_ORDERS = 6  # the most to draw, of those that lose or repeat a card


def fair_shuffle(cards: list[int]) -> list[int]:
    """Every order is equally likely."""
    for i in range(len(cards)):
        j = random.randrange(i, len(cards))
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def shuffle_cases() -> Iterator[Case]:
    for cards in ([0, 1], [0, 1, 2], [50, 7, 21, 36]):
        fair = dict.fromkeys(permutations(sorted(cards)), 1 / math.factorial(len(cards)))
        case = Case((cards,), fair, partial(unfairness, fair), partial(bars, cards), card_face)
        yield replace(case, trial=chances, same=same_chances, shows_values=False)
    deck = list(DECK)
    case = value_case((deck,), deck, picture=partial(shown, deck), board=card_face)
    yield replace(case, trial=whole_deck, shows_values=False)


def bars(cards: list[int], got: dict[Order, float] | None) -> Picture:
    """A bar for the chance of each order, across a line at the fair chance."""
    if got is None:
        return fan(cards)
    fair = list(permutations(sorted(cards)))
    orders = [*fair, *[order for order in got if order not in fair][:WRONG_ORDERS]]
    scale, height = 240 / max(1 / len(fair), *got.values()), 40 + 20 * len(orders)
    line = 130 + scale / len(fair)
    shapes: list[Shape] = [Text(line, 14, f"fair: {1 / len(fair):.1%}", palette.INK, 13)]
    for i, order in enumerate(orders):
        y, chance = 40 + 20 * i, got.get(order, 0)
        color = palette.BLUE if order in fair else palette.RED
        shapes.append(Text(10, y, str(list(order)), palette.INK, 13, "left"))
        shapes.append(Rect(130, y - 7, max(1, scale * chance), 14, color))
        shapes.append(Text(380, y, f"{chance:.1%}", palette.INK, 13, "left"))
    shapes.append(Rect(line, 26, 2, height - 30, palette.INK))
    paper: list[Shape] = [Rect(0, 0, 441, height + 1, palette.WHITE)]
    return Picture(440, height, shapes, paper, "The chance of each order")


def same_chances(a: dict[Order, float], b: dict[Order, float]) -> bool:
    return a.keys() == b.keys() and all(close(a[order], b[order]) for order in a)


def unfairness(fair: dict[Order, float], got: dict[Order, float]) -> str | None:
    below = "The bars show the chance of each order."
    if any(order not in fair for order in got):
        return f"It does not always give back the same cards. {below}"
    if missing := [order for order in fair if order not in got]:
        return f"The order {list(missing[0])} never came. {below}"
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
    not settled yet. The bars show the chance of each order."""
    for i in range(len(cards)):
        j = random.randrange(len(cards))
        cards[i], cards[j] = cards[j], cards[i]


def always_moves_the_card(cards: list[int]) -> None:
    """No card ever stays put, so some orders never come. Let `j` be `i` itself, too. The bars
    show the chance of each order."""
    for i in range(len(cards) - 1):
        j = random.randrange(i + 1, len(cards))
        cards[i], cards[j] = cards[j], cards[i]


FAIR_SHUFFLE = Exercise(
    "A fair shuffle",
    fair_shuffle,
    shuffle_cases,
    [
        "Once a place has its card, no later swap may touch it. Which places can `j` still be?",
        "Go through the places from the first. For each, choose a random place from that one to "
        "the last, and swap the two cards.",
    ],
    mistakes=[swaps_with_any_place, always_moves_the_card],
    blanks=["i, len(cards)", "cards[j], cards[i]"],
)
