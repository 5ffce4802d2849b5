"""start.py never removes what it did not make, nor an install before its replacement works."""

import os
import subprocess
from pathlib import Path

import pytest

import start

RELEASED_STAMP = "5e" * 32 + " ."  # as the first release wrote it, for another pyproject.toml


class Laptop:
    """A clone where venv and pip take no time. An install works if it has a file `packages`."""

    def __init__(self, root):
        self.venv, self.steps, self.pip = root / ".venv", [], "works"

    def call(self, command, **options):
        python = Path(command[0])
        packages = python.parents[1] / "packages"
        if command[2] == "venv":
            python = Path(start.python(Path(command[3])))
            python.parent.mkdir()
            python.touch()
        elif not python.exists():
            raise FileNotFoundError(python)
        elif command[2] != "pip":
            return 0 if packages.exists() else 1
        elif self.pip == "works":
            packages.touch()
        elif self.pip == "is interrupted":
            raise KeyboardInterrupt
        self.steps.append(command[2])
        return int(command[2] == "pip" and self.pip == "is offline")

    def start(self, *args):
        """Run start.py, and return the environment that it went on to use."""
        with pytest.raises(Launched) as launched:
            start.main(list(args))
        return Path(launched.value.args[0]).parents[1]

    def has(self, stamp, working=True):
        self.venv.mkdir()
        self.call(["any/where/python", "-m", "venv", self.venv])
        self.steps.clear()
        (self.venv / "added_by_the_user").touch()
        if working:
            (self.venv / "packages").touch()
        if stamp:
            (self.venv / "installed.txt").write_text(stamp)


class Launched(Exception):
    pass


def launch(python, command):
    raise Launched(python)


def contents(folder):
    return {file: file.is_file() and file.read_bytes() for file in folder.rglob("*")}


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").touch()
    laptop = Laptop(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", "")
    monkeypatch.setattr(start, "ROOT", tmp_path)
    monkeypatch.setattr(start, "WINDOWS", False)
    monkeypatch.setattr(subprocess, "call", laptop.call)
    monkeypatch.setattr(os, "execv", launch)
    return laptop


def test_it_installs_once_and_mends_an_interrupted_install(laptop):
    laptop.pip = "is offline"
    with pytest.raises(SystemExit, match="run this command again"):
        laptop.start()
    laptop.pip = "works"
    for args in ([], [], ["test"], [], ["test"]):
        assert laptop.start(*args) == laptop.venv
    assert laptop.steps == ["venv", "pip", "venv", "pip", "pip"]
    assert not list(start.ROOT.glob(".venv-*"))


@pytest.mark.parametrize("stamp", [None, "numpy==2.0"])
def test_a_users_own_environment_is_left_alone(laptop, stamp, capsys):
    laptop.has(stamp)
    before = contents(laptop.venv)
    assert laptop.start().name == laptop.start().name == ".venv-gamekit"
    assert contents(laptop.venv) == before
    assert laptop.steps == ["venv", "pip"]
    assert "leaves your .venv alone" in capsys.readouterr().out


def test_with_no_free_name_it_stops(laptop):
    for name in start.PLACES:
        (start.ROOT / name).mkdir()
    with pytest.raises(SystemExit, match="Rename one"):
        laptop.start()


@pytest.mark.parametrize("stamp", [RELEASED_STAMP, "unfinished"])
def test_the_first_releases_environment_is_updated_in_place(laptop, stamp):
    laptop.has(stamp)
    assert laptop.start() == laptop.venv
    assert laptop.steps == ["pip"]
    assert (laptop.venv / "added_by_the_user").exists()


def test_a_moved_folder_opens_without_a_network(laptop, tmp_path_factory, monkeypatch):
    laptop.start()
    moved = start.ROOT.rename(tmp_path_factory.mktemp("elsewhere") / "kit")
    monkeypatch.setattr(start, "ROOT", moved)
    laptop.pip, before = "is offline", contents(moved)
    assert laptop.start() == laptop.start() == moved / ".venv"
    assert os.environ["PYTHONPATH"].split(os.pathsep)[0] == str(moved)
    with pytest.raises(SystemExit, match="Check the network"):
        laptop.start("test")
    assert contents(moved) == before


@pytest.mark.parametrize("pip", ["is offline", "is interrupted", "installs what does not work"])
def test_even_a_broken_install_stays_until_its_replacement_works(laptop, pip):
    laptop.has(RELEASED_STAMP, working=False)
    laptop.pip, before = pip, contents(start.ROOT)
    with pytest.raises((SystemExit, KeyboardInterrupt)):
        laptop.start()
    assert contents(start.ROOT) == before


def test_windows_path_limit_is_named_only_where_it_is_likely(monkeypatch):
    short, long = Path("C:/kit/.venv"), Path("C:/" + "OneDrive - School/" * 6 + ".venv")
    for windows, venv, named in [(True, long, True), (True, short, False), (False, long, False)]:
        monkeypatch.setattr(start, "WINDOWS", windows)
        assert ("too long for Windows" in str(start.failure(venv))) == named
