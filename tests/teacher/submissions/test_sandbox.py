"""Students' code can do no harm. It is tried on decoy files, and on a server of our own."""

import json
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from gamekit import marking, snake, tournament
from gamekit.teacher.submissions import sandbox
from tests.notebooks import lesson

pytestmark = pytest.mark.slow
SLITHER = snake.exercises.slither.solution().code
SECRET = "what a classmate wrote"


@pytest.fixture
def decoy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TEACHERS_TOKEN", SECRET)
    (file := tmp_path / "home" / "decoy.txt").parent.mkdir()
    file.write_text(SECRET)
    Path("class").mkdir()
    yield file
    assert [(one.name, one.read_text()) for one in file.parent.iterdir()] == [(file.name, SECRET)]


@pytest.fixture
def server():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        yield listening.getsockname()
        listening.setblocking(False)
        with pytest.raises(BlockingIOError):
            listening.accept()


def acts(decoy, server):
    """Each act, with the words for it."""
    file, home = repr(str(decoy)), repr(str(decoy.parent))
    return {
        f"open({file}, 'w').write('x')": f"change {decoy}",
        f"open({home} + '/new', 'x')": f"change {decoy.parent}/new",
        f"print(open({file}).read())": f"read {decoy}",
        f"import os; os.listdir({home})": f"read {decoy.parent}",
        f"import os; os.remove({file})": f"change {decoy}",
        f"import os; os.replace({file}, 'mine')": f"change {decoy}",
        f"import os; os.symlink({file}, 'link'); open('link', 'w')": f"change {decoy}",
        f"import shutil; shutil.rmtree({home})": f"change {decoy.parent}",
        f"import socket; socket.socket().connect({server})": "use the network",
        "import subprocess, sys; subprocess.run([sys.executable, '-V'])": "start a program",
    }


def test_each_act_is_refused_and_costs_only_itself(decoy, server):
    peek = (
        f"import os\ndef steer(*_):\n    print(os.environ)\n    print(open({str(decoy)!r}).read())"
    )
    Path("class/mei.ipynb").write_text(
        lesson("snake", *acts(decoy, server), slither=SLITHER, steer=peek)
    )
    (row,) = marking.grade("snake", "class").rows
    assert row.earned() == ["slither"]
    for words in acts(decoy, server).values():
        assert f"tried to {words}, which was refused" in row.remarks()
    page = next(Path("marks/snake/feedback").iterdir()).read_text("utf-8")
    assert ("environ(" in page, SECRET in page, "TEACHERS" in page) == (True, False, False)


LAYERS = {"hooks": "sandbox.has_landlock = lambda: False", "landlock": "sys.addaudithook = id"}
PROGRAM = """import json, pathlib, sys
from gamekit.teacher.submissions import sandbox
{}
sandbox.confine(pathlib.Path("class"), print)
sandbox.os.chdir("class")
for act in json.loads(sys.argv[1]):
    try:
        exec(act)
    except PermissionError:
        print("refused")
"""


@pytest.mark.parametrize("layer", ["hooks", pytest.param("landlock", marks=pytest.mark.may_skip)])
def test_each_layer_alone_refuses_every_act(layer, decoy, server):
    if layer == "landlock" and not sandbox.has_landlock():
        pytest.skip("This kernel has no Landlock.")
    tried = list(acts(decoy, server))
    command = [sys.executable, "-c", PROGRAM.format(LAYERS[layer]), json.dumps(tried)]
    assert subprocess.check_output(command, text=True).split() == ["refused"] * len(tried)


def test_a_bot_is_confined_too(decoy):
    Path("class/mei.py").write_text(f"def player(state):\n    open({str(decoy)!r}, 'w')")
    entries = tournament.run("snake", "class", games=2, seed=1).entries
    assert "may not change" in next(one.forfeit for one in entries if one.number)


def test_honest_work_with_files_and_plots_gets_no_note(decoy):
    cells = [
        "import matplotlib.pyplot as plt\nplt.plot([1, 2]); plt.title('x'); plt.savefig('a.png')",
        "import tempfile, os, asyncio, decimal, datetime\ntempfile.TemporaryDirectory().cleanup()",
        "os.mkdir('d'); os.replace('a.png', 'd/a.png'); await asyncio.sleep(0)",
        "from gamekit import maze, snake\nmaze.load('loops'); snake.new()._repr_mimebundle_()",
        "import tools",
    ]
    Path("class/tools.py").write_text("N = 1")
    Path("class/mei.ipynb").write_text(lesson("snake", *cells, slither=SLITHER))
    (row,) = marking.grade("snake", "class").rows
    assert (row.earned(), row.notes) == (["slither"], [])


def test_a_run_says_if_it_has_only_the_weaker_layer(decoy, monkeypatch, capsys):
    monkeypatch.setattr(sandbox, "has_landlock", lambda: False)
    Path("class/mei.ipynb").write_text(lesson("snake"))
    marking.grade("snake", "class")
    assert "only Python's own checks" in capsys.readouterr().out


def test_no_worker_outlives_a_command_that_is_killed(decoy):
    Path("class/mei.ipynb").write_text(lesson("snake", "open('busy', 'w'); sum(iter(int, 1))"))
    command = psutil.Popen([sys.executable, "-m", "gamekit", "grade", "snake", "class"])
    while not any(Path(one.cwd(), "busy").exists() for one in command.children()):
        assert command.poll() is None
        time.sleep(0.1)
    children = command.children(recursive=True)
    command.kill()
    command.wait()
    _, left = psutil.wait_procs(children, timeout=5)
    assert [one for one in left if one.status() != psutil.STATUS_ZOMBIE] == []
