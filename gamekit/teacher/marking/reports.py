"""The files that are made from the record and the workbook, and can be made again at will."""

import re
from pathlib import Path

from gamekit.teacher.marking import gradebook, pages
from gamekit.teacher.marking.marks import Marks
from gamekit.teacher.marking.record import Record
from gamekit.teacher.marking.term import FILE, Term
from gamekit.teacher.tables import OWN_OUTPUT, as_csv, set_aside
from gamekit.text.files import digest, write_whole


class Reports:
    def __init__(self, term: Term, record: Record, folder: Path) -> None:
        self.term, self.record, self.folder = term, record, folder
        self.news: list[str] = []

    def write_all(self, lesson: str, part: int, csv: Path | None) -> Marks:
        """Make every lesson's files, and return the marks that were asked for."""
        for other in self.term.rows.keys() - {(lesson, part)}:
            self.write(*other)
        self.news.clear()
        marks = self.write(lesson, part)
        if csv:
            self.write_sheet(csv, as_csv(marks.table()))
        self.news.append(
            f"The term's marks are in {self.folder / FILE}. After you type in it and save it, "
            "run this again with no path."
        )
        return marks

    def write(self, lesson: str, part: int) -> Marks:
        course, rows = self.term.courses[lesson], self.term.rows[lesson, part]
        syllabus, home = course.syllabus, self.folder / lesson / (f"part_{part}" if part else "")
        (home / "feedback").mkdir(parents=True, exist_ok=True)
        (self.folder / lesson / OWN_OUTPUT).touch()
        feedback = {}
        for student, row in rows.items():
            if student in course.theirs or row.points is not None:
                name = re.sub(r"[^\w-]+", "_", student.name)[:50]
                row.page = (
                    f"{student.number:02}_{name}.html"  # the number keeps clear of CON and NUL
                )
                feedback[student] = pages.feedback(
                    syllabus, part, row, course.entry_number(student)
                )
                write_if_new(home / "feedback" / row.page, feedback[student])
        current = {row.page for row in rows.values()}
        for page in home.glob("feedback/[0-9][0-9]*_*.html"):
            if page.name not in current:
                page.unlink()
        marks = Marks(lesson, list(rows.values()))
        write_if_new(home / "class.html", pages.summary(marks, syllabus, part))
        self.write_sheet(home / "marks.csv", as_csv(marks.table()))
        self.news.append(f"Open {home / 'class.html'} for the class. marks.csv is beside it.")
        self.write_gradebook(lesson, part, home)
        packed, site = gradebook.feedback_zip(course, part, rows, feedback)
        write_if_new(home / "feedback.zip", packed)
        use = f" Upload it to {site}." if site else ""
        self.news.append(f"The students' pages are in {home / 'feedback.zip'}.{use}")
        return marks

    def write_gradebook(self, lesson: str, part: int, home: Path) -> None:
        course, rows = self.term.courses[lesson], self.term.rows[lesson, part]
        choice = course.syllabus.gradebooks.get(course.syllabus.title(part), {})
        if not (roster := gradebook.roster_for(choice, self.term.rosters)):
            return
        if roster.site == "Moodle" and "roster" not in choice:  # it is another assignment's
            return self.news.append("To fill in this assignment's worksheet, give it as --roster.")
        content, title = gradebook.filled_in(
            roster, course.syllabus, part, choice.get("column"), rows
        )
        file = home / f"gradebook.{'xlsx' if roster.sheet.workbook else 'csv'}"
        self.write_sheet(file, content)
        self.news.append(f"The roster, with the marks under {title!r}, is {file}.")

    def write_sheet(self, file: Path, content: bytes) -> None:
        """A sheet invites typing, so one that is not as the kit left it is kept."""
        if file.exists() and not self.record.get("made", digest(file.read_bytes())):
            set_aside(file, f"It is not as the kit left it, and only {FILE} is read.")
        self.record.put("made", digest(content), True)
        self.record.commit()
        write_if_new(file, content)


def write_if_new(file: Path, content: bytes) -> None:
    if not file.exists() or file.read_bytes() != content:
        write_whole(file, content)
