"""The game on the lesson's page, compared with the kit's rules."""

import random

import pytest

from gamekit import cat
from gamekit.cat import exercises, measures, players
from tests.lessons.cat.answers import RIGHT
from tests.lessons.cat.test_lesson import source_of
from tests.lessons.whole_game import run_alone


@pytest.fixture
def page():
    return run_alone("cat")[0]


def center(cell):
    row, col = cell
    return 40 * col + 20 + row % 2 * 20, 40 * row + 20


def start(page, seed):
    random.seed(seed)
    state = page["new_game"](random.choice([15, 40, 60]))
    return state, cat.Board((10, 10), state["cat"], frozenset(state["blocks"]))


@pytest.mark.parametrize("on_click", [None, *RIGHT["on_click"][:1]])
def test_random_play_agrees_with_the_kits_rules(page, on_click, monkeypatch):
    if on_click:
        for name in ("ROWS", "COLS", "SIZE"):
            monkeypatch.setitem(on_click.__globals__, name, page[name])
        page["on_click"] = on_click
    endings = set()
    for seed in range(60):
        state, board = start(page, seed)
        while not board.over:
            assert not page["over"](state)
            cell = random.choice(board.cells())
            state = page["take_turn"](state, *center(cell))
            if cell in board.moves():
                board = board.after(cell)
                if board.over:
                    break
                board = board.after(state["cat"])
            assert (state["cat"], set(state["blocks"])) == (board.cat, board.blocks)
        # As in the original, a cat with no way out walks on until it has nowhere to step.
        while board.winner == "blocker" and not page["over"](state):
            state = page["take_turn"](state, *center(page["free_neighbors"](state)[0]))
        assert page["over"](state)
        endings.add((board.winner, page["status"](state)))
    assert endings == {("cat", "The cat got away!"), ("blocker", "You trapped the cat!")}


def test_with_rays_and_the_judge_it_ends_when_the_kits_game_does(page):
    page |= {"cat": cat, "measures": measures, "step": cat.step}
    page |= {name: getattr(exercises, name).answer for name in ("ray", "best_ray", "judge")}
    exec(source_of("02-joining-lines") + "\n" + source_of("02-ray-turn"), page)
    for seed in range(20):
        state, board = start(page, seed)
        while not board.over:
            cell = random.choice(board.moves())
            state, board = page["ray_turn"](state, *center(cell)), board.after(cell)
            if not board.over:
                scores = measures.rays(board)
                assert scores[state["cat"]] == scores[players.original(board)]
                board = board.after(state["cat"])
            assert page["winner"](state) == (board.winner or "nobody")


def test_the_checks_follow_a_students_constants_and_leave_them_alone(page):
    page |= {"ROWS": 7, "COLS": 13, "SIZE": 33}
    for name in ("draw", "on_click"):
        assert getattr(exercises, name).check(page[name]).status == "passed"
    assert (page["ROWS"], page["COLS"], page["SIZE"]) == (7, 13, 33)
