"""The exercises on shuffling and sorting. The method matters here, so the checks watch it."""

import math
import random
import sys
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise, permutations
from types import FrameType
from typing import Any

from gamekit.games.zhajinhua.hands import DECK, bubble_sort
from gamekit.lessons.zhajinhua.figures import card_face, cards_of, fan, rank_face, shown
from gamekit.picture import Picture, Rect, Shape, Text, palette, side_by_side
from gamekit.running.patches import seeded
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, Fault, close, value_case
from gamekit.teach.judging import Function

Order = tuple[int, ...]

READY_MADE = {"shuffle", "permutation", "permuted", "sample", "sort", "sorted", "argsort"}
BORROWED = "A ready-made function does the shuffling here. Choose and move each card yourself."
TOO_MANY = "It makes more random choices than there are cards. Fisher–Yates makes one for a place."
SAMPLES = 250  # of each order
UNFAIR = 120  # a chi-square that fewer than one fair sample in a million million exceeds
DECK_SHUFFLES = 20  # a fair shuffle gives a place the same card each time once in 52 ** 19
WRONG_ORDERS = 6  # the most to draw, of those that lose or repeat a card


def rearranged(function: Function, items: list[int]) -> list[int]:
    """What `function` makes of a copy of `items`, whether it works in place or not."""
    copy = list(items)
    result = function(copy)
    return list(copy if result is None else result)


def orders_of(ranks: tuple[int, ...]) -> list[list[int]]:
    return [list(order) for order in dict.fromkeys(permutations(ranks))]


# --- A fair shuffle ---


def fair_shuffle(cards: list[int]) -> list[int]:
    """Every order is equally likely."""
    for i in range(len(cards)):
        j = random.randrange(i, len(cards))
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def steered(shuffle: Function, cards: list[int], picks: list[int]) -> tuple[Order, list[int]]:
    """Shuffle with `picks`, then zeros, as the random choices. Also: how many options each had."""
    generator, thread = vars(random)["_inst"], threading.get_ident()
    unsteered = generator._randbelow  # randrange, randint, choice, shuffle and sample all call this
    sizes: list[int] = []
    callers: list[FrameType] = []

    def pick(size: int) -> int:
        if threading.get_ident() != thread:
            return int(unsteered(size))
        if sys._getframe(1) in callers:  # one call of the library makes choice after choice
            raise Fault(BORROWED)
        if len(sizes) == len(cards):
            raise Fault(TOO_MANY)
        if size > len(cards) + 1:  # one too many is better shown by its own IndexError
            raise Fault(f"It chooses among {size} things, and there are {len(cards)} places.")
        callers.append(sys._getframe(1))
        sizes.append(size)
        return picks[len(sizes) - 1] if len(sizes) <= len(picks) else 0

    generator._randbelow = pick
    try:
        return tuple(rearranged(shuffle, cards)), sizes
    finally:
        vars(generator).pop("_randbelow", None)


def chances(shuffle: Function, cards: list[int]) -> dict[Order, float]:
    """The exact chance of each order, from running `shuffle` in every way that it can go."""
    found: dict[Order, float] = defaultdict(float)
    unexplored: list[list[int]] = [[]]
    with seeded():
        untouched = random.getstate()
        while unexplored:
            picks = unexplored.pop()
            order, sizes = steered(shuffle, cards, picks)
            if not sizes or random.getstate() != untouched:
                return sampled(shuffle, cards)
            if len(picks) < len(sizes):
                unexplored += [[*picks, option] for option in range(sizes[len(picks)])]
            else:
                found[order] += 1 / math.prod(sizes)
    return dict(sorted(found.items()))


