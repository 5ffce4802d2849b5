"""The students in a pile of files.

Facts come first: a course site's id, the roster, and the name typed in a notebook. Paths come last.
In doubt, two files are two students, since a row too many is noticed and a lost one is not.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from gamekit.teacher.assignment import Assignment
from gamekit.teacher.submissions.paths import Site, spellings, stem_of, version_of, words_of
from gamekit.teacher.submissions.roster import NOBODY, Person, Roster
from gamekit.teacher.submissions.uploads import Kind, Work, uploads, works_in
from gamekit.teacher.tables import printable
from gamekit.text.files import MEGABYTE, write_whole

TOGETHER = 60  # seconds: copying a folder scatters its files' times by this much
COULD_BE_WORK = re.compile(r"\.(py|ipynb|html?|pdf|docx?|zip|rar|7z)$", re.IGNORECASE)


@dataclass(eq=False)
class Student:
    works: list[Work] = field(default_factory=list)
    site: Site | None = None
    person: Person | None = None  # on the roster
    typed: str = ""
    name: str = ""  # which no other student has
    number: int = 0  # in a tournament
    notes: list[str] = field(default_factory=list)

    @property
    def id(self) -> str:
        return (self.person and self.person.id) or (self.site.id if self.site else "")

    @property
    def known_name(self) -> str:
        """The name that the facts give, if they give one."""
        by_site = self.site and (self.site.name or self.typed or self.site.id)
        return self.person.name if self.person else by_site or self.typed

    def best(self, scripts: bool = False) -> Work | None:
        """The file that counts: the latest of the highest kind."""
        usable = [w for w in self.works if w.kind >= Kind.UNTOUCHED and not w.is_script]
        if scripts:
            usable += [w for w in self.works if w.is_script and w.kind != Kind.OTHER_LESSON]
        top = max((work.kind for work in usable), default=None)
        return latest([work for work in usable if work.kind == top]) if usable else None

    def move_into(self, folder: Path, work: Work, handed_out: dict[str, Path]) -> Path:
        """Copy `work` and the files beside it into `folder`, and say where it is."""
        home = work.path[: work.path.rfind("/") + 1]
        files = {place: file.read_bytes for place, file in handed_out.items()}
        for one in self.works:
            is_small = one.upload.size < 10 * MEGABYTE
            if one.path.startswith(home) and is_small and ".ipynb" not in one.path:
                files[one.path.removeprefix(home)] = one.upload.read
        for place, read in files.items():
            with suppress(OSError, ValueError):  # such as a name too long for this computer
                if (folder / place).resolve().is_relative_to(folder.resolve()):
                    (folder / place).parent.mkdir(parents=True, exist_ok=True)
                    write_whole(folder / place, read())
        copy = folder / ("handed_in.py" if work.is_script else "handed_in.ipynb")
        write_whole(copy, work.upload.text().encode())  # so that no worker has to decode it
        return copy


def latest(works: list[Work]) -> Work:
    newest = max(work.upload.time for work in works)

    def lateness(work: Work) -> tuple[object, ...]:
        upload, order = work.upload, work.site.order if work.site else "~"
        roughly = min(upload.time, newest - TOGETHER)
        return upload.source, order, roughly, version_of(upload.path), upload.time

    return max(works, key=lateness)


def find_students(
    sources: Sequence[Path], assignment: Assignment, roster: Roster = NOBODY
) -> tuple[list[Student], list[str]]:
    """The students, and the paths of the files that are nobody's."""
    works = works_in(uploads(sources), assignment, roster)
    students: list[Student] = []
    works.sort(key=lambda work: (not work.site, -work.kind))
    unknown = [work for work in works if not place_by_facts(work, students, roster)]
    unknown.sort(key=lambda work: -work.kind)
    strays = [work.upload.path for work in unknown if not place_by_path(work, students)]
    students.sort(key=lambda student: min(work.upload.path.casefold() for work in student.works))
    present = [student.person for student in students]
    students += [Student(person=person) for person in roster.people if person not in present]
    for number, student in enumerate(students, 1):
        student.number, student.notes = number, remarks(student, assignment, roster)
    give_names(students)
    return sorted(students, key=lambda student: student.name.casefold()), strays


def report_strays(strays: list[str]) -> None:
    if strays:
        print(f"Left out, as they are no student's work: {printable(', '.join(strays))}")


def on_roster(work: Work, roster: Roster) -> Person | None:
    if site := work.site:
        by_id, by_name = roster.with_id(site.id), roster.named_in(site.name)
        return (by_id or by_name) if roster.site == site.kind else (by_name or by_id)
    clues = [work.name if work.kind > Kind.OTHER_FILE else "", *work.folders[::-1], work.typed]
    if work.kind == Kind.OTHER_FILE:
        clues.append(work.name)
    return next(filter(None, map(roster.named_in, clues)), None)


def place_by_facts(work: Work, students: list[Student], roster: Roster) -> bool:
    site, person = work.site, on_roster(work, roster)
    if site:
        same = [s for s in students if s.site and s.site.student == site.student]
    elif person:
        same = [student for student in students if student.person == person]
    elif work.typed:
        same = [s for s in students if spellings(work.typed) & spellings(s.known_name)]
    else:
        return False
    if len(same) != 1:
        is_free = all(student.person != person for student in students)
        students.append(Student(site=site, person=person if is_free else None))
        same = students[-1:]
    same[0].works.append(work)
    same[0].typed = same[0].typed or work.typed
    return True


