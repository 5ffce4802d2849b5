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
from gamekit.teacher.submissions.sites import Site, spellings, stem_of, version_of, words_of
from gamekit.teacher.submissions.roster import NOBODY, Person, Roster
from gamekit.teacher.submissions.uploads import Kind, Submission, submissions_in, uploads
from gamekit.teacher.tables import printable
from gamekit.text.files import MEGABYTE, write_whole

TOGETHER = 60  # seconds: copying a folder scatters its files' times by this much
COULD_BE_WORK = re.compile(r"\.(py|ipynb|html?|pdf|docx?|zip|rar|7z)$", re.IGNORECASE)


@dataclass(eq=False)
class Student:
    files: list[Submission] = field(default_factory=list)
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

    def best(self, scripts: bool = False) -> Submission | None:
        """The file that counts: the latest of the highest kind."""
        usable = [w for w in self.files if w.kind >= Kind.UNTOUCHED and not w.is_script]
        if scripts:
            usable += [w for w in self.files if w.is_script and w.kind != Kind.OTHER_LESSON]
        top = max((file.kind for file in usable), default=None)
        return latest([file for file in usable if file.kind == top]) if usable else None

    def move_into(self, folder: Path, file: Submission, handed_out: dict[str, Path]) -> Path:
        """Copy `file` and the files beside it into `folder`, and say where it is."""
        home = file.path[: file.path.rfind("/") + 1]
        readers = {place: path.read_bytes for place, path in handed_out.items()}
        for one in self.files:
            is_small = one.upload.size < 10 * MEGABYTE
            if one.path.startswith(home) and is_small and ".ipynb" not in one.path:
                readers[one.path.removeprefix(home)] = one.upload.read
        for place, read in readers.items():
            with suppress(OSError, ValueError):  # such as a name too long for this computer
                if (folder / place).resolve().is_relative_to(folder.resolve()):
                    (folder / place).parent.mkdir(parents=True, exist_ok=True)
                    write_whole(folder / place, read())
        copy = folder / ("handed_in.py" if file.is_script else "handed_in.ipynb")
        write_whole(copy, file.upload.text().encode())  # so that no worker has to decode it
        return copy


def latest(files: list[Submission]) -> Submission:
    newest = max(file.upload.time for file in files)

    def lateness(file: Submission) -> tuple[object, ...]:
        upload, order = file.upload, file.site.order if file.site else "~"
        roughly = min(upload.time, newest - TOGETHER)
        return upload.source, order, roughly, version_of(upload.path), upload.time

    return max(files, key=lateness)


def find_students(
    sources: Sequence[Path], assignment: Assignment, roster: Roster = NOBODY
) -> tuple[list[Student], list[str]]:
    """The students, and the paths of the files that are nobody's."""
    files = submissions_in(uploads(sources), assignment, roster)
    students: list[Student] = []
    files.sort(key=lambda file: (not file.site, -file.kind))
    unknown = [file for file in files if not place_by_facts(file, students, roster)]
    unknown.sort(key=lambda file: -file.kind)
    strays = [file.upload.path for file in unknown if not place_by_path(file, students)]
    students.sort(key=lambda student: min(file.upload.path.casefold() for file in student.files))
    present = [student.person for student in students]
    students += [Student(person=person) for person in roster.people if person not in present]
    for number, student in enumerate(students, 1):
        student.number, student.notes = number, notes_on(student, assignment, roster)
    give_names(students)
    return sorted(students, key=lambda student: student.name.casefold()), strays


def report_strays(strays: list[str]) -> None:
    if strays:
        print(f"Left out, as they are no student's work: {printable(', '.join(strays))}")


def on_roster(file: Submission, roster: Roster) -> Person | None:
    if site := file.site:
        by_id, by_name = roster.with_id(site.id), roster.named_in(site.name)
        return (by_id or by_name) if roster.site == site.kind else (by_name or by_id)
    clues = [file.name if file.kind > Kind.OTHER_FILE else "", *file.folders[::-1], file.typed]
    if file.kind == Kind.OTHER_FILE:
        clues.append(file.name)
    return next(filter(None, map(roster.named_in, clues)), None)


def place_by_facts(file: Submission, students: list[Student], roster: Roster) -> bool:
    site, person = file.site, on_roster(file, roster)
    if site:
        same = [s for s in students if s.site and s.site.student == site.student]
    elif person:
        same = [student for student in students if student.person == person]
    elif file.typed:
        same = [s for s in students if spellings(file.typed) & spellings(s.known_name)]
    else:
        return False
    if len(same) != 1:
        is_free = all(student.person != person for student in students)
        students.append(Student(site=site, person=person if is_free else None))
        same = students[-1:]
    same[0].files.append(file)
    same[0].typed = same[0].typed or file.typed
    return True


