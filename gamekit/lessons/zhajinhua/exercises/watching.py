"""Trials that watch how a function sorts or shuffles, since there the method is the exercise."""

import math
import random
import sys
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from types import FrameType
from typing import Any

from gamekit.teach.cases import Fault
from gamekit.teach.judging import Function

Order = tuple[int, ...]

READY_MADE = {"shuffle", "permutation", "permuted", "sample", "sort", "sorted", "argsort"}
BORROWED = "A ready-made function does the shuffling here. Choose and move each card yourself."
TOO_MANY = "It makes more random choices than there are cards. Fisher–Yates makes one for a place."
SAMPLES = 250  # of each order
UNFAIR = 120  # a chi-square that fewer than one fair sample in a million million exceeds


def rearranged(function: Function, items: list[int]) -> list[int]:
    """What `function` makes of a copy of `items`, whether it works in place or not."""
    copy = list(items)
    result = function(copy)
    return list(copy if result is None else result)


# --- Sorting ---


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


# --- Shuffling ---


@contextmanager
def seeded(seed: int | str = 0) -> Iterator[None]:
    """Use the same random numbers at every check, and then restore the notebook's own."""
    state = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(state)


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
