"""Marking adds to a record, and nothing that the teacher types in the workbook is lost."""

import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from gamekit import FormatError, cli
from gamekit.teacher.marking import workbook
from gamekit.teacher.marking.examining import Marker
from gamekit.teacher.notebooks import first_number
from tests.teacher.marking import terms
from tests.teacher.marking.terms import (
    BOOK,
    copy,
    editing,
    grade,
    override,
    totals,
    type_in,
    values_of,
)

MEI, TOM = "Mei Li", "Tom Ng"


@pytest.fixture(autouse=True)
def first_week(tmp_path, monkeypatch):
    terms.begin(tmp_path, monkeypatch)
    Path("list.csv").write_text(f"Name,ID\n{MEI},0101\n{TOM},0202\nIda Brandt,0303")
    files = {"1.ipynb": copy(MEI, "ab", a1="=Because"), "2.ipynb": copy(TOM, "a", a1="So.")}
    grade("first.zip", files, roster="list.csv")


def page_of(name):
    return next(Path("marks/sums/feedback").glob(f"*{name}*")).read_text("utf-8")


def test_late_work_is_added_and_no_code_is_run_twice():
    rows = grade("late.zip", {"1.ipynb": copy(MEI, "c"), "3.ipynb": copy("Ida Brandt", "d")})
    grade("first.zip")
    shutil.copy("first.zip", "first (1).zip")
    grade("first (1).zip")
    assert totals() == {"Ida Brandt": (1, 4), MEI: (3, 4), TOM: (1, 4)}
    assert "first.zip/1.ipynb, late.zip/1.ipynb" in rows[MEI].remarks()
    assert (terms.read_only.runs, len(values_of("Files"))) == (4, 4)
    assert not list(Path().rglob("earlier"))


def test_an_exercise_that_is_added_is_not_set_for_earlier_copies():
    terms.write_lesson(exercises=terms.PARTS | {"e": 2}, wording="Why so?")
    rows = grade("late.zip", {"3.ipynb": copy("Ida Brandt", "e", a1="Hm.")})
    assert (rows[MEI].answers["e"].status, rows[MEI].out_of) == ("not set", 4)
    assert (rows["Ida Brandt"].out_of, terms.read_only.runs) == (5, 5)
    assert [row["question"] for row in values_of("Questions")] == ["Q1. Why so?", "Q2. Why so?"]


def test_nothing_counts_twice_by_part_and_whole():
    grade("first.zip", part=1)
    override(TOM, "sums", 1, 2, "Shown in class")
    grade()
    row = values_of("Term")[2]
    assert (row["student"], row["sums"], row["sums part 1"], row["total"]) == (TOM, 2, 2, 2)
    assert "Shown in class" in page_of("Tom")


def test_written_points_count_out_of_one_maximum():
    type_in("Questions", {"question": "Q1"}, out_of=3)
    type_in("Answers", {"student": MEI}, points="2,5", comment="Say <why>, Łukasz")
    rows = grade("late.zip", {"3.ipynb": copy("Ida Brandt")})
    assert totals() == {"Ida Brandt": (0, 7), MEI: (4.5, 7), TOM: (1, 7)}
    assert "has no points yet" in rows[TOM].remarks()
    assert "Say &lt;why&gt;, Łukasz" in page_of("Mei")
    assert ("2.5 out of 3" in page_of("Mei"), "0 out of 3" in page_of("Ida")) == (True, True)
    assert len(zipfile.ZipFile("marks/sums/feedback.zip").namelist()) == 3


def test_users_text_stays_text():
    grade("late.zip", {"3.ipynb": copy("=1+1\x07", a1="#N/A")})
    with editing() as book:
        assert {one.data_type for sheet in book for row in sheet.rows for one in row} == {"s", "n"}
    assert values_of("Term")[1]["id"] == "0101"


def test_a_changed_answer_is_flagged_until_it_has_points():
    type_in("Answers", {"student": TOM}, points=0.5)
    grade("late.zip", {"2.ipynb": copy(TOM, a1="Better.")})
    assert "has changed" in grade()[TOM].remarks()
    assert ("has changed" in values_of("Answers")[-1]["note"], totals()[TOM]) == (True, (1.5, 5))
    type_in("Answers", {"answer": "Better"}, points=1)
    assert ("has changed" in grade()[TOM].remarks(), totals()[TOM]) == (False, (2, 5))


def without_metadata(text):
    cells = [
        {**one, "metadata": {}, "id": str(n)} for n, one in enumerate(json.loads(text)["cells"])
    ]
    return json.dumps({"cells": cells, "metadata": {}})


