"""What students handed in, and what teachers made of it, is marked and played as it was."""

import csv
import json
import shutil
import sys
from pathlib import Path

import pytest

from gamekit import cli, marking, tournament
from gamekit.teacher import catalog
from gamekit.teacher.lesson_checks import with_answer
from tests.games import NAMES
from tests.notebooks import lesson, notebook

HERE = Path(__file__).parent
SECOND, THIRD = HERE / "5e24f58", HERE / "b6aa94a"
RELEASES = {"first": HERE, "second": SECOND, "third": THIRD}


def read_json(file):
    return json.loads(file.read_bytes())


def rows_of(file):
    return list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines()))


def solved(file):
    """A released lesson with its printed solutions pasted in, and the names of its exercises."""
    content, solutions = read_json(file), read_json(file.with_stem("solutions"))[file.stem]
    for cell in content["cells"]:
        for name in (name for name in solutions if f".{name}.check(" in cell["source"]):
            cell["source"] = with_answer(cell["source"], name, solutions[name])
    return json.dumps(content), set(solutions)


@pytest.mark.slow
@pytest.mark.parametrize("game", NAMES)
def test_each_releases_notebooks_are_marked_blank_and_solved(game, tmp_path):
    name, expected = f"{catalog.find_lesson(game).notebook.stem}.json", {}
    for release, folder in RELEASES.items():
        text, exercises = solved(folder / "lessons" / name)
        student = f"{release}solved"
        if folder == THIRD:  # this one was signed, run in a kernel, and saved with its counts
            text, student = json.dumps(read_json(THIRD / "solved" / name)), "Mei Li"
        (tmp_path / f"{student}.ipynb").write_text(text, encoding="utf-8")
        shutil.copy(folder / "lessons" / name, tmp_path / f"{release}blank.ipynb")
        expected |= {student: exercises, f"{release}blank": set()}
    rows = marking.grade(game, tmp_path, out=tmp_path / ".marks").rows
    assert {row.student: set(row.earned()) for row in rows} == expected
    assert all(answer.status != "failed" for row in rows for answer in row.answers.values())
    for row in rows:
        notes = [note for note in row.notes if "of another version" not in note]
        if row.student in ("thirdblank", "Mei Li"):
            assert notes == []
        # An older lesson may draw a figure that is gone, and a note then rightly says so.
        assert not any("hand_in" in note or "No module" in note for note in notes)


@pytest.mark.slow
@pytest.mark.parametrize("game", NAMES)
def test_the_marks_keep_their_columns(game, tmp_path):
    (tmp_path / "blank.ipynb").write_text(lesson(game))
    marking.grade(game, tmp_path / "blank.ipynb", tmp_path / "marks.csv", tmp_path)
    released = rows_of(SECOND / "saved" / f"marks_{game}.csv")[0]
    now = rows_of(tmp_path / "marks.csv")[0]
    assert {column: now[column] for column in released} == released


@pytest.mark.parametrize("with_files", [False, True])
def test_a_marked_folder_opens_with_its_points_and_comments(with_files, tmp_path):
    marks = shutil.copytree(THIRD / "marked", tmp_path / "marks") / "snake"
    marking.grade("snake", out=marks.parent)
    if with_files:  # handing the same notebooks in again changes nothing
        (handed_in := tmp_path / "handed_in").mkdir()
        shutil.copy(THIRD / "solved" / "03_snake.json", handed_in / "Mei Li.ipynb")
        shutil.copy(THIRD / "handed_in" / "lukasz.json", handed_in / "lukasz.ipynb")
        roster = THIRD / "handed_in" / "roster.csv"
        marking.grade("snake", handed_in, out=marks.parent, roster=roster, project=False)
    for sheet in ["marks.csv", "gradebook.csv"][: 1 + with_files]:
        now, before = rows_of(marks / sheet), rows_of(THIRD / "marked" / "snake" / sheet)
        for new, old in zip(now, before, strict=True):
            assert old.pop("notes", "") in new.get("notes", "")
            if "Ida Brandt" in old.values():  # with no notebook, she is set today's lesson
                del old["out_of"]
            assert {column: new[column] for column in old} == old
    assert [row["on_tick"] for row in rows_of(marks / "marks.csv")] == ["", "not set", "not set"]
    assert "Well put." in next(marks.glob("feedback/*Mei*")).read_text(encoding="utf-8")
    assert (marks / "before_the_record" / "answers.csv").exists()


