"""The game runs the very functions that the lesson asks for."""

import pytest

from gamekit import gomoku
from gamekit.gomoku import exercises, players
from gamekit.teach.spying import spying_on
from tests.lessons.gomoku.answers import longest
from tests.user import press

OPEN_FOUR = "gomoku 9 {} a9 i1 c5 c3 d5 e3 e5 g7 f5"


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        *((name, "freestyle") for name in ("corner", "count_line", "has_five", "threats")),
        ("exactly_five", "exact"),
    ],
)
def test_the_live_game_calls_the_answer(name, rule):
    called = set()
    with spying_on([getattr(exercises, name).answer], lambda name, args: called.add(name)):
        game = gomoku.play(OPEN_FOUR.format(rule), white=players.greedy)
        press(game, game.cells, gomoku.judgement.winning_cells(game.state, "black")[0])
        game.picture()
    assert (game.state.winner, called) == ("black", {name})


def test_a_check_that_uses_a_board_in_play_is_not_flagged():
    def has_five(points):
        board = gomoku.new().after("h8")
        cells = [] if board.winner else [*board.history, *board.moves()]
        return any(longest(set(points), cell) >= 5 for cell in cells if cell in points)

    result = exercises.has_five.check(has_five)
    assert (result.status, result.borrowed) == ("passed", "")


@pytest.mark.parametrize(
    ("exercise", "function", "borrowed"),
    [
        (exercises.count_line, lambda *args: len(gomoku.run_through(*args)), "run_through"),
        (exercises.threats, lambda *args: gomoku.judgement.threats(*args), "threats"),
        (exercises.corner, lambda *args: gomoku.draw.corner(*args), "corner"),
    ],
)
def test_the_games_own_function_earns_nothing(exercise, function, borrowed):
    assert exercise.check(function).borrowed == borrowed
