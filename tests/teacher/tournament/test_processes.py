import os
import runpy
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress

import psutil
import pytest

from gamekit import tournament
from gamekit.teacher import catalog
from gamekit.teacher.tournament import referee
from gamekit.teacher.tournament.referee import Bot

WAITS = "import time\ndef player(board):\n    open('waiting', 'w').close()\n    time.sleep(200)"
FORMS = """
from collections import deque
from itertools import cycle
import numpy as np
FORMS = cycle([deque, np.array, lambda m: (x for x in m), lambda m: map(lambda x: x, m),
               lambda m: tuple(np.array(m))])
def player(state):
    moves = state.moves()
    move = next((m for m in moves if isinstance(m, tuple)), "call")
    return next(FORMS)(move) if isinstance(move, tuple) else np.array(move)
"""


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_waiting(process):
    with suppress(psutil.Error):
        return os.path.exists(f"{process.cwd()}/waiting")
    return False


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGINT to send")
def test_ctrl_c_keeps_what_has_finished_and_no_process_outlives_its_bot(tmp_path):
    (tmp_path / "a.py").write_text("def player(board):\n    return board.moves()[0]\n")
    (tmp_path / "b.py").write_text("import os\ndef player(board):\n    os._exit(0)")
    (tmp_path / "c.py").write_text(WAITS)
    # On one core the bots play in order, so a and b have finished once c is asked to move.
    program = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "from gamekit import cli; from gamekit.teacher.submissions import workers; "
        "workers.cores = lambda: 1; cli.main()"
    )
    words = ["tournament", "cat", ".", "--games", "2", "--seconds", "300", "--seed", "1"]
    command = subprocess.Popen(
        [sys.executable, "-c", program, *words, "--csv", "ranks.csv"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    try:
        wait_until(lambda: any(map(is_waiting, psutil.Process(command.pid).children(True))))
        family = psutil.Process(command.pid).children(recursive=True)
    finally:
        command.send_signal(signal.SIGINT)
        said = command.communicate(timeout=120)[0].decode(errors="replace")
    assert command.returncode == 1
    assert "What had finished is saved" in said
    assert "a.py" in said
    wait_until(lambda: all(has_ended(one.pid) for one in family))
    results = tournament.load(tmp_path / "tournaments" / "cat_1.json")
    a, b, c, *_ = results.entries
    assert len(a.points) == 2
    assert "Exited" in b.forfeit
    assert "interrupted" in c.forfeit
    assert results.interrupted
    assert "a.py" in (tmp_path / "ranks.csv").read_text("utf-8-sig")


@pytest.mark.parametrize("game", ["cat", "zhajinhua"])
def test_a_move_of_any_form_plays_as_on_the_ladder(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    contest, file = catalog.find_contest(game), tmp_path / "forms.py"
    file.write_text(FORMS)
    player = runpy.run_path(str(file))["player"]
    with closing(Bot(file, game, 4, 1)) as bot:
        bot.load()
        apart = referee.judge(contest, bot, 6, seed=1)
    here = referee.judge(contest, player, 6, seed=1)
    assert "forfeit" not in apart
    assert apart["points"] == here["points"]
    assert contest.ladder(player, games=6).rows
