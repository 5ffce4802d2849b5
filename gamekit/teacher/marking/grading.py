"""Marking a class: a worker for each notebook, then the spreadsheets and the pages."""

import re
import secrets
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from gamekit.teacher.assignment import Assignment
from gamekit.teacher.catalog import find_lesson, reference_to
from gamekit.teacher.marking import examiner, gradebook, pages
from gamekit.teacher.marking.marks import Answer, Marks, Row, WrittenAnswers
from gamekit.teacher.notebooks import Notebook, read_notebook
from gamekit.teacher.submissions.roster import read_roster
from gamekit.teacher.submissions.students import Student, find_students, report_strays
from gamekit.teacher.submissions.uploads import Submission, as_paths
from gamekit.teacher.submissions.workers import Lost, Pool
from gamekit.teacher.tables import OWN_OUTPUT, set_aside
from gamekit.text.files import check_writable, write_whole

SECONDS = 15  # of work, for one statement or one call that the guard cannot stop
MOST_WORKERS = 12  # for one notebook: each that is lost costs one step
OUTPUTS = ["marks.csv", "class.html", "feedback", "gradebook.csv", "feedback.zip"]


def grade(
    game: Any,
    path: str | Path | Sequence[str | Path],
    csv: str | Path | None = None,
    out: str | Path = "marks",
    part: int | None = None,
    roster: str | Path | None = None,
    column: str | None = None,
    project: bool = True,
) -> Marks:
    """Mark the notebooks in some folders or zips, and write the results to `out`/LESSON."""
    pool, assignment = Pool(), Assignment(find_lesson(game), part, project)
    if not assignment.out_of and not assignment.exercises:
        raise ValueError(f"There is nothing to mark in {assignment.title}.")
    home = Path(out).expanduser() / assignment.lesson.name
    folder = home / f"part_{part}" if part else home
    listed = read_roster(roster)
    grades_at = gradebook.grade_column(listed, assignment.title, column) if roster else None
    students, strays = find_students(as_paths(path), assignment, listed)
    if not any(student.best() for student in students):
        name, where = assignment.lesson.name, ", ".join(map(str, as_paths(path)))
        raise FileNotFoundError(f"There is no {name} notebook in {where}. Is it another lesson's?")
    sheet = Path(csv).expanduser() if csv else folder / "marks.csv"
    for file in (folder / "class.html", home / "answers.csv", folder / "gradebook.csv", sheet):
        check_writable(file, make_folders=file.parent == folder)
    written = WrittenAnswers(home / "answers.csv")
    report_strays(strays)
    for warning in assignment.warnings():
        print(warning)

    with tempfile.TemporaryDirectory(prefix=".new-", dir=folder) as draft:
        marker = Marker(assignment, pool, written, seed_for(home), Path(draft, "feedback"))
        marked = marker.mark_class(students)
        marks = Marks(assignment.lesson.name, list(marked.values()), pool.interrupted)
        set_aside([folder / name for name in OUTPUTS], folder)
        marker.pages.rename(folder / "feedback")
    write_whole(folder / "class.html", pages.summary(marks, assignment))
    marks.to_csv(sheet)
    written.save(marks.rows)
    print(f"The marks are in {sheet}. Open {folder / 'class.html'} for the class and its feedback.")
    if written.file.exists():
        print(f"Give points for the written answers in {written.file}, and mark again.")
    if roster:
        gradebook.fill_in(listed, grades_at, assignment.title, marked, folder / "gradebook.csv")
    gradebook.pack_feedback(marked, folder / "feedback", folder / "feedback.zip")
    return marks


def seed_for(folder: Path) -> int:
    """A secret seed for the project's games. It is kept, so that marking again agrees."""
    file = folder / OWN_OUTPUT
    if not file.exists() or not file.read_text().isdigit():
        file.write_text(str(secrets.randbits(60)))
    return int(file.read_text())


