"""Players are written in the cells of a real shell, handed in, and played from their files."""

import subprocess
import sys
from pathlib import Path

import pytest
from IPython.core.interactiveshell import InteractiveShell

from gamekit import cat
from gamekit.teach.handing_in import Saved

FIRST = "def player(board):\n    return board.moves()[0]\n"
LAST = FIRST.replace("0", "-1")
BY_INDEX = "def player(board):\n    return board.moves()[{}]\n"
BOT = """
class Bot:
    SIDE = 0
    OTHER = SIDE - 1
    def __init__(self):
        self.index = 0
    def __call__(self, board):
        return board.moves()[self.index]
"""
BOARD = cat.new(blocks=[]).after((0, 0))


@pytest.fixture
def hand_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    shell = InteractiveShell.instance(ipython_dir=str(tmp_path / ".ipython"))

    def run(*cells, what="player", name="me"):
        for cell in ["from gamekit import cat", *cells, f"cat.hand_in({what}, {name!r})"]:
            outcome = shell.run_cell(cell, store_history=True)
            outcome.raise_error()
        return outcome.result

    yield run
    sys.modules.pop("my_tools", None)
    shell.cleanup()
    InteractiveShell.clear_instance()


def move_from(saved):
    names = {"display": print}
    exec(saved.path.read_text(encoding="utf-8"), names)
    return tuple(names["player"](BOARD))


# Each of these takes the last move, where a stale or partial copy would fail or take the first.
TAKE_THE_LAST = {
    "trained": ["W = [0]\n" + BY_INDEX.format("W[0]") + "def train(): W[0] = -1\ntrain()"],
    "attribute": [BY_INDEX.format("player.n") + "def train(p): p.n = -1\ntrain(player)"],
    "later constant": ["N = 0\n" + BY_INDEX.format("N"), "N = -1"],
    "added to": ["import numpy\nW = numpy.zeros(1, int)", "W -= 1", BY_INDEX.format("W[0]")],
    "infinity": ["W = {'win': float('inf')}", "W['inf'] = -1", BY_INDEX.format("W['inf']")],
    "later helper": ["def n(): return 0\n" + BY_INDEX.format("n()"), "def n(): return -1"],
    "import": ["import math as m", "from math import inf", BY_INDEX.format("m.floor(-1/inf) - 1")],
    "pasted check": ["def n(): return -1\ncat.exercises.judge.check(n)\n" + BY_INDEX.format("n()")],
    "object": [BOT, "player = Bot()", "player.index = -1"],
    "method": [BOT, "bot = Bot(); bot.index = -1", "player = bot.__call__"],
    "partial": [
        "from functools import partial\ndef pick(i, b): return b.moves()[i]",
        "player = partial(pick, -1)",
    ],
    "cache": ["from functools import cache\n@cache\n" + LAST],
    "wrapped": ["import functools\n" + LAST.replace("player", "f"), "player = functools.cache(f)"],
    "closure": ["def make(i):\n    return lambda b: b.moves()[i]", "player = make(-1)"],
    "global": [LAST.replace("    return", "    global memo\n    memo = 1\n    memo\n    return")],
    "display": ["%time 1\n" + LAST.replace("    return", "    display(1)\n    return")],
    "map": ["def player(board):\n    return map(int, board.moves()[-1])"],
    "ladder": [LAST + "result = cat.ladder(player, games=1)"],
    "old version": [LAST, "v1 = player", "def player(board):\n    return v1(board)"],
    "read once": [
        "open('n.txt', 'w').write('-1')",
        "N = int(open('n.txt').read())\n" + BY_INDEX.format("N"),
    ],
    "defaultdict": [
        "from collections import defaultdict\nQ = defaultdict(int)\n" + BY_INDEX.format("Q[1, 2]"),
        "Q[1, 2] -= 1",
    ],
    "class attribute": [BOT, BY_INDEX.format("Bot.SIDE"), "Bot.SIDE = -1"],
    "enum": [
        "import enum\nclass End(enum.IntEnum):\n    LAST = -1",
        BY_INDEX.format("End.LAST"),
    ],
    "dataclass": [
        "from dataclasses import dataclass\n@dataclass(frozen=True)\nclass Taste:\n    n: int",
        "TASTE = Taste(-1)\n" + BY_INDEX.format("TASTE.n"),
    ],
}


