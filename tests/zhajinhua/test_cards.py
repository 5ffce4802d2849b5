from collections import Counter
from itertools import combinations, permutations

import pytest

from gamekit import FormatError
from gamekit import zhajinhua as z
from gamekit.zhajinhua import Kind, Rules

HANDS = list(combinations(range(52), 3))
PLAIN = Rules(special=False)


def by_the_book(cards, rules):
    """A second way to rank: by counting, and by a list of the straights in order."""
    ranks, flush = (
        sorted((card // 4 + 2 for card in cards), reverse=True),
        len({c % 4 for c in cards}) == 1,
    )
    runs = [[n + 2, n + 1, n] for n in range(2, 13)]
    if rules.a23 != "none":
        runs.insert(0 if rules.a23 == "low" else 10, [14, 3, 2])
    if ranks in runs:
        return Kind.STRAIGHT_FLUSH if flush else Kind.STRAIGHT, [runs.index(ranks)]
    kind = {1: Kind.TRIPS, 2: Kind.PAIR, 3: Kind.FLUSH if flush else Kind.HIGH_CARD}[
        len(set(ranks))
    ]
    if rules.special and (kind, ranks) == (Kind.HIGH_CARD, [5, 3, 2]):
        kind = Kind.SPECIAL
    return kind, sorted(ranks, key=ranks.count, reverse=True)


@pytest.mark.slow
@pytest.mark.parametrize("a23", ["low", "high", "none"])
@pytest.mark.parametrize("special", [True, False])
def test_kind_and_order_of_every_hand_in_every_card_order(a23, special):
    rules = Rules(a23, special)
    ranked = sorted((by_the_book(cards, rules), cards) for cards in HANDS)
    previous = None
    for key, cards in ranked:
        (strength,) = {z.strength(order, rules) for order in permutations(cards)}
        assert strength[0] == key[0]
        if previous:
            assert z.compare(cards, previous[1], rules) == (key != previous[0])
        previous = key, cards


def test_the_counts():
    counts = Counter(z.kind(cards) for cards in HANDS)
    assert [counts[kind] for kind in reversed(Kind)] == [52, 48, 1096, 720, 3744, 16380, 60]
    assert len({z.strength(cards) for cards in HANDS}) == 741


def test_the_originals_mistakes_and_the_circle():
    assert z.compare("3s 3h 2c", "4s 2h 2d") == 1
    assert z.kind("2s 3h 4d") == z.kind("As 2h 3d") == Kind.STRAIGHT != z.kind("Ks Ah 2d")
    special, trips, pair = "2s 3h 5d", "As Ah Ad", "7s 7h 8d"
    assert z.compare(special, trips) == z.compare(trips, pair) == z.compare(pair, special) == 1
    assert z.compare(trips, special) == z.compare(special, trips, PLAIN) == -1
    assert z.kind("2s 3s 5s") == Kind.FLUSH


@pytest.mark.parametrize(
    ("cards", "rules", "counts"),
    [
        ("As Ks Qs", PLAIN, (18378, 3, 43)),
        ("As 2h 3d", PLAIN, (16805, 26, 1593)),
        ("Qs 7h 4d", PLAIN, (6236, 26, 12162)),
        ("2s 3h 5d", Rules(), (43, 26, 18355)),
    ],
)
def test_known_odds(cards, rules, counts):
    assert z.odds(cards, rules) == counts


def test_the_odds_of_trips_agree_with_compare():
    mine, rules = z.hand("5s 5h 5d"), Rules("high")
    results = Counter(z.compare(mine, one, rules) for one in HANDS if not set(one) & set(mine))
    assert z.odds(mine, rules) == (results[1], results[0], results[-1])


@pytest.mark.parametrize(
    "text", ["As Kh 10d", "as,kh,td", "A♠ K♥️ T♦", " KH; 10D AS ", "AsKh10d", "A♤，K♡，10♢"]
)
def test_cards_as_people_type_them(text):
    assert z.hand(text) == (51, 46, 33)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("As As 2d", "As is there twice"),
        ("As Kx 2d", "'KX' is no card"),
        ("As 1s 2d", "no card"),
        ("As Ks", "three cards"),
    ],
)
def test_bad_cards_are_named(text, why):
    with pytest.raises(FormatError, match=why):
        z.hand(text)


def test_the_shuffles():
    unfair = 52 * z.landing_chances(fair=False)
    assert (round(unfair.min(), 2), round(unfair.max(), 2)) == (0.74, 1.35)
    assert 52 * z.landing_chances(fair=True) == pytest.approx(1)
