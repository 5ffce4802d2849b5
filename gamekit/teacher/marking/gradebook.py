"""Giving marks back to a course site: the teacher's sheet filled in, and the feedback packed."""

import json
import re
import zipfile
from pathlib import Path

from gamekit.game import FormatError
from gamekit.teach.data_table import DataTable
from gamekit.teacher.marking.marks import Row, rounded
from gamekit.teacher.submissions.sites import words_of
from gamekit.teacher.submissions.roster import Roster
from gamekit.teacher.submissions.students import Student
from gamekit.teacher.tables import Sheet, number_in, write_csv

Rows = list[list[str]]


def grade_column(roster: Roster, title: str, column: str | None) -> int | None:
    """Where the marks go in the roster's sheet; or None for a new column."""
    header = roster.sheet.rows[0]
    if column is not None:
        found = [i for i, name in enumerate(header) if f"{name} (".startswith(f"{column} (")]
        if len(found) != 1:
            raise FormatError(f"The roster has no column {column!r}. It has {', '.join(header)}.")
        return found[0]
    if roster.site == "Moodle":
        return moodle_grade_column([roster.sheet.rows[one.row] for one in roster.people])
    # Canvas puts an assignment's id after its title.
    found = [i for i, name in enumerate(header) if words_of(name)[:-1] == words_of(title)]
    return found[0] if roster.site == "Canvas" and len(found) == 1 else None


def moodle_grade_column(rows: Rows) -> int:
    """The headers are in the site's language, but the grade stands just before its maximum."""
    columns = list(zip(*rows))
    for index in range(len(columns) - 2, 1, -1):
        grades, maximums = columns[index : index + 2]
        is_maximum = len(set(maximums)) == 1 and number_in(maximums[0]) > 0
        if is_maximum and all(number_in(grade.strip() or "0") >= 0 for grade in grades):
            return index
    raise FormatError(
        "This worksheet has no column of grades, all numbers or blank, before a maximum grade. "
        "In Moodle, grade by points, not a scale, and download it again."
    )


def fill_in(
    roster: Roster, column: int | None, title: str, marked: dict[Student, Row], file: Path
) -> None:
    """Write the roster's sheet with the marks in it, and say where they went."""
    rows = [list(row) for row in roster.sheet.rows]
    by_row = {one.person.row: row for one, row in marked.items() if one.person}
    if not roster.site and column is None:
        write_csv(with_points(rows, by_row), file)
        return print(f"The roster with its points is {file}.")
    first = min(one.row for one in roster.people)
    if column is None:
        column = add_column(rows, first, title, max(row.out_of for row in marked.values()))
    possible = next((row[column] for row in rows[1:first] if number_in(row[column]) > 0), "")
    for index, row in by_row.items():
        maximum = rows[index][column + 1] if roster.site == "Moodle" else possible
        if row.points is not None and row.out_of:
            rows[index][column] = scaled(row.points, row.out_of, maximum, roster.sheet)
    Sheet(rows, roster.sheet.delimiter).write(file)
    print(f"The sheet to import is {file}. Its marks are under {rows[0][column]!r}.")


def with_points(rows: Rows, by_row: dict[int, Row]) -> DataTable:
    """A plain sheet gains two columns. The first row is its header, unless it is a student's."""
    top = max((n for n in range(min(by_row)) if any(rows[n])), default=None)
    more = {top: ["points", "out_of"]} | {n: row.figures()[1:3] for n, row in by_row.items()}
    header, *below = [[*row, *more.get(n, ["", ""])] for n, row in enumerate(rows)]
    return DataTable(header, below)


def add_column(rows: Rows, first_student: int, title: str, out_of: float) -> int:
    """Add a column, and return its index. Canvas makes a new assignment for a new title."""
    for number, row in enumerate(rows):
        is_points_possible = 0 < number < first_student and bool(row[0].strip())
        row.append(title if number == 0 else str(rounded(out_of)) if is_points_possible else "")
    return len(rows[0]) - 1


def scaled(points: float, out_of: float, maximum: str, sheet: Sheet) -> str:
    """The points out of the course site's own maximum, written with its decimal sign."""
    mark = str(rounded(points * number_in(maximum) / out_of if maximum else points))
    has_commas = "," in maximum or ("." not in maximum and sheet.delimiter == ";")
    return mark.replace(".", ",") if has_commas else mark


def pack_feedback(marked: dict[Student, Row], pages: Path, file: Path) -> None:
    """Write a zip that Moodle or Canvas takes back, if the work came from one of them."""
    members, kind = {}, ""
    for student, row in marked.items():
        submission = student.best() or next(iter(student.files), None)
        site = (submission and submission.site) or student.site
        if not site or not row.page:
            continue
        html = (pages / row.page).read_text(encoding="utf-8")
        if site.kind == "Moodle":
            members[f"{site.prefix}gamekit_feedback.html"], kind = html, site.kind
        elif site.kind == "Canvas" and re.fullmatch(r"[^/]+\.ipynb", site.rest):
            members[site.prefix + site.rest], kind = as_notebook(html), site.kind
    if members:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in members.items():
                archive.writestr(name, text)
        print(f"To give the feedback back, upload {file} to {kind}.")


def as_notebook(html: str) -> str:
    """Canvas shows a returned file under the name of the original, so it must be a notebook."""
    body = html.partition("</style>")[2].removesuffix("</html>")
    output = {"output_type": "display_data", "data": {"text/html": body}, "metadata": {}}
    cell = {"cell_type": "code", "source": "", "execution_count": None, "outputs": [output]}
    cells: list[object] = [cell | {"metadata": {}}]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})
