"""Marks go back to a course site, in the form in which its sheet came."""

import csv
import json
import zipfile

import openpyxl
import pytest

from gamekit import cli, snake
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.tables import read_sheet
from tests.notebooks import lesson
from tests.teacher.submissions.test_students import zipped

WORK = lesson("snake", slither=snake.exercises.slither.solution().code, exit="=Two cells")
OUT_OF = sum(snake.LESSON.points.values()) + 3  # for the levels
MOODLE = """ID;Vollständiger Name;E-Mail;Status;Bewertung;Bestwertung;Änderbar;Geändert;Kommentar
Teilnehmer/in4711;Mei Li;m@x.org;Abgegeben;;{0},00;Ja;-;Gut
Teilnehmer/in4712;Tom Ng;t@x.org;Keine Abgabe;7,00;{0},00;Ja;-;
"""
CANVAS = """Student,ID,SIS User ID,Section,{0} (88),Current Score
    Points Possible,,,,{1}.00,(read only)
"Lee, Ann",301,s301,9A,,
"Ng, Tom",302,s302,9A,,
"""


@pytest.fixture
def grade(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(files, *words, roster=None):
        (tmp_path / "in.zip").write_bytes(zipped(files))
        if roster:
            (tmp_path / "list.csv").write_text(roster, encoding="cp1252")
            words = [*words, "--roster", "list.csv"]
        cli.main(["grade", "snake", "in.zip", *words])
        return tmp_path / "marks" / "snake"

    return run


def rows_of(file):
    return {row["student"]: row for row in csv.DictReader(file.read_text("utf-8-sig").splitlines())}


def test_moodles_worksheet_comes_back_filled_in_with_its_feedback(grade):
    files = {"Mei Li_4711_assignsubmission_file_/a.ipynb": WORK}
    folder = grade(files, roster=MOODLE.format(int(OUT_OF * 2.5)))
    expected = MOODLE.format(int(OUT_OF * 2.5)).replace("Abgegeben;;", "Abgegeben;{};")
    mark = f"{round(int(OUT_OF * 2.5) / OUT_OF, 2):g}".replace(".", ",")
    assert (folder / "gradebook.csv").read_text("utf-8-sig") == expected.format(mark)
    (page,) = zipfile.ZipFile(folder / "feedback.zip").namelist()
    assert page == "Mei Li_4711_assignsubmission_file_/gamekit_feedback.html"
    rows = rows_of(folder / "marks.csv")
    assert (rows["Mei Li"]["id"], rows["Mei Li"]["points"]) == ("4711", "1")
    assert (rows["Tom Ng"]["points"], rows["Tom Ng"]["slither"]) == ("", "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("title", "words", "ann"),
    [
        ("Snake", [], ["10", ""]),
        ("HW 3", ["--column", "HW 3"], ["10", ""]),
        ("HW 3", [], ["", "", "1"]),
    ],
)
def test_canvass_gradebook_comes_back_with_a_notebook_as_feedback(grade, title, words, ann):
    roster = CANVAS.format(title, int(10 * OUT_OF))
    folder = grade({"leeann_301_9001_a.ipynb": WORK}, *words, roster=roster)
    assert read_sheet((folder / "gradebook.csv").read_bytes()).rows[2][4:] == ann
    feedback = json.loads(zipfile.ZipFile(folder / "feedback.zip").read("leeann_301_9001_a.ipynb"))
    assert "Passed" in feedback["cells"][0]["outputs"][0]["data"]["text/html"]


def test_a_plain_roster_gains_the_points(grade):
    folder = grade({"mei.ipynb": WORK}, roster="Name,Seat\nMei,1\nTom,2")
    rows = [row[:3] for row in read_sheet((folder / "gradebook.csv").read_bytes()).rows]
    assert rows == [["Name", "Seat", "points"], ["Mei", "1", "1"], ["Tom", "2", ""]]


def test_one_part_counts_alone(grade):
    row = rows_of(grade({"mei.ipynb": WORK}, "--part", "1") / "part_1" / "marks.csv")["mei"]
    assert (row["slither"], row["room"], row["level"]) == ("passed", "not set", "")
    assert int(row["out_of"]) == [
        *map(Assignment(snake.LESSON).sets.get, snake.LESSON.points)
    ].count(1)
    with pytest.raises(SystemExit, match="has no part 9"):
        grade({"mei.ipynb": WORK}, "--part", "9")


def test_last_weeks_gradebook_gains_a_column_for_this_week(grade):
    folder = grade({"mei.ipynb": WORK}, roster="Name,points,out_of\nMei,7,9")
    header, mei = read_sheet((folder / "gradebook.csv").read_bytes()).rows
    assert (header[1:], mei[1:4]) == (
        ["points", "out_of", "snake points", "snake out_of"],
        ["7", "9", "1"],
    )


def test_an_excused_student_stays_so(grade):
    roster = CANVAS.format("Snake", 10).replace("s301,9A,", "s301,9A,EX")
    folder = grade({"leeann_301_9001_a.ipynb": WORK}, roster=roster)
    assert read_sheet((folder / "gradebook.csv").read_bytes()).rows[2][4] == "EX"


def test_a_workbook_comes_back_as_one(grade):
    book = openpyxl.Workbook()
    for row in [["Class 9A"], [], ["Name", "ID", "Twice"], ["Mei", 301, "=B4*2"]]:
        book.active.append(row)
    book.save("list.xlsx")
    folder = grade({"mei.ipynb": WORK}, "--roster", "list.xlsx")
    rows = list(openpyxl.load_workbook(folder / "gradebook.xlsx").active.values)
    assert rows[2:] == [
        ("Name", "ID", "Twice", "points", "out_of"),
        ("Mei", 301, "=B4*2", 1, OUT_OF),
    ]


def test_a_sheet_that_the_teacher_has_changed_is_kept_and_no_other(grade, tmp_path, capsys):
    (tmp_path / "mine.csv").write_text("typed by the teacher")
    grade({"mei.ipynb": WORK}, "--csv", "mine.csv")
    grade({"tom.ipynb": WORK}, "--csv", "mine.csv")
    (kept,) = tmp_path.glob("**/earlier/*/*.*sv")
    assert kept.read_text() == "typed by the teacher"
    assert kept.parent.name in capsys.readouterr().out


@pytest.mark.slow
def test_a_name_too_long_for_this_computer_stops_nobody(grade):
    files = {"mei/03_snake.ipynb": WORK, f"mei/{'蛇' * 90}.txt": "", "tom.ipynb": WORK}
    assert [row["points"] for row in rows_of(grade(files) / "marks.csv").values()] == ["1", "1"]