def sampled(shuffle: Function, cards: list[int]) -> dict[Order, float]:
    """The chances for a shuffle that cannot be steered, as one that calls `random.random`."""
    count = math.factorial(len(cards))
    orders = Counter(tuple(rearranged(shuffle, cards)) for _ in range(count * SAMPLES))
    if sum((n - SAMPLES) ** 2 / SAMPLES for n in orders.values()) > UNFAIR:
        return {order: orders[order] / orders.total() for order in sorted(orders)}
    if hasattr(shuffle, "__code__") and READY_MADE & set(shuffle.__code__.co_names):
        raise Fault(BORROWED)
    random.seed(0)
    fractions = [random.random() for _ in range(100 * len(cards))]
    random.seed(0)
    rearranged(shuffle, cards)
    if random.random() in fractions[len(cards) + 1 :]:  # its place tells how many were used
        raise Fault(TOO_MANY)
    return dict.fromkeys(sorted(orders), 1 / count)


def shuffle_cases() -> Iterator[Case]:
    for cards in ([0, 1], [0, 1, 2], [50, 7, 21, 36]):
        fair = dict.fromkeys(permutations(sorted(cards)), 1 / math.factorial(len(cards)))
        case = Case((cards,), fair, partial(unfairness, fair), partial(bars, cards), card_face)
        yield replace(case, trial=chances, same=same_chances, shows_values=False)
    deck = list(DECK)
    case = value_case((deck,), deck, picture=shown(deck), board=card_face)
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
    """No card ever stays in its place, so some orders never come. Let `j` be `i` itself, too.
    The bars show the chance of each order."""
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

# --- Bubble sort ---


def by_neighbours(sort: Function, ranks: list[int]) -> list[int]:
    """Sort a few different ranks, and record each time that two of them are compared."""
    compared: list[set[int]] = []
    side_by_side: list[set[int]] = []  # those of them that were neighbours in a list

    def noting(operation: Callable[[int, int], Any]) -> Function:
        def method(a: int, b: int) -> Any:
            compared.append({int(a), int(b)})
            if are_neighbours(a, b):
                side_by_side.append(compared[-1])
            return operation(a, b)

        return method

    operations = ["__lt__", "__le__", "__gt__", "__ge__", "__sub__"]
    noted = type("int", (int,), {name: noting(getattr(int, name)) for name in operations})
    result = rearranged(sort, [noted(rank) for rank in ranks])
    expected = sorted(ranks, reverse=True)
    # To sort upward is to sort the mirror image. A selection sort makes those comparisons too.
    orders = reachable(tuple(ranks), compared) | reachable(tuple(ranks[::-1]), side_by_side)
    if result == expected and tuple(expected) not in orders:
        raise Fault(
            "The order is right, but the check did not see a bubble sort. It looks for ranks that "
            "are compared as neighbours in a list, and then swapped."
        )
    return result


def are_neighbours(a: int, b: int) -> bool:
    """Do these very objects lie side by side, in one of the running sort's lists?"""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code is not rearranged.__code__:
        for value in frame.f_locals.values():
            if type(value) is list and {id(a), id(b)} in map(set, pairwise(map(id, value))):
                return True
        frame = frame.f_back
    return False


def reachable(start: Order, compared: list[set[int]]) -> set[Order]:
    """The orders that could come of these comparisons, if only neighbours may be swapped."""
    orders = {start}
    for pair in compared:
        for order in list(orders):
            for i in range(len(order) - 1):
                if order[i] < order[i + 1] and {order[i], order[i + 1]} == pair:
                    orders.add((*order[:i], order[i + 1], order[i], *order[i + 2 :]))
    return orders


def sort_cases() -> Iterator[Case]:
    rng, every_rank = random.Random(0), range(2, 15)
    hands = [[3, 9], [9, 3], *orders_of((4, 9, 13)), *orders_of((7, 7, 2)), [5, 5, 5], [6], []]
    watched = [rng.sample(every_rank, size) for size in (4, 5, 5, 6, 6, 6, 7, 7)]
    long = [*(rng.choices(every_rank, k=size) for size in (8, 10, 12)), list(every_rank)]
    for ranks in hands + watched + long:
        trial = by_neighbours if ranks in watched else rearranged
        case = value_case((ranks,), sorted(ranks, reverse=True), board=rank_face)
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
