"""The term: reading what the teacher has typed in marks.xlsx, and updating its sheets."""

from pathlib import Path
from typing import Any

from gamekit.teacher.marking.marks import Row, rounded
from gamekit.teacher.marking.record import Record
from gamekit.teacher.marking.syllabus import Syllabus
from gamekit.teacher.marking.totals import Course, Judgement, gist
from gamekit.teacher.marking.workbook import Line, Tab, Workbook
from gamekit.teacher.submissions.hand_ins import HandIn
from gamekit.teacher.submissions.names import names_in
from gamekit.teacher.submissions.students import Register, Student

FILE = "marks.xlsx"
CHANGED = (
    "This answer has changed since another version got points. Give it points too: the best count."
)
TERM = {"student": 26, "id": 12, "total": 8, "out_of": 8}
ANSWERS = {
    "question": 45,
    "student": 20,
    "answer": 60,
    "points": 8,
    "comment": 36,
    "note": 30,
    "lesson": 12,
}
QUESTIONS = {"lesson": 12, "question": 90, "out_of": 8}
OVERRIDES = {"student": 26, "lesson": 12, "part": 6, "points": 8, "reason": 60}
FILES = {"file": 70, "student": 30, "suggestion": 30, "lesson": 12}


def files_tab(workbook: Workbook) -> Tab:
    (files := Tab(workbook, "Files", FILES, ["student"])).mend_sorting(["file", "lesson"])
    return files


def told_in(files: Tab) -> dict[str, str]:
    """Whose each file is, where the teacher has changed or cleared the kit's entry."""
    for line in files.lines:
        if not line.key and line.text("student"):
            raise line.problem(
                "file", "The kit does not know this file. Type in the row that it made."
            )
        if line.is_typed("student") or (line.written.get("student") and not line.text("student")):
            line.remember("told", True)
    names = {
        n for line in files.lines if line.notes.get("told") for n in names_in(line.text("student"))
    }
    for line in files.keyed():  # to give a file to an unclaimed one's row is to claim that one too
        if line.notes.get("unclaimed") and line.text("student") in names:
            line.remember("told", True)
    return {line.key: line.text("student") for line in files.keyed() if line.notes.get("told")}