def test_a_mark_that_was_changed_by_hand_becomes_an_override(tmp_path):
    sheet = shutil.copytree(THIRD / "marked", tmp_path / "marks") / "snake" / "marks.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b"0202,1.5,", b"0202,4,"))
    for _ in range(2):
        rows = marking.grade("snake", out=tmp_path / "marks").rows
        assert [row.points for row in rows] == [None, 14, 4]


def forfeits(game, folder, monkeypatch):
    """For each student in a tournament, why they forfeited. The kit's own players sit it out."""
    monkeypatch.setattr(type(catalog.find_contest(game)), "honest_players", lambda contest: {})
    results = tournament.run(game, folder, games=2, seed=1, finalists=0)
    return {entry.name: entry.forfeit for entry in results.entries}


@pytest.mark.slow
@pytest.mark.parametrize("game", NAMES)
def test_saved_players_play_in_a_tournament(game, tmp_path, monkeypatch):
    # The first release's players are its starters, which do not enter under the name `player`.
    first = (HERE / "saved" / f"{game}_bot.py").read_text().replace("def player(", "def mine(")
    (tmp_path / "ann.py").write_text(f"{first}\nplayer = mine")
    shutil.copy(THIRD / "saved" / "players" / f"{game}.txt", tmp_path / "bo.py")
    borrows = "Not entered: it asks the kit's best_first for its own move."
    expected = {"ann.py": borrows if game == "maze" else "", "bo.py": ""}
    assert forfeits(game, tmp_path, monkeypatch) == expected


OLD_IMPORTS = """
import gamekit.snake.players
import gamekit.snake.rules as rules
import gamekit.snake.exercises.moving
from gamekit import snake
from gamekit.lessons.snake import exercises
from gamekit.lessons.snake.exercises.moving import crashes
from gamekit.snake.exercises import moving, slither
from gamekit.snake.rules import Snake, new
from gamekit.snake.tour import *

assert gamekit.snake.players is snake.players
assert (Snake, new, rules.Snake, places) == (snake.Snake, snake.new, Snake, snake.tour.places)
assert (exercises, slither) == (snake.exercises, snake.exercises.slither)
assert crashes is moving.crashes is snake.exercises.crashes.answer
assert crashes is gamekit.snake.exercises.moving.crashes
for line in ["from gamekit.snake import places", "from gamekit.snake.rules import absent"]:
    try:
        exec(line)
    except ImportError:
        continue
    raise AssertionError(line)

def player(state):
    return state.moves()[0]
"""


def test_each_form_of_an_old_import_finds_its_name(tmp_path, monkeypatch):
    (tmp_path / "ann.py").write_text(OLD_IMPORTS)
    assert forfeits("snake", tmp_path, monkeypatch) == {"ann.py": ""}


@pytest.mark.slow
def test_a_call_of_hand_in_costs_nothing(tmp_path, monkeypatch):
    cell = 'def player(state):\n    return state.moves()[0]\nsnake.hand_in(player, name="me")'
    (tmp_path / "ann.ipynb").write_text(notebook("from gamekit import snake", cell))
    (row,) = marking.grade("snake", tmp_path, out=tmp_path / ".marks").rows
    assert not any("hand_in" in note for note in row.notes)
    assert forfeits("snake", tmp_path, monkeypatch) == {"ann": ""}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["my_game", "my_maze"])
def test_a_teachers_own_lesson_passes_the_doctor(name, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copy(THIRD / "own_lesson" / f"{name}.txt", f"{name}.py")
    if name == "my_game":
        shutil.copy(THIRD / "own_lesson" / "my_game.json", "my_game.ipynb")
    else:  # `gamekit new --from maze` copied the maze's notebook and its maps
        content = read_json(THIRD / "lessons" / "01_maze.json")
        content["metadata"]["gamekit"]["lesson"] = name
        Path("my_maze.ipynb").write_text(json.dumps(content))
        shutil.copytree(HERE.parents[1] / "maps", "maps")
    try:
        cli.main(["doctor", f"{name}.py"])
    finally:
        sys.modules.pop(name, None)
    assert "All is well" in capsys.readouterr().out
