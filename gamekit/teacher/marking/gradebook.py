"""Giving marks back to a course site: the teacher's sheet filled in, and the feedback packed."""

import io
import json
import re
import zipfile
from collections.abc import Mapping
from typing import Any

from gamekit.game import FormatError
from gamekit.teacher.marking.marks import Row, rounded
from gamekit.teacher.marking.syllabus import Syllabus
from gamekit.teacher.marking.totals import Course
from gamekit.teacher.submissions.roster import Roster, moodle_grade_column
from gamekit.teacher.submissions.students import Student
from gamekit.teacher.tables import Changes, number_in

Marked = Mapping[Student, Row]


def roster_for(choice: dict[str, Any], rosters: dict[str, Roster]) -> Roster | None:
    """The sheet that was given with these marks, or else the latest."""
    latest = [roster for roster in rosters.values() if roster.sheet.rows][-1:]
    return rosters.get(choice.get("roster", "")) or next(iter(latest), None)


def grade_column(roster: Roster, syllabus: Syllabus, part: int, column: str | None) -> int | None:
    """Where the marks go in the roster's sheet; or None for a new column."""
    header = [title.strip() for title in roster.sheet.rows[max(0, roster.top)]]
    titles = [
        re.sub(r" \(\d+\)$", "", title) for title in header
    ]  # Canvas adds the assignment's id
    if column is not None:
        if len(found := [i for i, title in enumerate(titles) if column in (title, header[i])]) != 1:
            raise FormatError(f"The roster has no column {column!r}. It has {', '.join(header)}.")
        return found[0]
    if roster.site == "Moodle":
        if index := moodle_grade_column([roster.sheet.rows[one.row] for one in roster.people]):
            return index
        remedy = "In Moodle, grade by points, not a scale, and download it again."
        raise FormatError(f"This worksheet has no maximum grade. {remedy}")
    found = [i for i, title in enumerate(titles) if syllabus.is_called(title, part)]
    return found[0] if roster.site == "Canvas" and len(found) == 1 else None


def filled_in(
    roster: Roster, syllabus: Syllabus, part: int, column: str | None, marked: Marked
) -> tuple[bytes, str]:
    """The roster with the marks in it, in the form in which it came; and their column's title."""
    by_row = {s.rows[roster].row: row for s, row in marked.items() if roster in s.rows}
    index, title = grade_column(roster, syllabus, part, column), syllabus.title(part)
    if not roster.site and index is None:
        changes, title = two_more_columns(roster, title, by_row)
    else:
        changes = one_column(roster, index, title, by_row)
        title = title if index is None else roster.sheet.rows[max(0, roster.top)][index]
    # Only a header may stand first in what a course site takes back, so a title is dropped.
    return roster.sheet.with_changes(changes, roster.top if roster.site else 0, roster.site), title


def two_more_columns(roster: Roster, title: str, by_row: dict[int, Row]) -> tuple[Changes, str]:
    header = roster.sheet.rows[max(0, roster.top)]
    is_taken = "points" in (cell.strip().lower() for cell in header)
    titles = [f"{title} {word}" if is_taken else word for word in ("points", "out_of")]
    changes: Changes = {}
    for offset, name in enumerate(titles):
        index = header.index(name) if name in header and is_taken else len(header) + offset
        changes |= {(roster.top, index): name} if roster.top >= 0 else {}
        changes |= {(n, index): row.figures()[1 + offset] for n, row in by_row.items()}
    return changes, titles[0]


def one_column(roster: Roster, index: int | None, title: str, by_row: dict[int, Row]) -> Changes:
    """A cell that holds anything but a number, such as Canvas's EX, stays as it is."""
    rows, changes = [[*row, ""] for row in roster.sheet.rows], Changes()
    between = range(roster.top + 1, min(person.row for person in roster.people))
    if index is None:  # Canvas makes a new assignment for a new title
        index, out_of = len(rows[0]) - 1, max((row.out_of for row in by_row.values()), default=0)
        changes[roster.top, index] = title
        for n in (n for n in between if rows[n][0].strip()):  # the row Points Possible
            changes[n, index] = rows[n][index] = str(rounded(out_of))
    possible = next((rows[n][index] for n in between if number_in(rows[n][index]) > 0), "")
    for n, row in by_row.items():
        maximum = rows[n][index + 1] if roster.site == "Moodle" else possible
        if row.points is not None and row.out_of and number_in(rows[n][index].strip() or "0") >= 0:
            mark = rounded(row.points * number_in(maximum) / row.out_of if maximum else row.points)
            has_commas = "," in maximum or ("." not in maximum and roster.sheet.delimiter == ";")
            changes[n, index] = str(mark).replace(".", ",") if has_commas else mark
    return changes


def feedback_zip(
    course: Course, part: int, marked: Marked, pages: Mapping[Student, bytes]
) -> tuple[bytes, str]:
    """The pages, named so that the course site takes them back; and that site's name, if any."""
    members, kind = dict[str, bytes](), ""
    for student, page in pages.items():
        files = [one for one in course.theirs.get(student, []) if part in one.parts]
        places = {}
        for site in (one.site for one in files if one.site):
            if site.kind == "Moodle":
                places[f"{site.prefix}gamekit_feedback.html"], kind = page, site.kind
            elif site.kind == "Canvas" and re.fullmatch(r"[^/]+\.ipynb", site.rest):
                places[site.prefix + site.rest], kind = as_notebook(page.decode()), site.kind
        # A partner's page never goes to the upload of one who has a page of their own there.
        is_uploader = all(len(course.register.owners[one]) == 1 for one in files)
        places = {name: page for name, page in places.items() if is_uploader or name not in members}
        members |= places or {marked[student].page: page}
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 1)
    return packed.getvalue(), kind


def as_notebook(html: str) -> bytes:
    """Canvas shows a returned file under the name of the original, so it must be a notebook."""
    body = html.partition("</style>")[2].removesuffix("</html>")
    output = {"output_type": "display_data", "data": {"text/html": body}, "metadata": {}}
    cell = {"cell_type": "code", "source": "", "execution_count": None, "outputs": [output]}
    cells: list[object] = [cell | {"metadata": {}}]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}).encode()
