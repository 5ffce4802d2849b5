"""Each path that a release offered can still be imported, and gives the module of today."""

import inspect
import json
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

import gamekit
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.notebooks import read_notebook
from tests.games import GAMES

HERE = Path(__file__).parent
NAMES = [line.partition("(")[0] for line in (HERE / "api.txt").read_text("utf-8").splitlines()]
OWNERS = sorted({name.rpartition(".")[0] for name in NAMES if name.startswith("gamekit.")})
ANSWERS = json.loads((HERE / "5e24f58" / "answers.json").read_bytes())


@pytest.mark.parametrize("path", [path for path in OWNERS if path.islower()])
def test_a_module_is_the_same_by_import_and_by_attribute(path):
    assert import_module(path) is reduce(getattr, path.split(".")[1:], gamekit)


@pytest.mark.parametrize("path", ANSWERS)
def test_an_answer_can_be_imported_from_where_it_was(path):
    """Printed solutions and saved players have such lines."""
    module, _, name = path.rpartition(".")
    assert inspect.isfunction(getattr(import_module(module), name))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.__name__)
def test_a_released_notebook_is_recognised(game):
    files = HERE.glob(f"**/lessons/{game.LESSON.notebook.stem}.json")
    notebooks = [read_notebook(file.read_bytes()) for file in files]
    owners = [one for one in GAMES for copy in notebooks if Assignment(one.LESSON).is_ours(copy)]
    assert owners == [game, game]
