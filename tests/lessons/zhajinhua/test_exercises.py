import random
from random import randint

import pytest

from gamekit import zhajinhua as z
from gamekit.zhajinhua import exercises
from tests.lessons.zhajinhua.answers import RIGHT, from_the_back, same_every_time, swapping
from tests.test_layout import python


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


def test_the_solution_of_chance_imports_only_what_users_see():
    """Even in the teacher's tools, which load the lesson without `gamekit.zhajinhua`."""
    lines = python(
        "from gamekit.lessons.zhajinhua.exercises import chance; print(chance.solution())"
    )
    assert [line for line in lines if "import" in line] == ["from gamekit.zhajinhua import compare"]


@pytest.mark.parametrize("name", ["rank_and_suit", "is_straight", "hand_kind", "call_gain"])
def test_to_play_a_table_is_not_to_borrow_an_answer(name):
    table = z.new(rules=z.Rules(rounds=1), seed=1).after("call")
    table.settled()  # its hands are judged before the check begins

    def honest(*args):
        assert table.after(table.moves()[1]).winner
        return RIGHT[name][0](*args)

    result = getattr(exercises, name).check(honest)
    assert (result.status, result.borrowed) == ("passed", "")


@pytest.mark.parametrize("name", ["rank_and_suit", "is_straight", "hand_kind", "pair_key"])
def test_to_ask_for_a_hands_kind_is_to_borrow(name):
    def borrower(*args):
        z.kind("As Ks 2d")
        return RIGHT[name][0](*args)

    assert getattr(exercises, name).check(borrower).borrowed
