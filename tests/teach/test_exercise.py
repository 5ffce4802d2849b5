import sys

from gamekit import snake
from gamekit.teach import Exercise, progress, source
from gamekit.teach.cases import value_case
from gamekit.teach.data_table import DataTable
from tests.games import GAMES


def double(n):
    return 2 * n


def doubling():
    return Exercise("Double", double, lambda: [value_case((n,), 2 * n) for n in (1, 2)], ["a", "b"])


def stub(n):
    """Twice n."""
    ...


def test_a_forgotten_return_is_not_a_stub():
    def forgetful(n):
        print("twice is", 2 * n)

    result = doubling().check(forgetful)
    assert "`return`" in result.message
    assert "twice is 2" in result.details


def test_a_stub_is_known_without_its_source():
    names = {}
    exec("def f(n):\n    'Twice n.'\n    ...\ndef g(n):\n    return 2\nh = lambda n: []", names)
    assert [doubling().check(names[name]).status for name in "fgh"] == ["untried"] + 2 * ["failed"]


def test_an_error_shows_the_students_line_and_not_the_kits():
    def broken(n):
        return [2][n - 1]

    details = doubling().check(broken).details
    assert "n = 2" in details
    assert "return [2][n - 1]" in details
    assert "IndexError" in details
    assert details.count("In ") == 1


def test_passing_a_result_instead_of_the_function():
    assert "no brackets" in doubling().check(double(2)).details


def test_an_endless_loop_fails_with_the_start_of_what_it_printed(impatient):
    def prints(n):
        while True:
            print("again")

    exercise = doubling()
    details = exercise.check(prints).details
    assert "never ends" in details
    assert "again\nagain" in details
    assert len(details) < 2000
    assert exercise.check(double).status == "passed"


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


def test_source_and_tables():
    assert source(double).code == "def double(n):\n    return 2 * n"
    assert "<script>" not in DataTable(["<script>"], [["<script>"]], "<script>")._repr_html_()


def test_a_failed_check_says_that_an_argument_was_changed():
    result = snake.exercises.slither.check(lambda body, head: body.insert(0, head) or body)
    assert "It also changed body" in result.details
