import json
import zipfile
from importlib import metadata

import pytest
from packaging.requirements import Requirement

from gamekit import cli
from gamekit.classroom.site import building, packages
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
    assert (tmp_path / "CNAME").exists() and not (tmp_path / "old.js").exists()
    config = json.loads((tmp_path / "jupyter-lite.json").read_bytes())["jupyter-config-data"]
    (kernel,) = config["litePluginSettings"].values()
    assert "pyodideUrl" not in kernel and not (tmp_path / "static" / "pyodide").exists()
    worker = tmp_path / "extensions" / building.KERNEL / "static"
    wheels = [worker / one for one in kernel["loadPyodideOptions"]["packages"] if ".whl" in one]
    names = [name for wheel in wheels for name in zipfile.ZipFile(wheel).namelist()]
    assert "gamekit/bundled/maps/mud.txt" in names and not any(".so" in name for name in names)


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
