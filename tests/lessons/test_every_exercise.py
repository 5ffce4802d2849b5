"""What every exercise of every lesson promises."""

from itertools import islice

import pytest

from gamekit.teach.judging import attempt
from tests.games import GAMES
from tests.lessons.whole_game import run_alone

EVERY = [exercise for game in GAMES for exercise in game.exercises.ALL]
each_exercise = pytest.mark.parametrize("exercise", EVERY, ids=lambda exercise: exercise.name)


class Broken:
    def __repr__(self):
        raise RuntimeError

    __eq__ = __len__ = __iter__ = __bool__ = __repr__


NONSENSE = [None, 7.25, "<b>", [[]], [(99, 99)], {"a": 1}, [("a", "b")], object(), Broken()]
NONSENSE += [10**5000, (10**5000, 1), [(10**30, 1)], [Broken()], float("nan"), {(0, 0): Broken()}]


def stub(n):
    """Twice n."""
    ...


@each_exercise
def test_the_pasted_solution_passes_beside_the_earlier_ones(exercise):
    names, lesson = {}, next(game for game in GAMES if exercise in game.exercises.ALL).LESSON
    if not exercise.stands_alone:
        names, _ = run_alone(lesson.name)
    for one in lesson.exercises[: lesson.exercises.index(exercise) + 1]:
        if one.stands_alone or one is exercise:
            exec(one.solution().code, names)
    result = exercise.check(names[exercise.name])
    assert (result.status, result.borrowed) == ("passed", "")
    assert exercise.check(stub).status == "untried"


@each_exercise
def test_a_core_exercise_has_a_nudge_the_steps_and_a_skeleton(exercise):
    assert len(set(exercise.hints)) == 2
    assert exercise.stretch or "___" in exercise.hint(3).code


@each_exercise
def test_nonsense_fails_without_raising_and_is_blamed_on_no_mistake(exercise, monkeypatch):
    monkeypatch.setattr(exercise, "cases", exercise.all_cases())
    monkeypatch.setattr("gamekit.picture.Picture.png", lambda self: b"")  # slow, and not the point
    for nonsense in NONSENSE:
        result = exercise.check(lambda *args, nonsense=nonsense: nonsense)
        assert result.status == "failed"
        assert result.mistake is None or nonsense is None
        assert "'<b>'" not in result._repr_html_()


@each_exercise
def test_each_known_mistake_shows_in_several_cases(exercise, monkeypatch):
    monkeypatch.setattr(exercise, "cases", exercise.all_cases())
    for wrong in exercise.mistakes:
        failures = (case for case in exercise.cases if attempt(wrong, case).fault())
        assert len(list(islice(failures, 2))) == 2, wrong.__name__