@pytest.mark.parametrize(
    ("texts", "change", "answer"),
    [
        ({"q1": "Q1. Why? It must."}, str, "It must."),
        ({"q1": "Q1. It must. Why?"}, str, "It must."),
        ({"a1": "*Write here.* It must."}, str, "It must."),
        ({"a1": "It must."}, without_metadata, "It must."),
        (
            {"a1": f"![](data:image/png;base64,{'A' * 110_000})"},
            str,
            "![](a picture: see the notebook)",
        ),
        ({"a1": "x" * 140_000}, str, "x" * 140_000),
    ],
    ids=range(6),
)
def test_an_answer_is_found_wherever_it_is_typed(texts, change, answer):
    type_in("Answers", {"student": MEI}, points=1)
    grade("late.zip", {"3.ipynb": change(copy("Ida Brandt", "abcd", **texts))})
    row = grade()["Ida Brandt"]
    assert ([one.answers for one in row.written], row.out_of) == ([[answer], []], 5)


def test_a_lesson_of_questions_alone_is_marked():
    terms.write_lesson("essay", exercises={})
    grade("essay.zip", {"1.ipynb": copy(MEI, lesson="essay", a2="Yes.")}, "essay")
    type_in("Answers", {"lesson": "essay"}, points=1)
    grade()
    assert totals()[MEI] == (3, 5)


def test_a_word_with_a_numeral_in_it_begins_no_part():
    assert list(map(first_number, ["# 进一步探索", "# 第二部分", "# 三、搜索"])) == [0, 2, 3]


def test_the_teacher_says_once_whose_a_file_is():
    rows = grade(
        "late.zip", {"3.ipynb": copy("Ida", "cd", a1="We think so."), "4.ipynb": copy("?!")}
    )
    assert "Nothing was handed in" not in rows["Ida Brandt"].remarks()
    assert values_of("Files")[2]["suggestion"] == "Ida Brandt"
    type_in("Answers", {"student": "Ida"}, points=1)
    type_in("Files", {"file": "late.zip/3"}, student=f"Ida Brandt, {TOM}")
    type_in("Files", {"file": "late.zip/4"}, student=None)
    for _ in range(2):
        grade("late.zip")
        assert totals() == {"Ida Brandt": (3, 5), MEI: (2, 5), TOM: (4, 5)}
    assert [row["student"] for row in values_of("Answers")][2:] == [f"Ida Brandt; {TOM}"]


def test_with_no_class_list_files_are_joined_by_the_teachers_word():
    shutil.rmtree("marks")
    grade("first.zip")
    grade("late.zip", {"x.ipynb": copy("M", "c")})
    type_in("Files", {"file": "late"}, student=MEI)
    override(TOM, "sums", None, 3, "")
    grade()
    grade("later.zip", {"y.ipynb": copy(MEI, "d")})
    assert totals() == {MEI: (3, 4), TOM: (3, 4), f"{MEI} (later.zip/y.ipynb)": (1, 4)}
    grade(roster="list.csv")
    assert totals() == {"Ida Brandt": (None, 4), MEI: (4, 4), TOM: (3, 4)}


def add_own_things():
    with editing() as book:
        book["Term"]["H1"], book["Term"]["H3"] = "Doubled", "=C3*2"
        book.create_sheet("Seating")["B2"] = "By the window"


def test_own_columns_and_sheets_stay_and_a_mark_typed_in_term_becomes_an_override():
    add_own_things()
    type_in("Term", {"student": TOM}, sums=3.5)
    grade("late.zip", {"2.ipynb": copy(TOM, "b")}, part=1)
    grade()
    assert (totals()[TOM], values_of("Term")[1]["Doubled"]) == ((3.5, 4), "=C3*2")
    assert [row["points"] for row in values_of("Overrides")] == [3.5]
    with editing() as book:
        assert book["Seating"]["B2"].value == "By the window"


@pytest.mark.slow
@pytest.mark.may_skip
@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed.")
def test_a_formula_counts_after_libreoffice_has_saved_it(tmp_path):
    add_own_things()
    type_in("Answers", {"student": MEI}, points="=1/2")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(["soffice", profile, "--headless", "--convert-to", "xlsx", BOOK], check=True)
    shutil.move("marks.xlsx", BOOK)
    for number in range(2):  # each of which saves the workbook, without the formulas' values
        grade(f"{number}.zip", {"2.ipynb": copy(TOM, "bc"[number])})
        assert (totals()[MEI], totals()[TOM]) == ((2.5, 5), (2 + number, 5))
    assert values_of("Term")[1]["Doubled"] == "=C3*2"


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda: type_in("Answers", {"student": MEI}, points="good"), "Answers!D2: 'good' is no"),
        (lambda: type_in("Answers", {"student": MEI}, points=3), "Answers!D2: 3 points, for"),
        (lambda: type_in("Answers", {"student": MEI}, points="=1"), "Answers!D2: Its formula"),
        (lambda: type_in("Answers", {"student": MEI}, student=TOM), "Answers!B2: .*use Files"),
        (lambda: type_in("Term", {"student": MEI}, total=9), "Term!C3: .*Overrides"),
        (lambda: override("Mei", "sums", None, 1), "Overrides!A2: 'Mei' is not just one"),
        (lambda: override(MEI, "maze", None, 1), "Overrides!B2"),
        (lambda: override(MEI, "sums", 7, 1), "Overrides!C2"),
        (lambda: override(MEI, "sums", None, None, "Ill"), "Overrides!D2"),
    ],
)
def test_a_value_that_cannot_be_used_is_named_by_its_cell(edit, words):
    edit()
    before = BOOK.read_bytes()
    with pytest.raises(FormatError, match=words):
        grade()
    assert BOOK.read_bytes() == before


