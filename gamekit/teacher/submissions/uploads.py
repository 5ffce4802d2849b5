"""The files that a class handed in, and what each one is. No zip is ever unpacked to disk."""

import io
import re
import time
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import partial
from pathlib import Path

from gamekit.game import FormatError
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.notebooks import read_notebook
from gamekit.teacher.submissions import sites as paths
from gamekit.teacher.submissions.roster import Roster
from gamekit.teacher.tables import OWN_OUTPUT
from gamekit.text.files import MEGABYTE, MOST_BYTES, decode

MOST_UNPACKED, MOST_FILES = 1024 * MEGABYTE, 100_000  # of one zip
HAS_UTF8_NAME = 0x800  # a flag in a zip
DEEPEST = 5  # zips inside one another


@dataclass(frozen=True)
class Upload:
    """A file on disk or in a zip, which is read only when it is needed."""

    parts: tuple[str, ...]  # its folders and its name. A zip inside counts as a folder
    time: float
    size: int
    fetch: Callable[[], bytes]
    source: int = 0  # which of the teacher's folders or zips it came from

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    def read(self) -> bytes:
        if self.size > (MOST_UNPACKED if self.path.lower().endswith(".zip") else MOST_BYTES):
            raise FormatError(f"It is over {MOST_BYTES // MEGABYTE} MB. Clear its outputs.")
        try:
            return self.fetch()
        except Exception as error:  # each way of packing has errors of its own
            raise FormatError(f"{error}") from None

    def text(self) -> str:
        return decode(self.read())


def as_paths(paths: str | Path | Sequence[str | Path]) -> list[Path]:
    return [Path(one).expanduser() for one in ([paths] if isinstance(paths, str | Path) else paths)]


def uploads(sources: Sequence[Path]) -> list[Upload]:
    return [replace(one, source=n) for n, path in enumerate(sources) for one in uploads_in(path)]


def uploads_in(path: Path) -> list[Upload]:
    if path.is_dir():
        found = list(in_folder(path, ()))
    elif not path.exists():
        raise FileNotFoundError(
            f"There is no folder or zip {path}. Name the one with the students' files."
        )
    elif path.suffix.lower() == ".zip" or zipfile.is_zipfile(path):
        found = list(in_zip(lambda: zipfile.ZipFile(path), (), path.name))
    else:
        found = [on_disk(path, ())]
    return [inner for upload in found for inner in opened(upload, DEEPEST)]


def is_hidden(name: str) -> bool:
    """Is it clutter, such as .ipynb_checkpoints, __MACOSX or __pycache__?"""
    return name.startswith((".", "__")) or name.lower() in ("thumbs.db", "desktop.ini")


def on_disk(file: Path, folders: tuple[str, ...]) -> Upload:
    facts = file.stat()
    return Upload((*folders, file.name), facts.st_mtime, facts.st_size, file.read_bytes)


def in_folder(folder: Path, folders: tuple[str, ...]) -> Iterator[Upload]:
    if folders and (folder / OWN_OUTPUT).exists():
        return
    for one in sorted(one for one in folder.iterdir() if not is_hidden(one.name)):
        if one.is_file():
            yield on_disk(one, folders)
        elif one.is_dir() and not folder.resolve().is_relative_to(one.resolve()):  # a link upward
            yield from in_folder(one, (*folders, one.name))


def in_zip(
    open_zip: Callable[[], zipfile.ZipFile], folders: tuple[str, ...], name: str
) -> Iterator[Upload]:
    try:
        with open_zip() as archive:
            members = archive.infolist()
    except zipfile.BadZipFile:
        raise FormatError("This zip is damaged. Download it again.", file=name) from None
    if sum(member.file_size for member in members) > MOST_UNPACKED or len(members) > MOST_FILES:
        problem = f"This zip holds over {MOST_UNPACKED // MEGABYTE:,} MB or {MOST_FILES:,} files."
        raise FormatError(f"{problem} If you trust it, unpack it and name the folder.", file=name)
    for member, path in zip(members, names_of(members)):
        parts = [p for p in path.replace("\\", "/").split("/") if p.strip(".")]
        if parts and not member.is_dir() and not any(map(is_hidden, parts)):
            saved = time.mktime((*member.date_time, 0, 0, -1))
            fetch = partial(unpack, open_zip, member)
            yield Upload((*folders, *parts), saved, member.file_size, fetch)


