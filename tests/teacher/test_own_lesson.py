"""A teacher's own lesson gets everything that ours do. The examples are from docs/new_game.md."""

import json
import re
import sys
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

from gamekit import FormatError, cli, marking, tournament
from gamekit.live import Match, Stage
from gamekit.picture import Picture, Text, palette, png
from gamekit.teach import Exercise, bar_chart
from gamekit.teacher import lesson_checks
from gamekit.teacher.catalog import find_lesson
from gamekit.teacher.notebooks import read_notebook
from tests.notebooks import cell, signed
from tests.user import page_text, press

PAGE = (Path(__file__).parents[2] / "docs" / "new_game.md").read_text(encoding="utf-8")
*_, ADDED, ITS_CELL, HIDDEN = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
CAREFUL = """def player(board):
    def value(board):
        if board.over:
            return -1 if board.winner else 0
        return max(-value(board.after(move)) for move in board.moves()[:4])
    return max(board.moves(), key=lambda move: -value(board.after(move)))"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield tmp_path
    for name in ("my_game", "my_maze", "井字棋"):
        sys.modules.pop(name, None)


def tic_tac_toe(name):
    """A lesson as an earlier `gamekit new` wrote it, with two sides and a class for its board."""
    stored = Path(__file__).parents[1] / "released" / "b6aa94a" / "own_lesson"
    for source, suffix in [("my_game.txt", "py"), ("my_game.json", "ipynb")]:
        text = (stored / source).read_text(encoding="utf-8").replace("my_game", name)
        Path(f"{name}.{suffix}").write_text(text, encoding="utf-8")


def edit(file, old, new):
    text = Path(file).read_text(encoding="utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new), encoding="utf-8")


def edit_cells(file, change):
    notebook = json.loads(Path(file).read_bytes())
    Path(file).write_text(json.dumps(notebook | {"cells": change(notebook["cells"])}))


def submit(name, lesson, **answers):
    notebook = lesson_checks.solved_copy(lesson)
    for one in notebook["cells"]:
        for function, code in answers.items():
            one["source"] = lesson_checks.with_answer("".join(one["source"]), function, code)
    Path("class").mkdir(exist_ok=True)
    Path("class", f"{name}.ipynb").write_text(signed(json.dumps(notebook), name), encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("write", [tic_tac_toe, lambda name: cli.main(["new", name])])
def test_a_new_lesson_and_an_earlier_one_pass_the_doctor(write, capsys):
    write("my_game")
    cli.main(["doctor", "my_game.py"])
    assert "All is well" in capsys.readouterr().out


def test_an_unsolved_puzzle_earns_nothing_and_its_games_end():
    cli.main(["new", "my_game"])
    assert len(Path("my_game.py").read_text().splitlines()) < 100
    edit("my_game.py", "    most_moves=20,\n", "")
    edit("my_game.py", "games=40", "games=3")
    table = find_lesson("my_game.py").contest.ladder(lambda puzzle: (0, 0))
    assert table.rows[table.marked][2] == "0 of 3"
    assert "3 of your games had not ended after 1000 moves" in table.note
    assert "✓" not in table.note


def test_a_board_for_one_has_no_menu_of_sides():
    cli.main(["new", "my_game"])
    board = Match(find_lesson("my_game.py").contest.start(0), {"you": None}, {"you": []})
    assert "gamekit-hidden" in board.seats["you"]._dom_classes
    assert board.status() == "Choose a cell."


def test_a_board_that_forgets_its_parent_is_told_so():
    with pytest.raises(TypeError, match=r"must call `super\(\).__init__\(\)`"):

        class Forgetful(Stage):
            def __init__(self):
                self.lay_out(help="")


SECRET = """def lights_on(lit):
    return len(lit)


