"""Working out marks: from the record and from what the teacher has typed, and from nothing else."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from gamekit.teacher.marking.marks import Answer, Row, Written
from gamekit.teacher.marking.record import Record
from gamekit.teacher.marking.syllabus import Syllabus
from gamekit.teacher.submissions.hand_ins import HandIn
from gamekit.teacher.submissions.names import could_be
from gamekit.teacher.submissions.students import Register, Student
from gamekit.teacher.tasks import by_wording, is_question


class Judgement(NamedTuple):
    points: float | None
    comment: str


@dataclass
class Typed:
    """What the teacher has typed for one lesson."""

    maximums: dict[str, float] = field(default_factory=dict)  # of each question
    counting: set[str] = field(default_factory=set)  # the questions that have any points
    # By the student, the question, and the words of the answer.
    judgements: dict[tuple[Student, str, str], Judgement] = field(default_factory=dict)
    overrides: dict[tuple[Student, int], Judgement] = field(default_factory=dict)  # by part


def gist(answer: str) -> str:
    return " ".join(answer.split())


class Course:
    """One lesson's share of the term."""

    def __init__(self, syllabus: Syllabus, record: Record, register: Register) -> None:
        self.syllabus, self.register, self.typed = syllabus, register, Typed()
        self.readings = record.all(f"reading {syllabus.name}")
        self.results = record.all(f"result {syllabus.name}")
        self.hand_ins = {one.id: one for one in register.owners if one.lesson == syllabus.name}
        self.theirs: dict[Student, list[HandIn]] = defaultdict(list)
        for one in self.hand_ins.values():
            for student in register.owners[one]:
                self.theirs[student].append(one)
        self.has_doubts = any(one in register.doubts for one in self.hand_ins.values())
        # An earlier release knew a question by its wording. A copy that has both links the two.
        wordings = [syllabus.wordings, *(one["wordings"] for one in self.readings.values())]
        pairs = [(by_wording(text), task) for each in wordings for task, text in each.items()]
        self.links = {old: task for old, task in sorted(pairs) if task in syllabus.wordings}

    def task(self, name: str) -> str:
        return self.links.get(name, name)

    def reading(self, one: HandIn, aspect: str) -> dict[str, Any]:
        """A hand-in's "sets", "wordings" or "answers", by task."""
        found = self.readings.get(one.work, {}).get(aspect, {})
        return {self.task(name): value for name, value in found.items()}

    def students(self) -> list[Student]:
        return [s for s in self.register.students if s in self.theirs or self.is_expected(s)]

    def is_expected(self, student: Student) -> bool:
        is_overridden = any(
            (student, part) in self.typed.overrides for part in self.syllabus.every_part()
        )
        return is_overridden or not student.is_unclaimed

    def tasks(self, student: Student) -> dict[str, int]:
        """What their copies set between them, with the parts. With no copy, today's lesson."""
        todays, found = self.syllabus.sets, dict[str, int]()
        for one in sorted(self.theirs.get(student, []), key=lambda one: one.work):
            for task, part in self.reading(one, "sets").items():
                if task not in found or part == todays.get(task):
                    found[task] = part
        found = found or dict(todays)
        return {t: part for t, part in found.items() if is_question(t) or self.syllabus.has(t)}

    def row(self, student: Student, part: int) -> Row:
        """Their marks for one part, or with 0 for the whole lesson."""
        tasks = {task: at for task, at in self.tasks(student).items() if part in (0, at)}
        files = [one for one in self.theirs.get(student, []) if one.work in self.results]
        results = [self.results[work] for work in sorted({one.work for one in files})]
        row = Row(student.name, {}, id=student.id)
        for name in self.syllabus.exercises:
            given = [Answer(**one["answers"][name]) for one in results if name in one["answers"]]
            best = max(given, key=Answer.merit, default=Answer("untried"))
            row.answers[name] = best if name in tasks else Answer("not set")
        if "player" in tasks and results:
            best_play = max(results, key=lambda one: (one["level"], bool(one["player"])))
            row.level, row.player = best_play["level"], best_play["player"]
            row.level_lines = best_play["level_lines"]
        games = [Answer(**one["game"]) for one in results if one["game"]]
        row.written = [self.written(student, task) for task in tasks if is_question(task)]
        if any(one.is_game for one in row.written):
            row.game = max(games, key=Answer.merit, default=None)
        self.add_up(row, student, tasks, part)
        is_for_this = any(one.is_for(part) for one in files)
        is_tried = row.level or any(a.status in ("passed", "failed") for a in row.answers.values())
        if not (is_for_this or is_tried or any(one.answers for one in row.written)):
            row.answers, row.level = dict.fromkeys(row.answers, Answer()), None
            row.points = row.points if row.reasons else None
        if part and (whole := self.typed.overrides.get((student, 0))):
            row.notes.append(f"In the term's total, the whole lesson is set to {whole.points:g}.")
        row.notes = [*self.notes_on(student, part, row), *row.notes]
        return row

    def written(self, student: Student, task: str) -> Written:
        """Their best points, if they have given several answers to one question."""
        wording, answers = self.syllabus.wordings.get(task, ""), {}
        for one in self.theirs.get(student, []):
            wording = self.reading(one, "wordings").get(task, wording)
            if answer := self.reading(one, "answers").get(task):
                answers[gist(answer)] = answer
        judged = [
            self.typed.judgements.get((student, task, one), Judgement(None, ""))
            for one in ["", *answers]
        ]
        points = [one.points for one in judged if one.points is not None]
        return Written(
            task,
            wording,
            sorted(answers.values()),
            max(points, default=None),
            self.typed.maximums.get(task, 1) if task in self.typed.counting else None,
            " ".join(dict.fromkeys(one.comment for one in judged if one.comment)),
            is_changed=bool(points) and any(one.points is None for one in judged[1:]),
        )

    def add_up(self, row: Row, student: Student, tasks: dict[str, int], part: int) -> None:
        syllabus, earned = self.syllabus, dict[int, float].fromkeys(tasks.values(), 0.0)
        passed = row.earned()
        marks = {name: syllabus.points[name] * (name in passed) for name in row.answers}
        marks["player"] = (
            syllabus.points["player"] * (row.level or 0) / max(1, len(syllabus.levels))
        )
        marks |= {one.task: one.points or 0 for one in row.written}
        worth = syllabus.points | {one.task: one.out_of or 0 for one in row.written}
        for task, at in tasks.items():
            earned[at] += marks[task]
            row.out_of += worth[task]
        # An override of the whole lesson comes last, and replaces all that is before it.
        for at in [part] if part else sorted(syllabus.every_part(), reverse=True):
            if override := self.typed.overrides.get((student, at)):
                earned = (earned if at else {}) | {at: override.points or 0}
                which = f"the mark for part {at}" if at else "this mark"
                row.reasons.append(f"The teacher set {which}. {override.comment}".strip())
        row.points = sum(earned.values())

    def notes_on(self, student: Student, part: int, row: Row) -> list[str]:
        files = [one for one in self.theirs.get(student, []) if one.is_for(part)]
        notebooks = [one for one in files if one.kind == "notebook"]
        notes = [one.problem for one in files if one.problem]
        if not files and row.points is None:
            unsure = "No file is known to be theirs. In the workbook's Files, say whose each is."
            notes.append(unsure if self.has_doubts else "Nothing was handed in.")
        elif files and not notebooks and not notes:
            notes.append(f"No {self.syllabus.name} notebook is among: {listed(files)}.")
        if len(notebooks) > 1:
            notes.append(
                f"Of {len(notebooks)} files, each exercise takes its best: {listed(notebooks)}."
            )
        for one in notebooks:
            pending = ["Not marked: the marking was interrupted. Run it again."]
            notes += self.results.get(one.work, {"notes": pending})["notes"]
            notes += self.readings.get(one.work, {}).get("notes", [])
            if partners := [s.name for s in self.register.owners[one] if s is not student]:
                notes.append(f"With {' and '.join(partners)}.")
            elif (
                one.typed
                and not could_be(one.typed, f"{student.name} {student.id}")
                and one.key not in self.register.told
            ):
                notes.append(f"The facts disagree: {one.file} is signed {one.typed}.")
        notes += [self.register.doubts[one] for one in files if one in self.register.doubts]
        return list(dict.fromkeys(notes))

    def entry_number(self, student: Student) -> int:
        """Their number in a tournament, where a pair enters once."""
        file = entered(self.theirs.get(student, []), self.results)
        return min(one.number for one in self.register.owners[file]) if file else student.number

    def total(self, student: Student, rows: dict[int, Row]) -> tuple[float | None, float]:
        """The points and their maximum, given the row of each marked part. Nothing counts twice."""
        counted = [rows[0]] if 0 in rows else list(rows.values())
        points = [row.points for row in counted if row.points is not None]
        if override := self.typed.overrides.get((student, 0)):
            points = [override.points or 0]
        return sum(points) if points else None, sum(row.out_of for row in counted)


def entered(files: list[HandIn], results: dict[str, Any]) -> HandIn | None:
    """Of one student's files, the one that plays in a tournament: that with the best level."""

    def merit(one: HandIn) -> tuple[object, ...]:
        level = results.get(one.work, {}).get("level", 0)
        return one.has_player, level, one.kind == "notebook", one.has_work, one.file, one.work

    return max((one for one in files if one.kind != "other"), key=merit, default=None)


def listed(files: list[HandIn], most: int = 6) -> str:
    paths = list(dict.fromkeys(one.file for one in files))
    return ", ".join(paths[:most]) + (f" and {len(paths) - most} more" if len(paths) > most else "")
