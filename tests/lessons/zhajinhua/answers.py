import math
import random
from itertools import pairwise, permutations
from random import randint

import numpy as np
import pytest

from gamekit.zhajinhua import compare, exercises


def swapping(choose, times=1):
    def mix(cards):
        for _ in range(times):
            for i in range(len(cards)):
                j = choose(i, len(cards))
                cards[i], cards[j] = cards[j], cards[i]

    return mix


def from_the_back(cards):
    for i in range(len(cards) - 1, 0, -1):
        j = randint(0, i)
        cards[i], cards[j] = cards[j], cards[i]


def from_a_hat(cards):
    while cards:
        card = random.choice(cards)
        cards.remove(card)
        yield card


def inside_out(cards):
    result = []
    for card in cards:
        result.insert(random.randrange(len(result) + 1), card)
    return result


def only_the_top(cards):
    return inside_out(cards[:10]) + cards[10:]


def same_every_time(cards):
    random.seed(1)
    from_the_back(cards)


def bubbling(places, is_lower=lambda a, b: a < b, is_done=lambda ranks: False):
    def sort(ranks):
        ranks = list(ranks)
        for done in range(len(ranks)):
            if is_done(ranks):
                break
            for i in places(len(ranks) - 1, done):
                if is_lower(ranks[i], ranks[i + 1]):
                    ranks[i], ranks[i + 1] = ranks[i + 1], ranks[i]
        return tuple(ranks)

    return sort


def forward(last, done):
    return range(last - done)


def in_order(ranks):
    return all(a >= b for a, b in pairwise(ranks))


def exchange_sort(ranks):
    for i in range(len(ranks)):
        for j in range(i + 1, len(ranks)):
            if ranks[i] < ranks[j]:
                ranks[i], ranks[j] = ranks[j], ranks[i]


def selection_sort(ranks):
    return [ranks.pop(ranks.index(max(ranks))) for _ in range(len(ranks))]


def results(mine, rivals):
    return [compare(mine, rival) for rival in rivals]


