"""Why a student's function failed, in their own lines."""

import sysconfig
import traceback
from pathlib import Path

from gamekit.picture import palette
from gamekit.picture.markup import box, verbatim, words
from gamekit.running.guard import NotWritten
from gamekit.text.files import PACKAGE

NOT_THE_STUDENTS = [PACKAGE, *(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib"))]


def explain(error: BaseException) -> str:
    """An error in a few lines: the student's own lines that led to it, and what it was."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [f for f in frames if not any(map(Path(f.filename).is_relative_to, NOT_THE_STUDENTS))]
    # A stop can land on the jump back to the top of a loop, which has no line.
    lines = [
        f"In {frame.name}" + f", line {frame.lineno}:\n    {frame.line}" * bool(frame.lineno)
        for frame in own[-2:]
    ]
    return "\n".join([*dict.fromkeys(lines), f"{type(error).__name__}: {error}"[:500]])


def trouble(error: BaseException, name: str = "") -> str:
    """What went wrong in a student's function. A stub is no failure, and looks calm."""
    if isinstance(error, NotWritten):
        return box(palette.SLATE, words(str(error), "Not written yet."))
    return box(palette.RED, words("", name) if name else "", verbatim(explain(error)))
