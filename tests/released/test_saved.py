"""Files as the first release saved them. They never change, and every release must open them."""

import runpy
from pathlib import Path

import pytest

from gamekit import cat, gomoku, maze, snake, tournament, zhajinhua
from gamekit.picture.markup import DataTable
from tests.games import GAMES

SAVED = Path(__file__).with_name("saved")


def text(name):
    return (SAVED / name).read_text(encoding="utf-8")


def test_a_maze():
    m = maze.load(SAVED / "maze.txt")
    assert (m.grid, m.start, m.goals) == (("..~#", ".#~.", "...."), (0, 2), ((2, 3),))
    assert (m.title, m.note, m.facing, m.diagonal) == ("泥 & mud", "Two ways round.", "left", True)


def test_a_cat():
    board = cat.parse(text("cat.txt"))
    assert (board.shape, board.cat, board.turn) == ((5, 5), (2, 2), "cat")
    assert board.blocks == {(1, 1), (2, 1), (3, 2)}


def test_a_snake_and_its_next_food():
    state = snake.parse(text("snake.txt"))
    assert (state.shape, state.body, state.food) == ((4, 5), ((1, 2), (1, 1), (2, 1)), (1, 3))
    assert state.after("right").food == (3, 2)


def test_a_game_of_gomoku():
    board = gomoku.load(SAVED / "gomoku.txt")
    assert (board.size, board.rule) == (9, "exact")
    assert board.points("white") == [(8, 0), (7, 0), (6, 0), (0, 8)]
    assert board.after((4, 3)).winner == "black"


def test_a_hand_of_cards():
    table = zhajinhua.parse(text("zhajinhua.txt"))
    assert table.rules == zhajinhua.Rules(a23="high", ante=2)
    assert (table.chips, table.pot, table.looked) == ((10, 24, 38), 18, {"P1"})
    assert table.hands["P2"] == zhajinhua.hand("As 9h 7d")
    assert table.after(("compare", "P2")).chips == (28, 24, 38)


def test_a_tournament():
    results = tournament.load(SAVED / "tournament.json")
    assert [entry.name for entry in results.ranked()] == ["expert", "小明.py", "oops.py"]
    assert "ZeroDivisionError" in results.ranked()[-1].forfeit
    assert results.replay(4).state.over


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.__name__)
def test_a_handed_in_bot(game):
    file = SAVED / f"{game.__name__.removeprefix('gamekit.')}_bot.py"
    assert isinstance(game.ladder(runpy.run_path(file)["player"], games=2), DataTable)
