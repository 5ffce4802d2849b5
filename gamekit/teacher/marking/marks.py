"""A class's marks, and `answers.csv`, where the teacher gives points for written answers."""

import math
from collections import Counter
from dataclasses import astuple, dataclass, field, fields, replace
from pathlib import Path

from gamekit.game import FormatError
from gamekit.teach.data_table import DataTable
from gamekit.teacher.tables import number_in, printable, read_csv, undefused, write_csv

SIGNS = {"passed": "✓", "failed": "✗", "untried": "○", "not set": "–", "": "?"}


@dataclass(frozen=True)
class Answer:
    """What became of one exercise. The status is blank until it has been marked."""

    status: str = ""
    message: str = ""
    details: str = ""
    mistake: str = ""  # the name of a known one
    picture: str = ""  # a PNG, in base 64
    code: str = ""
    borrowed: str = ""  # the kit's function that did the work


@dataclass
class Row:
    student: str
    answers: dict[str, Answer]
    notes: list[str] = field(default_factory=list)
    page: str = ""  # the name of their feedback page
    id: str = ""
    number: int = 0  # in a tournament
    level: int | None = None  # that their player reached, if the project was marked
    written: dict[str, str] = field(default_factory=dict)  # their answer to each question
    points: float | None = None  # None until they have been marked
    out_of: float = 0

    @property
    def score(self) -> int:
        """How many exercises are passed."""
        return sum(answer.status == "passed" for answer in self.answers.values())

    def earned(self) -> list[str]:
        """The exercises that get their points."""
        return [n for n, one in self.answers.items() if one.status == "passed" and not one.borrowed]

    def remarks(self) -> str:
        borrowing = [
            f"`{name}` calls the kit's `{answer.borrowed}`, and earns no points."
            for name, answer in self.answers.items()
            if answer.borrowed
        ]
        return printable(" ".join([*self.notes, *borrowing]))

    def figures(self) -> list[object]:
        """The score, points, out_of and level. They are blank for a student who is not marked."""
        if self.points is None:
            return ["", "", rounded(self.out_of), ""]
        level = "" if self.level is None else self.level
        return [self.score, rounded(self.points), rounded(self.out_of), level]


def rounded(points: float) -> float:
    return int(points) if points == int(points) else round(points, 2)


@dataclass(frozen=True, repr=False)
class Marks:
    """The marks of a class, which display themselves as a table."""

    game: str
    rows: list[Row]
    interrupted: bool = False

    def table(self) -> DataTable:
        rows = []
        for row in self.rows:
            score, *rest = row.figures()
            statuses = [answer.status for answer in row.answers.values()]
            rows.append([printable(row.student), *statuses, score, row.remarks(), row.id, *rest])
        names = list(self.rows[0].answers) if self.rows else []
        header = ["student", *names, "score", "notes", "id", "points", "out_of", "level"]
        return DataTable(header, rows)

    def to_csv(self, file: str | Path) -> None:
        write_csv(self.table(), Path(file))

    def mistakes(self) -> DataTable:
        """The exercises that most students failed come first, each with its commonest mistakes."""
        failures = [
            (name, answer.mistake, answer.message.replace("`", ""))
            for row in self.rows
            for name, answer in row.answers.items()
            if answer.status == "failed"
        ]
        failed = [name for name, _ in Counter(name for name, *_ in failures).most_common()]
        rows = [(count, *failure) for failure, count in Counter(failures).most_common()]
        rows.sort(key=lambda row: failed.index(row[1]))
        return DataTable(["Students", "Exercise", "Mistake", "What they were told"], rows)

    def __repr__(self) -> str:
        rows = []
        for row in self.rows:
            signs = " ".join(SIGNS[answer.status] for answer in row.answers.values())
            rows.append([printable(row.student), signs, *row.figures()[1:]])
        notes = [f"{printable(row.student)}: {row.remarks()}" for row in self.rows if row.remarks()]
        header = ["Student", "Exercises", "Points", "Out of", "Level"]
        return repr(DataTable(header, rows, "\n".join(notes)))

    def _repr_html_(self) -> str:
        return self.table()._repr_html_()


