import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamekit import FormatError, IllegalMove
from gamekit import zhajinhua as z
from gamekit.games.zhajinhua.rules import deal
from gamekit.picture import picture_of

house_rules = st.builds(
    z.Rules, ante=st.integers(1, 3), raises=st.integers(0, 3), rounds=st.integers(1, 4)
)
stacks = st.lists(st.integers(3, 30), min_size=2, max_size=6)


def played(table, *moves):
    for move in moves:
        table = table.after(move)
    return table


def test_blind_looked_and_raised_prices():
    table = z.new(hands=["Ks Kd 4c", "As 9h 7d"])
    assert (table.chips, table.pot, table.turn) == ((99, 99), 2, "P1")
    assert table.moves() == ["look", "call", "raise", "fold"]
    table = played(table, "call", "look", "raise")
    assert (table.chips, table.pot, table.price) == ((98, 95), 7, 2)
    table = table.after(["compare", "P2"])
    assert (table.chips, table.pot, table.winner, table.moves()) == ((105, 95), 0, "P1", [])
    assert (table.next_hand().chips, table.next_hand().turn) == ((104, 94), "P2")


def test_a_tie_loses_a_challenge_and_shares_a_showdown():
    table = z.new(hands=["Ks 9d 4c", "Kh 9c 4d"], rules=z.Rules.SHORT)
    assert played(table, "call", "call", ("compare", "P2")).winner == "P2"
    end = played(table, "call", "call", "call", "call", "look", "call", "call")
    assert (end.over, end.winner, end.chips) == (True, None, (100, 100))


@pytest.mark.parametrize(
    ("third", "winners"), [("7s 7h 8d", ("P3",)), ("Ks Kh Kd", ("P1",)), ("2h 3d 5c", ("P1", "P3"))]
)
def test_a_showdown_of_three_with_a_special_and_trips(third, winners):
    table = z.new(3, hands=["2s 3h 5d", "As Ah Ad", third], rules=z.Rules(rounds=1))
    assert played(table, "call", "call", "call").winners == winners


def test_a_short_player_forces_the_showdown_and_a_broke_one_sits_out():
    table = z.new(3, [2, 50, 50], hands=["4s 7h 9d", "As Ah Ad"]).after("look")
    assert table.moves() == ["call", "fold"]
    end = table.after("call")
    assert end.chips == (0, 53, 49)
    assert end.next_hand().playing == ("P2", "P3")
    with pytest.raises(IllegalMove, match="Fewer than two"):
        z.new(2, [1, 9], hands=["4s 7h 9d", "As Ah Ad"]).after("call").next_hand()


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        (["look", "look"], "looked already"),
        (["raise", "raise"], "the cap"),
        ([("compare", "P2")], "first round"),
        (["call", "call", ("compare", "P1")], "cannot compare with P1"),
        (["call", "call", ("compare", "P3")], "not one of P1's moves"),
        (["fold", "call"], "hand is over"),
    ],
)
def test_illegal_moves_say_why(moves, why):
    with pytest.raises(IllegalMove, match=why):
        played(z.new(rules=z.Rules.SHORT), *moves)


def test_the_deck_is_reshuffled_when_it_runs_short():
    table, seen = z.new(seed=1), []
    for _ in range(8):
        seen += [card for cards in table.hands.values() for card in cards]
        table = table.after("fold").next_hand()
    assert len(set(seen)) == 48
    assert len(table.deck) == 52


@given(stacks, house_rules, st.integers(0, 999), st.randoms())
def test_chips_are_kept_every_hand_ends_and_text_round_trips(chips, rules, seed, rng):
    table = z.new(len(chips), chips, rules, seed=seed)
    for _ in range(3):
        for _ in range(len(chips) * (rules.rounds + 1)):
            table = table if table.over else table.after(rng.choice(table.moves()))
            assert sum(table.chips) + table.pot == sum(chips)
            assert min(table.chips) >= 0
        assert table.over
        assert table.pot == 0
        assert (
            z.parse(str(table))
            == table
            == z.parse(f"\ufeff{table}\n\n".upper().replace("\n", " \r\n"))
        )
        if sum(n >= rules.ante for n in table.chips) < 2:
            break
        table = table.next_hand()


@given(st.integers(0, 999), st.lists(st.sampled_from(["look", "call", "raise"]), max_size=6))
def test_what_a_side_sees_does_not_depend_on_hidden_cards(seed, moves):
    table = z.new(3, seed=seed)
    for move in moves:
        table = table.after(move if move in table.moves() else "call")
    own = 3 * ("P1" in table.looked)
    other = deal(table.rules, 0, table.before, table.deck[:own] + table.deck[own:][::-1], seed)
    other = played(other, *(move for _, move in table.log))
    assert other.hands != table.hands
    seat = table.seen_by("P1")
    assert seat == other.seen_by("P1")
    assert (seat.hand is None) == (own == 0)
    assert not hasattr(seat, "seed")
    assert not hasattr(seat, "deck")
    assert (repr(table), picture_of(table)) == (repr(other), picture_of(other))


def test_a_comparison_is_private_and_a_showdown_is_not():
    table = played(z.new(3, hands=["As Ah Ad"]), "call", "call", "call", ("compare", "P2"))
    assert table.seen_by("P1").hands == (None, None, None)
    end = table.after("fold")
    assert [[bool(h) for h in end.seen_by(side).hands] for side in ("P2", "P3", None)] == [
        [True, True, False], [False, False, True], [False, False, False],
    ]  # fmt: skip
    assert all(played(z.new(rules=z.Rules(rounds=1)), "call", "call").seen_by(None).hands)


@given(st.integers(0, 9), st.text("0123456789 ,-Asp:\n") | st.text())
def test_only_format_errors_come_out(index, junk):
    lines = str(z.new(seed=1).after("call")).splitlines()
    lines[index] = lines[index].partition(" ")[0] + junk
    with contextlib.suppress(FormatError):
        table = z.parse("\n".join(lines))
        assert z.parse(str(table)) == table


@pytest.mark.parametrize(
    "options", [{"seats": 7}, {"chips": 0}, {"chips": [5]}, {"hands": ["As Ks Qs"] * 2}]
)
def test_impossible_tables_are_refused(options):
    with pytest.raises(ValueError, match=r"seats|ante|twice"):
        z.new(**options)


def test_whole_numbers_written_as_floats_are_saved_as_whole_numbers():
    table = z.new(2.0, [9.0, 9], z.Rules(ante=2.0, rounds=3.0), seed=1.0)
    assert z.parse(str(table)) == table


@pytest.mark.parametrize("wrong", [{"a23": "top"}, {"special": None}, {"ante": 0}, {"raises": 21}])
def test_a_wrong_house_rule_is_named(wrong):
    with pytest.raises(ValueError, match=f"{next(iter(wrong))} must be"):
        z.Rules(**wrong)
