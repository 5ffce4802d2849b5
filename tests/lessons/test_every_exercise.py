"""What every exercise of every lesson promises."""

from itertools import islice

import pytest

from gamekit.teach.judging import attempt
from tests.games import GAMES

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
def test_the_pasted_solution_passes_and_there_are_two_hints(exercise):
    names = {}
    exec(exercise.solution().code, names)
    assert exercise.check(names[exercise.name]).status == "passed"
    assert exercise.check(stub).status == "untried"
    assert len({exercise.hint(1).text, exercise.hint(2).text}) == len(exercise.hints) == 2


@each_exercise
def test_nonsense_fails_without_raising_and_is_blamed_on_no_mistake(exercise, monkeypatch):
    monkeypatch.setattr(exercise, "cases", exercise.all_cases())
    monkeypatch.setattr("gamekit.picture.Picture.png", lambda self: b"")  # slow, and not the point
    for nonsense in NONSENSE:
        result = exercise.check(lambda *args, nonsense=nonsense: nonsense)
        assert result.status == "failed" and (result.mistake is None or nonsense is None)
        assert "'<b>'" not in result._repr_html_()


@each_exercise
def test_each_known_mistake_is_named_and_shows_in_several_cases(exercise, monkeypatch):
    monkeypatch.setattr(exercise, "cases", exercise.all_cases())
    for wrong in exercise.mistakes:
        assert exercise.check(wrong).mistake == wrong.__name__
        failures = (case for case in exercise.cases if attempt(wrong, case).fault())
        assert len(list(islice(failures, 2))) == 2, wrong.__name__
