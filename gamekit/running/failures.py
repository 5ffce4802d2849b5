"""Why a student's function failed, in their own lines."""

import traceback
import unicodedata

from gamekit.picture import palette
from gamekit.picture.markup import box, verbatim, words
from gamekit.running.guard import NotWritten
from gamekit.running.limits import is_students
from gamekit.validation import Mistake

LONGEST = 500  # characters of an error's own message
LOOK_ALIKES = str.maketrans("。、“”‘’【】", ".,\"\"''[]")  # those that Unicode does not pair up


def explain(error: BaseException) -> str:
    """An error in a few lines: the student's own lines that led to it, and what it was."""
    frames = [*traceback.extract_tb(error.__traceback__), *definition_at_fault(error)]
    frames = [one for one in frames if one.line or one.name != "__init__"]  # a dataclass wrote it
    own = [place(frame) for frame in frames if is_students(frame.filename)]
    notes = getattr(error, "__notes__", [])
    lines = [*dict.fromkeys(own[-2:]), headline(error), *notes, full_width_advice(error)]
    return "\n".join(lines).strip()


def definition_at_fault(error: BaseException) -> list[traceback.FrameSummary]:
    """The `def` line of a function that has already returned, and so is in no traceback."""
    code = isinstance(error, Mistake) and getattr(error.function, "__code__", None)
    if not code:
        return []
    return [traceback.FrameSummary(code.co_filename, code.co_firstlineno, code.co_name)]


def full_width_advice(error: object) -> str:
    """What to type instead, if a syntax error points at a sign from a Chinese keyboard."""
    if not isinstance(error, SyntaxError) or not error.text or not error.offset:
        return ""
    typed = error.text[error.offset - 1 : error.offset]
    meant = unicodedata.normalize("NFKC", typed.translate(LOOK_ALIKES))
    if meant == typed or not meant.isascii():
        return ""
    return (
        f"Line {error.lineno} has the full-width sign `{typed}`, and Python needs the plain "
        f"`{meant}`. Switch your keyboard to English, and type it again."
    )


def place(frame: traceback.FrameSummary) -> str:
    if not frame.lineno:  # a stop can land on the jump back to the top of a loop
        return f"In {frame.name}"
    return f"In {frame.name}, line {frame.lineno}:\n    {frame.line}"


def headline(error: BaseException) -> str:
    try:
        text = str(error) if isinstance(error, Mistake) else f"{type(error).__name__}: {error}"
    except Exception:  # such as KeyError(10**5000)
        return type(error).__name__
    return text if len(text) <= LONGEST else f"{text[:LONGEST].rsplit(' ', 1)[0]} …"


def trouble(error: BaseException, name: str = "") -> str:
    """What went wrong in a student's function. A stub is no failure, and looks calm."""
    if isinstance(error, NotWritten):
        return box(palette.SLATE, words(str(error), "Not written yet."))
    return box(palette.RED, words("", name) if name else "", verbatim(explain(error)))
