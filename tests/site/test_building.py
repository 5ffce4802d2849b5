import json
import zipfile
from importlib import metadata

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL
from packaging.requirements import Requirement

from gamekit import cli
from gamekit.teacher import catalog
from gamekit.teacher.site import building, packages
from gamekit.text.files import bundled
from tests.site.pyodide import OWN_LOCK

# They hold only the pages' JavaScript, or the server.
NOT_FOR_THE_KERNEL = {"jupyterlab", "jupyterlab-widgets", "widgetsnbextension"}
BROWSER = {"sys_platform": "emscripten", "python_version": "3.14", "extra": ""}


def test_all_that_the_site_loads_resolves_against_pyodides_own_lock(distribution):
    lock = json.loads((distribution / OWN_LOCK).read_bytes())
    loaded = packages.with_dependencies(packages.FROM_PYODIDE, lock)
    versions = {name: lock["packages"][name]["version"] for name in loaded}
    versions |= {name: metadata.version(name) for name in packages.PACKED}
    for need in (
        Requirement(one) for name in packages.PACKED for one in metadata.requires(name) or []
    ):
        name = need.name.replace("_", "-")
        if name not in NOT_FOR_THE_KERNEL and (not need.marker or need.marker.evaluate(BROWSER)):
            assert versions[name] in need.specifier, need


def test_the_default_site_and_a_rebuild_that_keeps_what_it_did_not_make(tmp_path):
    (tmp_path / building.MANIFEST).write_text('["old.js"]')
    for name in ("old.js", "CNAME"):
        (tmp_path / name).touch()
    cli.main(["site", str(tmp_path)])
    assert (tmp_path / "CNAME").exists()
    assert not (tmp_path / "old.js").exists()
    script = (tmp_path / "gamekit" / "settings.js").read_text()
    settings = json.loads(script[script.index("{") :].rstrip(";\n"))
    assert settings["pyodide"] == f"{PYODIDE_CDN_URL}/"
    assert not (tmp_path / "static" / "pyodide").exists()
    wheels = [tmp_path / "gamekit" / one for one in settings["first"] if ".whl" in one]
    names = [name for wheel in wheels for name in zipfile.ZipFile(wheel).namelist()]
    assert "gamekit/bundled/maps/mud.txt" in names
    assert not any(".so" in name for name in names)
    assert "matplotlib/mpl-data/fonts/ttf/DejaVuSans-Bold.ttf" in names


def test_a_folder_with_other_files_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SystemExit, match="did not make"):
        cli.main(["site", str(tmp_path)])
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_without_the_extra_it_names_the_remedy(tmp_path, monkeypatch):
    monkeypatch.setattr(building, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match=r"pip install .*\[site\]"):
        cli.main(["site", str(tmp_path)])


def test_a_pyodide_without_its_packages_is_refused(distribution, tmp_path):
    with pytest.raises(SystemExit, match="no Pyodide distribution"):
        cli.main(["site", str(tmp_path / "site"), "--pyodide", str(tmp_path / "nowhere")])
    (tmp_path / "bare").mkdir()
    (tmp_path / "bare" / packages.LOCK).write_bytes((distribution / OWN_LOCK).read_bytes())
    with pytest.raises(SystemExit, match="That Pyodide lacks"):
        cli.main(["site", str(tmp_path / "site"), "--pyodide", str(tmp_path / "bare")])


@pytest.mark.parametrize("ending", ["", "/", "/pyodide.mjs", "/pyodide.js"])
def test_a_mirror_is_named_by_its_folder_or_its_script(ending):
    assert building.mirror(f"https://example.org/full{ending}") == "https://example.org/full/"


@pytest.mark.parametrize("address", ["http://example.org/full", "ftp://example.org", "https://"])
def test_a_mirror_that_browsers_would_refuse_is_refused(address, tmp_path):
    with pytest.raises(SystemExit, match="Give the https:// address"):
        cli.main(["site", str(tmp_path), "--pyodide", address])


@pytest.mark.parametrize("lesson", [one for one in catalog.built_in() if one.contest], ids=repr)
def test_a_lessons_opening_ends_with_its_first_board(lesson):
    assert ".play(" in building.opening(lesson)[-1]


def test_start_here_has_the_lessons_before_any_trouble_and_nothing_of_start_py():
    text = (bundled("notebooks") / "00_start_here.ipynb").read_text(encoding="utf-8")
    assert text.index("01_maze.ipynb") < text.index("device_check") < text.index("If you see")
    assert "start.py" not in text
