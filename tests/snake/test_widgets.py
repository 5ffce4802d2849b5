from itertools import islice

import pytest

from gamekit import snake
from gamekit.game import play_through
from gamekit.snake import draw, players
from tests.user import click, control, keys, page_text, press, ticks

FIELD = snake.new(9, 9, [(4, 4), (4, 3)], food=(0, 0), seed=1)


def test_it_waits_for_the_first_key_and_quick_keys_queue():
    game = snake.play(FIELD)
    ticks(game)
    assert game.state == FIELD
    keys(game, "ArrowUp", "ArrowUp", "a")
    assert game.state == FIELD
    assert game.link.period == 0.1
    ticks(game, 2)
    assert game.state.body == ((3, 3), (3, 4))


@pytest.mark.parametrize("design", ["steer", "move"])
def test_rapid_keys_cannot_kill_a_two_cell_snake(design):
    game = snake.play(FIELD, keys=design)
    for burst in ["awsd", "saw", "dwas", "sdw"]:
        keys(game, *burst)
        ticks(game)
        assert not game.state.over


def test_a_key_that_moves_at_once_and_single_steps():
    game = snake.play(FIELD, keys="move")
    keys(game, "d", "d")
    assert game.state.body[0] == (4, 6)
    assert game.running
    control(game, "Speed").value = 0
    keys(game, "w", ".")
    assert game.state.body[0] == (2, 6)
    assert not game.running


def test_the_click_that_focuses_does_not_start_and_a_tap_turns():
    game = snake.play(FIELD)
    press(game, draw.cells_of(FIELD), (4, 8), focusing=True)
    assert not game.running
    press(game, draw.cells_of(FIELD), (4, 8))
    press(game, draw.cells_of(FIELD), (5, 8))
    ticks(game)
    assert game.state.heading == "down"


def test_a_tap_behind_a_lone_head_starts_it_that_way():
    lone = snake.new(9, 9, [(4, 4)], "right", food=(0, 0))
    game = snake.play(lone)
    press(game, draw.cells_of(lone), (4, 1))
    ticks(game)
    assert game.state.body == ((4, 3),)


def test_pause_death_replay_and_restart():
    game = snake.play(FIELD)
    keys(game, "d", " ")
    ticks(game)
    assert game.state == FIELD
    click(game, "Start")
    ticks(game, 9)
    dead = game.state
    assert "hit the wall" in game.link.status
    assert "Score 20" in game.link.status
    assert not game.running
    click(game, "Replay")
    assert game.picture() == draw.picture(FIELD)
    ticks(game, 9)
    assert game.state == dead
    assert "Game over" in game.link.status
    click(game, "New game")
    assert game.state == FIELD


def test_fast_forward_takes_several_steps_a_frame(monkeypatch):
    monkeypatch.setattr("time.perf_counter", lambda: 5.0)
    game = snake.play(FIELD, snake=players.cycle, speed=100)
    click(game, "Start")
    ticks(game)
    assert game.steps == 5


def test_an_unattended_game_pauses(monkeypatch):
    game = snake.play(FIELD, snake=players.cycle)
    click(game, "Start")
    monkeypatch.setattr("gamekit.live.link.IDLE", -1)
    ticks(game)
    assert (game.steps, game.running) == (0, False)


@pytest.mark.parametrize("pilot", players.LADDER)
def test_every_autopilot_shows_a_plan_that_it_follows(pilot):
    state = snake.new(8, 8, [(3, 4), (3, 3)], food=(0, 0), seed=1)
    plan = players.plan_of(pilot, state)
    assert len(plan) > 5
    assert state.after(pilot(state)).body[0] == plan[0]
    assert snake.play(state, snake=pilot).picture() == draw.picture(state, plan=plan)


def test_a_failed_bot_pauses_and_a_person_can_take_over():
    game = snake.play(FIELD, snake=lambda state: "left")
    click(game, "Start")
    ticks(game)
    assert "cannot reverse" in page_text(game)
    assert not game.running
    control(game, "Pilot").value = "you"
    keys(game, "w")
    ticks(game)
    assert game.state.heading == "up"


def test_careful_shows_a_clear_way_to_where_its_tail_will_be():
    states = list(islice(play_through(snake.new(6, 6, seed=4), {"snake": players.careful}), 150))
    shown = {}
    for i, state in enumerate(states[:-1]):
        plan, (dots, words) = players.plan_of(players.careful, state), players.careful_reason(state)
        if dots and len(plan) == 1:
            body = states[i + 1].body
            assert (dots[0], dots[-1]) == (body[0], body[-1])
            assert not set(dots[1:-1]) & set(body)
            shown[words] = state, dots
    assert len(shown) == 2  # on its way to the food, and playing for time
    for words, (state, dots) in shown.items():
        game = snake.play(state, snake=players.careful)
        assert words in game.link.status
        assert all(shape in game.picture().shapes for shape in draw.dotted(state, dots))
