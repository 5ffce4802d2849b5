"""What the lesson says will happen, does."""

from collections import Counter
from itertools import combinations
from statistics import fmean

import pytest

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
    """
    if share < 0.1 and "raise" in seat.moves():
        if seat.luck < bluff_share(seat.pot, 2 * seat.price):
            return "raise"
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
        (0, players.pot_odds, -0.15),
        (1, players.pot_odds, 0),
        (1, players.always_call, 0.35),
        (2, players.pot_odds, 0.5),
        (2, players.expert, -0.2),
        (3, players.always_call, 0.2),
        (3, players.pot_odds, 0.5),
    ],
)
def test_each_step_gains_what_the_text_says(steps, rival, gain):
    assert fmean(z.duel(player_after(steps), rival)) == pytest.approx(gain, abs=0.03)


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
    runs = {"4-3-2": [4, 3, 2], "A-3-2": [14, 3, 2], "A-K-Q": [14, 13, 12]}
    (missed,) = (name for name in runs if not finds(runs[name]))
    assert predictions.straights.right == f"All but {missed}"


def test_the_prediction_of_the_rarest_kind():
    counts = Counter(str(z.kind(cards)) for cards in combinations(range(52), 3))
    assert predictions.rarest.right.lower() == min(counts, key=counts.get)


def test_the_prediction_of_cheating():
    honest, cheat = (
        fmean(z.duel(bot, players.pot_odds, 500)) for bot in (players.expert, players.original)
    )
    assert cheat > 2 * honest > 0 and predictions.cheating.right == "More than twice as much"
