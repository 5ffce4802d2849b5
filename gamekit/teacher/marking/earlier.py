"""Taking a folder that an earlier release marked into the record, with its points and comments.

That release kept no notebooks. So each row of a marks.csv becomes a hand-in with fixed results.
"""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gamekit.game import FormatError
from gamekit.teacher.marking.record import Record
from gamekit.teacher.marking.syllabus import Syllabus
from gamekit.teacher.submissions.hand_ins import HandIn
from gamekit.teacher.submissions.sites import Site
from gamekit.teacher.tables import number_in, read_sheet, undefused
from gamekit.teacher.tasks import by_wording
from gamekit.text.files import digest, naming, read_bytes

KEPT = "before_the_record"  # a copy of the folder as it was
TITLES = ("question", "student", "id", "answer", "points", "out_of", "comment")
BY_HAND = "Typed in marks.csv."
Cells = dict[str, str]


def marked_parts(home: Path) -> dict[int, Path]:
    folders = {0: home} | {int(f.name[5:]): f for f in home.glob("part_*") if f.name[5:].isdigit()}
    return {part: folder for part, folder in folders.items() if (folder / "marks.csv").exists()}


def take_in(home: Path, syllabus: Syllabus, record: Record) -> None:
    """Add the lesson's folder to the record, if it has marks. The caller commits."""
    if not (parts := marked_parts(home)) and not (home / "answers.csv").exists():
        return
    keep_a_copy(home, record)
    lines = list(rows_in(home / "answers.csv", "question"))
    rows = [(n, row) for n in parts for row in rows_in(parts[n] / "marks.csv", "student")]
    # A run held only the files that it was given, so some answers' students may have no row.
    marked = [row for _, row in rows if row.get("score")]
    others = {person_in(line) for line in lines if not any(is_same(line, row) for row in marked)}
    rows += [(min(parts, default=0), {"student": name, "id": id}) for name, id in sorted(others)]
    record.put("people", syllabus.name, sorted({person_in(row) for _, row in rows}))
    maximums = maximums_in(lines)
    for part, row in rows:
        theirs = [line for line in lines if is_same(line, row)]
        if row.get("score") or (theirs and "score" not in row):
            reading = reading_in(row, theirs, part, syllabus) | {"maximums": maximums}
            add_hand_in(row, part, reading, syllabus, record)
        if part in parts and is_changed_by_hand(row, parts[part]):
            override = {"student": row.get("id") or row["student"], "lesson": syllabus.name}
            mark = {"part": part or None, "points": number_in(row["points"]), "reason": BY_HAND}
            record.put("term", "overrides", [*record.get("term", "overrides", []), override | mark])
    syllabus.parts = sorted(parts) or [0]
    syllabus.with_project = any(row.get("level") for _, row in rows) or 0 not in parts
    print(f"The earlier marks of {syllabus.name} are in the record. {home / KEPT} has their files.")


def keep_a_copy(home: Path, record: Record) -> None:
    if not (home / KEPT).exists():
        draft, ignored = home.with_name(f".{home.name}"), shutil.ignore_patterns("earlier")
        shutil.copytree(home, draft, ignore=ignored, dirs_exist_ok=True)
        draft.rename(home / KEPT)
    for file in (home / KEPT).rglob("*.csv"):  # so the originals may be replaced
        record.put("made", digest(file.read_bytes()), True)


def add_hand_in(row: Cells, part: int, reading: object, syllabus: Syllabus, record: Record) -> None:
    (name, id), file = person_in(row), f"{KEPT}/{syllabus.title(part)}/{row['student']}"
    site = Site("marks.csv", id, name, "", name)
    one = HandIn(syllabus.name, file, site, "notebook", name, content=f"earlier {file}")
    record.add([one], part)
    record.put(f"result {syllabus.name}", one.work, result_in(row, syllabus))
    record.put(f"reading {syllabus.name}", one.work, reading)


def is_same(line: Cells, row: Cells) -> bool:
    """A spreadsheet may have dropped an id's zeros, or a roster renamed the student."""
    (name, id), (other, its) = person_in(line), person_in(row)
    return id.lstrip("0") == its.lstrip("0") if id and its else name == other


def rows_in(file: Path, title: str) -> Iterator[Cells]:
    """The rows below the header. One with no student, such as a row of totals, is left out."""
    if not file.exists():
        return
    with naming(file):
        rows = [
            [undefused(cell.strip()) for cell in row] for row in read_sheet(read_bytes(file)).rows
        ]
        top = next((n for n, row in enumerate(rows) if title in map(str.lower, row)), None)
        if top is None:
            raise FormatError(f"Its header has no column {title!r}. Put that back.", 1)
    header = [name.lower() if name.lower() in TITLES else name for name in rows[top]]
    yield from (
        cells for row in rows[top + 1 :] if (cells := dict(zip(header, row))).get("student")
    )


def person_in(row: Cells) -> tuple[str, str]:
    id = row.get("id", "")
    return row["student"].removesuffix(f" #{id}"), id


def maximums_in(lines: list[Cells]) -> dict[str, float]:
    """A question was out of the highest out_of in its rows."""
    found: dict[str, float] = {}
    for line in lines:
        task = by_wording(line["question"])
        found[task] = max(found.get(task, 0), number_in(line.get("out_of") or "1"))
    return found


def result_in(row: Cells, syllabus: Syllabus) -> dict[str, Any]:
    borrowed = dict(re.findall(r"`(\w+)` calls the kit's `(\w+)`", row.get("notes", "")))
    told = "Your earlier feedback page has the details."
    answers = {
        name: {"status": row[name], "message": told, "borrowed": borrowed.get(name, "")}
        for name in syllabus.exercises
        if row.get(name) in ("passed", "failed")
    }
    level = int(number_in(row.get("level") or "0"))
    return {
        "answers": answers,
        "level": level,
        "player": "",
        "level_lines": [],
        "game": None,
        "notes": [],
    }


def reading_in(row: Cells, lines: list[Cells], part: int, syllabus: Syllabus) -> dict[str, Any]:
    names = [
        name for name in syllabus.exercises if row.get(name) in ("passed", "failed", "untried")
    ]
    names += ["player"] if row.get("level") else []
    todays = {by_wording(text): syllabus.sets[task] for task, text in syllabus.wordings.items()}
    by_task = {by_wording(line["question"]): line for line in lines}
    sets = {name: part or syllabus.sets.get(name, 0) for name in names}
    return {
        "sets": sets | {task: todays.get(task, part) for task in by_task},
        "wordings": {task: line["question"] for task, line in by_task.items()},
        "answers": {task: line["answer"] for task, line in by_task.items() if line["answer"]},
        "judgements": {
            task: [as_typed(line["points"]), line["comment"]]
            for task, line in by_task.items()
            if line["points"] or line["comment"]
        },
    }


def as_typed(points: str) -> object:
    """Text that is no number goes into the workbook as it is, and is named by its cell there."""
    return number_in(points) if number_in(points) >= 0 else points or None


def is_changed_by_hand(row: Cells, folder: Path) -> bool:
    """Do its points differ from those that the kit wrote on the student's page?"""
    if not number_in(row.get("points", "")) >= 0:
        return False
    name = re.sub(r"[^\w-]+", "_", row["student"])[:50]
    pages = [page for page in folder.glob("feedback/*.html") if page.stem.partition("_")[2] == name]
    said = [
        p for page in pages for p in re.findall(r"Points: ([\d.]+) out of", page.read_text("utf-8"))
    ]
    return number_in(row["points"]) not in map(float, said) if said else not row.get("score")
