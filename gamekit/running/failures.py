"""Why a student's function failed, in their own lines."""

import ast
import linecache
import re
import traceback
import unicodedata
from contextlib import suppress
from typing import Any

from gamekit.picture import palette
from gamekit.picture.markup import box, verbatim, words
from gamekit.running.guard import NotWritten
from gamekit.running.inspecting import is_own_class, source_of
from gamekit.running.limits import is_students
from gamekit.validation import Mistake, counted

LONGEST = 500  # characters of an error's own message
KEEPS_NONE = re.compile(r"\s*\w+ = (?P<call>\w+\.(?P<method>append|insert|extend|sort)\(.*\))")
LOOK_ALIKES = str.maketrans("。、“”‘’【】", ".,\"\"''[]")  # those that Unicode does not pair up


def explain(error: BaseException) -> str:
    """An error in a few lines: the student's own lines that led to it, and what it was."""
    frames = traceback.extract_tb(error.__traceback__)[:]
    if isinstance(error, Mistake) and (code := getattr(error.function, "__code__", None)):
        # That function has already returned, so it is in no traceback.
        frames.append(traceback.FrameSummary(code.co_filename, code.co_firstlineno, code.co_name))
    frames = [one for one in frames if one.line or one.name != "__init__"]  # a dataclass wrote it
    own = [place(frame) for frame in frames if is_students(frame.filename)]
    notes = getattr(error, "__notes__", [])
    lines = [*dict.fromkeys(own[-2:]), headline(error), advice(error), *notes]
    return "\n".join(lines).strip()


def advice(error: BaseException) -> str:
    """What Python's own message leaves out, for some errors that beginners often meet."""
    if isinstance(error, IndexError):
        return index_advice(error)
    if isinstance(error, TypeError) and re.match(r"can only concatenate (tuple|list) ", str(error)):
        return "`+` joins two lists. To add one item, put it in a list first: `[item] + items`."
    if isinstance(error, TypeError) and re.search(r"\w\.\w+\(\) takes \d+ positional", str(error)):
        return "Python counts the object as a method's first argument. In the `def`, it is `self`."
    if isinstance(error, AttributeError) and is_own_class(type(error.obj)):
        return f"Check the spelling. To keep a value, set `self.{error.name} = ...` in `__init__`."
    if "'NoneType'" in headline(error):
        frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
        own = [frame.f_code for frame in frames if is_students(frame.f_code.co_filename)]
        return in_place_advice(own[-1]) if own else ""
    return full_width_advice(error)


def index_advice(error: IndexError) -> str:
    """The index and the length, read from the line that failed."""
    with suppress(Exception):
        where = traceback.extract_tb(error.__traceback__)[-1]
        *_, (frame, _) = traceback.walk_tb(error.__traceback__)
        line = linecache.getline(where.filename, where.lineno or 0).encode()
        match node := ast.parse(line[where.colno : where.end_colno], mode="eval").body:
            case ast.Subscript(value, index) if not calls_something(node):
                texts = ast.unparse(value), ast.unparse(index)
                items, number = (eval(text, frame.f_globals, frame.f_locals) for text in texts)
                name = "The index" if texts[1].isdigit() else f"`{texts[1]}`"
                size = counted(len(items), "item")
                last = f", so its last index is {len(items) - 1}" if len(items) else ""
                return f"{name} is {number}, but `{texts[0]}` has {size}{last}."
    return ""


def calls_something(node: ast.AST) -> bool:
    """If so, to work it out again might change something, or give another value."""
    calls = [one for one in ast.walk(node) if isinstance(one, ast.Call)]
    return any(ast.unparse(call.func) != "len" for call in calls)


def in_place_advice(function: Any) -> str:
    """Advice on a line such as `items = items.append(x)`, if this function has one."""
    for number, line in enumerate(source_of(function).splitlines(), 1):
        if found := KEEPS_NONE.match(line):
            problem = f"Line {number} keeps what `{found['method']}` returns, which is None."
            return f"{problem} Write only `{found['call']}`."
    return ""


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
