"""An exercise that a teacher writes, and how its mistakes are told."""

import dataclasses
import math

import pytest

from gamekit import maze
from gamekit.teach import Exercise, progress, value_case
from gamekit.validation import short_repr

SIDES = 4
UNWRITABLE = object()


def half(n):
    return n / 2


def round_a_square(n):
    return math.floor(half(2 * SIDES * n)) if UNWRITABLE else 0


def adds(n):
    """That adds four.
    Multiply."""
    return n + SIDES


def square(**more):
    cases = [value_case((n,), SIDES * n) for n in (1, 2, 3)]
    return Exercise("Round a square", lambda n: SIDES * n, cases, "Look at one side.", **more)


def test_a_list_of_cases_one_hint_and_progress():
    exercise = square()
    assert repr(exercise.hint()) == "Hint 1 of 1. Look at one side."
    assert "No such hint" in repr(exercise.hint(2))
    assert exercise.check(lambda n: n * 4).status == "passed"
    assert progress([exercise]).note == progress(exercise).note == "1 of 1 core exercises passed."


def test_progress_takes_a_game_and_refuses_nonsense():
    assert progress(maze).rows == progress(maze.exercises).rows
    with pytest.raises(TypeError, match="a lesson's `exercises`"):
        progress("maze")


def test_a_mistake_is_named_by_behaviour_and_not_by_one_value():
    exercise = square(mistakes=[adds])
    result = exercise.check(lambda n: 4 + n)
    assert (result.mistake, result.message) == ("adds", "That adds four. Multiply.")
    result = exercise.check(lambda n: 5 * n)  # also 5 for the first case
    assert (result.mistake, result.message) == (
        None,
        "The answer should be `4`. Yours is `5`. That is too high by 1.",
    )


def test_a_mistake_needs_its_message():
    with pytest.raises(TypeError, match="docstring"):
        square(mistakes=[half])


def test_wrong_values_may_still_be_listed_every_time():
    cases = [value_case((1,), 4, iter([(5, "That adds.")]))]
    exercise = Exercise("Round a square", round_a_square, cases, [])
    assert [exercise.check(adds).message for _ in range(2)] == ["That adds."] * 2


def test_a_function_that_changes_its_argument_spoils_no_later_check():
    exercise = Exercise("Last", list.pop, [value_case(([1, 2],), 2)], [])
    assert [exercise.check(lambda items: items.pop()).status for _ in range(2)] == ["passed"] * 2


def test_a_solution_brings_what_it_needs_and_imports_what_it_cannot_write():
    code = Exercise("Round a square", round_a_square, [], []).solution().code
    assert f"from {__name__} import UNWRITABLE" in code
    pasted = {}
    exec(code, pasted)
    assert pasted["round_a_square"](3) == 12


def test_a_value_is_shortened_between_words():
    text = short_repr([("north", "south")] * 1000)
    assert len(text) < 210
    assert text.endswith((", …", "', …"))
    assert "cannot be shown" in short_repr(10**5000)


def test_progress_in_a_new_kernel_says_how_to_get_it_back():
    exercise = dataclasses.replace(maze.exercises.ALL[0])
    table = progress(exercise)
    assert table.rows[0][1] == "? Not checked"
    assert "Run All Above" in table.note
    assert "0 of 1" not in table.note
