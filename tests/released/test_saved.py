"""Files as the releases saved them. They never change, and every release must open them."""

import csv
import runpy
from pathlib import Path

import pytest

from gamekit import cat, gomoku, marking, maze, snake, tournament, zhajinhua
from gamekit.teach.data_table import DataTable
from tests.games import GAMES
from tests.notebooks import lesson

SAVED = Path(__file__).with_name("saved")
SECOND = Path(__file__).parent / "5e24f58" / "saved"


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


def test_a_tournament_with_a_round_robin():
    results = tournament.load(SECOND / "tournament_gomoku.json")
    students = [entry.name for entry in results.ranked() if entry.number]
    assert students == ["first.py", "小明.py", "oops.py"]
    assert results.finalists == [1, 3]
    assert results.final().last == 9


def test_a_tournament_with_a_final_side_by_side():
    results = tournament.load(SECOND / "tournament_cat.json")
    assert results.ranked()[0].points == [100, 100]
    assert len(results.final().boards) == 4


@pytest.mark.parametrize("game", ["maze", "cat", "snake", "gomoku", "zhajinhua"])
def test_the_marks_keep_their_columns(game, tmp_path):
    def first_row(file):
        return next(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines()))

    (tmp_path / "blank.ipynb").write_text(lesson(game))
    marking.grade(game, tmp_path / "blank.ipynb", tmp_path / "marks.csv", tmp_path)
    released, now = first_row(SECOND / f"marks_{game}.csv"), first_row(tmp_path / "marks.csv")
    assert {column: now[column] for column in released} == released


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.__name__)
def test_a_handed_in_bot(game):
    file = SAVED / f"{game.__name__.removeprefix('gamekit.')}_bot.py"
    assert isinstance(game.ladder(runpy.run_path(file)["player"], games=2), DataTable)
