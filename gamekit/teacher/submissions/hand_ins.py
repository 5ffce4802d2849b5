"""Hand-ins: each notebook in a download, with the files that it uses and the facts in its path."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath

from gamekit.game import FormatError
from gamekit.teach import Lesson
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.copies import FIRST_PAGE, handout
from gamekit.teacher.notebooks import read_notebook
from gamekit.teacher.submissions.sites import DRAFTS, Site, sites_of
from gamekit.teacher.submissions.uploads import Upload, uploads_in
from gamekit.teacher.tables import printable
from gamekit.teacher.tasks import restored
from gamekit.text.files import MEGABYTE, digest, write_whole

COULD_BE_WORK = re.compile(r"\.(py|ipynb|html?|pdf|docx?|zip|rar|7z)$", re.IGNORECASE)
CODE = re.compile(r"\.(ipynb|json|py)$|\.ipynb\.txt$", re.IGNORECASE)
LARGEST_HELPER = 10 * MEGABYTE
Keep = Callable[[bytes], str]  # stores a file's content, and returns its digest


@dataclass(eq=False)
class HandIn:
    lesson: str
    file: str  # its path, beginning with the teacher's zip or folder
    site: Site | None = None
    kind: str = "other"  # or "notebook", of this lesson; or "script", with a player in it
    name: str = ""  # what to call it, until it is known whose it is
    typed: str = ""  # the name in the notebook
    problem: str = ""
    has_work: bool = False
    has_player: bool = False
    is_extra: bool = False  # does it hold no work, and lie beside a notebook that does?
    content: str = ""  # a digest
    helpers: dict[str, str] = field(default_factory=dict)  # each one's digest, by its place
    parts: list[int] = field(default_factory=list)  # that it was handed in for. 0 is the whole

    @cached_property
    def key(self) -> str:
        """The file's identity, which its later versions share."""
        return digest(json.dumps([self.lesson, self.file, self.typed]))[:12]

    @cached_property
    def work(self) -> str:
        """All that its marks depend on."""
        return digest(json.dumps([self.lesson, self.content, sorted(self.helpers.items())]))[:12]

    @property
    def id(self) -> str:
        return f"{self.key}-{self.work}"

    @property
    def path(self) -> PurePosixPath:
        """The path that the student gave it."""
        return PurePosixPath(
            self.site.rest if self.site else self.file.partition("/")[2] or self.file
        )

    def is_for(self, part: int) -> bool:
        """Was it handed in for this part? Every hand-in is for the whole lesson, which is 0."""
        return not part or bool({0, part} & {*self.parts})

    def move_into(self, folder: Path, content: Callable[[str], bytes], lesson: Lesson) -> Path:
        """Copy it and its helpers into `folder`, with the lesson's files, and say where it is."""
        files = {place: handout(file, lesson) for place, file in lesson.files.items()}
        for place, data in (files | {p: content(one) for p, one in self.helpers.items()}).items():
            with suppress(OSError, ValueError):  # such as a name too long for this computer
                if (folder / place).resolve().is_relative_to(folder.resolve()):
                    (folder / place).parent.mkdir(parents=True, exist_ok=True)
                    write_whole(folder / place, data)
        copy = folder / ("handed_in.py" if self.kind == "script" else "handed_in.ipynb")
        write_whole(copy, content(self.content))
        return copy


def hand_ins_in(sources: Sequence[Path], assignment: Assignment, keep: Keep) -> list[HandIn]:
    return [one for source in sources for one in Download(source, assignment, keep).hand_ins()]


def could_be_work(file: HandIn) -> bool:
    is_a_module = file.kind == "other" and file.path.suffix == ".py"
    return bool(COULD_BE_WORK.search(file.file)) and not is_a_module


