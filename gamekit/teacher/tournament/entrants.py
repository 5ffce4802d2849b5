"""Who enters a tournament, and with which file. It knows whose a file is just as marking does."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from gamekit.teach import Lesson
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.marking import record, term
from gamekit.teacher.marking.totals import entered, listed
from gamekit.teacher.marking.workbook import Workbook
from gamekit.teacher.submissions.hand_ins import HandIn, hand_ins_in
from gamekit.teacher.submissions.roster import Roster, read_roster
from gamekit.teacher.submissions.students import Register
from gamekit.text.files import digest, read_bytes


class Entrant(NamedTuple):
    number: int
    name: str
    file: HandIn | None
    note: str
    content: Callable[[str], bytes]  # of a file, by its digest


class Known(NamedTuple):
    """What marking has found out so far."""

    rosters: list[Roster]
    hand_ins: list[HandIn]
    told: dict[str, str]
    numbers: dict[str, int]
    results: dict[str, Any]


def known_in(folder: Path, lesson: Lesson) -> Known:
    if not (folder / record.FILE).exists():
        return Known([], [], {}, {}, {})
    told = term.told_in(term.files_tab(Workbook(folder / term.FILE)))
    with record.open_record(folder) as kept:
        numbers, results = kept.get("term", "numbers", {}), kept.all(f"result {lesson.name}")
        return Known([*kept.rosters().values()], kept.hand_ins(), told, numbers, results)


def entrants(
    sources: list[Path], lesson: Lesson, roster: str | Path | None, marks: Path
) -> list[Entrant]:
    contents: dict[str, bytes] = {}

    def keep(content: bytes) -> str:
        contents[key := digest(content)] = content
        return key

    known = known_in(marks.expanduser(), lesson)
    given = set(record.known_first(hand_ins_in(sources, Assignment(lesson), keep), known.hand_ins))
    if all(one.kind == "other" for one in given):
        raise FileNotFoundError(
            f"There is no .py file or {lesson.name} notebook in "
            f"{', '.join(map(str, sources))}. Put the students' files there."
        )
    if roster:
        known.rosters.append(read_roster(read_bytes(Path(roster).expanduser()), str(roster)))
    register = Register(known.rosters, given.union(known.hand_ins), known.told)
    register.give_numbers(known.numbers)
    found: dict[object, Entrant] = {}
    for student in sorted(register.students, key=lambda student: student.number):
        files = [one for one in student.hand_ins if one in given]
        file, name = entered(files, known.results), student.name
        if file in found:  # a pair enters once
            found[file] = found[file]._replace(name=f"{found[file].name} and {name}")
        elif files or student.rows:
            if file and file.kind == "script" and student.is_unclaimed:
                name = str(file.path)
            note = note_on(files, file, register, has_doubts=bool(given & register.doubts.keys()))
            found[file or student] = Entrant(student.number, name, file, note, contents.__getitem__)
    return list(found.values())


def note_on(files: list[HandIn], file: HandIn | None, register: Register, has_doubts: bool) -> str:
    if not files:
        return "No file is known to be theirs." if has_doubts else "Nothing was handed in."
    if not file:
        problems = " ".join(one.problem for one in files).strip()
        return problems or f"No {files[0].lesson} notebook is among: {listed(files)}."
    others = [one for one in files if one.has_player and one is not file]
    choice = f"{file.file} plays, and not {listed(others)}." if others else ""
    return f"{choice} {register.doubts.get(file, '')}".strip()