def unpack(open_zip: Callable[[], zipfile.ZipFile], member: zipfile.ZipInfo) -> bytes:
    with open_zip() as archive:
        return archive.read(member)


def names_of(members: list[zipfile.ZipInfo]) -> list[str]:
    """The members' names. Without the UTF-8 flag, they are in the packing computer's encoding.

    They are decoded together, since one short Chinese name can be valid UTF-8 by chance.
    """
    unknown = [m for m in members if not (m.flag_bits & HAS_UTF8_NAME or m.filename.isascii())]
    joined = b"\n".join(member.filename.encode("cp437", "replace") for member in unknown)
    decoded = dict(zip(unknown, decode(joined, ["utf-8", "gb18030", "cp850"]).split("\n")))
    return [decoded.get(member, member.filename) for member in members]


def opened(upload: Upload, depth: int) -> list[Upload]:
    """A zip as the files in it. One that cannot be opened stays a file."""
    if not depth or not upload.path.lower().endswith(".zip"):
        return [upload]
    try:
        inside = in_zip(lambda: zipfile.ZipFile(io.BytesIO(upload.read())), upload.parts, "")
        return [inner for one in inside for inner in opened(one, depth - 1)] or [upload]
    except FormatError:
        return [upload]


# A student's file of the highest kind is the one that counts, even if others are later.
Kind = IntEnum("Kind", "OTHER_FILE OTHER_LESSON UNREADABLE UNTOUCHED SCRIPT SCRATCH WORKED")


@dataclass(eq=False)
class Submission:
    """One handed-in file, with what its path and its contents say about it."""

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


def submissions_in(
    uploads: list[Upload], assignment: Assignment, roster: Roster
) -> list[Submission]:
    files = [located(upload, assignment) for upload in uploads]
    stems = {file.stem for file in files}
    for file in files:
        if re.search(r"\.(ipynb|json|py)$|\.ipynb\.txt$", file.path, re.IGNORECASE):
            classify(file, assignment, stems)
    confirm_sites(files, assignment, roster)
    return files


def located(upload: Upload, assignment: Assignment) -> Submission:
    file = Submission(upload, paths.site_of(upload.path), "", ())
    file.name = paths.name_in(file.stem, assignment.lesson.notebook.stem)
    file.folders = tuple(filter(None, map(paths.name_in, upload.parts[:-1])))
    return file


def classify(file: Submission, assignment: Assignment, stems: set[str]) -> None:
    try:
        code = file.upload.text()
        if file.is_script:
            saved_for = re.search(r"my_players/([^/]+)/", file.upload.path)
            if saved_for and saved_for[1] != getattr(assignment.lesson.contest, "name", ""):
                file.kind = Kind.OTHER_LESSON
            elif "player" in code:
                file.kind = Kind.SCRIPT
        else:
            notebook = read_notebook(code)
            code, file.typed = notebook.code, notebook.student()
            file.kind = Kind.UNTOUCHED if assignment.is_ours(notebook) else Kind.OTHER_LESSON
            if file.kind == Kind.UNTOUCHED and assignment.has_work(notebook):
                file.kind = Kind.WORKED if assignment.is_whole(notebook) else Kind.SCRATCH
        file.mentions = frozenset(stems.intersection(re.findall(r"[\w-]+", code)))
    except FormatError as error:
        if ".ipynb" in file.path.lower():
            file.kind, file.problem = Kind.UNREADABLE, f"{file.upload.path} cannot be read. {error}"


def confirm_sites(files: list[Submission], assignment: Assignment, roster: Roster) -> None:
    """Correct the course site's ids, which can be read for certain only from all the paths."""
    prefixes = [w.site.id for w in files if w.site and w.site.kind == "Blackboard"]
    names: dict[str, set[str]] = defaultdict(set)
    for file in files:
        if file.site and file.kind >= Kind.UNTOUCHED and not file.is_script:
            names[file.site.id] |= {file.name.casefold()} - {""}
    for file in files:
        site = file.site
        if site and site.kind == "Blackboard":
            file.site = site._replace(id=paths.username(site.id, prefixes))
        # `class_301_15_mei` and `class_301_16_tom` only look like two uploads of student 301.
        if site and site.kind == "Canvas" and len(names[site.id]) > 1:
            file.site = site if roster.with_id(site.id) else None
            file.name = paths.name_in(file.stem, assignment.lesson.notebook.stem)
