"""What each handed-in file is, and what it says of its student."""

import re
from collections import defaultdict
from dataclasses import dataclass
from enum import IntEnum

from gamekit.game import FormatError
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.notebooks import read_notebook
from gamekit.teacher.submissions import paths
from gamekit.teacher.submissions.roster import Roster
from gamekit.teacher.submissions.uploads import Upload

# Of one student's files the one of the highest kind counts, however late the others are.
Kind = IntEnum("Kind", "OTHER_FILE OTHER_LESSON UNREADABLE UNTOUCHED SCRIPT SCRATCH WORKED")


@dataclass(eq=False)
class Work:
    upload: Upload
    site: paths.Site | None
    name: str  # that the file's own name carries, if any
    folders: paths.Parts  # those whose names could be a student's or a class's
    kind: Kind = Kind.OTHER_FILE
    typed: str = ""  # the name in a notebook
    problem: str = ""
    mentions: frozenset[str] = frozenset()  # the stems of the other files that its code names

    @property
    def path(self) -> str:
        """The path that the student gave it."""
        return self.site.rest if self.site else self.upload.path

    @property
    def stem(self) -> str:
        return paths.stem_of(self.path.rpartition("/")[2])

    @property
    def is_script(self) -> bool:
        return self.path.lower().endswith(".py")


def works_in(uploads: list[Upload], assignment: Assignment, roster: Roster) -> list[Work]:
    works = [located(upload, assignment) for upload in uploads]
    stems = {work.stem for work in works}
    for work in works:
        if re.search(r"\.(ipynb|json|py)$|\.ipynb\.txt$", work.path, re.IGNORECASE):
            examine(work, assignment, stems)
    settle_sites(works, assignment, roster)
    return works


def located(upload: Upload, assignment: Assignment) -> Work:
    work = Work(upload, paths.site_of(upload.path), "", ())
    work.name = paths.name_in(work.stem, assignment.lesson.notebook.stem)
    work.folders = tuple(filter(None, map(paths.name_in, upload.parts[:-1])))
    return work


def examine(work: Work, assignment: Assignment, stems: set[str]) -> None:
    try:
        content = work.upload.read()
        if work.is_script:
            code = content.replace(b"\0", b"").decode(errors="ignore")  # only its words matter
            saved_for = re.search(r"my_players/([^/]+)/", work.upload.path)
            if saved_for and saved_for[1] != getattr(assignment.lesson.contest, "name", ""):
                work.kind = Kind.OTHER_LESSON
            elif "player" in code:
                work.kind = Kind.SCRIPT
        else:
            notebook = read_notebook(content)
            code, work.typed = notebook.code, notebook.student()
            work.kind = Kind.UNTOUCHED if assignment.is_ours(notebook) else Kind.OTHER_LESSON
            if work.kind == Kind.UNTOUCHED and assignment.has_work(notebook):
                work.kind = Kind.WORKED if assignment.is_whole(notebook) else Kind.SCRATCH
        work.mentions = frozenset(stems.intersection(re.findall(r"[\w-]+", code)))
    except FormatError as error:
        if ".ipynb" in work.path.lower():
            work.kind, work.problem = Kind.UNREADABLE, f"{work.upload.path} cannot be read. {error}"


def settle_sites(works: list[Work], assignment: Assignment, roster: Roster) -> None:
    """Some of what a path says depends on the other paths."""
    prefixes = [w.site.id for w in works if w.site and w.site.kind == "Blackboard"]
    names: dict[str, set[str]] = defaultdict(set)
    for work in works:
        if work.site and work.kind >= Kind.UNTOUCHED and not work.is_script:
            names[work.site.id] |= {work.name.casefold()} - {""}
    for work in works:
        site = work.site
        if site and site.kind == "Blackboard":
            work.site = site._replace(id=paths.username(site.id, prefixes))
        # `class_301_15_mei` and `class_301_16_tom` only look like two uploads of student 301.
        if site and site.kind == "Canvas" and len(names[site.id]) > 1:
            work.site = site if roster.with_id(site.id) else None
            work.name = paths.name_in(work.stem, assignment.lesson.notebook.stem)
