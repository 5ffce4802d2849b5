"""The definition of a lesson, used to hand it out, to mark it and to run its tournament."""

import math
import re
import sys
from collections.abc import Iterable, Mapping
from copy import copy
from pathlib import Path
from typing import Any

from gamekit.teach.contest import Contest
from gamekit.teach.exercise import listed
from gamekit.text.files import PACKAGE
from gamekit.validation import WrongArgument, one_of, satisfying, validator_for

NAME = satisfying("letters, digits, spaces, _ and -", lambda name: re.fullmatch(r"\w[\w -]*", name))
WORTH = satisfying("a number of points, 0 or more", lambda points: 0 <= points < math.inf)


class Lesson:
    """A notebook, with its exercises and the contest that its `player` enters.

    `notebook` and `files` are relative to the file that defines the lesson. The `files` are handed
    out, and are there in marking. `points` maps an exercise's name to a number: by default 1, and
    0 for a stretch. Under "player" it may have the points for the top level, by default 1 for each.
    With `solutions=False`, the students' copies show no answer.
    """

    def __init__(
        self,
        name: str,
        notebook: str | Path,
        exercises: Any,
        *,
        contest: Contest | None = None,
        points: Mapping[str, float] | None = None,
        files: Iterable[str | Path] = (),
        solutions: bool = True,
    ) -> None:
        caller = sys._getframe(1)
        self.file = Path(caller.f_globals.get("__file__", "lesson.py")).resolve()
        self.line, home = caller.f_lineno, self.file.parent
        self.name, self.notebook = str(NAME.check("A lesson's name", name)), home / notebook
        self.exercises, self.solutions = listed(exercises), solutions
        self.contest: Contest | None = contest and validator_for(Contest).check("contest", contest)
        self.points = {one.name: 0.0 if one.stretch else 1.0 for one in self.exercises}
        if len(self.points) < len(self.exercises):
            raise WrongArgument("Two exercises have answers of the same name. List only one.")
        known = one_of(*self.points, "player")
        for key, worth in (points or {}).items():
            self.points[known.check("A name in points", key)] = WORTH.check(
                f"What {key} is worth", worth
            )
        paths = map(Path, [files] if isinstance(files, str | Path) else files)
        self.files = {place: file for path in paths for place, file in placed(path, home)}

    @property
    def is_built_in(self) -> bool:
        return self.file.is_relative_to(PACKAGE)

    def assessed(self) -> "Lesson":
        """The same lesson, with its solutions closed."""
        lesson = copy(self)
        lesson.solutions = False
        return lesson

    def __repr__(self) -> str:
        return f"<Lesson {self.name}: {self.notebook.name}>"


def placed(path: Path, home: Path) -> list[tuple[str, Path]]:
    """A file, or each file in a folder, with the path that it has beside a student's notebook."""
    source = home / path
    place = Path(path.name) if path.is_absolute() or ".." in path.parts else path
    found = sorted(filter(Path.is_file, source.rglob("*"))) if source.is_dir() else [source]
    files = [file for file in found if not {"__pycache__", ".ipynb_checkpoints"} & {*file.parts}]
    return [((place / file.relative_to(source)).as_posix(), file) for file in files]
