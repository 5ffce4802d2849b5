"""Answers as students write them, right and wrong. Each lesson lists its own in `answers.py`.

`RIGHT` maps an exercise's name to functions that must pass. `WRONG` maps it to pairs: a function
that must fail, and words that the message must hold.
"""

from importlib import import_module
from pathlib import Path

import pytest

from gamekit.teacher.catalog import find_lesson


def listed(table):
    for file in sorted(Path(__file__).parent.glob("*/answers.py")):
        game = file.parent.name
        exercises = {one.name: one for one in find_lesson(game).exercises}
        for name, rows in getattr(import_module(f"tests.lessons.{game}.answers"), table).items():
            for number, row in enumerate(rows):
                yield pytest.param(exercises[name], row, id=f"{game}-{name}-{number}")


@pytest.mark.parametrize(("exercise", "answer"), list(listed("RIGHT")))
def test_a_right_answer_passes(exercise, answer):
    result = exercise.check(answer)
    assert result.status == "passed", result


@pytest.mark.parametrize(("exercise", "wrong"), list(listed("WRONG")))
def test_a_wrong_answer_fails_and_is_told_why(exercise, wrong):
    answer, words = wrong
    result = exercise.check(answer)
    assert result.status == "failed"
    assert words in repr(result)
    assert words in result.message or not result.mistake  # no other mistake gets the blame