def test_points_that_are_saved_while_the_command_runs_are_kept(monkeypatch):
    save, saves = workbook.Workbook.save, [lambda: type_in("Answers", {"student": MEI}, points=1)]

    def save_too_late(book):
        for teacher_saves in saves:
            teacher_saves()
        saves.clear()
        save(book)

    monkeypatch.setattr(workbook.Workbook, "save", save_too_late)
    grade("late.zip", {"2.ipynb": copy(TOM, "b")})
    assert (totals()[MEI], totals()[TOM]) == ((3, 5), (2, 5))


@pytest.mark.parametrize("trouble", ["~$marks.xlsx", ".~lock.marks.xlsx#", "a full disk"])
def test_a_workbook_that_cannot_be_written_stays_as_it_was(trouble, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    before = BOOK.read_bytes()
    BOOK.with_name(trouble).touch()
    with monkeypatch.context() as patch:
        patch.setattr("os.replace", full) if trouble == "a full disk" else None
        with pytest.raises(OSError, match=r"as it was.*with no path"):
            grade("late.zip", {"2.ipynb": copy(TOM, "b")})
    assert BOOK.read_bytes() == before
    BOOK.with_name(trouble).unlink()
    assert grade()[TOM].points == 2


def test_an_interrupted_run_is_finished_by_the_next(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    Path("late.ipynb").write_text(copy("Ida Brandt", "ab"))
    with monkeypatch.context() as patch:
        patch.setattr(Marker, "examine", interrupt)
        with pytest.raises(SystemExit, match="Interrupted"):
            cli.main(["grade", "sums.py", "--roster", "list.csv", "late.ipynb"])
    assert totals() == {"Ida Brandt": (None, 4), MEI: (2, 4), TOM: (1, 4)}
    assert grade()["Ida Brandt"].points == 2


def test_a_sort_that_leaves_the_hidden_column_behind_moves_no_points():
    type_in("Answers", {"student": MEI}, points=1)
    with editing() as book:
        for sheet, width in [("Answers", 7), ("Files", 4), ("Term", 4)]:
            for a, b in list(zip(book[sheet][2], book[sheet][3]))[:width]:
                (a.value, a.data_type), (b.value, b.data_type) = (
                    (b.value, b.data_type),
                    (a.value, a.data_type),
                )
        term = book["Term"]
        term["F2"].value, term["F3"].value = term["F3"].value, term["F2"].value
    grade()
    assert totals() == {"Ida Brandt": (None, 5), MEI: (3, 5), TOM: (1, 5)}


def test_a_deleted_row_comes_back_with_its_points():
    type_in("Answers", {"student": MEI}, points=1, comment="Good")
    grade()
    with editing() as book:
        book["Answers"].delete_rows(2, 2)
    assert (grade()[MEI].points, values_of("Answers")[0]["comment"]) == (3, "Good")


def test_a_sheet_or_a_workbook_that_has_gone_stops_the_run():
    override(MEI, "sums", None, 4, "")
    grade()
    with editing() as book:
        book["Overrides"].title = "Mine"
    with pytest.raises(FormatError, match="no sheet Overrides"):
        grade()
    BOOK.unlink()
    with pytest.raises(FileNotFoundError, match="recovered_marks"):
        grade()
    BOOK.with_name("recovered_marks.xlsx").rename(BOOK)
    assert grade()[MEI].points == 4


def test_marking_too_much_can_be_undone():
    grade(part=1)
    grade(unmark=True)
    assert (totals()[MEI], values_of("Term")[1]["sums"]) == ((2, 2), None)


def test_groups_and_ids_change_from_one_worksheet_to_the_next():
    shutil.rmtree("marks")
    terms.write_lesson("more")
    for week, (lesson, groups) in enumerate([("sums", "OOF"), ("more", "OFO")], 1):
        rows = ["Identifier,Full name,Email address,Group,Grade,Maximum Grade,Changeable"]
        for n, (name, group) in enumerate(zip(["Ann Lee", "Wei Li", "Wei Li"], groups)):
            rows.append(f"Participant {week}{n},{name},{n}@x.org,{group},,10.00,Yes")
        Path("sheet.csv").write_text("\n".join(rows))
        files = {f"O_{week}_assignsubmission_file/a.ipynb": copy("", "abc"[:week], lesson)}
        grade(f"{lesson}.zip", files, lesson, roster="sheet.csv")
    assert totals() == {"Ann Lee": (3, 8), "Wei Li #21": (1, 8), "Wei Li #22": (2, 8)}