SECRET = Exercise("Count", lights_on, [value_case(({(0, 0)},), 1)], [])
"""


def add_hidden_test(before):
    edit("my_game.py", before, SECRET + before)
    edit("my_game.py", "[PRESS]", "[PRESS, SECRET]")
    edit_cells("my_game.ipynb", lambda cells: [*cells, cell("def lights_on(lit):\n    ...")])


def try_an_answer(code):
    edit("my_game.ipynb", '"    ...\\n"', json.dumps(f"    {code}\n"))


@pytest.mark.parametrize(
    ("change", "options", "words"),
    [
        (lambda: edit("my_game.py", "press(lit, cell), board", "lit, board"), [], "`press` fails"),
        (lambda: add_hidden_test("CONTEST = "), [], "the hidden test `lights_on`"),
        (lambda: None, ["--no-solutions"], "could read the answer to `press`"),
        (
            lambda: try_an_answer(
                "return lit ^ {c for c in CELLS if abs(c[0] - cell[0]) + abs(c[1] - cell[1]) < 2}"
            ),
            [],
            "holds an answer to `press`",
        ),
        (lambda: try_an_answer("return lit"), ["--no-solutions"], "holds an answer to `press`"),
    ],
)
def test_a_lesson_that_is_wrong_or_leaks_is_not_handed_out(change, options, words):
    cli.main(["new", "my_game"])
    change()
    with pytest.raises(SystemExit, match=words):
        cli.main(["copy", "out", "--lesson", "my_game.py", *options])
    assert not Path("out").exists()


def test_a_hidden_test_beside_the_lesson_stays_with_the_teacher():
    cli.main(["new", "my_game"])
    add_hidden_test("LESSON = ")
    cli.main(["copy", "out", "--lesson", "my_game.py"])
    given = Path("out/my_game.py").read_text()
    assert ("def press" in given, "lights_on" in given) == (True, False)


@pytest.mark.slow
def test_a_feedback_page_gives_no_hidden_test_away_until_it_is_asked_to():
    cli.main(["new", "my_game"])
    add_hidden_test("LESSON = ")
    stash = (
        "SEEN = []\ndef lights_on(lit):\n    SEEN.append(lit); print('CASE' * 2, lit)\n    return 7"
    )
    pry = "def press(lit, cell):\n    import my_game\n    print(SEEN, str(dir(my_game)).upper())"
    submit("mei", find_lesson("my_game.py"), lights_on=stash, press=pry)
    submit(
        "tom",
        find_lesson("my_game.py"),
        press="from my_game import press as k\ndef press(*a): return k(*a)",
    )

    def pages(**options):
        marking.grade("my_game.py", "class", **options)
        return "".join(page.read_text("utf-8") for page in Path("marks").glob("*/feedback/*"))

    shown = pages()
    assert "SCRAMBLED" in shown
    assert [one for one in ("CASECASE", "SECRET", "{(0, 0)}]", "lit ^ near") if one in shown] == []
    assert "CASECASE" in pages(show_hidden=True)


def test_one_option_closes_the_solutions_of_our_own_lessons():
    cli.main(["copy", "out", "--no-solutions"])
    for file in Path("out").glob("0[1-6]*.ipynb"):
        given = read_notebook(file.read_bytes())
        assert "close_solutions()" in given.code
        assert not any("solution" in one.tags for one in given.cells)
    assert len(list(Path("out").glob("*.ipynb"))) == 7


def test_the_doctor_notices_an_exercise_that_is_no_longer_set():
    cli.main(["new", "my_game"])
    edit_cells("my_game.ipynb", lambda cells: [c for c in cells if c["id"] != "press"])
    with pytest.raises(lesson_checks.Problem, match="lists `press`, which gets no marks"):
        lesson_checks.check_listed(find_lesson("my_game.py"))


@pytest.mark.slow
def test_the_doctor_names_the_cell_that_never_ends(monkeypatch):
    cli.main(["new", "my_game"])
    monkeypatch.setattr(lesson_checks, "CELL_SECONDS", 3)
    edit_cells("my_game.ipynb", lambda cells: [cells[0], cell("while True: pass"), *cells[1:]])
    with pytest.raises(lesson_checks.Problem, match=r"Cell 2 was still running.*\nwhile True"):
        lesson_checks.check_blank(find_lesson("my_game.py"))


def test_the_students_function_runs_its_board():
    tic_tac_toe("my_game")
    find_lesson("my_game.py")
    game = sys.modules["my_game"].build(has_line=lambda cells: len(cells) == 2)
    for place in [(1, 1), (2, 1)]:
        press(game, game.cells, place)
    assert game.link.status == "X wins!"
    assert ")</code> said <code>True</code>" in page_text(game)
    assert not sys.modules["my_game"].has_line([(1, 1), (2, 1)])


@pytest.mark.slow
def test_a_lesson_in_chinese_is_marked_and_has_a_final(folder):
    tic_tac_toe("井字棋")
    edit("井字棋.ipynb", "# Part 1: build the game", "# 第一部分")
    edit("井字棋.py", "Three in a line", "三子连线")
    lesson = find_lesson("井字棋.py")
    submit("张三", lesson, player=CAREFUL)
    submit("李四", lesson, has_line="def has_line(cells):\n    return len(cells) > 2")
    submit("王五", lesson, player="def player(board):\n    return board.moves()[0]")
    marks = marking.grade("井字棋.py", "class")
    assert {row.student: row.points for row in marks.rows} == {"张三": 2, "李四": 0, "王五": 1}
    assert "三子连线" in next(folder.glob("marks/井字棋/feedback/*李四*")).read_text(
        encoding="utf-8"
    )
    assert marking.grade("井字棋.py", part=1).rows[0].out_of == 1

    cli.main(["tournament", "井字棋.py", "class", "--games", "2", "--seed", "1"])
    Path("井字棋.py").rename("moved.py")
    with pytest.raises(FormatError, match=r"need the lesson file .*井字棋.py"):
        tournament.load("tournaments/井字棋_1.json")
    Path("moved.py").rename("井字棋.py")
    assert (
        tournament.load("tournaments/井字棋_1.json").final().headline == "The winner is student 1"
    )


@pytest.mark.slow
def test_the_marks_follow_an_adapted_lesson(capsys):
    cli.main(["new", "my_maze", "--from", "maze"])
    before = sum(find_lesson("my_maze.py").points.values())
    edit_cells(
        "my_maze.ipynb",
        lambda cells: (
            [c for c in cells if c["id"] not in ("01-won", "01-check-won")] + [cell(ITS_CELL)]
        ),
    )
    cli.main(["copy", "out", "--lesson", "my_maze.py"])
    assert "checks `count_walls`, which gets no marks" in capsys.readouterr().out

    Path("my_maze.py").write_text(ADDED)
    submit("mei", find_lesson("my_maze.py"))
    (row,) = marking.grade("my_maze.py", "class").rows
    assert (row.answers["won"].status, row.answers["count_walls"].status) == (
        "not set",
        "passed",
    )
    assert (row.points, row.out_of) == (before + 1 - 3, before + 1)


@pytest.mark.slow
def test_assessed_work_shows_no_answer_and_has_a_hidden_test(monkeypatch):
    cli.main(["new", "my_maze", "--from", "maze"])
    Path("my_maze.py").write_text(HIDDEN)
    edit_cells("my_maze.ipynb", lambda cells: [*cells, cell("def count_mud(grid):\n    ...")])
    cli.main(["copy", "out", "--lesson", "my_maze.py"])
    assert sorted(file.name for file in Path("out").glob("[!.]*")) == [
        "00_start_here.ipynb",
        "my_maze.ipynb",
    ]
    given = read_notebook(Path("out/my_maze.ipynb").read_bytes())
    assert [one for one in given.cells if "solution" in one.tags or "solution(" in one.source] == []

    submit("mei", find_lesson("my_maze.py"))
    assert "count_mud" in marking.grade("my_maze.py", "class").rows[0].earned()
    monkeypatch.setattr(Exercise, "closed", False)
    exec(next(one.source for one in given.cells if one.is_code), names := {})
    center = names["exercises"].center
    assert "return" not in center.solution().code + repr(center.hint(3))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("LESSON = ", "lesson = ", r"line \d+: It does not define LESSON"),
        ('"my_game.ipynb"', '"absent.ipynb"', r"line 1\d\d: There is no .*absent.ipynb"),
        (
            "contest=CONTEST",
            "points={'has_lines': 2}",
            r"line 1\d\d: .*'has_line'.* not 'has_lines'",
        ),
        ("contest=CONTEST", "points={'has_line': -1}", "0 or more"),
        ("[HAS_LINE]", "[has_line]", r"line 1\d\d: .*a list of your own"),
        ("repeat=2", "repeats=2", "line 14: TypeError"),
        ("range(3), repeat", "range(3)， repeat", "line 14: SyntaxError.*full-width"),
    ],
)
def test_a_mistake_in_a_lesson_file_names_its_line(old, new, words):
    tic_tac_toe("my_game")
    edit("my_game.py", old, new)
    with pytest.raises(SystemExit, match=words):
        cli.main(["copy", "out", "--lesson", "my_game.py"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "check", "words"),
    [
        (
            "raise IllegalMove(",
            "return (",
            "the rules keep their contract",
            "must raise IllegalMove",
        ),
        (
            "seed % 9",
            "__import__('random').randrange(9)",
            "the rules keep their contract",
            "same start",
        ),
        ('"Tic-tac-toe", SQUARES', '"", (3, 3)', "the notebook runs blank", "no attribute"),
        ("len(cells) >= 3", "has_line(cells)", "the exercise has_line", "counts_the_cells passes"),
        (', files=["my_game.py"]', "", "the notebook runs blank", "No module named 'my_game'"),
    ],
)
def test_the_doctor_finds_a_fault(old, new, check, words):
    tic_tac_toe("my_game")
    edit("my_game.py", old, new)
    with pytest.raises(lesson_checks.Problem, match=words):
        lesson_checks.checks(find_lesson("my_game.py"))[check]()


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["new", "my_game"], "is there already"),
        (["new", "random"], "cannot name a lesson"),
        (["new", "my game"], "cannot name a lesson"),
        (["copy", ".", "--lesson", "my_game.py"], "holds the original"),
    ],
)
def test_no_command_overwrites_the_teachers_files(words, why, folder):
    tic_tac_toe("my_game")
    before = {file: file.read_bytes() for file in folder.glob("*.*")}
    with pytest.raises(SystemExit, match=why):
        cli.main(words)
    assert {file: file.read_bytes() for file in folder.glob("*.*")} == before


def test_lab_takes_its_lessons_among_jupyters_options():
    ours, theirs = cli.split_lab_options(
        ["lab", "--lesson", "a.py", "out", "--port", "9", "--lesson=b"]
    )
    assert (ours, theirs) == (["lab", "--lesson", "a.py", "out", "--lesson=b"], ["--port", "9"])


def drawn(text):
    return Picture(60, 30, [Text(30, 15, text, palette.INK, 20)]).png()


@pytest.mark.skipif(not png.wide_font_file(), reason="No Chinese font. Install fonts-noto-cjk.")
@pytest.mark.filterwarnings("error:Glyph")
def test_chinese_text_is_drawn_in_pictures_and_plots(monkeypatch):
    assert drawn("迷宫") != drawn("五子")  # two pairs of empty boxes would be alike
    monkeypatch.setattr("matplotlib.pyplot.show", lambda: plt.savefig("plot.png"))
    bar_chart({"步数": {"广度": [1, 2], "深度": [3, 4]}})
    assert Path("plot.png").exists()


def test_without_a_font_the_kit_says_what_to_install(monkeypatch):
    monkeypatch.setattr(png, "wide_font_file", lambda: None)
    with pytest.warns(UserWarning, match="fonts-noto-cjk"):
        drawn("迷宫")
