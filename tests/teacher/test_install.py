"""The command line, the wheel and the conda environment."""

import re
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from gamekit import cli
from gamekit.teacher.copies import copy_lessons

ROOT = Path(__file__).parents[2]


def test_copying_never_overwrites(tmp_path):
    cli.main(["copy", str(tmp_path)])
    work = (tmp_path / "01_maze.ipynb").read_bytes().replace(b"maze", b"my work")
    (tmp_path / "01_maze.ipynb").write_bytes(work)
    (tmp_path / "maps" / "mud.txt").unlink()
    assert copy_lessons(tmp_path) == []
    assert (tmp_path / "maps" / "mud.txt").exists()
    assert (tmp_path / "01_maze.ipynb").read_bytes() == work


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match="Name another folder"):
        cli.main(["copy", str(tmp_path / "file")])


def test_options_go_on_to_jupyterlab(tmp_path, monkeypatch):
    launched = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("jupyterlab.labapp.LabApp.launch_instance", launched.extend)
    cli.main(["lab", "--port", "9000", "--no-browser"])
    assert launched[-3:] == ["--port", "9000", "--no-browser"]
    assert launched.count("--no-browser") == 1
    assert not re.search("token|--ip", " ".join(launched[1:]))
    assert (tmp_path / "my_lessons" / "00_start_here.ipynb").exists()


@pytest.mark.slow
def test_the_wheel_carries_the_lessons_and_the_levels(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path)
    script = (
        "from gamekit import cli, maze; cli.main(['copy', 'out']); maze.play(); print(cli.__file__)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert str(tmp_path / "gamekit" / "cli.py") in output
    for source, copies in (("notebooks", "out"), ("maps", "out/maps")):
        names = {file.name for file in (tmp_path / copies).glob("[!.]*.*")}
        assert names == {file.name for file in (ROOT / source).glob("[!.]*.*")}


def test_conda_installs_the_same_packages():
    conda = (ROOT / "environment.yml").read_text().replace("matplotlib-base", "matplotlib")
    assert re.search(r"- python=3\.1[1-9]\b", conda)  # repo2docker ignores a minimum version
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for requirement in project["dependencies"]:
        assert "- " + requirement.split(";")[0] in conda
