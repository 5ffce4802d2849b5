"""Students' copies of the lessons hold no outputs, and an upgrade loses no work."""

import hashlib
import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from jupyter_core.paths import jupyter_path
from jupyterlab_server.config import get_federated_extensions
from traitlets.config import Config

from gamekit.teacher import copies
from gamekit.text.files import bundled

LESSONS = sorted(bundled("notebooks").glob("*.ipynb"))


def assert_handed_out(copy, lesson):
    cells, expected = (nbformat.read(file, 4).cells for file in (copy, lesson))
    assert [(c.id, c.source) for c in cells] == [(c.id, c.source) for c in expected]
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)


@pytest.fixture
def used(tmp_path):
    """A folder as the first release made it, where a student then worked on the maze."""
    ledger = {}
    for lesson in (Path(__file__).parents[1] / "released" / "lessons").glob("0*.json"):
        copy = shutil.copy(lesson, tmp_path / f"{lesson.stem}.ipynb")
        ledger[copy.name] = hashlib.sha256(copy.read_bytes()).hexdigest()
    (tmp_path / ".gamekit.json").write_text(json.dumps(ledger, indent=1))
    notebook = nbformat.read(tmp_path / "01_maze.ipynb", 4)
    notebook.cells.append(nbformat.v4.new_code_cell("my_work = 1"))
    nbformat.write(notebook, tmp_path / "01_maze.ipynb")
    return tmp_path


def test_the_upgrade_from_the_first_release(used):
    work = (used / "01_maze.ipynb").read_bytes()
    assert len(copies.copy_lessons(used)) == 6
    for lesson in LESSONS:
        assert_handed_out(used / lesson.name.replace("maze", "maze_new"), lesson)
    assert (used / "01_maze.ipynb").read_bytes() == work
    assert copies.copy_lessons(used) == []


@pytest.mark.parametrize("ledger", [None, "", "[1]"])
def test_without_the_ledger_corrections_arrive_and_nothing_is_replaced(used, ledger):
    before = {file: file.read_bytes() for file in used.glob("*.ipynb")}
    for _ in range(2):  # losing it again adds no more files
        (used / copies.LEDGER).unlink()
        if ledger is not None:
            (used / copies.LEDGER).write_text(ledger)
        news = copies.copy_lessons(used)
        assert len(news) == 6
        assert all("changed or out of date" in line for line in news)
    for lesson in (one for one in LESSONS if used / one.name in before):
        assert_handed_out(used / f"{lesson.stem}_new.ipynb", lesson)
    assert {file: file.read_bytes() for file in before} == before
    assert not list(used.glob("*_new_*"))
    assert copies.copy_lessons(used) == []


def test_without_the_ledger_a_lesson_that_was_only_run_is_current(tmp_path):
    shutil.copy(LESSONS[1], tmp_path)
    assert copies.copy_lessons(tmp_path) == []


@pytest.mark.parametrize("length", [0, 500])
def test_a_damaged_notebook_is_named_and_kept(tmp_path, length):
    copies.copy_lessons(tmp_path)
    copy = tmp_path / "01_maze.ipynb"
    whole = copy.read_bytes()
    copy.write_bytes(whole[:length])
    (warning,) = copies.copy_lessons(tmp_path)
    assert "01_maze.ipynb is empty, cut off" in warning
    assert "earlier save" not in warning
    (tmp_path / ".ipynb_checkpoints").mkdir()
    (tmp_path / ".ipynb_checkpoints" / "01_maze-checkpoint.ipynb").write_bytes(whole)
    (warning,) = copies.copy_lessons(tmp_path)
    assert "01_maze-checkpoint.ipynb over it" in warning
    assert copy.read_bytes() == whole[:length]
    copy.rename(tmp_path / "broken.ipynb")
    assert copies.copy_lessons(tmp_path) == []
    assert copy.read_bytes() == whole


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A new user's home, where Jupyter has no settings yet."""
    home = tmp_path / "home"
    monkeypatch.setenv("HOME", str(home))
    for kind in ("CONFIG", "DATA"):
        monkeypatch.setenv(f"JUPYTER_{kind}_DIR", str(home / kind))
    return home


def test_installing_the_kit_gives_jupyter_the_extension(home):
    extension = get_federated_extensions(jupyter_path("labextensions"))["gamekit-lessons"]
    assert Path(extension["ext_path"], extension["jupyterlab"]["_build"]["load"]).is_file()


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("sh"), reason="The hub's command needs a shell")
def test_the_hub_gives_each_student_the_lessons_and_the_settings(tmp_path, home):
    config = Config()
    file = Path(__file__).parents[2] / "docs/teaching/jupyterhub_config.py"
    runpy.run_path(str(file), {"get_config": lambda: config})
    server = tmp_path / "jupyterhub-singleuser"
    server.write_text('#!/bin/sh\necho "Started with $1"')
    server.chmod(0o755)
    path = os.pathsep.join([str(tmp_path), str(Path(sys.executable).parent), os.environ["PATH"]])
    for _login in range(2):
        command = [*config.Spawner.cmd, "--debug"]
        printed = subprocess.check_output(command, env=os.environ | {"PATH": path}, text=True)
        assert printed.endswith("Started with --debug\n")
    assert_handed_out(home / "lessons" / LESSONS[0].name, LESSONS[0])
    shutil.rmtree(home / "lessons")
    (home / "lessons").touch()  # so that the copy fails, as in a full folder
    assert "Started" in subprocess.check_output(command, env=os.environ | {"PATH": path}, text=True)
    assert config.PAMAuthenticator.allowed_groups
    assert "allow_all" not in config.Authenticator


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("sh"), reason="Binder's script needs a shell")
def test_binder_puts_the_copies_where_its_links_lead(tmp_path, home):
    shutil.copytree(bundled("notebooks"), tmp_path / "notebooks")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    script = Path(__file__).parents[2] / "postBuild"
    subprocess.run(["sh", script], cwd=tmp_path, env=os.environ | {"PATH": path}, check=True)
    assert (tmp_path / "notebooks" / "maps" / "mud.txt").exists()
    for lesson in LESSONS:
        assert_handed_out(tmp_path / "notebooks" / lesson.name, lesson)
