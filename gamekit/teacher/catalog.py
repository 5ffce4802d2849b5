"""Finding a lesson: one of the kit's by its name, or a teacher's own by its file."""

import pkgutil
import re
import sys
import traceback
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from gamekit import lessons
from gamekit.game import FormatError
from gamekit.running.failures import full_width_advice, headline
from gamekit.running.inspecting import remember
from gamekit.running.limits import is_students
from gamekit.teach import Contest, Lesson
from gamekit.teacher.notebooks import read_notebook
from gamekit.text.files import PACKAGE, decode, naming, read_bytes


def names() -> list[str]:
    return [folder.name for folder in pkgutil.iter_modules(lessons.__path__)]


@cache
def built_in() -> list[Lesson]:
    """The lessons that come with the kit, in the order of their notebooks."""
    return sorted(map(find_lesson, names()), key=lambda lesson: lesson.notebook.name)


def find_lesson(expected: object) -> Lesson:
    """Find a lesson from itself, a module that has one, its name in any case, or its file."""
    if isinstance(lesson := getattr(expected, "LESSON", expected), Lesson):
        return lesson
    path = Path(str(expected)).expanduser()
    for name in names():
        if re.sub(r"[\s_-]", "", str(expected).lower()) == name.replace("_", ""):
            return find_lesson(import_module(f"{lessons.__name__}.{name}.lesson"))
    if path.suffix == ".py" or (path.name and path.with_suffix(".py").is_file()):
        file = path.with_suffix(".py").resolve()
        return load_lesson(file, read_bytes(file))
    raise ValueError(
        f"There are lessons for {', '.join(names())}; not {expected!r}. "
        "For one of your own, name its .py file."
    )


def find_contest(expected: object) -> Contest:
    lesson = find_lesson(expected)
    if lesson.contest is None:
        raise ValueError(f"The lesson {lesson.name} has no contest. Give its Lesson a `contest=`.")
    return lesson.contest


def reference_to(lesson: Lesson) -> str:
    """What another process gives `find_lesson`, to get the same lesson."""
    return lesson.name if lesson.is_built_in else str(lesson.file)


@cache
def load_lesson(file: Path, content: bytes) -> Lesson:
    with naming(file):
        lesson = getattr(run_module(file, decode(content)), "LESSON", None)
        if not isinstance(lesson, Lesson):
            remedy = f'End it with: LESSON = Lesson("{file.stem}", "{file.stem}.ipynb", [...])'
            raise FormatError(f"It does not define LESSON. {remedy}", content.count(b"\n") + 1)
        for needed in [lesson.notebook, *lesson.files.values()]:
            if not needed.is_file():
                problem = f"There is no {needed}. Correct its name, or put it beside {file.name}."
                raise FormatError(problem, lesson.line)
    with naming(lesson.notebook):
        read_notebook(read_bytes(lesson.notebook))
    if not lesson.is_built_in:
        lesson.file = file  # it may have imported its LESSON from another
    return lesson


def run_module(file: Path, code: str) -> ModuleType:
    """Run a lesson file under its own name, so that a notebook that imports it gets the same."""
    other = sys.modules.get(file.stem) or (file.stem.isidentifier() and find_spec(file.stem))
    origin = getattr(other, "origin", getattr(other, "__file__", PACKAGE))
    is_taken = other and not is_students(str(origin))
    module = ModuleType(f"lesson_{file.stem}" if is_taken else file.stem)
    module.__file__, sys.modules[module.__name__] = str(file), module
    sys.path.append(str(file.parent))  # for the files beside it
    remember(str(file), code)
    try:
        exec(compile(code, file, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(file)]
        problem = f"{headline(error).rstrip('.')}. {full_width_advice(error)}".strip()
        line = lines[-1] if lines else getattr(error, "lineno", 0)
        raise FormatError(f"{problem} Correct that line, and try again.", line or 0) from None
    finally:
        sys.path.remove(str(file.parent))
    return module
