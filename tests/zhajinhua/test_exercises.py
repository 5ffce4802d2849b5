import random

from gamekit.zhajinhua import compare, exercises
from tests.exercise_checks import checks


def swapping(lowest):
    def shuffle(cards):
        for i in range(len(cards) - 1):
            j = random.randrange(lowest(i), len(cards))
            cards[i], cards[j] = cards[j], cards[i]

    return shuffle


def the_originals(cards):
    for i in range(len(cards)):
        j = random.randrange(len(cards))
        cards[i], cards[j] = cards[j], cards[i]


def one_pass(ranks):
    for i in range(len(ranks) - 1):
        ranks[i : i + 2] = sorted(ranks[i : i + 2], reverse=True)


def results(mine, rivals):
    return [compare(mine, rival) for rival in rivals]


test_other_right_answers_pass, test_wrong_answers_fail_with_the_likely_cause = checks(
    exercises,
    right=[
        ("rank_and_suit", lambda card: list(divmod(card + 8, 4))),
        ("bubble_sort", lambda ranks: ranks.sort(reverse=True)),
        ("fair_shuffle", swapping(lambda i: i)),
        ("fair_shuffle", lambda cards: random.sample(cards, len(cards))),
        ("pair_key", lambda ranks: sorted(set(ranks), key=ranks.count, reverse=True)),
        ("is_straight", lambda r: set(r) in ({min(r), min(r) + 1, min(r) + 2}, {2, 3, 14})),
        (
            "chance",
            lambda mine, rivals: round((sum(results(mine, rivals)) / len(rivals) + 1) / 2, 3),
        ),
        ("call_gain", lambda chance, pot, price: chance * (pot + price) - price),
        ("bluff_share", lambda pot, bet: 1 / (pot / bet + 2)),
    ],
    wrong=[
        ("rank_and_suit", lambda card: divmod(card, 4), "add that"),
        ("rank_and_suit", lambda card: (card % 13 + 2, card // 13), "order of rank"),
        ("bubble_sort", lambda ranks: sorted(ranks), "highest"),
        ("bubble_sort", one_pass, "One pass"),
        ("fair_shuffle", the_originals, "too often"),
        ("fair_shuffle", swapping(lambda i: i + 1), "stay put"),
        ("fair_shuffle", lambda cards: random.choices(cards, k=len(cards)), "same cards"),
        ("pair_key", lambda ranks: (max(ranks), min(ranks)), "comes first"),
        ("pair_key", lambda ranks: sorted(ranks)[1::-1], "odd card"),
        ("is_straight", lambda ranks: max(ranks) - min(ranks) == 2, "A pair"),
        ("is_straight", lambda r: sorted(r) == [min(r), min(r) + 1, min(r) + 2], "A-2-3"),
        ("chance", lambda mine, rivals: results(mine, rivals).count(1) / len(rivals), "half"),
        (
            "is_straight",
            lambda r: sum(r) == 19 or max(r) - min(r) == 2 == len(set(r)) - 1,
            "not the right",
        ),
        (
            "chance",
            lambda mine, rivals: sum(map(bool, results(mine, rivals))) / len(rivals),
            "as true",
        ),
        ("chance", lambda mine, rivals: sum(results(mine, rivals)) / len(rivals), "not as -1"),
        ("call_gain", lambda chance, pot, price: chance * pot - price, "comes back"),
        ("call_gain", lambda chance, pot, price: chance * pot, "is gone"),
        ("bluff_share", lambda pot, bet: bet / (pot + bet), "as well"),
        ("bluff_share", lambda pot, bet: (pot + bet) / (pot + 2 * bet), "honest"),
    ],
)