def top_cards_only(mine, rivals):
    gaps = [max(mine) // 4 - max(rival) // 4 for rival in rivals]
    return sum(1 if gap > 0 else 0.5 if gap == 0 else 0 for gap in gaps) / len(rivals)


def first_rival_only(mine, rivals):
    return (compare(mine, rivals[0]) + 1) / 2 / len(rivals)


def sorts_upward(ranks):
    low, middle, high = sorted(ranks)
    return low - middle == 1 and middle - high == 1


RIGHT = [
    ("rank_and_suit", lambda card: list(divmod(card + 8, 4))),
    ("bubble_sort", bubbling(forward)),
    ("bubble_sort", bubbling(lambda last, done: reversed(range(done, last)))),
    ("bubble_sort", bubbling(lambda last, done: [*range(last), *reversed(range(last))])),
    ("bubble_sort", bubbling(forward, is_lower=lambda a, b: b - a > 0)),
    ("bubble_sort", bubbling(forward, is_lower=lambda a, b: max(a, b) != a)),
    ("bubble_sort", bubbling(forward, is_done=in_order)),
    ("bubble_sort", bubbling(forward, is_done=lambda ranks: ranks == sorted(ranks)[::-1])),
    ("fair_shuffle", swapping(random.randrange)),
    ("fair_shuffle", swapping(lambda i, n: random.sample(range(i, n), 1)[0])),
    ("fair_shuffle", swapping(lambda i, n: i + int(random.random() * (n - i)))),
    ("fair_shuffle", swapping(random.Random(1).randrange)),
    ("fair_shuffle", swapping(np.random.RandomState(1).randint)),
    ("fair_shuffle", from_the_back),
    ("fair_shuffle", from_a_hat),
    ("fair_shuffle", inside_out),
    ("pair_key", lambda ranks: sorted(set(ranks), key=ranks.count, reverse=True)),
    ("is_straight", lambda r: set(r) in ({min(r), min(r) + 1, min(r) + 2}, {2, 3, 14})),
    ("chance", lambda mine, rivals: round((np.mean(results(mine, rivals)) + 1) / 2, 2)),
    ("call_gain", lambda chance, pot, price: chance * (pot + price) - price),
    ("bluff_share", lambda pot, bet: 1 / (pot / bet + 2)),
]
KNOWN = [
    ("rank_and_suit", lambda card: divmod(card, 4), "counts_ranks_from_zero"),
    ("bubble_sort", lambda ranks: ranks.sort(), "puts_lowest_first"),
    ("fair_shuffle", swapping(lambda i, n: randint(0, n - 1)), "swaps_with_any_place"),
    ("pair_key", lambda ranks: sorted(ranks)[1::-1], "takes_lowest_as_odd"),
    ("is_straight", lambda r: sorted(r) == [min(r), min(r) + 1, min(r) + 2], "forgets_the_low_ace"),
    ("chance", first_rival_only, "returns_inside_the_loop"),
    ("call_gain", lambda chance, pot, price: pot * chance - price, "always_pays_the_price"),
    ("bluff_share", lambda pot, bet: (pot + bet) / (pot + 2 * bet), "gives_the_honest_share"),
]
UNKNOWN = [
    ("rank_and_suit", lambda card: (min(card // 4 + 2, 13), card % 4), "not the right"),
    ("bubble_sort", lambda ranks: sorted(ranks, reverse=True), "neighbours"),
    ("bubble_sort", lambda ranks: ranks.sort(key=lambda rank: -rank), "neighbours"),
    ("bubble_sort", exchange_sort, "neighbours"),
    ("bubble_sort", selection_sort, "neighbours"),
    ("bubble_sort", bubbling(lambda last, done: range(last) if done < 9 else []), "not the right"),
    ("fair_shuffle", random.shuffle, "ready-made"),
    ("fair_shuffle", lambda cards: random.sample(cards, len(cards)), "ready-made"),
    ("fair_shuffle", lambda cards: np.random.permutation(cards), "ready-made"),
    ("fair_shuffle", lambda cards: sorted(cards, key=lambda _: random.random()), "ready-made"),
    ("fair_shuffle", lambda cards: random.choice(list(permutations(cards))), "among 6 things"),
    ("fair_shuffle", lambda cards: random.choices(cards, k=len(cards)), "same cards"),
    ("fair_shuffle", swapping(lambda i, n: random.randrange(n), times=3), "more random choices"),
    ("fair_shuffle", swapping(lambda i, n: int(random.random() * n), 3), "more random choices"),
    ("fair_shuffle", swapping(lambda i, n: math.floor(random.random() * n)), "too often"),
    ("fair_shuffle", swapping(randint), "error"),
    ("fair_shuffle", only_the_top, "Place 10"),
    ("fair_shuffle", same_every_time, "never came"),
    ("is_straight", sorts_upward, "not the right"),
    ("is_straight", lambda r: sum(r) == 19 or max(r) - min(r) == 2 == len(set(r)) - 1, "not the"),
    ("chance", top_cards_only, "not the right"),
    ("chance", lambda mine, rivals: np.mean(list(map(bool, results(mine, rivals)))), "not the"),
    ("call_gain", lambda chance, pot, price: max(0, chance * (pot + price) - price), "not the"),
    ("bluff_share", lambda pot, bet: bet / pot, "not the right"),
]


@pytest.mark.parametrize(("name", "function"), RIGHT)
def test_other_right_answers_pass(name, function):
    result = getattr(exercises, name).check(function)
    assert result.status == "passed", result


@pytest.mark.parametrize(("name", "function", "mistake"), KNOWN)
def test_a_known_mistake_is_named_however_it_is_written(name, function, mistake):
    assert getattr(exercises, name).check(function).mistake == mistake


@pytest.mark.parametrize(("name", "function", "words"), UNKNOWN)
def test_other_wrong_answers_are_told_only_what_is_wrong(name, function, words):
    result = getattr(exercises, name).check(function)
    assert (result.status, result.mistake) == ("failed", None) and words in result.message


def test_a_shuffle_is_checked_in_few_calls():
    calls = []
    result = exercises.fair_shuffle.check(lambda cards: calls.append(from_the_back(cards)))
    assert result.status == "passed" and len(calls) < 150


@pytest.mark.parametrize("shuffle", [from_the_back, same_every_time, swapping(randint)])
def test_checking_a_shuffle_leaves_the_notebooks_luck_as_it_was(shuffle):
    random.seed(7)
    exercises.fair_shuffle.check(shuffle)
    assert random.randrange(10**9) == random.Random(7).randrange(10**9)
