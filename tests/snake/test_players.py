from itertools import pairwise

import pytest

from gamekit import snake
from gamekit.game import play_through
from gamekit.games.snake import expert
from gamekit.snake import players, tour

SHAPES = [(2, 2), (2, 3), (3, 3), (4, 4), (4, 5), (5, 4), (3, 7), (7, 7), (6, 8)]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("pilot", [players.cycle, players.shortcuts, players.expert])
def test_the_safe_pilots_fill_every_shape_of_field(pilot, shape):
    for seed in range(12):
        assert snake.growth(pilot, snake.new(*shape, seed=seed))[-1] == shape[0] * shape[1]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_tour_is_a_closed_walk(shape):
    place = tour.places(shape)
    walk = list({place[cell]: cell for cell in sorted(place, key=place.get)}.values())
    assert len(place) == shape[0] * shape[1]
    assert len(walk) == len(place) // 2 * 2
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise([*walk, walk[0]]))


def test_the_expert_stays_on_a_tour_and_keeps_no_state():
    roads = expert.roads_for((8, 8))
    states = list(play_through(snake.new(8, 8, seed=2), {"snake": players.expert}))
    for state, following in reversed(list(pairwise(states[5:]))):
        assert roads.on_a_tour([roads.number[cell] for cell in reversed(state.body)])
        assert state.after(players.expert(state)) == following


def test_a_body_that_cuts_a_block_off_is_on_no_tour():
    roads = expert.roads_for((4, 4))
    wall = [(3, 1), (2, 1), (1, 1), (0, 1)]  # straight up through the left-hand blocks
    assert not roads.on_a_tour([roads.number[cell] for cell in wall])
    assert roads.on_a_tour([roads.number[cell] for cell in wall[:3]])


def test_the_ladder_is_in_order():
    table = snake.ladder(lambda state: state.heading, games=4)
    assert [row[1] for row in table.rows] == [
        "expert",
        "shortcuts",
        "cycle",
        "careful",
        "greedy",
        "you",
    ]


def test_careful_keeps_out_of_the_pocket_that_kills_greedy():
    trap = snake.parse("*.H.....\n..^.....\n>>^.....\n^.......\n^<<<....")
    assert (players.greedy(trap), players.careful(trap)) == ("left", "right")


@pytest.mark.parametrize("shape", [(8, 8), (7, 8), (7, 7)])
def test_the_expert_takes_over_from_another_pilot(shape):
    finals = []
    for seed in range(8):
        states = play_through(snake.new(*shape, seed=seed), {"snake": players.careful})
        finals.append(
            snake.growth(players.expert, next(s for s in states if len(s.body) == 12))[-1]
        )
    assert finals.count(shape[0] * shape[1]) >= 6


def test_a_pilot_that_circles_for_ever_is_cut_short():
    turn = {"right": "down", "down": "left", "left": "up", "up": "right"}
    curve = snake.growth(lambda state: turn[state.heading], snake.new(4, 4, [(1, 1)], food=(0, 3)))
    assert curve == [1] * 65
