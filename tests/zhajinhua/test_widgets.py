import time

from gamekit import zhajinhua as z
from gamekit.zhajinhua import draw, players
from gamekit.zhajinhua.view import picker
from tests.user import click, control, keys, page_text, press, send, ticks

HANDS = ["Ks Kd 4c", "As 9h 7d"]


def tap(game, x, y):
    send(game, "press", x=x / draw.WIDTH, y=y / draw.HEIGHT)


def test_a_hand_by_taps_then_the_next_by_keys():
    game = z.play(z.new(hands=HANDS), seats=[None, players.always_call])
    places = draw.places(game.seat())
    control(game, "Coach").value = True
    tap(game, *places["P1"])
    assert "you win 9" in game.link.status and game.seat().hands == (z.hand(HANDS[0]), None)
    tap(game, *draw.POT)
    tap(game, *places["P2"])
    assert game.state.chips == (102, 98) and "P1 won hand 1" in game.link.status
    keys(game, "n", "r", "f")
    assert game.state.chips == (99, 101)


def test_people_who_share_a_screen_see_cards_only_on_request():
    game = z.play(z.new(hands=HANDS), seats=[None, None])
    click(game, "Look")
    assert game.seat().hands == (z.hand(HANDS[0]), None)
    keys(game, "c", "c")
    assert game.seat().hands == (None, None)
    click(game, "Look")
    assert game.seat().hands[0] and "already" not in game.link.status


def test_bots_play_on_the_clock_and_their_habits_are_declared():
    game = z.play(z.new(3, seed=1), seats=[players.expert, players.original, players.pot_odds])
    click(game, "Run")
    ticks(game, 60)
    assert game.state.number > 1 and game.notice.value == ""
    assert "P2 (original) peeks" in game.link.status and "plays by the odds" in game.link.status


def test_a_broke_person_gets_a_new_table():
    game = z.play(z.new(2, [1, 9], hands=HANDS[::-1]))
    keys(game, "c")
    click(game, "New table")
    assert (game.state.before, game.state.over) == ((1, 9), False)


def test_play_goes_on_after_a_bot_fails():
    game = z.play(seats=[None, lambda seat: seat.hand[0]])
    keys(game, "c")
    assert "TypeError" in page_text(game)
    control(game, "P2").value = "always_call"
    assert game.state.turn == "P1"


def test_a_button_clicked_while_a_bot_thinks_is_no_move():
    game = z.play(seats=[None, lambda seat: time.sleep(0.3) or "call"])
    game.refresh = lambda: None  # so that drawing takes no time between the two clicks
    for _ in range(2):
        click(game, "Call 1")
    assert len(game.state.log) == 2


def test_the_picker():
    widget = z.pick("As Ks 2d", z.Rules(special=False))
    press(widget, picker.CELLS, (1, 0))
    assert widget.link.status == "Pick 1 more."
    press(widget, picker.CELLS, (3, 10))
    assert "beats 18,378, ties with 3 and loses to 43" in widget.link.status
