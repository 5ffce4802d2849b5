"""Why a student's function failed, in their own lines."""

import traceback

from gamekit.picture import palette
from gamekit.picture.markup import box, verbatim, words
from gamekit.running.guard import NotWritten
from gamekit.running.limits import is_students

LONGEST = 500  # characters of an error's own message


def explain(error: BaseException) -> str:
    """An error in a few lines: the student's own lines that led to it, and what it was."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [place(frame) for frame in frames if is_students(frame.filename)]
    return "\n".join([*dict.fromkeys(own[-2:]), headline(error)])


def place(frame: traceback.FrameSummary) -> str:
    if not frame.lineno:  # a stop can land on the jump back to the top of a loop
        return f"In {frame.name}"
    return f"In {frame.name}, line {frame.lineno}:\n    {frame.line}"


def headline(error: BaseException) -> str:
    try:
        text = f"{type(error).__name__}: {error}"
    except Exception:  # such as KeyError(10**5000)
        return type(error).__name__
    return text if len(text) <= LONGEST else f"{text[:LONGEST].rsplit(' ', 1)[0]} …"


def trouble(error: BaseException, name: str = "") -> str:
    """What went wrong in a student's function. A stub is no failure, and looks calm."""
    if isinstance(error, NotWritten):
        return box(palette.SLATE, words(str(error), "Not written yet."))
    return box(palette.RED, words("", name) if name else "", verbatim(explain(error)))
