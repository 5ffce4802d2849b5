"""`gamekit grade`: add to the term's record, mark what is new, and bring everything up to date."""

import base64
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from gamekit.teach import Lesson
from gamekit.teacher import catalog
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.marking import earlier, gradebook
from gamekit.teacher.marking.examining import Marker, seed_for
from gamekit.teacher.marking.marks import Marks
from gamekit.teacher.marking.record import Record, open_record
from gamekit.teacher.marking.reports import Reports
from gamekit.teacher.marking.syllabus import Syllabus
from gamekit.teacher.marking.term import FILE, Term
from gamekit.teacher.marking.workbook import SavedMeanwhile
from gamekit.teacher.submissions.hand_ins import hand_ins_in
from gamekit.teacher.submissions.roster import read_roster
from gamekit.teacher.submissions.uploads import as_paths
from gamekit.teacher.submissions.workers import Pool
from gamekit.teacher.tables import printable
from gamekit.text.files import check_writable, read_bytes, write_whole


def grade(
    game: Any,
    path: str | Path | Sequence[str | Path] = (),
    csv: str | Path | None = None,
    out: str | Path = "marks",
    part: int | None = None,
    roster: str | Path | None = None,
    column: str | None = None,
    project: bool = True,
    show_hidden: bool | None = None,
    unmark: bool = False,
) -> Marks:
    """Add the notebooks in some folders or zips to the record in `out`, and return their marks."""
    pool, assignment = Pool(), Assignment(catalog.find_lesson(game))
    folder, sources, name = Path(out).expanduser(), as_paths(path), assignment.lesson.name
    assignment.check_part(part)
    check_writable(folder / name / "class.html", make_folders=True)
    if csv:
        check_writable(Path(csv).expanduser())
    with open_record(folder) as record:
        for other in catalog.names():
            if (
                other != name
                and earlier.marked_parts(folder / other)
                and not record.get("lesson", other)
            ):
                record.put(
                    "lesson", other, asdict(syllabus_of(catalog.find_lesson(other), record, folder))
                )
        syllabus = syllabus_of(assignment.lesson, record, folder)
        if sources:
            add_hand_ins(sources, assignment, record, part or 0)
        elif not syllabus.parts:
            raise FileNotFoundError(
                f"{folder} has no marks for {name} yet. Name the folder or zip of hand-ins."
            )
        shown = choose_part(syllabus, part, bool(sources), unmark)
        if (sources or not project) and shown in (0, syllabus.sets.get("player")):
            syllabus.with_project = project
        syllabus.shows_hidden = syllabus.shows_hidden if show_hidden is None else show_hidden
        add_roster(roster, column, syllabus, shown, record)
        record.put("lesson", name, asdict(syllabus))
        record.commit()
        plays = syllabus.with_project and (
            project or bool({0, syllabus.sets.get("player")} & {*syllabus.parts})
        )
        Marker(assignment, record, pool, seed_for(folder / name), plays).catch_up()
        return replace(publish(record, folder, name, shown, csv), interrupted=pool.interrupted)


def syllabus_of(lesson: Lesson, record: Record, folder: Path) -> Syllabus:
    saved = record.get("lesson", lesson.name)
    syllabus = Syllabus(**saved or {"name": lesson.name}).updated(Assignment(lesson))
    if not saved:
        earlier.take_in(folder / lesson.name, syllabus, record)
    return syllabus


def choose_part(syllabus: Syllabus, part: int | None, has_path: bool, unmark: bool) -> int:
    """Update which parts count toward the term, and return the one to show. 0 is the whole."""
    parts, name = set(syllabus.parts), syllabus.name
    if unmark:
        if (part or 0) not in parts or len(parts) == 1:
            marked = ", ".join(map(syllabus.title, sorted(parts)))
            raise ValueError(f"--unmark takes one of several that are marked. Those are: {marked}.")
        parts.remove(part or 0)
    elif part or has_path:
        if parts and not part and 0 not in parts:
            print(f"All of {name} now counts. To undo that, run: gamekit grade {name} --unmark")
        parts.add(part or 0)
    syllabus.parts = sorted(parts)
    return part if part in parts else 0 if 0 in parts else max(parts)


def add_hand_ins(sources: list[Path], assignment: Assignment, record: Record, part: int) -> None:
    hand_ins = hand_ins_in(sources, assignment, record.keep)
    if not any(one.kind == "notebook" for one in hand_ins):
        name, where = assignment.lesson.name, ", ".join(map(str, sources))
        problems = [one.problem for one in hand_ins if one.problem] or ["Is it another lesson's?"]
        raise FileNotFoundError(f"There is no {name} notebook in {where}. {printable(problems[0])}")
    record.add(hand_ins, part)


def add_roster(
    path: str | Path | None, column: str | None, syllabus: Syllabus, part: int, record: Record
) -> None:
    """Remember the class list, and that it is the sheet to fill in with these marks."""
    choice = syllabus.gradebooks.setdefault(syllabus.title(part), {})
    if path:
        content = read_bytes(file := Path(path).expanduser())
        read_roster(content, str(file))
        choice.update(roster=record.keep(content), column=None)
        record.put("roster", choice["roster"], file.name)
    if column is not None:
        choice["column"] = column
    if sheet := gradebook.roster_for(choice, record.rosters()):
        gradebook.grade_column(sheet, syllabus, part, choice.get("column"))  # it may refuse


def publish(record: Record, folder: Path, name: str, part: int, csv: str | Path | None) -> Marks:
    """Read the workbook only now, since the teacher may have saved it while the code ran."""
    recover_if_missing(record, folder)
    while True:
        term = Term(record, folder)
        try:
            term.workbook.save()
            break
        except SavedMeanwhile:
            continue
    record.put("term", "workbook", base64.b64encode((folder / FILE).read_bytes()).decode())
    record.put("term", "judged", term.judged)
    record.put("term", "overrides", [])  # they are the workbook's now
    reports = Reports(term, record, folder)
    marks = reports.write_all(name, part, Path(csv).expanduser() if csv else None)
    record.commit()
    print(
        *map(printable, [*term.courses[name].syllabus.warnings, *term.news]),
        *reports.news,
        sep="\n",
    )
    return marks


def recover_if_missing(record: Record, folder: Path) -> None:
    """A new workbook would drop all that the teacher had typed from the marks, unseen."""
    if not (folder / FILE).exists() and (last := record.get("term", "workbook")):
        write_whole(copy := folder / f"recovered_{FILE}", base64.b64decode(last))
        raise FileNotFoundError(
            f"{folder / FILE} is missing. If you moved or renamed it, put it back. If it is lost, "
            f"give that name to {copy}, which is the workbook as the last run left it."
        )
