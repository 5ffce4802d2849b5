import re

import pytest

from gamekit import gomoku
from gamekit.lessons.gomoku.exercises.searching import worth
from gamekit.lessons.gomoku.exercises.stones import corner, has_five, tries_only_the_first_stone
from tests.lessons.gomoku.answers import RIGHT
from tests.user import click, page_text, press, ticks

OPEN_FOUR = "gomoku 9 a9 i1 c5 c3 d5 e3 e5 g7 f5 h2"
OPEN_THREE = "gomoku 9 d5 a1 e5 i9"


def played(start, *moves, **functions):
    game = gomoku.build(start, **functions)
    for move in moves:
        press(game, game.cells, game.state.cell(move))
    return game


def last(game):
    return game.state.name(game.state.history[-1])


def test_a_right_check_sees_the_five():
    game = played(OPEN_FOUR, "b5", has_five=has_five)
    assert game.link.status.startswith("Black wins!")
    assert len(game.state.line) == 5


def test_the_originals_check_misses_it_and_play_goes_on_even_after_undo():
    game = played(OPEN_FOUR, "b5", has_five=tries_only_the_first_stone)
    assert game.link.status.startswith("Black to move")
    assert len(game.state.history) == 12
    click(game, "Undo")
    press(game, game.cells, game.state.cell("g5"))
    assert not game.state.over
    assert len(game.state.history) == 12


def test_a_check_may_declare_a_win_with_no_five_and_a_new_game_keeps_it():
    game = played(OPEN_THREE, has_five=lambda points: len(points) >= 3)
    click(game, "New game")
    for _ in range(3):
        press(game, game.cells, game.state.moves()[0])
    assert game.state.winner == "black"
    assert game.state.line == ()


def test_a_game_that_nobody_can_win_fills_the_board():
    game = played("gomoku 5", has_five=lambda points: False)
    game.seats["black"].value = "opponent"
    click(game, "Run")
    ticks(game, 25)
    assert game.link.status.startswith("A draw")
    assert game.notice.value == ""


def test_corner_places_the_stones():
    def shapes(function):
        return played(OPEN_FOUR, corner=function).picture().shapes

    right = played(OPEN_THREE, corner=corner).picture().shapes
    usual = gomoku.draw.picture(gomoku.parse(OPEN_THREE)).shapes
    assert [(one.x, one.y) for one in right] == [pytest.approx((one.x, one.y)) for one in usual]
    assert shapes(lambda *args: corner(*args)[::-1]) != shapes(corner)


def test_threats_and_worth_decide_the_reply():
    assert last(played(OPEN_THREE, "f5", threats=lambda points, free: free[:1])) == "a9"
    assert last(played(OPEN_THREE, "f5", worth=worth)) in ("c5", "g5")
    assert last(played(OPEN_THREE, "f5", worth=lambda line: 0)) == "g9"


@pytest.mark.parametrize(
    ("name", "value"),
    [("corner", None), ("has_five", "no"), ("threats", [(4, 3)]), ("worth", "ten")],
)
def test_nonsense_is_reported_and_play_goes_on(name, value):
    game = played(OPEN_THREE, "f5", **{name: lambda *args: value})
    assert f"Your {name}" in page_text(game)
    assert len(game.state.history) == 6


def test_a_missed_five_is_reported():
    def has_five(points):
        return False

    game = played(OPEN_FOUR, "b5", has_five=has_five)
    assert re.search(r"Your has_five\(\[.+\) said False\.", re.sub("<.*?>", "", game.notice.value))


@pytest.mark.parametrize("name", ["corner", "has_five", "threats", "worth"])
def test_no_right_part_is_reported(name):
    for function in RIGHT[name]:
        assert played(OPEN_FOUR, "a1", **{name: function}).parts.wrong == []


def test_threats_is_not_blamed_for_a_five_that_has_five_missed():
    threats = RIGHT["threats"][0]
    game = played(OPEN_FOUR, "b5", has_five=tries_only_the_first_stone, threats=threats)
    assert game.parts.wrong == [tries_only_the_first_stone]


def test_the_rule_is_has_fives_to_decide():
    with pytest.raises(ValueError, match="has_five=exactly_five"):
        gomoku.build(gomoku.new(rule="exact"))