@dataclass(frozen=True)
class Line:
    question: str
    student: str
    id: str
    answer: str
    points: str = ""  # as the teacher typed them
    out_of: str = "1"
    comment: str = ""

    @property
    def maximum(self) -> float:
        return number_in(self.out_of or "1")

    def is_of(self, row: Row) -> bool:
        """Is this their line? A spreadsheet may have dropped zeros, or a roster renamed them."""
        if self.id and row.id:
            return self.id.lstrip("0") == row.id.lstrip("0") or self.student == row.student
        return self.student == row.student


COLUMNS = [column.name for column in fields(Line)]


class WrittenAnswers:
    """A question counts once the teacher has given points for any answer to it."""

    def __init__(self, file: Path) -> None:
        self.file, self.lines = file, read_lines(file) if file.exists() else []

    def worth(self, question: str) -> float:
        lines = [line for line in self.lines if line.question == question]
        is_marked = any(line.points for line in lines)
        return max(line.maximum for line in lines) if is_marked else 0

    def line_for(self, row: Row, question: str) -> Line:
        theirs = (line for line in self.lines if line.question == question and line.is_of(row))
        return next(theirs, Line(question, row.student, row.id, ""))

    def count(self, row: Row, questions: list[str]) -> None:
        """Add the points for these questions to `row`."""
        for question in filter(self.worth, questions):
            line, answer = self.line_for(row, question), row.written.get(question, "")
            row.out_of += self.worth(question)
            title = question.replace("*", "")[:40]
            if line.points and row.points is not None:
                row.points += number_in(line.points)
                if answer.split() != line.answer.split():
                    row.notes.append(f'The answer to "{title}…" has changed since it was marked.')
            elif answer:
                row.notes.append(f'The answer to "{title}…" has no points yet.')

    def save(self, rows: list[Row]) -> None:
        """Lines of students and questions that are not in this run stay as they are."""
        lines = list(self.lines)
        for row in rows:
            for question, answer in row.written.items():
                old = self.line_for(row, question)
                new = replace(old, student=row.student, id=row.id, answer=answer)
                lines = [line for line in lines if line is not old] + [new]
        order = list(dict.fromkeys(line.question for line in [*self.lines, *lines]))
        lines.sort(key=lambda line: (order.index(line.question), line.student.casefold()))
        if lines:
            write_csv(DataTable(COLUMNS, list(map(astuple, lines))), self.file)


def read_lines(file: Path) -> list[Line]:
    rows = read_csv(file).rows
    top = next((n for n, row in enumerate(rows) if {*COLUMNS} <= {*titles(row)}), None)
    if top is None:
        problem = f"Its header must have {', '.join(COLUMNS)}. Put that back, or rename the file."
        raise FormatError(problem, 1, file=str(file))
    lines = []
    for number, row in enumerate(rows[top + 1 :], top + 2):
        cells = dict(zip(titles(rows[top]), (undefused(cell.strip()) for cell in row)))
        if not cells["question"] or not cells["student"]:
            continue  # such as a row of totals
        lines.append(line := Line(*(cells[column] for column in COLUMNS)))
        if not (0 <= number_in(line.points or "0") < math.inf and line.maximum >= 0):
            problem = f"{line.points!r} out of {line.out_of!r} is no mark. Type two numbers."
            raise FormatError(f"Row {number}: {problem}", file=str(file))
    for line in filter(lambda line: line.points, lines):
        most = max(one.maximum for one in lines if one.question == line.question)
        if number_in(line.points) > most:
            problem = f"{line.student} has {line.points} points for a question out of {most:g}."
            raise FormatError(f"{problem} Lower them, or raise its out_of.", file=str(file))
    return lines


def titles(row: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in row]
