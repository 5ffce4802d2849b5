"""A class's marks: for each student a row, and for the teacher the commonest mistakes."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from gamekit.picture.markup import DataTable
from gamekit.submissions.games import GAMES
from gamekit.teach.exercise import Exercise
from gamekit.text.tables import printable, write_csv

SIGNS = {"passed": "✓", "failed": "✗", "untried": "○"}


@dataclass(frozen=True)
class Answer:
    """What became of one exercise."""

    status: str = "untried"
    message: str = ""
    details: str = ""
    mistake: str = ""  # the name of a known one
    picture: str = ""  # a PNG, in base 64
    code: str = ""
    fingerprint: str = ""  # of a long answer
    note: str = ""


@dataclass
class Row:
    student: str
    answers: dict[str, Answer]
    notes: list[str] = field(default_factory=list)
    page: str = ""  # the name of their feedback page

    @property
    def score(self) -> int:
        """How many exercises are passed."""
        return sum(answer.status == "passed" for answer in self.answers.values())

    def remarks(self) -> str:
        notes = [*self.notes, *(answer.note for answer in self.answers.values())]
        return printable(" ".join(dict.fromkeys(filter(None, notes))))


@dataclass(frozen=True, repr=False)
class Marks:
    """They display themselves as a table."""

    game: str
    rows: list[Row]
    interrupted: bool = False

    @property
    def exercises(self) -> list[Exercise]:
        return list(GAMES[self.game].exercises.ALL)

    def table(self) -> DataTable:
        names = [exercise.name for exercise in self.exercises]
        rows = [
            [printable(r.student), *(r.answers[n].status for n in names), r.score, r.remarks()]
            for r in self.rows
        ]
        return DataTable(["student", *names, "score", "notes"], rows)

    def to_csv(self, file: str | Path) -> None:
        write_csv(self.table(), Path(file))

    def mistakes(self) -> DataTable:
        """The known mistakes that were made, the commonest first."""
        counts = Counter(
            (name, answer.mistake, answer.message.replace("`", ""))
            for row in self.rows
            for name, answer in row.answers.items()
            if answer.mistake
        )
        rows = [(count, *mistake) for mistake, count in counts.most_common()]
        return DataTable(["Students", "Exercise", "Mistake", "What they were told"], rows)

    def in_brief(self) -> DataTable:
        rows = [
            [printable(r.student), " ".join(SIGNS[a.status] for a in r.answers.values()), r.score]
            for r in self.rows
        ]
        notes = [f"{printable(row.student)}: {row.remarks()}" for row in self.rows if row.remarks()]
        return DataTable(["Student", "Exercises", "Score"], rows, "\n".join(notes))

    def __repr__(self) -> str:
        return repr(self.in_brief())

    def _repr_html_(self) -> str:
        return self.table()._repr_html_()
