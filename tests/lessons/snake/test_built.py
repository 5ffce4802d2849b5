import pytest

from gamekit import snake
from gamekit.game import play_through
from gamekit.picture import Rect
from gamekit.snake import draw, exercises, players
from tests.user import click, control, keys, page_text, ticks

FIELD = snake.new(6, 6, [(5, 2), (5, 1), (5, 0)], food=(5, 3), seed=1)
ANSWERS = {name: getattr(exercises, name).answer for name in ["steer", "advance", "crashes"]}


def late(body, head, food):
    return [head, *(body if body[0] == food else body[:-1])]


def by_the_plan(heading, planned, key):
    return planned if key == snake.OPPOSITE[planned] else key


def loose(body, head, rows, cols):
    return ANSWERS["crashes"](body, head, rows + 1, cols + 1)


def played(presses, **functions):
    game = snake.build(FIELD, speed=0, **functions)
    keys(game, *presses)
    return game


def test_right_functions_play_the_kits_game_to_the_end():
    def backward(body, rows, cols):
        return exercises.free_cells.answer(body, rows, cols)[::-1]

    start = snake.new(4, 4, seed=1)
    game = snake.build(start, free_cells=backward, **ANSWERS)
    control(game, "Pilot").value = "expert"
    for state in list(play_through(start, {"snake": players.expert}))[1:]:
        click(game, "Step")
        assert game.state == state
    assert "The field is full!" in game.link.status


def test_right_functions_are_never_reported():
    def backward(body, rows, cols):
        return exercises.free_cells.answer(body, rows, cols)[::-1]

    def as_list(entered, leaves):
        return list(exercises.piece.answer(entered, leaves))

    game = played(".w.a.", piece=as_list, free_cells=backward, **ANSWERS)
    assert game.steps == 3
    assert not game.notice.kept


def segments(picture):
    return [one for one in picture.shapes if isinstance(one, Rect) and one.color == draw.SKIN]


def test_a_right_piece_draws_the_originals_snake():
    game = played(".w.", piece=exercises.piece.answer)
    assert len(segments(game.picture())) == 4
    assert segments(game.picture()) == segments(draw.picture(game.state, "pieces"))


def test_a_wrong_piece_is_drawn_and_reported():
    game = played(".", piece=lambda entered, leaves: (0, 0, 10, 10))
    assert segments(game.picture()) == segments(draw.picture(game.state, "squares"))
    assert "(0, 0, 10, 10)" in page_text(game)


@pytest.mark.parametrize("box", [None, (1, 2, 3), (0, 0, -1, 5), (0, 0, 1e9, 5), "left"])
def test_the_kit_draws_for_a_piece_that_gives_no_rectangle(box):
    game = played(".", piece=lambda entered, leaves: box)
    assert segments(game.picture()) == segments(draw.picture(game.state, "pieces"))
    assert "Your piece" in page_text(game)


def test_piece_is_not_blamed_when_another_part_lets_the_snake_reverse():
    table = {case.args: case.expected for case in exercises.piece.all_cases()}
    game = played("wa.", piece=lambda *ways: table[ways], steer=by_the_plan, crashes=lambda *_: 0)
    assert game.state.body[0] == game.state.body[2]
    assert game.parts.standing("piece") != "wrong"


def test_nothing_is_reported_before_the_student_plays():
    assert not played("", advance=late, steer=by_the_plan, free_cells=lambda *_: []).notice.kept


def test_the_late_lunch():
    game = played(".", advance=late)
    assert len(game.state.body) == 3
    assert "food is under the snake" in game.link.status
    keys(game, ".")
    assert len(game.state.body) == 4
    assert game.state.food != FIELD.food
    keys(game, "n", ".")
    assert len(game.state.body) == 3
    assert len(played(".").state.body) == 4


def test_two_keys_in_one_tick_reverse_a_snake_that_judges_by_the_plan():
    game = snake.build(FIELD, steer=by_the_plan)
    keys(game, "w", "a")
    ticks(game)
    assert game.state.crash == "left"
    assert "hit itself" in game.link.status
    assert played("wa.").state.body[0] == (4, 2)


def test_a_key_that_moves_at_once_still_asks_steer():
    game = played("", steer=lambda heading, planned, key: "up" if key == "down" else planned)
    control(game, "A key").value = "move"
    keys(game, "a", "s")
    assert game.state.body[:2] == ((4, 2), (5, 2))


def test_a_wall_one_row_too_far():
    game = played("s.", crashes=loose)
    assert "head is off the field, at (6, 2)" in game.link.status
    keys(game, ".")
    assert "hit the wall" in game.link.status
    assert played("s.").state.crash


def test_all_the_food_falls_where_free_cells_says():
    assert played(".", free_cells=lambda body, rows, cols: body[-1:]).state.food == (5, 0)
    assert snake.build(free_cells=lambda body, rows, cols: [(-1, 7)]).state.food == (-1, 7)


def test_an_ending_that_the_real_rules_lack_is_told_truly():
    game = played(".", free_cells=lambda body, rows, cols: [])
    assert "gave no cell" in game.link.status
    assert "filled" not in str(game.picture().shapes)
    assert "says that (5, 3) is fatal" in played(".", crashes=lambda *_: True).link.status


@pytest.mark.parametrize(
    "functions",
    [{"advance": lambda *_: []}, {"advance": lambda b, *_: b * 9000}, {"steer": lambda *_: "no"}],
)
def test_nonsense_is_reported_and_the_kit_stands_in(functions):
    game = played("d.", **functions)
    assert game.state == FIELD.after("right")
    assert f"Your {next(iter(functions))}" in page_text(game)


WILD = [
    {"advance": late},
    {"advance": lambda body, head, food: [head, *body[1:]]},
    {"advance": lambda body, head, food: [*body[1:], head]},
    {"advance": lambda body, head, food: [head, head, (-9000, 9000)]},
    {"steer": lambda heading, planned, key: snake.OPPOSITE[heading]},
    {"steer": lambda heading, planned, key: "down"},
    {"free_cells": lambda body, rows, cols: body},
    {"free_cells": lambda body, rows, cols: [(9000, -1)]},
]


@pytest.mark.parametrize("functions", WILD)
def test_no_wrong_position_breaks_a_pilot_or_the_drawing(functions):
    for pilot in players.LADDER:
        game = played("", crashes=lambda *_: False, **functions)
        control(game, "Pilot").value = pilot.__name__
        keys(game, *"......")
        assert game.steps == 6
        assert "Error" not in game.notice.kept
    for style in draw.STYLES:
        assert draw.picture(game.state, style).image(scale=1).size[0] > 0
    assert "heading" in str(game.state)
