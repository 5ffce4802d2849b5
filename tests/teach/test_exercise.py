import sys
import threading
import time

import pytest

from gamekit import snake
from gamekit.picture.markup import DataTable
from gamekit.running import guard, printing
from gamekit.teach import Exercise, mean_interval, progress, source
from gamekit.teach.cases import value_case
from tests.games import GAMES

EVERY = [exercise for game in GAMES for exercise in game.exercises.ALL]


def double(n):
    return 2 * n


def doubling():
    return Exercise("Double", double, lambda: [value_case((n,), 2 * n) for n in (1, 2)], ["a", "b"])


def stub(n):
    """Twice n."""
    ...


@pytest.mark.parametrize("exercise", EVERY, ids=lambda exercise: exercise.title)
def test_every_exercise_passes_its_pasted_solution_and_survives_nonsense(exercise):
    names = {}
    exec(exercise.solution().code, names)
    assert exercise.check(names[exercise.answer.__name__]).status == "passed"
    assert exercise.check(stub).status == "untried"
    assert len({exercise.hint(1).text, exercise.hint(2).text}) == len(exercise.hints) == 2
    for nonsense in (None, 7.25, "<b>", [[]], [(99, 99)], {"a": 1}, [("a", "b")], object()):
        result = exercise.check(lambda *args, nonsense=nonsense: nonsense)
        assert result.status == "failed"
        assert "'<b>'" not in result._repr_html_()


def test_a_forgotten_return_is_not_a_stub():
    def forgetful(n):
        print("twice is", 2 * n)

    result = doubling().check(forgetful)
    assert "forget `return`" in result.message and "twice is 2" in result.details


def test_a_stub_is_known_without_its_source():
    names = {}
    exec("def f(n):\n    'Twice n.'\n    ...\ndef g(n):\n    return 2", names)
    assert [doubling().check(names[name]).status for name in "fg"] == ["untried", "failed"]


def test_an_error_shows_the_students_line_and_not_the_kits():
    def broken(n):
        return [2][n - 1]

    details = doubling().check(broken).details
    assert "n = 2" in details and "return [2][n - 1]" in details and "IndexError" in details
    assert details.count("In ") == 1


def test_passing_a_result_instead_of_the_function():
    assert "no brackets" in doubling().check(double(2)).details


def spins(n):
    while True: pass  # fmt: skip  # noqa: E701


def prints(n):
    while True:
        print("again")


def swallows(n):
    while True:
        try:  # noqa: SIM105
            [].pop()
        except:  # noqa: E722
            pass


def yields(n):
    while True:
        yield n


@pytest.mark.parametrize("runaway", [spins, prints, swallows, yields])
def test_endless_loops_are_stopped(runaway, impatient):
    exercise = doubling()
    result = exercise.check(runaway)
    assert "never ends" in result.details and len(result.details) < 2000
    assert exercise.check(double).status == "passed"


def test_endless_loops_are_stopped_where_there_are_no_threads(impatient, monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setattr("threading.Thread", None)
    assert "never ends" in doubling().check(spins).details
    assert doubling().check(double).status == "passed"


def test_a_stop_never_lands_after_the_call():
    outcomes = set()
    for size in range(0, 400_000, 2_000):  # from well inside the limit to well past it
        try:
            outcomes.add(guard.guarded(lambda n: any(i < 0 for i in range(n)), size, seconds=0.001))
        except TimeoutError:
            outcomes.add("stopped")
    assert outcomes == {False, "stopped"}


def test_a_stop_never_lands_before_the_call(monkeypatch):
    start = threading.Thread.start
    monkeypatch.setattr(threading.Thread, "start", lambda self: (start(self), time.sleep(0.05)))
    assert guard.guarded(lambda: "done", seconds=0.001) == "done"


def test_a_slow_right_answer_passes():
    assert guard.guarded(lambda: time.sleep(2) or "done") == "done"


def test_exit_does_not_end_python():
    assert "Use return" in doubling().check(lambda n: sys.exit()).details


def test_progress_follows_the_latest_check():
    exercises = GAMES[0].exercises
    for exercise in exercises.ALL:
        exercise.check(stub)
    exercises.ALL[0].check(exercises.ALL[0].answer)
    exercises.ALL[1].check(lambda *args: 0)
    table = progress(exercises)
    assert [row[1] for row in table.rows[:3]] == ["✓ Passed", "✗ Not yet", "○ Not tried yet"]
    assert table.note.startswith("1 of ")


def test_source_tables_and_intervals():
    assert source(double).code == "def double(n):\n    return 2 * n"
    assert "<script>" not in DataTable(["<script>"], [["<script>"]], "<script>")._repr_html_()
    assert mean_interval([1, 3]) == pytest.approx((2, 1.96))


def test_a_flood_of_short_lines_is_cut_short_too():
    printed = printing.Printed()
    print("1\n" * 500, file=printed)
    assert printed.getvalue() == "1\n" * 12 + "(and more)"


def test_a_failed_check_says_that_an_argument_was_changed():
    result = snake.exercises.slither.check(lambda body, head: body.insert(0, head) or body)
    assert "It also changed body" in result.details
