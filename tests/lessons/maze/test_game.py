"""The game on the lesson's page, against the kit's rules."""

import random
from itertools import pairwise

import pytest

from gamekit import maze
from gamekit.game import DIRECTIONS
from gamekit.maze import exercises
from gamekit.picture import Line, Polygon
from tests.lessons.maze.test_lesson import CELLS
from tests.lessons.whole_game import run_alone
from tests.user import keys


def kits_maze(names):
    return maze.Maze(tuple(names["GRID"]), names["START"]["hero"], (names["START"]["goal"],))


@pytest.mark.parametrize("seed", range(5))
def test_random_play_agrees_with_the_kits_rules(seed):
    names, _ = run_alone("maze")
    rng, m, state = random.Random(seed), kits_maze(names), dict(names["START"])
    while not m.over:
        move = rng.choice(list(DIRECTIONS))
        m = m.after(move) if move in m.moves() else m
        state = names["on_key"](state, move)
        assert (state["hero"], names["won"](state)) == (m.start, m.over)


def test_space_grows_a_line_to_the_flag_and_following_it_wins():
    names, board = run_alone("maze")
    keys(board, " ")
    path = board.state["path"]
    assert kits_maze(names).path_cost(path) == len(path) - 1
    for _ in range(names["FRAMES"] * len(path)):
        board.act(board.on_tick)
    line, head = names["growing_line"](path, board.state["frame"])
    assert (type(line), type(head)) == (Line, Polygon)
    assert line.points[-1] == names["center"](board.state["goal"], names["SIZE"])
    assert line in board.picture().shapes + board.picture().backdrop
    for (row, col), (next_row, next_col) in pairwise(path):
        (move,) = (one for one in DIRECTIONS if DIRECTIONS[one] == (next_row - row, next_col - col))
        keys(board, f"Arrow{move.title()}")
    assert "You win!" in board.status()


def test_the_spreading_search_and_the_textbooks_find_a_shortest_path():
    names, _ = run_alone("maze")
    names["maze"] = maze
    for code in (
        exercises.spread.solution().code,
        CELLS["01-spreading"],
        CELLS["01-breadth-first"],
    ):
        exec(code, names)
    state = names["SEARCH"]
    while not state["frame"]:
        state = names["search_then_grow"](state)
    assert len(state["path"]) == len(maze.players.bfs(kits_maze(names)))
    assert len(state["path"]) < len(names["backtrack"](kits_maze(names)))  # as Part 2 suggests
    assert exercises.shortest.check(names["breadth_first"]).status == "passed"


@pytest.mark.parametrize("name", ["growing_line", "grow"])
@pytest.mark.parametrize(("size", "frames"), [(20, 1), (35, 4), (60, 25)])
def test_a_check_follows_the_students_constants(name, size, frames):
    names, _ = run_alone("maze")
    names.update(SIZE=size, FRAMES=frames)
    assert getattr(exercises, name).check(names[name]).status == "passed"
