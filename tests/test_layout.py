"""The games stand alone, and the teaching plugs into them."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from importlib import metadata

import jedi
import pytest

from gamekit import cli, snake
from gamekit.teacher import catalog
from gamekit.text.files import PACKAGE, bundled
from tests.games import NAMES

TEACHING = ["teach", "lessons", "teacher"]
each_game = pytest.mark.parametrize("game", NAMES)

PLAY = """
import sys
from gamekit.games.maze import view as maze_view
from gamekit.games.cat import boards as cat, view as cat_view
from gamekit.games.snake import formats as snake, view as snake_view
from gamekit.games.gomoku import players, view as gomoku_view
from gamekit.games.zhajinhua import view as cards_view
from tests.user import keys
for board, pressed in [
    (maze_view.play("open_field"), ["ArrowRight"]),
    (cat_view.play(cat.new(blocks=0)), ["ArrowUp", "Enter"]),
    (snake_view.play(snake.new(5, 5, [(2, 2)]), speed=0), ["ArrowRight"]),
    (gomoku_view.play(white=players.expert), ["Enter"]),
    (cards_view.play(), ["l"]),
]:
    before = board.state
    keys(board, *pressed)
    print(board.state != before, repr(board.notice.value))
print(sys.modules["gamekit"].__file__)
"""


def python(code, folder=".", **environment):
    command, environment = [sys.executable, "-c", code], os.environ | environment
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert not done.returncode, done.stderr
    return done.stdout.splitlines()


def test_all_five_games_play_with_the_teaching_deleted(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "gamekit", ignore=shutil.ignore_patterns(*TEACHING))
    shutil.copytree(bundled("maps"), tmp_path / "maps")
    *games, used = python(PLAY, tmp_path, PYTHONPATH=str(PACKAGE.parent))
    assert used.startswith(str(tmp_path))
    assert games == ["True ''"] * 5


@each_game
def test_rules_players_and_drawing_load_no_widgets_and_no_teaching(game):
    code = f"import sys\nfrom gamekit.games.{game} import draw, players, rules\nprint(*sys.modules)"
    unwanted = rf"ipy|IPython|anywidget|gamekit\.(live|{'|'.join(TEACHING)})"
    assert [name for name in python(code)[0].split() if re.match(unwanted, name)] == []


@pytest.mark.parametrize("name", [*catalog.names(), "marking", "tournament"])
def test_what_users_import_holds_only_imports(name):
    _, *imports, names = ast.parse((PACKAGE / f"{name}.py").read_bytes()).body
    assert {type(line) for line in imports} == {ast.ImportFrom}
    assert ast.unparse(names).startswith("__all__ = [")


def test_shared_code_names_no_game():
    def words_in(file):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            parts = (
                getattr(node, part, None) for part in ("id", "attr", "name", "module", "value")
            )
            yield from re.findall(r"[a-z]+", " ".join(p for p in parts if isinstance(p, str)))

    files = [
        file for part in ("live", "teach", "teacher") for file in PACKAGE.glob(f"{part}/**/*.py")
    ]
    assert [file.name for file in files if {*words_in(file)} & {*catalog.names()}] == []


def test_an_editor_completes_the_names_of_a_lesson():
    assert "exercises" in dir(snake)
    offered = jedi.Script("from gamekit import snake\nsnake.exercises.slither.che").complete()
    assert "check" in [completion.name for completion in offered]


@each_game
def test_a_game_and_its_lesson_load_without_docstrings(game):
    code = f"from gamekit import {game}\nprint({game}.LESSON.name)"
    assert python(code, PYTHONOPTIMIZE="2") == [game]


@each_game
def test_a_notebook_says_which_lesson_and_version_it_is(game):
    facts = json.loads(catalog.find_lesson(game).notebook.read_bytes())["metadata"]["gamekit"]
    assert facts == {
        "lesson": game,
        "version": metadata.version("gamekit-lessons"),
        "original": True,
    }


def test_the_command_gives_its_version(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"gamekit {metadata.version('gamekit-lessons')}\n"


def test_the_doctor_starts_without_the_packages_that_it_checks():
    loaded = python("import sys, gamekit.cli\nprint(*sys.modules)")[0].split()
    assert {"ipycanvas", "ipywidgets", "anywidget", "matplotlib"}.isdisjoint(loaded)
