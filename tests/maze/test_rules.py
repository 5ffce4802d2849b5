import math
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamekit import IllegalMove, maze
from gamekit.game import play_out
from gamekit.games.maze.generate import STYLES
from gamekit.search import distances


def test_walking_gives_new_states_and_turns_the_hero():
    m = maze.parse("S.\n#G")
    assert (m.turn, m.moves(), m.over, m.winner, m.shape) == (
        "hero",
        ["right"],
        False,
        None,
        (2, 2),
    )
    moved = m.after("right")
    assert (m.start, moved.start, moved.facing) == ((0, 0), (0, 1), "right")
    end = play_out(m, hero=lambda state: "down" if "down" in state.moves() else "right")
    assert (end.over, end.winner, end.moves()) == (True, "hero", [])
    with pytest.raises(IllegalMove, match="already reached"):
        end.after("up")


@pytest.mark.parametrize(
    ("move", "why"), [("down", r"\(1, 0\) is a wall"), ("up", "off the map"), ([0, 1], "A move is")]
)
def test_illegal_moves_say_why(move, why):
    with pytest.raises(IllegalMove, match=why):
        maze.parse("S.\n#G").after(move)


def test_costs():
    m = maze.parse("S~#G")
    assert [m.cost((0, col)) for col in range(5)] == [1, 5, math.inf, 1, math.inf]


@pytest.mark.parametrize("far_corner", [".", "~"])
@pytest.mark.parametrize(
    ("path", "cost"),
    [
        ([(0, 0)], 0),
        ([(0, 0), (1, 0), (1, 1)], 2),
        ([(1, 0), (2, 1)], math.sqrt(2)),
        ([], math.inf),
        ([(0, 0), (0, 1), (0, 2)], math.inf),  # through a wall
        ([(0, 0), (0, 2)], math.inf),  # over a wall
        ([(1, 0), (1, 2)], math.inf),  # over the floor
        ([(0, 0), (1, 1)], math.inf),  # cutting a corner
        ([(0, 0), (0, 0)], math.inf),  # no step at all
        ([(0, 1)], math.inf),
        ([(0, 1), (0, 0)], math.inf),
        ([(0, 0), (-1, 0)], math.inf),
        ([(0, 0), (0, -1)], math.inf),
        ([(-1, 0), (0, 0)], math.inf),
        ([(2, 0), (3, 0)], math.inf),
    ],
)
def test_a_path_costs_the_same_with_or_without_mud_elsewhere(path, cost, far_corner):
    assert maze.parse(f"S#G\n...\n..{far_corner}").path_cost(path) == cost


def test_a_step_has_a_finite_cost_only_from_an_open_cell_to_a_neighbor():
    m = replace(maze.parse("S#G\n.~.\n..."), diagonal=True)
    quick = maze.players.quick_step_cost(m)
    for a, b in product(product(range(-2, 5), repeat=2), repeat=2):
        possible = m.is_open(a) and b in m.neighbors(a)
        assert m.step_cost(a, b) == (quick(a, b) if possible else math.inf)


@given(st.integers(3, 14), st.integers(3, 14), st.sampled_from(STYLES), st.integers(0, 99))
def test_generated_mazes_repeat_and_can_be_solved(rows, cols, style, seed):
    m = maze.new(rows, cols, style, mud=0.2, seed=seed)
    assert (m.shape, m.seed) == ((rows, cols), seed)
    assert m == maze.new(rows, cols, style, mud=0.2, seed=seed)
    assert maze.solve(m).path


def degrees(m):
    return [len(m.neighbors(cell)) for cell in distances([m.start], m.neighbors)]


def test_the_styles_differ_as_promised():
    winding, bushy, braided = (degrees(maze.new(31, 31, style, seed=1)) for style in STYLES[:3])
    for tree in (winding, bushy):
        assert len(tree) == 2 * 15 * 15 - 1
        assert sum(tree) / 2 == len(tree) - 1
    assert bushy.count(1) > 2 * winding.count(1)
    assert braided.count(1) == 0


def test_a_picked_seed_is_kept():
    m = maze.new(9, 9)
    assert maze.new(9, 9, seed=m.seed) == m


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"rows": 0}, "rows must be"),
        ({"cols": 7.5}, "cols must be"),
        ({"style": "nice"}, "style must be one of 'winding'"),
        ({"style": "scattered", "walls": 0.9}, "no way through"),
        ({"mud": 20}, "from 0 to 1"),
    ],
)
def test_impossible_mazes_are_refused(options, why):
    with pytest.raises(ValueError, match=why):
        maze.new(seed=0, **options)


def test_an_end_in_a_wall_is_refused_at_each_way_in():
    m = maze.parse("S#G")
    for way_in in (
        lambda: m.between(goal=(0, 1)),
        lambda: maze.parse("S#G\n\ngoal: (0, 1)"),
        lambda: maze.parse(".#G\n\nstart: (0, 1)"),
        lambda: maze.solve(replace(m, start=(0, 1))),
    ):
        with pytest.raises(ValueError, match="in a wall"):
            way_in()
