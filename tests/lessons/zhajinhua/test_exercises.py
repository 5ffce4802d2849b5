import random
from random import randint

import pytest

from gamekit.zhajinhua import exercises
from tests.lessons.zhajinhua.answers import from_the_back, same_every_time, swapping


def test_a_shuffle_is_checked_in_few_calls():
    calls = []
    result = exercises.fair_shuffle.check(lambda cards: calls.append(from_the_back(cards)))
    assert result.status == "passed"
    assert len(calls) < 150


@pytest.mark.parametrize("shuffle", [from_the_back, same_every_time, swapping(randint)])
def test_checking_a_shuffle_leaves_the_notebooks_luck_as_it_was(shuffle):
    random.seed(7)
    exercises.fair_shuffle.check(shuffle)
    assert random.randrange(10**9) == random.Random(7).randrange(10**9)


def test_an_unfair_shuffle_is_shown_as_bars():
    result = exercises.fair_shuffle.check(swapping(lambda i, n: random.randrange(n)))
    words = [getattr(shape, "text", "") for shape in result.picture.shapes]
    assert sorted(word for word in words if word[:1].isdigit()) == ["14.8%"] * 3 + ["18.5%"] * 3


@pytest.mark.parametrize("name", ["fair_shuffle", "bubble_sort"])
def test_a_function_that_returned_nothing_is_not_told_what_it_returned(name):
    result = getattr(exercises, name).check(lambda items: items.reverse())
    assert result.status == "failed"
    assert "You returned" not in repr(result)
