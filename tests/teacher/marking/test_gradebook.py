"""Marks go back to a course site, and marking again loses nothing."""

import csv
import json
import zipfile

import pytest

from gamekit import FormatError, cli, marking, snake
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.marking.grading import Marker
from gamekit.teacher.tables import Sheet, read_csv
from tests.notebooks import lesson
from tests.teacher.submissions.test_students import zipped

WORK = lesson("snake", slither=snake.exercises.slither.solution().code, exit="=Two cells")
OUT_OF = Assignment(snake.LESSON).out_of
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
    assert read_csv(folder / "gradebook.csv").rows[2][4:] == ann
    feedback = json.loads(zipfile.ZipFile(folder / "feedback.zip").read("leeann_301_9001_a.ipynb"))
    assert "Passed" in feedback["cells"][0]["outputs"][0]["data"]["text/html"]


def test_a_plain_roster_gains_the_points(grade):
    folder = grade({"mei.ipynb": WORK}, roster="Name,Seat\nMei,1\nTom,2")
    rows = [row[:3] for row in read_csv(folder / "gradebook.csv").rows]
    assert rows == [["Name", "Seat", "points"], ["Mei", "1", "1"], ["Tom", "2", ""]]


def test_one_part_counts_alone(grade):
    row = rows_of(grade({"mei.ipynb": WORK}, "--part", "1") / "part_1" / "marks.csv")["mei"]
    assert (row["slither"], row["room"], row["level"]) == ("passed", "not set", "")
    assert int(row["out_of"]) == len(Assignment(snake.LESSON, 1).exercises)
    with pytest.raises(SystemExit, match="has no part 9"):
        grade({"mei.ipynb": WORK}, "--part", "9")


def type_in(file, student, points, out_of, comment):
    """As a spreadsheet in German saves it."""
    rows = read_csv(file).rows
    next(row for row in rows if row[1] == student)[4:] = points, out_of, comment
    file.unlink()
    Sheet(rows, ";").write(file)


@pytest.mark.slow
def test_points_for_written_answers_are_counted_and_kept(grade):
    folder = grade({"mei.ipynb": WORK, "tom.ipynb": WORK})
    type_in(folder / "answers.csv", "mei", "1,5", "2", "Say <why>")
    grade({"tom.ipynb": WORK})
    assert "has no points yet" in rows_of(folder / "marks.csv")["tom"]["notes"]
    grade({"mei.ipynb": WORK})
    row = rows_of(folder / "marks.csv")["mei"]
    assert (row["points"], float(row["out_of"]), row["notes"]) == ("2.5", OUT_OF + 2, "")
    (page,) = (folder / "feedback").iterdir()
    assert "Say &lt;why&gt;" in page.read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(("points", "why"), [("good", "is no mark"), ("3", "out of 1")])
def test_a_mistyped_mark_stops_the_run_before_anything_is_replaced(grade, points, why):
    folder = grade({"mei.ipynb": WORK}, "--no-project")
    type_in(folder / "answers.csv", "mei", points, "1", "")
    with pytest.raises(FormatError, match=why):
        marking.grade("snake", "in.zip")
    assert not (folder / "earlier").exists()


@pytest.mark.slow
def test_whatever_is_replaced_is_kept_and_the_command_says_where(grade, tmp_path, capsys):
    (tmp_path / "mine.csv").write_text("typed by the teacher")
    folder = grade({"mei.ipynb": WORK}, "--csv", "mine.csv")
    (kept,) = tmp_path.glob("earlier/*/mine.csv")
    assert kept.read_text() == "typed by the teacher"
    assert kept.parent.name in capsys.readouterr().out
    grade({"tom.ipynb": WORK})
    assert [page.name for page in folder.glob("feedback/*")] == ["01_tom.html"]
    assert [page.name for page in folder.glob("earlier/*/feedback/*")] == ["01_mei.html"]


@pytest.mark.slow
def test_an_interrupt_leaves_blanks_and_the_earlier_marks(grade, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    folder = grade({"mei.ipynb": WORK})
    monkeypatch.setattr(Marker, "mark", interrupt)
    with pytest.raises(SystemExit, match="Interrupted"):
        grade({"mei.ipynb": WORK})
    row = rows_of(folder / "marks.csv")["mei"]
    assert (row["score"], row["points"], row["slither"]) == ("", "", "")
    assert rows_of(next(folder.glob("earlier/*/marks.csv")))["mei"]["points"] == "1"


@pytest.mark.slow
def test_a_name_too_long_for_this_computer_stops_nobody(grade):
    files = {"mei/03_snake.ipynb": WORK, f"mei/{'蛇' * 90}.txt": "", "tom.ipynb": WORK}
    assert [row["points"] for row in rows_of(grade(files) / "marks.csv").values()] == ["1", "1"]
