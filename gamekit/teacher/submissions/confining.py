"""Making a worker ready for a student's code: it keeps only what the student was given."""

import re
import sys
from pathlib import Path
from types import ModuleType

from gamekit.running.inspecting import remember
from gamekit.teach import Lesson
from gamekit.teacher.copies import handout
from gamekit.teacher.submissions import sandbox
from gamekit.teacher.submissions.workers import Say
from gamekit.teacher.tasks import is_the_kits
from gamekit.text.files import decode


def confine_to(file: Path, lesson: Lesson, say: Say) -> None:
    """Leave this process only the folder of a student's `file`. Read the teacher's files first."""
    for exercise in (one for one in lesson.exercises if not is_the_kits(one)):
        exercise.cases = exercise.all_cases()
    if not lesson.is_built_in:
        hide_the_rest(lesson)
    given = [source for source in lesson.files.values() if source.suffix not in (".py", ".ipynb")]
    sandbox.confine(file.parent, lambda words: say(note=words), also=given)


def hide_the_rest(lesson: Lesson) -> None:
    """To import the lesson file, or to ask for its source, gives only what was handed out."""
    is_given = lesson.file in (file.resolve() for file in lesson.files.values())
    text = decode(handout(lesson.file)) if is_given else ""
    remember(str(lesson.file), text)
    words = set(re.findall(r"\w+", text))
    for name, module in list(sys.modules.items()):
        if getattr(module, "__dict__", {}).get("__file__") == str(lesson.file):
            sys.modules[name] = part = ModuleType(name)
            for key, value in vars(module).items():
                if key in words or isinstance(value, type):  # a tournament's states need theirs
                    setattr(part, key, value)
