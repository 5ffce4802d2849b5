"""A class's marks: for each student a row, and for the teacher the commonest mistakes."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from gamekit.teach.data_table import DataTable
from gamekit.teacher.tables import printable, write_csv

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
    fingerprint: str = ""  # of a long answer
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
            return ["", "", figure(self.out_of), ""]
        level = "" if self.level is None else self.level
        return [self.score, figure(self.points), figure(self.out_of), level]


def figure(points: float) -> float:
    return int(points) if points == int(points) else round(points, 2)


@dataclass(frozen=True, repr=False)
class Marks:
    """They display themselves as a table."""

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
        rows = [
            [
                printable(r.student),
                " ".join(SIGNS[a.status] for a in r.answers.values()),
                *r.figures()[1:],
            ]
            for r in self.rows
        ]
        notes = [f"{printable(row.student)}: {row.remarks()}" for row in self.rows if row.remarks()]
        header = ["Student", "Exercises", "Points", "Out of", "Level"]
        return repr(DataTable(header, rows, "\n".join(notes)))

    def _repr_html_(self) -> str:
        return self.table()._repr_html_()
