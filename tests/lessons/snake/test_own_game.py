"""The game on the lesson's page plays by the kit's rules."""

import random
from dataclasses import replace

import pytest

from gamekit import live, snake
from gamekit.lessons.snake.exercises import ticking
from gamekit.picture import Rect
from gamekit.snake import exercises, players
from tests.lessons.snake.test_lesson import SOURCES
from tests.lessons.whole_game import run_alone
from tests.user import click, keys


def press(board, *ways):
    keys(board, *(f"Arrow{way.title()}" for way in ways))


def random_keys(state, rng):
    return rng.choices(list(snake.OPPOSITE), k=rng.randrange(3))


def to_the_end(seed, choose_keys, shape):
    """Play the page's game beside the kit's. Only where the food falls is taken from the page."""
    names, _ = run_alone("snake")
    names["ROWS"], names["COLS"] = shape
    rng, kits = random.Random(seed), snake.new(*shape, [(1, 1), (1, 0)], seed=seed)
    random.seed(seed)
    state = ticking.as_dict(kits, kits.heading)
    while not kits.over:
        move = kits.heading
        for key in choose_keys(kits, rng):
            state = names["on_key"](state, key)
            move = key if key in kits.moves() else move
        state, before, kits = names["on_tick"](state), kits, kits.after(move)
        if kits.food not in (None, before.food):
            assert kits.holds(state["food"])
            assert state["food"] not in kits.body
            kits = replace(kits, food=state["food"])
        assert (state["body"], state["heading"]) == (list(kits.body), kits.heading)
        assert state["food"] == (kits.food or before.food)
        assert (names["over"](state), names["score_of"](state)) == (kits.over, kits.score)
    return state


@pytest.mark.parametrize("seed", range(10))
def test_random_play_agrees_with_the_kit(seed):
    def mostly_greedy(state, rng):
        return random_keys(state, rng) + [players.greedy(state)] * (rng.random() < 0.9)

    assert to_the_end(seed, random_keys, (5, 7))["ending"] == "You crashed!"
    assert len(to_the_end(seed, mostly_greedy, (12, 16))["body"]) >= 2


def test_a_full_field_is_a_win():
    assert to_the_end(0, lambda state, _: [players.cycle(state)], (4, 4))["ending"] == "You win!"


def test_the_board_eats_scores_crashes_and_restarts():
    names, board = run_alone("snake")
    assert (names["ROWS"], names["COLS"]) == (ticking.ROWS, ticking.COLS)
    for _ in range(7):
        click(board, "Step")
    assert "Score: 50" in board.link.status
    press(board, "up", "left")
    for _ in range(7):
        click(board, "Step")
    assert board.state["body"][0] == (0, 11)
    assert "You crashed!" in board.link.status
    click(board, "Restart")
    assert board.state == names["START"]


def test_every_step_without_food_is_the_students_slither():
    names, board = run_alone("snake")
    names["slither"] = lambda body, head: [head]
    click(board, "Step")
    assert board.state["body"] == [(6, 5)]


def test_a_check_leaves_the_students_constants_as_they_were():
    names, _ = run_alone("snake")
    names["ROWS"] = 30
    assert exercises.on_tick.check(names["on_tick"]).status == "passed"
    assert names["ROWS"] == 30


def test_the_pieces_on_the_page_are_the_originals():
    names, _ = run_alone("snake")
    names |= {"piece": exercises.piece.answer, "SIZE": 10}
    exec(SOURCES["move"] + "\n" + SOURCES["draw-pieces"], names)
    board = live.run(names["START"], names["draw_pieces"], on_key=names["move_at_once"])
    press(board, "up", "down", "left")  # down would reverse, so it is ignored
    assert board.state["body"] == [(5, 3), (5, 4), (6, 4), (6, 3)]
    boxes = [(30, 51, 10, 8), (40, 51, 9, 9), (40, 60, 9, 9), (30, 61, 10, 8)]
    colors = ["gold", *["limegreen"] * 3]
    shapes = names["draw_pieces"](board.state).shapes
    assert shapes[1:] == [Rect(*box, color) for box, color in zip(boxes, colors)]
