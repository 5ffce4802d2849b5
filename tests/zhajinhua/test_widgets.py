import time

import pytest

from gamekit import zhajinhua as z
from gamekit.lessons.zhajinhua import figures
from gamekit.zhajinhua import draw, players
from tests.user import click, control, keys, page_text, press, send, ticks

HANDS = ["Ks Kd 4c", "As 9h 7d"]


def tap(game, x, y):
    picture = game.picture()
    send(game, "press", x=x / picture.width, y=y / picture.height)


def play(game, presses):
    """Press each key, and wait for the bots."""
    for key in presses:
        keys(game, key)
        while game.running:
            ticks(game)


def test_a_hand_by_taps_then_the_next_by_keys():
    game = z.play(z.new(hands=HANDS), seats=[None, players.always_call])
    places = draw.places(game.seat())
    control(game, "Coach").value = True
    tap(game, *places["P1"])
    assert "you win 9" in page_text(game)
    assert game.seat().hands == (z.hand(HANDS[0]), None)
    tap(game, *draw.POT)
    ticks(game)
    tap(game, *places["P2"])
    assert game.state.chips == (102, 98)
    assert "You won hand 1" in game.link.status
    play(game, "nrf")
    assert game.state.chips == (99, 101)


def test_bots_move_one_at_a_time_and_keys_meanwhile_are_no_moves():
    game = z.play(seats=[None, players.always_call, players.always_call])
    for count in (1, 2):
        keys(game, "c")
        assert len(game.state.log) == count
        assert game.running
        ticks(game)
    assert game.link.status == "Your move, P1.\nP3 called 1."
    assert not game.running


def test_bots_that_were_paused_out_of_sight_go_on():
    game = z.play(seats=[None, players.always_call])
    keys(game, "c")
    send(game, "away")
    assert "Press Run" in game.link.status
    click(game, "Run")
    ticks(game)
    assert game.state.turn == "P1"


def test_a_knock_out_is_told_at_once_and_its_cards_at_the_end():
    def challenger(seat):
        return ("compare", "P1") if ("compare", "P1") in seat.moves() else "call"

    table = z.new(3, hands=["8s 8d 4c", "10s 10d 3c", "As Ad Ac"])
    game = z.play(table, [None, challenger, players.always_call])
    play(game, "c")
    keys(game, "c")
    ticks(game)
    assert "P2 compared with you and won. You are out" in game.link.status
    assert "pair" not in page_text(game)
    ticks(game, 20)
    assert "P2 compared with you and won: a pair of 10s beats a pair of 8s." in game.link.status


@pytest.mark.parametrize("looks", ["", "l"])
@pytest.mark.parametrize(
    ("side", "move"), [("P1", ("compare", "P1")), ("P2", "look"), ("P3", ("compare", "P3"))]
)
def test_among_people_a_tap_hits_the_seat_that_is_drawn_there(looks, side, move):
    game = z.play(seats=[None] * 3)
    places = draw.places(game.seat())
    keys(game, *"cccc", *looks)
    assert draw.places(game.seat()) == places
    tap(game, *places[side])
    assert game.state.log[-1] == ("P2", move)


def test_a_tap_on_the_bare_cloth_or_the_ranking_costs_nothing():
    game = z.play(seats=[None] * 2)
    keys(game, *"cc")
    for spot in [(150, 64), (60, 300), (270, 450)]:
        tap(game, *spot)
    assert len(game.state.log) == 2


@pytest.mark.parametrize(
    ("chips", "key", "why"),
    [(9, "1", "Choose a rival."), (9, "2", "P2 is out"), (2, "3", "costs 1, which is more")],
)
def test_a_refused_comparison_is_explained_in_words(chips, key, why):
    game = z.play(z.new(3, [chips, 9, 9]), [None] * 3)
    keys(game, *"cfc", key)
    assert why in game.link.status
    assert "[" not in game.link.status


@pytest.mark.parametrize(
    ("chips", "status", "advice"),
    [(1, "a call is free", "A call is free"), (2, "you have 1", "of 1 pays if you win over 33%")],
)
def test_a_short_call_is_explained_and_coached_at_its_real_cost(chips, status, advice):
    game = z.play(z.new(2, [chips, 9], hands=HANDS[::-1]))
    control(game, "Coach").value = True
    keys(game, "l")
    assert status in game.link.status
    assert advice in game.link.sections["story"]
    click(game, f"Call {chips - 1}")
    assert "You ran out of chips" in game.link.status


def test_the_ranking_is_the_real_one():
    assert [z.kind(text) for text in draw.BEST_FIRST] == sorted(z.Kind, reverse=True)


def test_people_who_share_a_screen_see_cards_only_on_request():
    game = z.play(z.new(hands=HANDS), seats=[None, None])
    click(game, "Look")
    assert game.seat().hands == (z.hand(HANDS[0]), None)
    keys(game, "c", "c")
    assert game.seat().hands == (None, None)
    click(game, "Look")
    assert game.seat().hands[0]
    assert "already" not in game.link.status


def test_bots_play_on_the_clock_and_their_habits_are_declared():
    game = z.play(z.new(3, seed=1), seats=[players.expert, players.original, players.pot_odds])
    click(game, "Run")
    ticks(game, 60)
    assert game.state.number > 1
    assert game.notice.value == ""
    assert "P2 (original) peeks" in page_text(game)
    assert "plays by the odds" in page_text(game)


def test_a_broke_person_gets_a_new_table():
    game = z.play(z.new(2, [1, 9], hands=HANDS[::-1]))
    keys(game, "c")
    click(game, "New table")
    assert (game.state.before, game.state.over) == ((1, 9), False)


def test_play_goes_on_after_a_bot_fails():
    game = z.play(seats=[None, lambda seat: seat.hand[0]])
    play(game, "c")
    assert "TypeError" in page_text(game)
    control(game, "P2").value = "always_call"
    ticks(game)
    assert game.state.turn == "P1"


def test_a_button_clicked_while_a_bot_thinks_is_no_move():
    game = z.play(seats=[None, lambda seat: time.sleep(0.3) or "call"])
    game.refresh = lambda: None  # so that drawing takes no time between the two clicks
    call = control(game, "Call 1")
    call.click()
    ticks(game)
    call.click()
    assert len(game.state.log) == 2


def test_the_picker():
    widget = z.pick("As Ks 2d", z.Rules(special=False))
    press(widget, figures.CELLS, (1, 0))
    assert widget.link.status == "Pick 1 more."
    press(widget, figures.CELLS, (3, 10))
    assert "beats 18,378, ties with 3 and loses to 43" in widget.link.status
