"""A small lesson, its students' copies, and a teacher who types in the workbook."""

import json
import re
import sys
from contextlib import contextmanager
from pathlib import Path

import openpyxl

from gamekit import marking
from gamekit.teacher.catalog import find_lesson
from gamekit.teacher.copies import handout
from gamekit.teacher.marking.examining import Marker
from tests.notebooks import cell, notebook
from tests.teacher.submissions.test_students import zipped

PARTS = {"a": 1, "b": 1, "c": 2, "d": 2}  # each exercise's
BOOK = Path("marks/marks.xlsx")


def write_lesson(name="sums", exercises=PARTS, wording="Why?"):
    code = "from gamekit.teach import Exercise, Lesson, value_case\n"
    code += "".join(f"def {one}(x):\n    return x\n" for one in exercises)
    listed = ", ".join(f"Exercise('{e}', {e}, [value_case((1,), 1)], [])" for e in exercises)
    Path(f"{name}.py").write_text(f"{code}LESSON = Lesson('{name}', '{name}.ipynb', [{listed}])")
    cells = [cell("Your name: ", "raw", tags=["name"]) | {"id": "name"}]
    for part in (1, 2):
        cells.append(cell(f"# Part {part}", "markdown"))
        cells += [cell(f"def {e}(x):\n    ...") for e in exercises if exercises[e] == part]
        cells.append(
            cell(f"Q{part}. {wording}", "markdown", tags=["question"]) | {"id": f"q{part}"}
        )
        cells.append(cell("*Write here.*", "markdown", tags=["answer"]) | {"id": f"a{part}"})
    Path(f"{name}.ipynb").write_text(notebook(*cells))
    sys.modules.pop(name, None)


def copy(name="", solved="", lesson="sums", **texts):
    """A student's copy. `texts` replace the cells with those ids."""
    found = find_lesson(f"{lesson}.py")
    content = json.loads(handout(found.notebook, found))
    for one in content["cells"]:
        one["source"] = (texts | {"name": f"Your name: {name}"}).get(one.get("id"), one["source"])
        if one["source"].startswith(tuple(f"def {exercise}(" for exercise in solved)):
            one["source"] = one["source"].replace("...", "return x")
    return json.dumps(content)


def read_only(marker, one):
    """Stands in for running a notebook, which other tests do: here right code is known by sight."""
    read_only.runs += 1
    names = re.findall(
        r"def (\w)\(x\):\\n    return x", marker.record.content(one.content).decode()
    )
    answers = {name: {"status": "passed"} for name in names}
    return {
        "answers": answers,
        "notes": [],
        "level": 0,
        "level_lines": [],
        "player": "",
        "game": None,
    }


def begin(folder, monkeypatch):
    monkeypatch.chdir(folder)
    monkeypatch.setattr(Marker, "examine", read_only)
    read_only.runs = 0
    write_lesson()


def grade(zip_name=None, files=None, lesson="sums", **options):
    if files:
        Path(zip_name).write_bytes(zipped(files))
    marks = marking.grade(f"{lesson}.py", zip_name or (), **options)
    return {row.student: row for row in marks.rows}


def rows_of(sheet):
    """Each row as a dict of its cells."""
    header, *rows = sheet.rows
    return [{title.value: one for title, one in zip(header, row)} for row in rows]


@contextmanager
def editing():
    book = openpyxl.load_workbook(BOOK)
    yield book
    book.save(BOOK)


def type_in(title, where, **values):
    """Type in the one row whose cells begin as in `where`."""
    with editing() as book:
        (row,) = (
            row
            for row in rows_of(book[title])
            if all(str(row[column].value).startswith(text) for column, text in where.items())
        )
        for column, value in values.items():
            row[column].value = value


def override(*values):
    with editing() as book:
        book["Overrides"].append(values)


def values_of(title):
    rows = rows_of(openpyxl.load_workbook(BOOK)[title])
    return [{name: one.value for name, one in row.items()} for row in rows]


def totals():
    rows = (row for row in values_of("Term") if row["student"])
    return {row["student"]: (row["total"], row["out_of"]) for row in rows}


def sort_rows(rng):
    with editing() as book:
        for sheet in book:
            rows = [[(one.value, one.data_type) for one in row] for row in list(sheet.rows)[1:]]
            rng.shuffle(rows)
            for row, values in zip(list(sheet.rows)[1:], rows):
                for one, (value, kind) in zip(row, values):
                    one.value, one.data_type = value, kind
