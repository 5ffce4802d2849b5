"""A class's marks for one lesson, or for one part of it."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from gamekit.teach.data_table import DataTable
from gamekit.teacher.tables import as_csv, printable, write_keeping
from gamekit.teacher.tasks import OWN_GAME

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

    def merit(self) -> int:
        """A key for an exercise's best check. A pass with the kit's code ranks below a failure."""
        return 1 if self.borrowed else {"untried": 0, "failed": 2, "passed": 3}[self.status]


@dataclass(frozen=True)
class Written:
    """What one student wrote for one question."""

    task: str
    wording: str
    answers: list[str]  # each version
    points: float | None
    out_of: float | None  # None until some answer to the question has points
    comment: str
    is_changed: bool  # has one version points, and another none?

    @property
    def is_game(self) -> bool:
        return self.wording == OWN_GAME

    def remark(self) -> str:
        answer = f'The answer to "{self.wording.replace("*", "")[:40]}…"'
        if self.is_changed:
            return f"{answer} has changed since it was marked."
        is_waiting = self.answers and self.points is None and self.out_of is not None
        return f"{answer} has no points yet." if is_waiting else ""


@dataclass
class Row:
    student: str
    answers: dict[str, Answer]
    notes: list[str] = field(default_factory=list)
    page: str = ""  # the name of their feedback page
    id: str = ""
    level: int | None = None  # that their player reached, if the project was marked
    level_lines: list[str] = field(default_factory=list)  # each level, with their figures
    player: str = ""  # its code
    game: Answer | None = None  # of their own
    written: list[Written] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)  # for the teacher's overrides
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
        written = filter(None, map(Written.remark, self.written))
        return printable(" ".join([*self.notes, *borrowing, *written, *self.reasons]))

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
        write_keeping(Path(file), as_csv(self.table()))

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
