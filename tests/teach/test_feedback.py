"""What a student is told: how a value differs, who did the work, and which level is reached."""

from dataclasses import replace
from functools import partial

import pytest
from IPython.core.interactiveshell import InteractiveShell

from gamekit import cat, gomoku, live, maze, snake
from gamekit.picture import Squares, Text
from gamekit.picture.core import with_axes
from gamekit.teach import Exercise, Level, typing_help, value_case
from gamekit.teach.cases import marks
from gamekit.teach.differences import difference
from tests.user import click, keys, page_text


@pytest.mark.parametrize(
    ("got", "expected", "sentence"),
    [
        (7, 5, "The answer should be `5`. Yours is `7`. That is too high by 2."),
        (False, True, "The answer should be `True`. Yours is `False`."),
        ("5", 5, "The answer should be a number, and yours is text."),
        ((2, 1), (1, 2), "Yours has the right items, but in reverse order."),
        ([1, 2, 3], [1, 2], "Yours has 3 items, and the answer has 2. `3` should not be there."),
        ([1, 9], (1, 2), "The item at index 1 should be `2`. Yours is `9`."),
        ({"a": 1}, {"a": 1, "b": 2}, "`'b'` is missing."),
        ({"a": 3}, {"a": 1}, "The value for `'a'` should be `1`. Yours is `3`."),
    ],
)
def test_how_two_values_differ(got, expected, sentence):
    assert difference(got, expected) == sentence


def squares(count):
    return {n: n * n for n in range(100, 100 + count)}


SQUARES = Exercise("Squares", squares, [value_case((40,), squares(40))], ["One."], blanks=["n * n"])


def test_two_long_dicts_are_not_printed():
    result = SQUARES.check(lambda count: squares(count) | {139: 0})
    assert result.message == "The value for `139` should be `19321`. Yours is `0`."
    assert result.details == "count = 40"


def test_printing_is_not_returning():
    assert "`print`" in SQUARES.check(lambda count: print(count)).message


def test_the_last_hint_is_the_answer_with_blanks():
    assert "{n: ___ for n in" in SQUARES.hint(2).code


def test_only_a_missing_cell_is_asked_for():
    cells = Squares((3, 3), 10)
    shapes = marks(cells, [(1, 0), (2, 2)], [(1, 0), (0, 1)])
    assert [(one.x, one.y) for one in shapes if isinstance(one, Text)] == [cells.center((0, 1))]


def test_a_solution_leaves_the_students_other_answers_alone():
    names = {}
    exec(gomoku.exercises.has_five.solution().code, names)
    assert "count_line" not in names


@pytest.mark.parametrize(
    "spelling",
    [
        squares,
        partial(squares),
        lambda count: vars(SQUARES)["ans" + "wer"](count),
        lambda count, hidden=squares: dict(next(map(hidden, [count]))),
    ],
)
def test_an_answer_that_calls_the_kits_is_noticed(spelling):
    result = SQUARES.check(spelling)
    assert (result.status, result.borrowed) == ("passed", "squares")


def test_an_answer_of_ones_own_is_not():
    assert SQUARES.check(lambda count: {n: n**2 for n in range(100, 100 + count)}).borrowed == ""


@pytest.mark.parametrize(
    ("line", "plain"), [("max(1，2)", ","), ("max（1, 2)", "("), ("x = “a”", '"')]
)
def test_a_full_width_sign_is_named(line, plain, tmp_path, capsys):
    shell = InteractiveShell.instance(ipython_dir=str(tmp_path))
    typing_help.install()
    shell.run_cell(line)
    InteractiveShell.clear_instance()
    assert f"Python needs the plain `{plain}`" in capsys.readouterr().out


def test_a_part_that_disagrees_is_obeyed_and_reported_until_it_is_read():
    def crashes(body, head, rows, cols):
        return False

    game = snake.build(snake.new(3, 3, [(0, 2), (0, 1)], food=(2, 0)), speed=0, crashes=crashes)
    keys(game, ".", ".")
    assert game.state.body[0] == (0, 4)
    assert ")</code> said <code>False</code>." in game.notice.value
    assert "gamekit-wrong" in page_text(game)
    click(game, "Dismiss")
    assert game.notice.value == ""


def test_a_part_whose_check_failed_gets_no_tick():
    def steer(heading, planned, key):
        return key

    snake.exercises.steer.check(steer)
    assert "gamekit-wrong" in snake.build(steer=steer).link.sections["parts"]


def test_a_recording_opens_at_its_first_step():
    assert maze.race("mud", "bfs", "dfs").step == 0


def test_the_stepper_honours_a_repr():
    class Node:
        def __init__(self, row):
            self.row = row

        def __repr__(self):
            return f"node in row {self.row}"

    show = live.step_through(lambda node: node.row, Node(3))
    assert "node in row 3" in page_text(show)


def test_the_axes_number_every_row_and_column():
    plain = cat.draw.picture(cat.new(4, 5, 0))
    added = with_axes(plain).shapes[len(plain.shapes) :]
    assert "".join(one.text for one in added if isinstance(one, Text)) == "012301234"


EASY = replace(
    cat.LESSON.contest,
    players=[cat.players.random],
    games=2,
    fewest_games=2,
    levels=[Level("Play.", 0)],
)


@pytest.mark.parametrize(
    ("player", "sign"),
    [
        (lambda board: board.moves()[0], "✓"),
        (lambda board: cat.players.random(board), "○"),
        (lambda board: cat.players.random(replace(board, seed=1)), "○"),
        (
            lambda board: cat.players.random(replace(board, turn="blocker")) and board.moves()[0],
            "✓",
        ),
    ],
)
def test_a_level_needs_a_move_of_ones_own_but_the_rivals_may_be_asked_for(player, sign):
    assert f"{sign} Level 1: Play." in EASY.ladder(player).note


def test_a_few_games_judge_no_level():
    assert "Level 1" not in EASY.ladder(lambda board: board.moves()[0], games=1).note
