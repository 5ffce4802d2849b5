"""What the lesson says will happen, does."""

from collections import Counter
from itertools import combinations, pairwise
from statistics import fmean

import pytest

from gamekit import live
from gamekit import zhajinhua as z
from gamekit.zhajinhua import players, predictions
from tests.test_lessons import read
from tests.zhajinhua.test_built import showdown

CELLS = {cell.id: cell.source for cell in read("05_zha_jin_hua.ipynb").cells}
STEPS = [
    """
    if share > 0.75 and "raise" in seat.moves():
        return "raise"
""",
    """
    if rival_raised(seat):
        share = chance(seat.hand, STRONG)
        return "call" if call_gain(share, seat.pot, seat.price) > 0 else "fold"
""",
]


def run(source):
    names = {"zhajinhua": z} | {one.name: one.answer for one in z.exercises.ALL}
    exec(source, names)
    return names


def player_after(steps):
    line = "    if share > 0.5:"
    return run(CELLS["05-player"].replace(line, "".join(STEPS[:steps]) + line))["player"]


@pytest.mark.parametrize(
    ("steps", "rival", "gain"),
    [
        (1, players.always_call, 0.35),
        (2, players.pot_odds, 0.5),
    ],
)
def test_each_step_gains_what_the_text_says(steps, rival, gain):
    assert fmean(z.duel(player_after(steps), rival)) == pytest.approx(gain, abs=0.03)


def test_calling_blind_beats_the_second_step_but_not_always_call():
    second = player_after(2)

    def blind(seat):
        return "call" if seat.round == 1 and seat.stake == 1 else second(seat)

    assert fmean(z.duel(blind, second)) == pytest.approx(0.4, abs=0.03)
    assert fmean(z.duel(blind, players.always_call)) < 0


def test_the_sort_is_watched_a_swap_at_a_time():
    show = eval(CELLS["05-watch-sort"], {"live": live, "draw": z.draw, "exercises": z.exercises})
    orders = [show.recording.steps[stop].variables["ranks"].items for stop in show.stops]
    moved = [sum(a != b for a, b in zip(*pair)) for pair in pairwise(orders)]
    assert moved == [2] * 8 + [0] and orders[-1] == (14, 13, 9, 6, 3)
    show.slider.value = 1
    assert show.status() == "Step 1 of 9: not done yet."


def test_the_prediction_of_orders():
    board = z.shuffles()
    assert sorted(board.counts(board.trees[0])) == [4, 4, 4, 5, 5, 5]
    assert predictions.orders.right == "No: some come more often"


def test_the_prediction_of_pairs():
    names = run(CELLS["05-play-pairs"])
    end = showdown(z.build(names["two_pairs"], pair_key=names["original_key"]).state)
    assert predictions.pairs.right == {"P1": "You", "P2": "Your rival"}[end.winner]


def test_the_prediction_of_straights():
    finds = run(CELLS["05-play-straights"])["original_straight"]
    assert finds([4, 3, 2]) and not finds([14, 3, 2])
    assert predictions.straights.right == "No straight at all"


def test_the_prediction_of_the_rarest_kind():
    counts = Counter(str(z.kind(cards)) for cards in combinations(range(52), 3))
    assert predictions.rarest.right.lower() == min(counts, key=counts.get)


def test_the_prediction_of_cheating():
    honest, cheat = (
        fmean(z.duel(bot, players.pot_odds, 500)) for bot in (players.expert, players.original)
    )
    assert cheat > 2 * honest > 0 and predictions.cheating.right == "More than twice as much"
