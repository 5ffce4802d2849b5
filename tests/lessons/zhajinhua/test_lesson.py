"""What the lesson says will happen, does."""

import re
from collections import Counter
from itertools import combinations, pairwise
from statistics import fmean

import pytest

from gamekit import live
from gamekit import zhajinhua as z
from gamekit.zhajinhua import players, predictions
from tests.lessons.test_notebooks import read
from tests.lessons.zhajinhua.test_built import showdown

CELLS = {cell.id: cell.source for cell in read("05_zha_jin_hua.ipynb").cells}


def run(source):
    names = {"zhajinhua": z} | {one.name: one.answer for one in z.exercises.ALL}
    exec(source, names)
    return names


@pytest.mark.slow
def test_the_starter_reaches_no_level():
    assert "✓" not in z.ladder(run(CELLS["05-player"])["player"]).note


def test_the_levels_are_judged_on_more_deals_than_the_table_shows():
    hands = []

    def folder(seat):
        hands.append(seat.side)
        return "fold"

    z.ladder(folder)
    assert hands.count("P1") == 300 * len(players.LADDER) + 1000


def test_careful_does_what_the_text_says():
    def move(hand, first):
        table = z.new(hands=["2s 4d 7c", hand], rules=z.Rules.SHORT).after(first).after("look")
        return z.careful(table.seen_by("P2"))

    weak, fair, strong = "9h 6d 3c", "Ah Qd 5c", "Kh 9h 4h"
    assert [move(hand, "call") for hand in (weak, fair, strong)] == ["fold", "call", "raise"]
    assert [move(hand, "raise") for hand in (weak, fair, strong)] == ["fold", "fold", "call"]


def test_no_table_has_chips_before_the_betting_is_explained():
    before = list(CELLS.values())[: list(CELLS).index("05-betting")]
    tables = [call for cell in before for call in re.findall(r"\.(?:play|build)\([^`]*", cell)]
    assert tables
    assert [call for call in tables if "betting=False" not in call] == []


@pytest.mark.parametrize(("size", "swaps"), [(10, 45), (20, 190)])
def test_the_prediction_of_growth(size, swaps):
    writes = []

    class Watched(list):
        def __setitem__(self, i, value):
            writes.append(i)
            super().__setitem__(i, value)

    z.exercises.bubble_sort.answer(Watched(range(size)))
    assert len(writes) / 2 == swaps == sum(range(size))


def test_the_sort_is_watched_a_swap_at_a_time():
    show = eval(CELLS["05-watch-sort"], {"live": live, "zhajinhua": z, "exercises": z.exercises})
    orders = [show.recording.steps[stop].variables["ranks"].items for stop in show.stops]
    moved = [sum(a != b for a, b in zip(*pair)) for pair in pairwise(orders)]
    assert moved == [2] * 8 + [0]
    assert orders[-1] == (14, 13, 9, 6, 3)
    show.slider.value = 1
    assert show.status() == "Step 1 of 9: not done yet."


def test_the_prediction_of_orders():
    board = z.shuffles()
    assert sorted(board.counts(board.trees[0], board.last)) == [4, 4, 4, 5, 5, 5]
    assert predictions.orders.right == "No: some come more often"


def test_the_prediction_of_pairs():
    names = run(CELLS["05-play-pairs"])
    end = showdown(z.build(names["two_pairs"], pair_key=names["original_key"]).state)
    assert predictions.pairs.right == {"P1": "You", "P2": "Your rival"}[end.winner]


def test_the_prediction_of_straights():
    finds = run(CELLS["05-play-straights"])["original_straight"]
    assert finds([4, 3, 2])
    assert not finds([14, 3, 2])
    assert predictions.straights.right == "No straight at all"


def test_the_prediction_of_the_rarest_kind():
    counts = Counter(str(z.kind(cards)) for cards in combinations(range(52), 3))
    assert predictions.rarest.right.lower() == min(counts, key=counts.get)


def test_the_prediction_of_cheating():
    honest, cheat = (
        fmean(z.duel(bot, players.pot_odds, 500)) for bot in (players.expert, players.original)
    )
    assert cheat > 2 * honest > 0
    assert predictions.cheating.right == "More than twice as much"
