"""Each lesson's game is on its page. The lesson's own tests compare it with the kit's rules."""

import ast
import random

import pytest
from IPython.core.interactiveshell import InteractiveShell

from gamekit.teach import whole_game
from tests.games import NAMES
from tests.lessons.whole_game import game_cells, run_alone
from tests.user import keys, send

each_game = pytest.mark.parametrize("name", [*NAMES, "own_game"])
MOST_LINES = {"zhajinhua": 130}
ALLOWED = ("gamekit.live", "gamekit.picture", "gamekit.game.step")


@each_game
def test_the_game_is_short_and_needs_nothing_else_of_ours(name):
    program = "\n".join(game_cells(name))
    assert len([line for line in program.splitlines() if line.strip()]) <= MOST_LINES.get(name, 90)
    for node in ast.walk(ast.parse(program)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                path = f"{getattr(node, 'module', '')}.{alias.name}".lstrip(".")
                assert path.startswith(ALLOWED) or not path.startswith("gamekit")


@each_game
def test_the_game_alone_takes_any_input(name):
    _, board = run_alone(name)
    rng, pictures = random.Random(0), set()
    for _ in range(40):
        keys(board, rng.choice(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", " ", "q", "1"]))
        send(board, "press", x=rng.random(), y=rng.random())
        board.act(board.on_tick)
        pictures.add(repr(board.picture().shapes))
    assert board.notice.value == board.link.sections["unwritten"] == ""
    assert len(pictures) > 1


@pytest.fixture
def shell(tmp_path):
    shell = InteractiveShell.instance(ipython_dir=str(tmp_path))
    yield shell
    shell.cleanup()
    InteractiveShell.clear_instance()


def test_the_listing_has_the_latest_code_in_its_first_order_and_nothing_else(shell):
    for cell in [
        "from gamekit import live\nfrom gamekit import maze",
        "from gamekit.picture import Picture\nSIZE = 9",
        "def draw(n):\n    return Picture(SIZE, SIZE, [])",
        "START = []\nfor n in range(SIZE):\n    START.append(n)\nprint(START)",
        "def unused(:",
        "live.run(START, draw)",
        "from gamekit.picture import Picture\nSIZE = 20  # pixels",
    ]:
        shell.run_cell(cell, store_history=True)
    assert whole_game().code.split("\n\n") == [
        "from gamekit import live\nfrom gamekit.picture import Picture",
        "SIZE = 20  # pixels",
        "def draw(n):\n    return Picture(SIZE, SIZE, [])",
        "START = []\nfor n in range(SIZE):\n    START.append(n)\nlive.run(START, draw)",
    ]


@pytest.mark.parametrize(
    "cells",
    [
        ["START = 0", "def new(): return 7", "START = new()"],
        ["START = [0, 0]\nSTART[1] = 5\nSTART.append(6)"],
        ["START = []\nwhile len(START) < 2:\n    START.append(1)"],
        ["START = 2", "START += 1"],
        ["START = []\nfor n in [1, 2]:\n    START.append(n)", "for n in [0]:\n    print(1 / n)"],
    ],
)
def test_the_listing_starts_from_the_same_state(cells, shell):
    imports = "from gamekit import live\nfrom gamekit.picture import *"
    for cell in [imports, *cells, "live.run(START, lambda n: Picture(9, 9, []))"]:
        game = shell.run_cell(cell, store_history=True).result
    listing = whole_game().code
    shell.reset()
    again = shell.run_cell(listing).result
    assert (again.state, again.notice.value) == (game.state, "")


@each_game
def test_the_listing_of_a_lessons_game_is_a_program(name, shell):
    for cell in game_cells(name):
        shell.run_cell(cell, store_history=True).raise_error()
    listing = whole_game().code
    shell.reset()
    assert shell.run_cell(listing).result.notice.value == ""
