"""What must be mended before a teacher's lesson is handed out: wrong answers, and leaks."""

import ast
import inspect
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from gamekit.running.inspecting import functions_of, remember
from gamekit.teach import Exercise, Lesson
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.catalog import built_in
from gamekit.teacher.copies import THE_LINE, handout
from gamekit.teacher.notebooks import Notebook, defines, is_named
from gamekit.teacher.tasks import is_the_kits
from gamekit.text.files import decode


def problems(lesson: Lesson) -> Iterator[str]:
    assignment = Assignment(lesson)
    for exercise in lesson.exercises:
        if not is_the_kits(exercise):
            if (result := exercise.check(exercise.answer)).status != "passed":
                yield f"The lesson's own answer to `{exercise.name}` fails its check.\n{result}"
            yield from leaks(exercise, assignment)
        if has_trial_answer(exercise, assignment):
            where = f"{lesson.notebook.name} holds an answer to `{exercise.name}`"
            yield f"{where}, which every student would get. Put ... in place of its code."


def leaks(exercise: Exercise, assignment: Assignment) -> Iterator[str]:
    """Name the file, if students would get an answer that they should not see."""
    lesson, is_hidden = assignment.lesson, assignment.is_unchecked(exercise)
    homes = {inspect.getsourcefile(function) for function in functions_of(exercise.answer)}
    for name, file in lesson.files.items():
        is_secret = (is_hidden or not lesson.solutions) and str(file.resolve()) in homes
        if is_secret and defines(decode(handout(file, lesson)), exercise.name):
            what = "the hidden test" if is_hidden else "the answer to"
            yield (
                f"Students get {name}, and could read {what} `{exercise.name}` in it. "
                f"Move it and its Exercise below this line in {lesson.file.name}, and take them "
                f"out of the notebook's imports and checks:\n{THE_LINE}\n"
                "If the game itself needs that function, it cannot be assessed. Set another."
            )


def has_trial_answer(exercise: Exercise, assignment: Assignment) -> bool:
    """Code to repair is fair to hand out. In assessed work it must be a listed mistake."""
    name, notebook = exercise.name, assignment.handout
    if not set(notebook.bodies(name)) - {"...", *our_bodies(name)}:
        return False
    results = [exercise.check(function) for function in versions(exercise, notebook)]
    is_assessed = not assignment.lesson.solutions
    return any(
        result.status == "passed"
        or (is_assessed and result.status == "failed" and not result.mistake)
        for result in results
    )


@cache
def our_bodies(name: str) -> list[str]:
    return [body for lesson in built_in() for body in Assignment(lesson).handout.bodies(name)]


def versions(exercise: Exercise, notebook: Notebook) -> Iterator[Any]:
    """Each definition that the notebook gives for an exercise. Only definitions are run."""
    names = dict(functions_of(exercise.answer)[0].__globals__)
    for number, cell in enumerate(notebook.cells, 1):
        remember(place := f"cell {number}", cell.source)
        with suppress(Exception):  # `doctor` reports a cell that does not run
            for node in ast.parse(cell.source).body if cell.is_code else []:
                if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom):
                    exec(compile(ast.Module([node], []), place, "exec"), names)
                if is_named(node, exercise.name):
                    yield names[exercise.name]