def place_by_path(file: Submission, students: list[Student]) -> bool:
    """Give a file to a student by its name or its folder. Return False if it is nobody's."""
    if file.kind < Kind.UNTOUCHED or file.is_script:
        users = [s for s in students if any(is_used_by(file, other) for other in s.files)]
        for student in users:
            student.files.append(file)
        if users:
            return True
    same = [student for student in students if has_name(student, file)]
    if len(same) != 1 and file.kind < Kind.SCRATCH:
        same = folder_owner(file, students)
    is_someones = file.folders or (file.name and COULD_BE_WORK.search(file.path))
    if len(same) == 1:
        same[0].files.append(file)
    elif (
        file.kind >= Kind.UNREADABLE
        or (file.kind == Kind.OTHER_LESSON and file.name)
        or (is_someones and (COULD_BE_WORK.search(file.path) or not near(file, students)))
    ):
        students.append(Student([file]))
    else:
        return False
    return True


def is_used_by(file: Submission, code: Submission) -> bool:
    home = code.upload.parts[:-1]
    is_beside = file.upload.parts[: len(home)] == home and file.upload.source == code.upload.source
    return is_beside and not code.site and file.stem in code.mentions - {code.stem, "player"}


def has_name(student: Student, file: Submission) -> bool:
    """Does the file carry their name? The same name in another class is another student's."""

    def is_namesake(other: Submission) -> bool:
        is_same_class = other.folders == file.folders or not (other.folders and file.folders)
        return is_same_class and other.name.casefold() == file.name.casefold()

    by_facts = spellings(file.name) & spellings(student.known_name)
    return bool(file.name and (by_facts or any(map(is_namesake, student.files))))


def near(file: Submission, students: list[Student]) -> list[Student]:
    """The students who have a file in the nearest folder around `file` that holds any."""
    for depth in range(len(file.folders), 0, -1) if file.folders else [0]:
        folder = file.folders[:depth]
        if found := [s for s in students if s.files[0].folders == folder]:
            return found
    return []


def folder_owner(file: Submission, students: list[Student]) -> list[Student]:
    """A file with no work in it goes to its folder's only student, unless it names another."""
    neighbors = near(file, students)
    if len(neighbors) != 1:
        return []
    main = neighbors[0].files[0]
    is_own_folder = bool(main.folders) and not main.name
    if file.kind == Kind.OTHER_FILE or file.is_script:
        is_theirs = is_own_folder or (file.folders == main.folders and not file.name)
    else:
        has_work = main.kind >= Kind.SCRATCH or file.kind == Kind.OTHER_LESSON
        is_theirs = has_work and file.folders == main.folders and not file.name
    return neighbors if is_theirs else []


def notes_on(student: Student, assignment: Assignment, roster: Roster) -> list[str]:
    if not student.files:
        return ["Nothing was handed in."]
    notes = [file.problem for file in student.files if file.problem]
    notebooks = [w for w in student.files if w.kind >= Kind.UNTOUCHED and not w.is_script]
    if not notebooks and not notes:
        notes.append(f"No {assignment.lesson.name} notebook is among: {listed(student.files)}.")
    if len(notebooks) > 1 and (best := student.best()):
        why = "the latest" if best is latest(notebooks) else "the latest lesson with work in it"
        rest = listed(file for file in notebooks if file is not best)
        notes.append(
            f"Of {len(notebooks)} files, {why} counts: {best.upload.path}. Not used: {rest}."
        )
    for file in notebooks:
        clue = file.typed if student.site or student.person else file.name
        if clue and student.known_name and not could_be(clue, student):
            where = "is signed" if clue == file.typed else "is named after"
            notes.append(f"The facts disagree: {file.upload.path} {where} {clue}.")
    if roster.people and not student.person:
        notes.append("Not found on the roster.")
    return notes


def could_be(name: str, student: Student) -> bool:
    """Does `name` share a word with the student's name or id, as "Mei" does with "limei"?"""
    known = "".join(words_of(f"{student.known_name} {student.id}"))
    return any(word in known for word in words_of(name))


def listed(files: Iterable[Submission], most: int = 4) -> str:
    paths = [file.upload.path for file in files]
    return ", ".join(paths[:most]) + (f" and {len(paths) - most} more" if len(paths) > most else "")


def give_names(students: list[Student]) -> None:
    """Give each student the first of their possible names that nobody else has."""
    options = {student: possible_names(student, students) for student in students}
    taken = Counter(name for names in options.values() for name in {n.casefold() for n in names})
    for student, names in options.items():
        last_resort = f"{names[0]} (student {student.number})"
        student.name = next((name for name in names if taken[name.casefold()] == 1), last_resort)


def possible_names(student: Student, students: list[Student]) -> list[str]:
    if name := student.known_name:
        return [name, f"{name} #{student.id}"] if student.id else [name]
    file = student.files[0]
    whole = "/".join([*file.upload.parts[:-1], stem_of(file.upload.parts[-1])])
    folder = file.folders[-1] if file.folders and near(file, students) == [student] else ""
    if file.name and not (folder and not any(map(str.isdigit, folder))):  # 9A is a class
        return [file.name, "/".join([*file.folders, file.name]), whole]
    if file.name and file.upload.parts[-2] == folder and file.kind >= Kind.UNTOUCHED:
        return [folder if file.name in folder else f"{folder}/{file.name}", whole]
    return [folder, "/".join(file.folders), whole] if folder else [whole]
