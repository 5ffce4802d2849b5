"""Marking a class: a worker for each notebook, then the spreadsheet and the pages."""

import re
import tempfile
from collections import defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from gamekit.game import FormatError
from gamekit.marking import examiner, pages
from gamekit.marking.marks import Answer, Marks, Row
from gamekit.submissions.crew import Crew
from gamekit.submissions.games import GAMES, plain_name
from gamekit.submissions.notebooks import Cell, cells_of, code_of, exit_answers
from gamekit.submissions.students import Student, find_students
from gamekit.submissions.uploads import OWN_OUTPUT
from gamekit.submissions.workers import Lost
from gamekit.text.files import check_writable, write_whole
from gamekit.text.tables import printable

SECONDS = 15  # of work, for one statement or one check that the guard cannot stop
MOST_WORKERS = 12  # for one notebook: each that is lost costs one step


def grade(
    game: str, path: str | Path, csv: str | Path | None = None, out: str | Path = "marks"
) -> Marks:
    """Mark the notebooks in a folder or a zip, and write the results to `out`/GAME."""
    name, crew = plain_name(game), Crew()
    if name not in GAMES:
        raise ValueError(f"There are lessons for {', '.join(GAMES)}; not {game!r}.")
    folder = Path(out).expanduser() / name
    students, strays = find_students(Path(path).expanduser(), name)
    if not students:
        raise FileNotFoundError(f"There is no {name} notebook in {path}. Is it another lesson's?")
    sheet = Path(csv).expanduser() if csv else folder / "marks.csv"
    check_writable(folder / "feedback" / "page.html", make_folders=True)
    check_writable(sheet)
    (folder / OWN_OUTPUT).touch()
    if strays:
        print(f"Left out, as they are no student's work: {printable(', '.join(strays))}")

    jobs = list(zip(students, page_names(students)))
    done = crew.map(partial(mark, crew, name, folder / "feedback"), jobs, "are marked")
    cut_off = ["Not marked: the marking was interrupted."]
    rows = [row or Row(one.name, untried(name), cut_off) for row, one in zip(done, students)]
    marks = Marks(name, note_twins(rows), crew.interrupted)
    write_whole(folder / "class.html", pages.summary(marks))
    marks.to_csv(sheet)
    print(f"The marks are in {sheet}. Open {folder / 'class.html'} for the class and its feedback.")
    return marks


def untried(game: str) -> dict[str, Answer]:
    return {exercise.name: Answer() for exercise in GAMES[game].exercises.ALL}


def page_names(students: list[Student]) -> list[str]:
    """The number keeps them apart, and clear of names that Windows reserves."""
    names = (re.sub(r"[^\w-]+", "_", student.name)[:50] for student in students)
    return [f"{number:02}_{name}.html" for number, name in enumerate(names, 1)]


def mark(crew: Crew, game: str, folder: Path, job: tuple[Student, str]) -> Row:
    """Mark one student and write their page."""
    student, page = job
    row, cells = Row(student.name, untried(game), list(student.notes), page), []
    if student.file:
        try:
            cells = cells_of(student.file.read())
            row.notes += lacking(cells, game)
            examine(crew, game, student, row)
        except FormatError as error:
            row.notes.append(f"A file cannot be read. {error}")
    exercises = GAMES[game].exercises.ALL
    write_whole(folder / page, pages.feedback(game, row, exercises, exit_answers(cells, game)))
    for name, answer in row.answers.items():  # a big class must not fill the memory
        row.answers[name] = replace(answer, details="", picture="", code="")
    return row


def lacking(cells: list[Cell], game: str) -> list[str]:
    code = code_of(cells)
    absent = [name for name in untried(game) if not re.search(rf"(def |exercises\.){name}\b", code)]
    return [f"This notebook does not have: {', '.join(absent)}."] if absent else []


def examine(crew: Crew, game: str, student: Student, row: Row) -> None:
    """Fill in `row`. A step that ends its worker is left out by the next."""
    lost: dict[str, str] = {}
    for _ in range(MOST_WORKERS):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            file, step = student.move_into(Path(scratch)), ""
            with crew.start(examiner.main, [game, str(file), lost], Path(scratch)) as worker:
                try:
                    while "finished" not in (message := worker.answer(SECONDS)):
                        step = message.get("step", step)
                        take_down(message, row)
                    return
                except Lost as reason:
                    if not step or step in lost:
                        break
                    lost[step] = str(reason)
    row.notes.append("Its code kept ending the marking, so some exercises may not be checked.")


def take_down(message: dict[str, Any], row: Row) -> None:
    if message.get("note") and message["note"] not in row.notes:
        row.notes.append(message["note"])
    if "answer" in message:
        row.answers[message["exercise"]] = Answer(**message["answer"])


def note_twins(rows: list[Row]) -> list[Row]:
    """Say who else has the same long answer."""
    writers: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in rows:
        for name, answer in row.answers.items():
            if answer.fingerprint:
                writers[name, answer.fingerprint].append(row)
    for (name, _), twins in writers.items():
        for row in twins:
            if others := [twin.student for twin in twins if twin is not row]:
                more = f" and {len(others) - 3} more" if len(others) > 3 else ""
                row.notes.append(
                    f"`{name}` is the same code as that of {', '.join(others[:3])}{more}."
                )
    return rows