@pytest.mark.parametrize("kind", TAKE_THE_LAST)
def test_what_is_saved_plays_as_the_function_does_now(kind, hand_in):
    saved = hand_in(*TAKE_THE_LAST[kind])
    assert isinstance(saved, Saved), saved
    assert not saved.warning
    assert "same moves as yours, in 30 positions" in repr(saved)
    assert move_from(saved) == BOARD.moves()[-1]
    assert "ladder" not in saved.code


@pytest.mark.parametrize(
    "better", [LAST, "def player(b):\n    PLAYER(b)\n    return b.moves()[-1]"]
)
def test_the_function_that_is_passed_is_the_one_that_is_saved(better, hand_in):
    cell = FIRST + better.replace("player", "better").replace("PLAYER", "player")
    assert move_from(hand_in(cell, what="better")) == BOARD.moves()[-1]


def test_one_of_the_kits_is_saved_as_an_import(hand_in):
    assert move_from(hand_in(what="cat.players.original")) == cat.players.original(BOARD)


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (["import my_tools", BY_INDEX.format("my_tools.N")], "`my_tools` is a file of your own"),
        ([FIRST.replace("    return", "    import my_tools\n    return")], "file of your own"),
        ([BY_INDEX.format("int(open('n.txt').read())")], "FileNotFoundError"),
        ([FIRST.replace("    return", "    %time 1\n    return")], "begins with %"),
        (["%%time\n" + FIRST], "cannot be found"),
        (
            ["import numpy\nW = numpy.array([0])", "W[0] = -1", BY_INDEX.format("W[0]")],
            "other moves",
        ),
        ([FIRST.replace("board.moves()[0]", "(0, 0)")], "illegal move"),
        ([FIRST + "player.peeks = True"], "peeking"),
        (['def n():\n    """To do."""\n    ...', BY_INDEX.format("n()")], "the ... in n"),
    ],
)
def test_what_would_not_play_there_is_refused_now(cells, words, hand_in):
    Path("my_tools.py").write_text("N = 0")
    Path("n.txt").write_text("0")
    assert words in repr(hand_in(*cells))
    assert not Path("my_players").exists()


def test_a_later_crash_or_a_missing_name_is_a_warning(hand_in):
    saved = hand_in("seen = []\n" + BY_INDEX.format("seen.append(1) or 0 // (10 - len(seen))"))
    assert "in 9 positions" in repr(saved)
    assert "ZeroDivisionError" in saved.warning
    assert "uses nowhere" in hand_in(BY_INDEX.format("nowhere if board.over else 0")).warning


@pytest.mark.parametrize(
    ("rng", "words"), [("random", "same moves"), ("random.Random()", "not compared")]
)
def test_a_random_player_is_saved_and_no_more_is_claimed_than_was_seen(rng, words, hand_in):
    cell = f"import random\nrng = {rng}\ndef player(b):\n    return rng.choice(b.moves())"
    assert words in repr(hand_in(cell))


def test_it_shows_the_code_and_says_where_the_version_before_is(hand_in):
    for code in (FIRST, FIRST, LAST + "# <b>"):
        saved = hand_in(code.replace("]", "]  # <i>"), name="小明 & co")
    page = saved._repr_html_()
    assert saved.path == Path("my_players/cat/小明 & co.py")
    assert list(saved.path.parent.glob("*.bak")) == [saved.earlier]
    assert "[0]" in saved.earlier.read_text()
    assert "kept as 小明 &amp; co.bak" in page
    assert 'download="小明 &amp; co.py"' in page
    assert "[-1]  # &lt;i&gt;" in page
    with pytest.raises(ValueError, match="Give a name"):
        hand_in(FIRST, name="../up")


def test_a_script_can_hand_in_too(tmp_path):
    script = f"from gamekit import cat\nN = -1\n{BY_INDEX.format('N')}print(cat.hand_in(player))"
    (tmp_path / "mine.py").write_text(script)
    subprocess.run([sys.executable, "mine.py"], cwd=tmp_path, check=True)
    saved = (tmp_path / "my_players/cat/me.py").read_text()
    assert saved == "N = -1\n\n\n" + BY_INDEX.format("N")