class Download:
    """One of the teacher's zips or folders."""

    def __init__(self, source: Path, assignment: Assignment, keep: Keep) -> None:
        self.assignment, self.keep = assignment, keep
        self.uploads: dict[HandIn, Upload] = {}
        self.words: dict[HandIn, set[str]] = defaultdict(set)  # in each one's code
        self.folders: dict[object, list[HandIn]] = defaultdict(list)  # the files in, or below, each
        found = [upload for upload in uploads_in(source) if not DRAFTS.search(upload.path)]
        sites = sites_of(upload.path for upload in found)
        name = source.resolve().name
        for upload in found:
            file = name if upload.path == name and source.is_file() else f"{name}/{upload.path}"
            self.uploads[one := HandIn(assignment.lesson.name, file, sites[upload.path])] = upload
            if CODE.search(file):
                self.read(one)
            for folder in one.path.parents:
                self.folders[one.site and one.site.student, folder].append(one)

    def hand_ins(self) -> Iterator[HandIn]:
        used, strays = set[HandIn](), []
        for one in [one for one in self.uploads if one.kind != "other"]:
            used.update(self.gather_helpers(one))
        for one in (one for one in self.uploads if one not in used):
            if one.path.name == FIRST_PAGE or self.is_handed_out(one):
                continue
            if one.content and one.kind == "other":  # a script that helps nobody is an entry too
                one.kind = "script"
            if one.kind != "other" or one.site or COULD_BE_WORK.search(one.file):
                one.name = one.typed or self.name_in_path(one)
                one.is_extra = self.is_extra(one)
                yield one
            else:
                strays.append(one.file)
        if strays:
            print(f"Left out, as they are no notebooks: {printable(', '.join(strays[:20]))}")

    def read(self, one: HandIn) -> None:
        try:
            code = text = self.uploads[one].text()
            if one.path.suffix.lower() != ".py":
                notebook = restored(read_notebook(text), self.assignment.handout)
                code, one.typed = notebook.code, notebook.student()
                if self.assignment.is_ours(notebook):
                    one.kind, one.has_work = "notebook", self.assignment.has_work(notebook)
                    one.has_player = self.assignment.has_own(notebook, "player")
            elif "player" in code and self.is_for_this_game(one):
                one.kind, one.has_player = "script", True
            self.words[one] = set(re.findall(r"[\w-]+", code))
            is_script = one.path.suffix.lower() == ".py" and self.is_for_this_game(one)
            one.content = self.keep(text.encode()) if one.kind != "other" or is_script else ""
        except FormatError as error:
            one.problem = (
                f"{one.file} cannot be read. {error}" if ".ipynb" in one.file.lower() else ""
            )

    def is_for_this_game(self, script: HandIn) -> bool:
        saved_for = re.search(r"my_players/([^/]+)/", script.file)
        return not saved_for or saved_for[1] == getattr(self.assignment.lesson.contest, "name", "")

    def is_handed_out(self, one: HandIn) -> bool:
        return any(one.file.endswith(f"/{place}") for place in self.assignment.lesson.files)

    def gather_helpers(self, one: HandIn) -> Iterator[HandIn]:
        """Keep the files beside it that its code names, or all that the same student uploaded."""
        home, words = one.path.parent, set(self.words[one])
        beside = self.folders[one.site and one.site.student, home]
        # In a folder for the whole class, another hand-in is a classmate's.
        is_own = one.site or (home.parts and sum(f.kind == "notebook" for f in beside) == 1)
        files = [f for f in beside if f is not one and f.kind != "notebook" and not f.typed]
        files = [f for f in files if ".ipynb" not in f.file and (is_own or not could_be_work(f))]

        def is_named(file: HandIn) -> bool:
            return file.path.stem in words - {"player"}

        while named := [f for f in files if is_named(f) or (one.site and f.kind == "other")]:
            for file in named:
                files.remove(file)
                words |= self.words[file]
                with suppress(FormatError):
                    if self.uploads[file].size < LARGEST_HELPER:
                        place = file.path.relative_to(home).as_posix()
                        one.helpers[place] = self.keep(self.uploads[file].read())
                yield file

    def name_in_path(self, one: HandIn) -> str:
        """A label for its row. No two files are ever joined by it."""
        stem = re.sub(r"(\.ipynb)?\.\w+$", "", one.path.name)
        own = stem.replace(self.assignment.lesson.notebook.stem, "").strip(" _-")
        if re.fullmatch(r"(new|my_lessons)?[\W_]*(\(\d+\))?", own):
            folders = [folder for folder in one.path.parent.parts if folder != "my_lessons"]
            return folders[-1].removesuffix(".zip") if folders else stem
        return own

    def is_extra(self, one: HandIn) -> bool:
        if one.has_work or (one.kind == "notebook" and (one.typed or one.name in one.path.stem)):
            return False
        folders = list(one.path.parents)[:-1]  # the download itself is the whole class's
        near = (other for folder in folders for other in self.folders[None, folder])
        return any(
            o.has_work and o.path.parent in folders and o.typed.startswith(one.typed) for o in near
        )
