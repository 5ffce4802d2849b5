"""The students in a pile of files, each with the one file of theirs that counts."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from gamekit.game import FormatError
from gamekit.submissions import names
from gamekit.submissions.games import GAMES, LESSONS, game_of
from gamekit.submissions.notebooks import cells_of, code_of, has_work
from gamekit.submissions.uploads import Upload, uploads
from gamekit.text.files import MEGABYTE, write_whole

TOGETHER = 60  # seconds: copying a folder scatters its files' times by this much


@dataclass
class Student:
    name: str
    file: Upload | None = None
    notes: list[str] = field(default_factory=list)
    beside: list[Upload] = field(default_factory=list)  # what their code may import or open

    def move_into(self, folder: Path) -> Path:
        """Copy their file and those beside it into `folder`, and say where theirs is."""
        assert self.file
        for upload in self.beside:
            if re.fullmatch(r"[\w. -]+", upload.parts[-1]) and upload.size < 10 * MEGABYTE:
                write_whole(folder / upload.parts[-1], upload.read())
        copy = folder / ("handed_in.ipynb" if is_notebook(self.file) else "handed_in.py")
        write_whole(copy, self.file.read())
        return copy


@dataclass(frozen=True)
class Work:
    """A file that may be the one that counts."""

    upload: Upload
    game: str | None  # whose lesson it is
    worth: int  # more is better, however late the other is
    problem: str = ""


UNREADABLE, UNTOUCHED, SCRIPT, WORKED_IN = range(4)


def is_notebook(upload: Upload) -> bool:
    return bool(re.search(r"\.ipynb(\.json|\.txt)?$", upload.path, re.I))  # as browsers save them


def is_script(upload: Upload) -> bool:
    return upload.path.lower().endswith(".py")


def examine(upload: Upload, game: str) -> Work:
    if is_script(upload):
        other = set(upload.parts[-3:-1]) in [{"my_players", name} for name in GAMES]
        return Work(upload, upload.parts[-2] if other else game, SCRIPT)
    try:
        cells = cells_of(upload.read())
    except FormatError as error:
        named = next((name for name in GAMES if LESSONS[name] in upload.parts[-1]), game)
        return Work(upload, named, UNREADABLE, f"{upload.path} cannot be read. {error}")
    return Work(upload, game_of(code_of(cells)), WORKED_IN if has_work(cells, game) else UNTOUCHED)


def find_students(path: Path, game: str, scripts: bool = False) -> tuple[list[Student], list[str]]:
    """The students, and the files that are nobody's. With `scripts`, .py files count too."""
    everything = uploads(path)
    works = [examine(u, game) for u in everything if is_notebook(u) or (scripts and is_script(u))]
    works = [work for work in works if work.game == game and not is_helper(work, works)]
    owner = names.owners(work.upload.parts for work in works)
    spelling = {tuple(map(str.casefold, student)): student for student in owner.values()}
    theirs: dict[names.Parts, list[Work]] = defaultdict(list)
    for work in works:
        theirs[spelling[tuple(map(str.casefold, owner[work.upload.parts]))]].append(work)

    others = [upload for upload in everything if upload.parts not in owner]
    empty_handed, strays = sort_out(others, list(spelling))
    label = names.labels([*theirs, *empty_handed])
    found = [chosen(label[one], theirs[one], others) for one in theirs]
    for one, files in empty_handed.items():
        found.append(Student(label[one], None, [f"No {game} notebook is among: {listed(files)}."]))
    return sorted(found, key=lambda student: student.name.casefold()), strays


def is_helper(work: Work, works: list[Work]) -> bool:
    """Is it a .py file with no player, in a student's folder beside something better?"""
    folders = names.named_folders(work.upload.parts)
    if not is_script(work.upload) or not folders or has_player(work):
        return False
    beside = [one for one in works if names.named_folders(one.upload.parts) == folders]
    is_a_class = len(beside) == len(works) and sum(map(has_player, beside)) > 1
    return any(map(has_player, beside)) and not is_a_class


def has_player(work: Work) -> bool:
    try:
        return is_notebook(work.upload) or b"player" in work.upload.read().replace(b"\0", b"")
    except FormatError:
        return False


def sort_out(
    others: list[Upload], students: list[names.Parts]
) -> tuple[dict[names.Parts, list[Upload]], list[str]]:
    """Of the files that do not count: those of students with none that does, and nobody's."""
    empty_handed: dict[names.Parts, list[Upload]] = defaultdict(list)
    strays = []
    for upload in others:
        student = likely_owner(upload)
        key = tuple(map(str.casefold, student))
        if any(key[: len(known)] == known for known in students):
            continue
        if not student or any(known[: len(key)] == key for known in students):
            strays.append(upload.path)
        else:
            same = next((one for one in empty_handed if student[: len(one)] == one), student)
            empty_handed[same].append(upload)
    return empty_handed, strays


def likely_owner(upload: Upload) -> names.Parts:
    if names.site_name(upload.parts):
        return names.owners([upload.parts])[upload.parts]
    name = names.name_in(names.stem_of(upload.parts[-1]))
    is_someones = name and (is_notebook(upload) or upload.path.lower().endswith(".zip"))
    return (*names.named_folders(upload.parts), *([name] if is_someones else []))


def chosen(name: str, works: list[Work], others: list[Upload]) -> Student:
    best = latest([work for work in works if work.worth == max(w.worth for w in works)])
    notes = [work.problem for work in works if work.problem]
    if len(works) > 1 and not best.problem:
        is_latest = best is latest(works)
        why = (
            "the latest" if is_latest else "the latest notebook that can be read and has work in it"
        )
        rest = listed([work.upload for work in works if work is not best])
        notes.append(f"Of {len(works)} files, {why} counts: {best.upload.path}. Not used: {rest}.")
    folder = best.upload.parts[:-1]
    beside = [u for u in others if folder and u.parts[:-1] == folder and not is_notebook(u)]
    return Student(name, None if best.problem else best.upload, notes, beside)


def latest(works: list[Work]) -> Work:
    newest = max(work.upload.time for work in works)

    def lateness(work: Work) -> tuple[object, ...]:
        parts, time = work.upload.parts, work.upload.time
        site = names.site_name(parts)
        upload = int(site.groupdict().get("upload", 0)) if site else 0  # Canvas counts them up
        return upload, min(time, newest - TOGETHER), names.version_of(parts), time

    return max(works, key=lateness)


def listed(files: list[Upload], most: int = 4) -> str:
    more = f" and {len(files) - most} more" if len(files) > most else ""
    return ", ".join(file.path for file in files[:most]) + more