def place_by_path(work: Work, students: list[Student]) -> bool:
    """False if it is nobody's."""
    if work.kind < Kind.UNTOUCHED or work.is_script:
        users = [s for s in students if any(is_used_by(work, other) for other in s.works)]
        for student in users:
            student.works.append(work)
        if users:
            return True
    same = [student for student in students if has_name(student, work)]
    if len(same) != 1 and work.kind < Kind.SCRATCH:
        same = folder_owner(work, students)
    is_someones = work.folders or (work.name and COULD_BE_WORK.search(work.path))
    if len(same) == 1:
        same[0].works.append(work)
    elif (
        work.kind >= Kind.UNREADABLE
        or (work.kind == Kind.OTHER_LESSON and work.name)
        or (is_someones and (COULD_BE_WORK.search(work.path) or not near(work, students)))
    ):
        students.append(Student([work]))
    else:
        return False
    return True


def is_used_by(file: Work, code: Work) -> bool:
    home = code.upload.parts[:-1]
    is_beside = file.upload.parts[: len(home)] == home and file.upload.source == code.upload.source
    return is_beside and not code.site and file.stem in code.mentions - {code.stem, "player"}


def has_name(student: Student, work: Work) -> bool:
    """Does the file carry their name? The same name in another class is another student's."""

    def is_namesake(other: Work) -> bool:
        is_same_class = other.folders == work.folders or not (other.folders and work.folders)
        return is_same_class and other.name.casefold() == work.name.casefold()

    by_facts = spellings(work.name) & spellings(student.known_name)
    return bool(work.name and (by_facts or any(map(is_namesake, student.works))))


def near(work: Work, students: list[Student]) -> list[Student]:
    """Those with a file in the nearest folder round `work` that has any."""
    for depth in range(len(work.folders), 0, -1) if work.folders else [0]:
        folder = work.folders[:depth]
        if found := [s for s in students if s.works[0].folders == folder]:
            return found
    return []


def folder_owner(work: Work, students: list[Student]) -> list[Student]:
    """A file with no work in it goes to its folder's only student, unless it names another."""
    neighbors = near(work, students)
    if len(neighbors) != 1:
        return []
    main = neighbors[0].works[0]
    is_own_folder = bool(main.folders) and not main.name
    if work.kind == Kind.OTHER_FILE or work.is_script:
        is_theirs = is_own_folder or (work.folders == main.folders and not work.name)
    else:
        has_work = main.kind >= Kind.SCRATCH or work.kind == Kind.OTHER_LESSON
        is_theirs = has_work and work.folders == main.folders and not work.name
    return neighbors if is_theirs else []


def remarks(student: Student, assignment: Assignment, roster: Roster) -> list[str]:
    if not student.works:
        return ["Nothing was handed in."]
    notes = [work.problem for work in student.works if work.problem]
    notebooks = [w for w in student.works if w.kind >= Kind.UNTOUCHED and not w.is_script]
    if not notebooks and not notes:
        notes.append(f"No {assignment.lesson.name} notebook is among: {listed(student.works)}.")
    if len(notebooks) > 1 and (best := student.best()):
        why = "the latest" if best is latest(notebooks) else "the latest lesson with work in it"
        rest = listed(work for work in notebooks if work is not best)
        notes.append(
            f"Of {len(notebooks)} files, {why} counts: {best.upload.path}. Not used: {rest}."
        )
    for work in notebooks:
        clue = work.typed if student.site or student.person else work.name
        if clue and student.known_name and not could_be(clue, student):
            where = "is signed" if clue == work.typed else "is named after"
            notes.append(f"The facts disagree: {work.upload.path} {where} {clue}.")
    if roster.people and not student.person:
        notes.append("Not found on the roster.")
    return notes


def could_be(name: str, student: Student) -> bool:
    """Has it a word in common with their name or id, as "Mei" has with "limei"?"""
    known = "".join(words_of(f"{student.known_name} {student.id}"))
    return any(word in known for word in words_of(name))


def listed(works: Iterable[Work], most: int = 4) -> str:
    files = [work.upload.path for work in works]
    return ", ".join(files[:most]) + (f" and {len(files) - most} more" if len(files) > most else "")


def give_names(students: list[Student]) -> None:
    """Each gets the first of their possible names that nobody else has."""
    options = {student: possible_names(student, students) for student in students}
    taken = Counter(name for names in options.values() for name in {n.casefold() for n in names})
    for student, names in options.items():
        last_resort = f"{names[0]} (student {student.number})"
        student.name = next((name for name in names if taken[name.casefold()] == 1), last_resort)


def possible_names(student: Student, students: list[Student]) -> list[str]:
    if name := student.known_name:
        return [name, f"{name} #{student.id}"] if student.id else [name]
    work = student.works[0]
    whole = "/".join([*work.upload.parts[:-1], stem_of(work.upload.parts[-1])])
    folder = work.folders[-1] if work.folders and near(work, students) == [student] else ""
    if work.name and not (folder and not any(map(str.isdigit, folder))):  # 9A is a class
        return [work.name, "/".join([*work.folders, work.name]), whole]
    if work.name and work.upload.parts[-2] == folder and work.kind >= Kind.UNTOUCHED:
        return [folder if work.name in folder else f"{folder}/{work.name}", whole]
    return [folder, "/".join(work.folders), whole] if folder else [whole]