@dataclass(frozen=True)
class Marker:
    assignment: Assignment
    pool: Pool
    written: WrittenAnswers
    seed: int
    pages: Path

    def mark_class(self, students: list[Student]) -> dict[Student, Row]:
        self.pages.mkdir()
        done = self.pool.map(self.mark, students, "are marked")
        cut_off = "Not marked: the marking was interrupted."
        rows = [row or self.unmarked(student, cut_off) for row, student in zip(done, students)]
        for page in self.pages.iterdir():  # an interrupt can leave one of a half-marked student
            if page.name not in [row.page for row in rows]:
                page.unlink()
        return dict(zip(students, rows))

    def unmarked(self, student: Student, *notes: str) -> Row:
        answers = {exercise.name: Answer() for exercise in self.assignment.lesson.exercises}
        row = Row(student.name, answers, [*student.notes, *notes], id=student.id)
        row.number, row.out_of = student.number, self.assignment.out_of
        row.out_of += sum(map(self.written.worth, self.questions(row)))
        return row

    def mark(self, student: Student) -> Row:
        """Mark one student and write their page. Whatever goes wrong is theirs alone."""
        row, player = self.unmarked(student), ""
        try:
            if submission := student.best():
                player = self.mark_notebook(student, submission, row)
        except Exception as error:
            row = self.unmarked(student, f"Not marked: {error}")
        if student.files:
            name = re.sub(r"[^\w-]+", "_", student.name)[:50]
            row.page = f"{student.number:02}_{name}.html"  # the number keeps clear of CON and NUL
            feedback = pages.feedback(self.assignment, row, player, self.written)
            write_whole(self.pages / row.page, feedback)
        for name, answer in row.answers.items():  # a big class must not fill the memory
            row.answers[name] = replace(answer, details="", picture="", code="")
        return row

    def mark_notebook(self, student: Student, submission: Submission, row: Row) -> str:
        """Fill in `row`, and return the code of their player."""
        assignment, notebook = self.assignment, read_notebook(submission.upload.text())
        self.note_what_was_set(notebook, row)
        row.level = 0 if assignment.levels else None
        player = self.examine(student, submission, row)
        pages = notebook.part(assignment.part) if assignment.part else notebook
        row.written = pages.written_answers(assignment.handout)
        were_set = [name for name, answer in row.answers.items() if answer.status != "not set"]
        row.points = assignment.points(row.earned(), row.level or 0)
        row.out_of = assignment.points(were_set, assignment.levels)
        self.written.count(row, self.questions(row))
        return player

    def questions(self, row: Row) -> list[str]:
        """The lesson's questions, or the notebook's own if it is of an earlier version."""
        asked = list(self.assignment.pages.written_answers(self.assignment.handout))
        return asked if not row.written or set(asked) & set(row.written) else list(row.written)

    def note_what_was_set(self, notebook: Notebook, row: Row) -> None:
        assignment = self.assignment
        expected = [exercise.name for exercise in assignment.exercises]
        absent = [n for n in expected if assignment.handout.has(n) and not notebook.has(n)]
        is_older = assignment.is_other_version(notebook)
        for name in row.answers:
            is_set = name in expected and not (is_older and name in absent)
            row.answers[name] = Answer("untried" if is_set else "not set")
        if absent:
            which = "This notebook is of another version, and" if is_older else "This notebook"
            row.notes.append(f"{which} does not have: {', '.join(absent)}.")

    def examine(self, student: Student, submission: Submission, row: Row) -> str:
        """Run the notebook in a worker. If a step ends the worker, start another that skips it."""
        lesson, part = self.assignment.lesson, self.assignment.part
        settings = [reference_to(lesson), part, self.assignment.with_project, self.seed]
        latest: dict[str, Any] = {"step": "", "player": ""}
        fatal: dict[str, str] = {}
        for _ in range(MOST_WORKERS):
            try:
                for message in self.messages(student, submission, [*settings, fatal]):
                    latest |= message
                    record(message, row)
                return str(latest["player"])
            except Lost as reason:
                if not latest["step"] or latest["step"] in fatal:
                    break
                fatal[latest["step"]] = str(reason)
        raise ValueError("its code kept ending the marking. Open the notebook, and look.")

    def messages(self, student: Student, submission: Submission, job: list[Any]) -> Iterator[Any]:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            file = student.move_into(Path(scratch), submission, self.assignment.lesson.files)
            with self.pool.start(examiner.main, [*job, str(file)], file.parent) as worker:
                while "finished" not in (message := worker.answer(SECONDS)):
                    yield message


def record(message: dict[str, Any], row: Row) -> None:
    if message.get("note") and message["note"] not in row.notes:
        row.notes.append(message["note"])
    if "answer" in message:
        row.answers[message["exercise"]] = Answer(**message["answer"])
    row.level = message.get("level", row.level)
