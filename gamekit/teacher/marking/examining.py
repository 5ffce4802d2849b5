"""Reading and running the hand-ins that are new, or whose lesson has changed since."""

import json
import secrets
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from gamekit.teacher.assignment import Assignment
from gamekit.teacher.catalog import reference_to
from gamekit.teacher.marking import examiner, showcase
from gamekit.teacher.marking.record import Record
from gamekit.teacher.notebooks import Notebook, read_notebook
from gamekit.teacher.submissions.hand_ins import HandIn
from gamekit.teacher.submissions.workers import Lost, Pool
from gamekit.teacher.tables import OWN_OUTPUT
from gamekit.teacher.tasks import (
    is_question,
    question_cells,
    restored,
    task_of,
    tasks_in,
    written_in,
)
from gamekit.text.files import digest

SECONDS = 15  # of work, for one statement or one call that the guard cannot stop
MOST_WORKERS = 12  # for one notebook: each that is lost costs one step


def seed_for(folder: Path) -> int:
    """A secret seed for the project's unseen games. It is kept, so that marking again agrees."""
    file = folder / OWN_OUTPUT
    if not file.exists() or not file.read_text().isdigit():
        file.write_text(str(secrets.randbits(60)))
    return int(file.read_text())


@dataclass(frozen=True)
class Marker:
    assignment: Assignment
    record: Record
    pool: Pool
    seed: int
    with_project: bool

    def catch_up(self) -> None:
        name, record = self.assignment.lesson.name, self.record
        mine = (one for one in record.hand_ins() if one.lesson == name and one.kind == "notebook")
        works = {one.work: one for one in mine if not one.content.startswith("earlier")}
        readings, results = record.all(f"reading {name}"), record.all(f"result {name}")
        words, code = self.stamps()
        for work, one in works.items():
            if readings.get(work, {}).get("stamp") != words:
                notebook = restored(
                    read_notebook(record.content(one.content)), self.assignment.handout
                )
                record.put(f"reading {name}", work, self.read(notebook) | {"stamp": words})
        record.commit()

        def is_due(work: str) -> bool:
            result = results.get(work, {})
            return bool(result.get("stamp") != code or self.with_project > result["with_project"])

        def mark(one: HandIn) -> None:
            result = self.examine(one) | {"stamp": code, "with_project": self.with_project}
            if not self.pool.interrupted:  # which ends its worker, through no fault of its own
                record.put(f"result {name}", one.work, result)
                record.commit()

        if due := [one for work, one in works.items() if is_due(work)]:
            self.pool.map(mark, due, "are marked")

    def stamps(self) -> tuple[str, str]:
        """Signs of the lesson's words, and of all that can change what a notebook's code earns."""
        lesson, handout = self.assignment.lesson, self.assignment.handout
        files = sorted(
            {lesson.file, *lesson.files.values(), *(e.origin[0] for e in lesson.exercises)}
        )
        contents = [digest(file.read_bytes()) for file in files if file.is_file()]
        code = digest(json.dumps([version("gamekit-lessons"), handout.code, contents]))
        return digest(json.dumps([code, [(c.id, c.source, c.tags) for c in handout.cells]])), code

    def read(self, notebook: Notebook) -> dict[str, Any]:
        """What a copy sets and what is written in it, with nothing run."""
        assignment, todays = self.assignment, self.assignment.sets
        wordings, answers = written_in(notebook, assignment.handout)
        for cell in (cell for cell in question_cells(assignment.handout) if cell.is_code):
            if code := showcase.own_game(notebook, assignment)[1]:
                answers[task_of(cell)] = code
        present = tasks_in(notebook, assignment.lesson)
        if notebook.sets:
            sets = notebook.sets
        elif assignment.is_other_version(notebook):
            sets = present if any(present.values()) else {t: todays.get(t, 0) for t in present}
        else:
            sets = todays
        absent = [task for task in sets if task not in present and not is_question(task)]
        return {
            "sets": sets,
            "wordings": {
                t: w for t, w in (assignment.handout.wordings | wordings).items() if t in sets
            },
            "answers": {task: answer for task, answer in answers.items() if task in sets},
            "notes": [f"This notebook does not have: {', '.join(absent)}."] if absent else [],
        }

    def examine(self, one: HandIn) -> dict[str, Any]:
        """Run the notebook in a worker. If a step ends the worker, start another that skips it."""
        result: dict[str, Any] = {
            "answers": {},
            "notes": [],
            "level": 0,
            "level_lines": [],
            "player": "",
            "game": None,
        }
        step, fatal = "", dict[str, str]()
        for _ in range(MOST_WORKERS):
            try:
                for message in self.messages(one, fatal):
                    step = message.get("step", step)
                    take(message, result)
                return result
            except Lost as reason:
                if not step:
                    raise OSError(
                        f"The marking could not start. {reason} Run: gamekit doctor"
                    ) from None
                if step in fatal:
                    break
                fatal[step] = str(reason)
        result["notes"].append(
            "Its code kept ending the marking, so some may be unmarked. Open it, and look."
        )
        return result

    def messages(self, one: HandIn, fatal: dict[str, str]) -> Iterator[Any]:
        lesson = self.assignment.lesson
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            file = one.move_into(Path(scratch), self.record.content, lesson)
            job = [reference_to(lesson), self.with_project, self.seed, fatal, str(file)]
            with self.pool.start(examiner.main, job, file.parent) as worker:
                while "finished" not in (message := worker.answer(SECONDS)):
                    yield message


def take(message: dict[str, Any], result: dict[str, Any]) -> None:
    if message.get("note") and message["note"] not in result["notes"]:
        result["notes"].append(message["note"])
    if "answer" in message:
        result["answers"][message["exercise"]] = message["answer"]
    result.update(
        (key, message[key]) for key in ("level", "level_lines", "player", "game") if key in message
    )