class Term:
    """Every lesson's marks. Making it updates the workbook in memory, and `workbook` saves it."""

    def __init__(self, record: Record, folder: Path) -> None:
        self.workbook = book = Workbook(folder / FILE)
        self.totals = Tab(book, "Term", TERM)
        self.answers = Tab(book, "Answers", ANSWERS, ["points", "comment"])
        self.questions = Tab(book, "Questions", QUESTIONS, ["out_of"])
        self.overrides = Tab(book, "Overrides", OVERRIDES, OVERRIDES)
        self.files = files_tab(book)
        self.totals.mend_sorting(["student", "id"])
        self.answers.mend_sorting(["question", "student", "answer"])
        self.questions.mend_sorting(["lesson", "question"])
        self.judged = record.get("term", "judged", {})  # in case a row of Answers is deleted
        self.rosters, self.news = record.rosters(), list[str]()
        self.register = Register([*self.rosters.values()], record.hand_ins(), told_in(self.files))
        self.register.give_numbers(numbers := record.get("term", "numbers", {}))
        record.put("term", "numbers", numbers)
        syllabuses = (Syllabus(**saved) for _, saved in sorted(record.all("lesson").items()))
        self.courses = {one.name: Course(one, record, self.register) for one in syllabuses}
        self.update_files()
        for course in self.courses.values():
            self.update_questions(course)
            self.update_answers(course)
        self.inherit(record.get("term", "overrides", []))
        self.take_over_typed_marks()
        self.read_overrides()
        self.rows: dict[tuple[str, int], dict[Student, Row]] = {
            (name, part): {student: course.row(student, part) for student in course.students()}
            for name, course in self.courses.items()
            for part in course.syllabus.parts
        }
        self.update_totals()
        self.note_generous_overrides()

    def update_files(self) -> None:
        lines, register = {line.key: line for line in self.files.keyed()}, self.register
        for one, owners in register.owners.items():
            line = lines[one.key] = lines.get(one.key) or self.files.append(one.key)
            suggestion = register.suggestion(one)
            line.write({"file": one.file, "lesson": one.lesson, "suggestion": suggestion})
            if not line.notes.get("told"):
                line.write({"student": "; ".join(student.name for student in owners)})
                line.remember("unclaimed", any(student.is_unclaimed for student in owners))
            if one in register.doubts or suggestion:
                doubt, guess = (
                    register.doubts.get(one, ""),
                    f"Is it {suggestion}?" * bool(suggestion),
                )
                self.news.append(
                    " ".join(
                        f"{line.place('student')}: say whose {one.file} is. {doubt} {guess}".split()
                    )
                )

    def lines_of(self, tab: Tab, course: Course) -> list[tuple[Line, list[str]]]:
        keys = ((line, line.key.split("|")) for line in tab.keyed())
        return [(line, rest) for line, (lesson, *rest) in keys if lesson == course.syllabus.name]

    def update_questions(self, course: Course) -> None:
        syllabus, lines, spare = course.syllabus, dict[str, Line](), []
        found = self.lines_of(self.questions, course)
        for line, (task,) in sorted(found, key=lambda pair: not pair[0].is_typed("out_of")):
            if lines.setdefault(course.task(task), line) is not line:
                spare.append(line)
        wordings, inherited = dict(syllabus.wordings), dict[str, float]()
        for one in course.hand_ins.values():
            wordings = course.reading(one, "wordings") | wordings
            inherited |= course.reading(one, "maximums")
        for task in sorted(wordings, key=lambda task: task not in syllabus.wordings):
            line = lines.get(task) or self.questions.append(f"{syllabus.name}|{task}")
            maximum = rounded(inherited.get(task, syllabus.points.get(task, 1)))
            line.write(
                {"lesson": syllabus.name, "question": plain(wordings[task]), "out_of": maximum}
            )
            course.typed.maximums[task] = line.points("out_of") or 0
        for line in spare:
            line.write({"question": "This row is not used: the same question has another."})

    def update_answers(self, course: Course) -> None:
        """One row for each answer. A pair's has one, and so has each version of a changed one."""
        rows, covered = [], set[tuple[Student, str, str]]()
        for line, (task, id) in self.lines_of(self.answers, course):
            if not (one := course.hand_ins.get(id)):
                raise line.problem(
                    "answer",
                    "The record lacks this hand-in. Put back this workbook's record.sqlite.",
                )
            rows.append((line, one, task := course.task(task)))
            answer = gist(course.reading(one, "answers").get(task, ""))
            covered |= {(student, task, answer) for student in self.register.owners[one]}
        for task in course.typed.maximums:
            for one in course.hand_ins.values():
                answer, given = (
                    course.reading(one, aspect).get(task, "")
                    for aspect in ("answers", "judgements")
                )
                needed = {(student, task, gist(answer)) for student in self.register.owners[one]}
                if (answer or given) and needed - covered:
                    covered |= needed
                    rows.append(
                        (
                            line := self.answers.append(f"{course.syllabus.name}|{task}|{one.id}"),
                            one,
                            task,
                        )
                    )
                    self.fill_in(line, given)
        for line, one, task in rows:
            self.read_answer(course, line, one, task)
        for line, one, task in rows:
            is_changed = any(course.written(s, task).is_changed for s in self.register.owners[one])
            line.write({"note": CHANGED if is_changed and line.points("points") is None else None})

    def fill_in(self, line: Line, inherited: Any) -> None:
        if any(one not in (None, "") for one in self.judged.get(line.key, [])):
            self.news.append(
                f"A marked answer's row had gone. It is back at {line.place('points')}."
            )
        line.type_in(dict(zip(["points", "comment"], self.judged.get(line.key, inherited or []))))

    def read_answer(self, course: Course, line: Line, one: HandIn, task: str) -> None:
        owners, typed = self.register.owners[one], course.typed
        answer = course.reading(one, "answers").get(task, "")
        for column in filter(line.is_typed, ["student", "answer"]):
            remedy = "Undo that, or clear the cell. To give work to someone else, use Files."
            raise line.problem(column, f"This is not what the kit wrote. {remedy}")
        line.write({
            "question": plain(course.reading(one, "wordings").get(task, "")),
            "student": "; ".join(student.name for student in owners) or "(set aside)",
            "answer": answer,
            "lesson": course.syllabus.name,
        })  # fmt: skip
        new, maximum = (
            Judgement(line.points("points"), line.text("comment")),
            typed.maximums.get(task, 1),
        )
        if (new.points or 0) > maximum:
            problem = f"{new.points:g} points, for a question out of {maximum:g}."
            raise line.problem("points", f"{problem} Lower them, or raise its out_of in Questions.")
        self.judged[line.key] = new
        for student in owners:
            old = typed.judgements.setdefault(key := (student, task, gist(answer)), new)
            points = max((p for p in (old.points, new.points) if p is not None), default=None)
            typed.judgements[key] = Judgement(
                points, " ".join(dict.fromkeys([old.comment, new.comment])).strip()
            )
            typed.counting |= {task} if points is not None else set()

    # --- Marks that the teacher sets ---

    def inherit(self, overrides: list[dict[str, object]]) -> None:
        """Add the marks that were changed by hand in an earlier release's marks.csv."""
        for override in overrides:
            self.overrides.append("").type_in(override)

    def take_over_typed_marks(self) -> None:
        """A mark that is typed over the kit's, in Term, becomes a row of Overrides."""
        for line in self.answers.lines:
            if not line.key and line.text("student") and line.text("points"):
                raise line.problem(
                    "points", "This row is not one of the kit's. Use Overrides instead."
                )
        for line in self.totals.keyed():
            for column in filter(line.is_typed, TERM):
                raise line.problem(
                    column,
                    "The kit fills this in. Clear it, and use Overrides or Files.",
                )
            for name, course in self.courses.items():
                for part in course.syllabus.parts:
                    title = course.syllabus.title(part)
                    if (
                        title.casefold() in line.written
                        and title.casefold() in self.totals.columns
                        and line.is_typed(title)
                    ):
                        self.move_to_overrides(line, name, part, title)

    def move_to_overrides(self, line: Line, lesson: str, part: int, column: str) -> None:
        if line.cell(column).data_type == "f":
            raise line.problem(column, "Term holds only values. Move this formula to Overrides.")
        student, points = line.text("student"), line.points(column)
        same = (one for one in self.overrides.lines if one.text("student") == student)
        same = (
            one for one in same if (one.text("lesson"), one.points("part") or 0) == (lesson, part)
        )
        if not (override := next(same, None)):
            override = self.overrides.append("")
            override.type_in(
                {
                    "student": student,
                    "lesson": lesson,
                    "part": part or None,
                    "reason": "Typed in Term.",
                }
            )
        override.type_in({"points": points})
        line.type_in({column: None})
        self.news.append(
            f"The mark that you typed in {line.place(column)} is now in {override.place('points')}."
        )

    def read_overrides(self) -> None:
        for line in self.overrides.lines:
            if not any(map(line.text, OVERRIDES)):
                continue
            courses = [
                c for c in self.courses.values() if c.syllabus.is_called(line.text("lesson"))
            ]
            if not courses:
                raise line.problem(
                    "lesson", f"Type a lesson that is marked: {', '.join(self.courses)}."
                )
            course, part = courses[0], line.points("part") or 0
            if part not in course.syllabus.every_part():
                raise line.problem(
                    "part", "That part is not marked. Leave this blank for the whole lesson."
                )
            if (points := line.points("points")) is None:
                raise line.problem("points", "Type the points, or clear the row.")
            for student in self.students_in(line):
                override = Judgement(points, line.text("reason"))
                if (
                    course.typed.overrides.setdefault((student, int(part)), override).points
                    != points
                ):
                    raise line.problem(
                        "points", f"An earlier row gives {student.name} another mark. Keep one."
                    )

    def students_in(self, line: Line) -> list[Student]:
        text, find = line.text("student"), self.register.find
        found = [find(text)] if find(text) else list(map(find, names_in(text)))
        if not found or any(len(students) != 1 for students in found):
            names = " or ".join(sorted(one.name for students in found for one in students))
            remedy = f"Type {names}." if names else "Copy their name from Term."
            raise line.problem("student", f"{text!r} is not just one student. {remedy}")
        return [student for students in found for student in students]

    def note_generous_overrides(self) -> None:
        for (lesson, part), rows in self.rows.items():
            for row in (row for row in rows.values() if (row.points or 0) > row.out_of + 1e-9):
                figures = f"{row.points:g} out of {row.out_of:g}"
                title = self.courses[lesson].syllabus.title(part)
                self.news.append(f"With your override, {row.student} has {figures} for {title}.")

    # --- The totals ---

    def update_totals(self) -> None:
        lines, by_key = dict[Student, Line](), self.register.by_key
        known = [line for line in self.totals.keyed() if line.key in by_key]
        for line in sorted(known, key=lambda line: by_key[line.key].key != line.key):
            lines.setdefault(by_key[line.key], line)  # a row follows its student to a new name
        for name, part in self.rows:
            self.totals.add_column(title := self.courses[name].syllabus.title(part), len(title) + 3)
        in_use = set()
        for student in self.register.students:
            in_use.add(line := lines.get(student) or self.totals.append(student.key))
            figures = {"student": student.name, "id": student.id} | self.figures(student)
            unmarked = line.written.keys() - {column.casefold() for column in figures}
            line.write(dict.fromkeys(unmarked) | figures)
        for line in (line for line in self.totals.lines if not line.key and line.text("student")):
            if not any(cell.data_type == "f" for cell in line.cells()):
                problem = "is a row of your own, so the kit leaves it alone"
                self.news.append(
                    f"{line.place('student')} {problem}. To add a student, use --roster."
                )
        self.totals.retire([line for line in self.totals.keyed() if line not in in_use])

    def figures(self, student: Student) -> dict[str, object]:
        found: dict[str, float | None] = {"total": None, "out_of": 0}
        for name, course in self.courses.items():
            rows = {
                p: self.rows[name, p][student]
                for p in course.syllabus.parts
                if student in self.rows[name, p]
            }
            for part in course.syllabus.parts:
                found[course.syllabus.title(part)] = rows[part].points if part in rows else None
            points, out_of = course.total(student, rows)
            found["out_of"] = (found["out_of"] or 0) + out_of
            if points is not None:
                found["total"] = (found["total"] or 0) + points
        return {name: None if value is None else rounded(value) for name, value in found.items()}


def plain(wording: str) -> str:
    return " ".join(wording.replace("**", "").split())
