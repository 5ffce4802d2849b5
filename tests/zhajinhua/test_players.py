import numpy as np
import pytest

from gamekit import zhajinhua as z
from gamekit.games.zhajinhua.expert import equilibrium
from gamekit.zhajinhua import players
from scripts import train_cards as cfr


def test_cfr_reaches_the_value_of_kuhn_poker():
    decisions = {(): 0, ("pass",): 1, ("bet",): 1, ("pass", "bet"): 0}
    endings = {
        ("pass", "pass"): [1, 0, -1], ("bet", "bet"): [2, 0, -2], ("bet", "pass"): [1, 1, 1],
        ("pass", "bet", "bet"): [2, 0, -2], ("pass", "bet", "pass"): [-1, -1, -1],
    }  # fmt: skip
    tree = cfr.Tree(
        {h: cfr.Decision(who, ["pass", "bet"]) for h, who in decisions.items()}, endings
    )
    wins = np.tri(3, k=-1) / 6
    deals = np.array([wins, 0 * wins, wins.T])
    strategy = cfr.solve(tree, deals, 1000)
    assert cfr.best_response(tree, deals, 0, strategy) == pytest.approx(-1 / 18, abs=5e-4)
    assert cfr.best_response(tree, deals, 1, strategy) == pytest.approx(1 / 18, abs=5e-4)


@pytest.mark.slow
def test_the_stored_strategy_fits_the_rules_and_is_hard_to_exploit():
    tree, deals, strategy = (
        cfr.betting_tree(),
        cfr.deal_chances(True),
        equilibrium.stored(),
    )
    assert strategy.keys() == tree.decisions.keys()
    assert max(sum(move != "look" for move in history) for history in tree.endings) == 6
    for history, decision in tree.decisions.items():
        assert not decision.blind or np.ptp(strategy[history], axis=1).max() == 0
    assert 0 <= sum(cfr.best_response(tree, deals, me, strategy) for me in (0, 1)) / 2 < 0.01


def test_the_trainer_writes_what_the_expert_reads(tmp_path, monkeypatch):
    for module in (cfr, equilibrium):
        monkeypatch.setattr(module, "FILE", tmp_path / "strategy.npz")
    cfr.store({("call",): np.array([[0.2, 1], [0.8, 0]])})
    assert equilibrium.stored.__wrapped__()[("call",)].tolist() == [[0.2, 1], [0.8, 0]]


def test_the_expert_falls_back_on_other_tables_and_says_so():
    seat = z.new(3, seed=1).seen_by("P1")
    with pytest.warns(UserWarning, match="plays by the odds"):
        assert players.expert(seat) == players.pot_odds(seat)


def test_only_a_player_that_is_marked_gets_the_whole_table():
    handed = []

    def spy(view):
        handed.append(type(view))
        return "fold"

    players.take_turn(spy, z.new())
    spy.peeks = True
    players.take_turn(spy, z.new())
    assert handed == [z.Seat, z.Table]
    with pytest.raises(TypeError, match="seen_by"):
        players.pot_odds(z.new())


def test_swapping_seats_cancels_the_cards():
    assert set(z.duel(players.pot_odds, players.pot_odds, 50)) == {0}


def test_the_ladder_gives_verdicts_and_labels_the_peeker():
    table = z.ladder(lambda seat: "fold", games=60)
    assert (table.rows[0][0], table.rows[0][2]) == ("always_call", "you lose")
    assert table.rows[-1][0] == "original (peeks)"
    assert "illegal move" in z.ladder(lambda seat: "look", games=2).details
