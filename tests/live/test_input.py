"""What a board makes of second clicks, of a rewritten player, and of the snake's first key."""

from types import SimpleNamespace

import pytest

from gamekit import cat, gomoku, maze, snake
from gamekit.live import menu
from tests.user import click, keys, press, ticks


@pytest.fixture
def names(monkeypatch):
    """The variables of a notebook."""
    shell = SimpleNamespace(user_ns={})
    monkeypatch.setattr(menu, "get_ipython", lambda: shell)
    return shell.user_ns


def test_a_second_click_places_no_stone_and_ctrl_z_takes_one_back():
    game = gomoku.play(white=None)
    press(game, game.cells, (7, 7))
    press(game, game.cells, (7, 8), again=True)
    assert game.state.history == ((7, 7),)
    keys(game, "undo")
    assert game.state.history == ()


def test_a_board_takes_up_a_rewritten_player(names):
    names["player"] = lambda m: "right"
    game = maze.play("open_field", hero=names["player"])
    names["player"] = lambda m: "down"
    click(game, "Run")
    ticks(game)
    assert game.state.hero == (2, 1)
    assert "your new player" in game.link.status


def test_a_version_that_was_put_aside_stays(names):
    def player(board):
        return board.moves()[0]

    names.update(old=player, player=lambda board: 1 / 0)
    game = cat.play(cat.new(blocks=0), cat=player)
    names["old"] = names["player"]
    press(game, game.cells, (0, 0))
    assert game.notice.value == ""
    assert "your new" not in game.link.status


def test_a_lone_head_sets_off_backward_and_a_longer_snake_waits():
    game = snake.play(snake.new(9, 9, [(4, 4)], food=(0, 0)))
    keys(game, "ArrowLeft")
    ticks(game)
    assert game.state.body == ((4, 3),)
    game = snake.play(snake.new(9, 9, [(4, 4), (4, 3)], food=(0, 0)))
    keys(game, "ArrowLeft")
    assert not game.running
    assert "cannot go left" in game.link.status


def test_one_press_of_start_plays_again_after_a_death():
    game = snake.play(snake.new(9, 9, [(4, 8)], food=(0, 0)))
    click(game, "Start")
    ticks(game)
    assert game.state.over
    click(game, "Start")
    assert game.running
    assert not game.state.over
