import pytest


def checks(exercises, right, wrong):
    """Two tests of a lesson's checks: on (name, function) and (name, function, words) lists."""

    @pytest.mark.parametrize(("name", "function"), right)
    def passing(name, function):
        assert getattr(exercises, name).check(function).status == "passed"

    @pytest.mark.parametrize(("name", "function", "words"), wrong)
    def failing(name, function, words):
        result = getattr(exercises, name).check(function)
        assert result.status == "failed" and words in result.message

    for exercise in exercises.ALL:
        assert [row[0] for row in right].count(exercise.answer.__name__) >= 1
        assert [row[0] for row in wrong].count(exercise.answer.__name__) >= 2
    return passing, failing
