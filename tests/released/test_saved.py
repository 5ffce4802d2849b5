"""Files as the releases saved them. They never change, and every release must open them."""

import shutil
from pathlib import Path

import pytest

from gamekit import cat, gomoku, maze, snake, tournament, zhajinhua
from gamekit.teacher import catalog
from gamekit.teacher.copies import copy_lessons
from gamekit.teacher.tournament.records import states_of
from tests.games import NAMES

SAVED = Path(__file__).with_name("saved")
SECOND = Path(__file__).parent / "5e24f58" / "saved"
THIRD = Path(__file__).parent / "b6aa94a" / "saved"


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


@pytest.mark.parametrize("game", NAMES)
def test_every_game_of_a_tournament_replays(game):
    results = tournament.load(THIRD / f"tournament_{game}.json")
    finished = [entry for entry in results.entries if not entry.forfeit]
    assert any(entry.number for entry in finished)
    assert results.replay(results.ranked()[0].number or results.ranked()[0].name).states[-1].over
    contest = catalog.find_contest(game)
    for record in (record for play in [*finished, *results.matches] for record in play.replays):
        assert (
            states_of(contest, record)[-1].over or game == "snake"
        )  # a snake may run out of moves


def test_the_record_of_what_was_copied(tmp_path):
    """It tells a student's own changes from a newer version, which a new record could not."""
    shutil.copy(THIRD / "copied.json", tmp_path / ".gamekit.json")
    (tmp_path / "maps").mkdir()
    for file in ("maps/mud.txt", "03_snake.ipynb"):
        (tmp_path / file).write_text('{"cells": []}')
    news = copy_lessons(tmp_path)
    assert not any("mud.txt" in line or "out of date" in line for line in news)
    assert (tmp_path / "03_snake.ipynb").read_text() == '{"cells": []}'
    assert [file.name for file in tmp_path.glob("maps/mud*")] == ["mud.txt"]
