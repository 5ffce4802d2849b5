"""The game on the page, and the computer opponents that the later parts put into it."""

import random

import pytest

from gamekit import gomoku
from gamekit.gomoku import exercises, judgement
from gamekit.picture import Squares, Text
from tests.lessons.gomoku.test_lesson import CELLS
from tests.lessons.whole_game import run_alone
from tests.user import press

SQUARES = Squares((9, 9), 46)


def state_of(board):
    return {side: board.points(side) for side in ("black", "white")}


@pytest.fixture
def page():
    names, _ = run_alone("gomoku")
    for exercise in (exercises.threats, exercises.worth):
        exec(exercise.solution().code, names)
    for cell in ("imports-2", "moves", "reply", "evaluate", "careful", "real-states"):
        exec(CELLS[f"04-{cell}"], names)
    return names


@pytest.mark.parametrize("seed", range(4))
def test_random_play_agrees_with_the_kits_rules(seed):
    _, game = run_alone("gomoku")
    board, rng = gomoku.new(9), random.Random(seed)
    while not board.over:
        assert game.status() == f"It is {board.turn}'s turn."
        cell = rng.randrange(9), rng.randrange(9)  # sometimes it has a stone already
        press(game, SQUARES, cell)
        board = board.after(cell) if cell in board.moves() else board
        assert game.state == state_of(board)
    words = [shape.text for shape in game.picture().shapes if isinstance(shape, Text)]
    assert words == [f"Five in a row: {board.winner} wins!"]
    press(game, SQUARES, next(iter(set(gomoku.new(9).moves()) - set(board.history))))
    assert game.state == state_of(board)


def test_a_full_board_with_no_five_is_a_tie(page):
    cells = gomoku.new(9).moves()
    black = [(row, col) for row, col in cells if (2 * row + col) % 4 < 2]
    state = {"black": black, "white": [cell for cell in cells if cell not in black]}
    assert "tie" in page["status"](state)
    assert page["minimax"](state, 2) == 0


@pytest.mark.parametrize("seed", range(3))
def test_moves_after_and_evaluate_agree_with_the_kit(page, seed):
    board, rng = gomoku.new(9), random.Random(seed)
    for _ in range(12):
        state, move = state_of(board), rng.choice(board.moves())
        assert page["after"](state, move) == state_of(board.after(move))
        assert state == state_of(board)
        board = board.after(move)
    near = {(r + i, c + j) for r, c in board.history for i in (-1, 0, 1) for j in (-1, 0, 1)}
    assert sorted(page["moves"](state_of(board))) == sorted(near.intersection(board.moves()))
    black, white = (sum(map(judgement.worth, judgement.lines(board, side))) for side in state)
    assert page["evaluate"](state_of(board)) == white - black


@pytest.mark.parametrize("computer", ["careful_move", "minimax_move"])
@pytest.mark.parametrize(
    ("position", "best"),
    [("a1 e5 b1 f5 c1 i9 d1", "e1"), ("a1 a9 b1 b9 c1 c9 i5 d9 d1", "e9")],
    ids=["blocks", "wins"],
)
def test_the_computer_wins_if_it_can_and_otherwise_blocks(page, computer, position, best):
    board = gomoku.parse(f"gomoku 9 {position}")
    assert board.name(page[computer](state_of(board))) == best


@pytest.mark.parametrize("computer", ["random", "careful", "minimax"])
def test_the_computer_replies_once_to_a_move_and_never_after_the_end(page, computer):
    game = eval(CELLS[f"04-run-{computer}"], page)
    for _ in range(2):  # the second click is on a stone
        press(game, SQUARES, (4, 4))
        assert [len(stones) for stones in game.state.values()] == [1, 1]
    board = gomoku.parse("gomoku 9 a9 a1 b9 b1 c9 c1 d9 d1")
    click = page[f"click_against_{computer}"]
    assert click(state_of(board), 4 * 46, 0) == state_of(board.after("e9"))
