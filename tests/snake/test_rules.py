import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamekit import FormatError, IllegalMove, snake
from gamekit.game import DIRECTIONS, step
from gamekit.snake import draw


def test_the_originals_field():
    state = snake.new(seed=1)
    assert (state.shape, len(state.body), state.heading, state.score) == ((56, 60), 1, "right", 10)
    assert (state.turn, state.moves()) == ("snake", ["up", "down", "right"])
    assert state == snake.new(seed=1) != snake.new(seed=2)


def test_it_grows_on_arrival():
    state = snake.parse(">H*.\n....").after("right")
    assert (state.body, state.score) == (((0, 2), (0, 1), (0, 0)), 30)
    assert state.after("down").body[:2] == ((1, 2), (0, 2))


@pytest.mark.parametrize("move", DIRECTIONS)
def test_every_wall_is_in_the_same_place(move):
    state = snake.new(3, 3, [(1, 1)], move, food=(0, 0)).after(move)
    dead = state.after(move)
    assert not state.over
    assert (dead.over, dead.winner, dead.moves()) == (True, None, [])
    assert dead.body == state.body
    with pytest.raises(IllegalMove, match="over"):
        dead.after(move)


def test_the_tails_cell_is_safe_and_the_rest_of_the_body_is_not():
    assert not snake.parse("v<.\n>H*").after("up").over
    assert snake.parse("v<<\n>H*").after("up").over
    with pytest.raises(IllegalMove, match="cannot reverse"):
        snake.parse(">H.\n..*").after("left")
    with pytest.raises(IllegalMove, match="A move is"):
        snake.parse(">H.\n..*").after(["up"])


def test_the_last_food_wins():
    state = snake.parse("v*\n>H").after("up")
    assert (state.over, state.winner, state.food, state.score) == (True, "snake", None, 40)


@given(
    st.integers(2, 6),
    st.integers(2, 6),
    st.sampled_from(list(DIRECTIONS)),
    st.integers(0, 999),
    st.randoms(),
)
def test_random_games_keep_the_invariants(rows, cols, heading, seed, rng):
    state = snake.new(rows, cols, heading=heading, seed=seed)
    assert state.holds(step(state.body[0], heading))
    for _ in range(40):
        assert state.food not in state.body
        assert len(set(state.body)) == len(state.body)
        assert snake.parse(str(state)) == state
        assert snake.parse(f"\ufeff{state} \n\n".swapcase().replace("\n", "\r\n")) == state
        if state.over:
            break
        state = state.after(rng.choice(snake.players.safe_moves(state) * 9 + state.moves()))


def test_food_can_fall_on_every_free_cell():
    assert len({snake.new(3, 3, [(1, 1)], seed=seed).food for seed in range(100)}) == 8


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"rows": 1}, "rows must be"),
        ({"body": [(0, 0), (0, 2)]}, "gap"),
        ({"body": [(0, 0), (0, 0)]}, "different cells"),
        ({"body": []}, "one or more"),
        ({"body": [(0, 1), (0, 0)], "heading": "left"}, "is heading right"),
        ({"body": [(0, 0)], "food": (0, 0)}, "not on the snake"),
        ({"heading": "north"}, "heading must be one of"),
    ],
)
def test_impossible_starts_are_refused(options, why):
    with pytest.raises(ValueError, match=why):
        snake.new(**options)


@given(
    st.text(".H*^v<>\n", max_size=20),
    st.sampled_from(["", "\nseed: x", "\ncrash: up", "\nheading:"]),
)
def test_only_format_errors_come_out(grid, setting):
    with contextlib.suppress(FormatError):
        state = snake.parse(grid + setting)
        assert snake.parse(str(state)) == state


def test_a_stray_segment_is_an_error():
    with pytest.raises(FormatError, match=r"line 2: The segment at \(1, 0\)"):
        snake.parse(">H\n<*")


@pytest.mark.parametrize(
    ("ways", "box"),
    [
        ("left left", (0, 1, 10, 8)), ("up up", (1, 0, 8, 10)),
        ("up left", (0, 1, 9, 9)), ("up right", (1, 1, 9, 9)),
        ("down left", (0, 0, 9, 9)), ("down right", (1, 0, 9, 9)),
        ("left up", (1, 0, 9, 9)), ("left down", (1, 1, 9, 9)),
        ("right up", (0, 0, 9, 9)), ("right down", (0, 1, 9, 9)),
    ],
)  # fmt: skip
def test_the_pieces_are_the_originals(ways, box):
    assert draw.piece(*ways.split()) == box
