"""Building the site, and putting it in its folder without harming what else is there."""

import json
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from jupyter_core.paths import jupyter_path

from gamekit.classroom.copies import LEDGER, copy_lessons
from gamekit.classroom.site import packages
from gamekit.text.files import PACKAGE, check_writable, write_whole

HERE = Path(__file__).parent
MANIFEST = ".gamekit-site.json"  # the files that the last build wrote, and the next may remove
KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = [KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget", "ipycanvas"]
# The kernel fetches them from its own place, extensions/KERNEL/static, under any sub-path.
WHEELS = "../../../../wheels"


def build_site(folder: Path, pyodide: Path | None = None) -> None:
    """With a `pyodide` distribution, the site asks nothing of any other host."""
    if not (find_spec("jupyterlite_core") and find_spec("jupyterlite_pyodide_kernel")):
        clone = PACKAGE.parent if (PACKAGE.parent / "pyproject.toml").exists() else None
        extra = f'-e "{clone}[site]"' if clone else '"gamekit-lessons[site]"'
        raise OSError(f"This needs the extra [site]. Run:\n{sys.executable} -m pip install {extra}")
    earlier = earlier_build(folder)
    check_writable(folder / MANIFEST, make_folders=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        source, site = Path(scratch, "source"), Path(scratch, "site")
        copy_lessons(source / "files")
        (source / "files" / LEDGER).unlink()
        if pyodide:
            add_pyodide(pyodide, source / "static" / "pyodide", Path(scratch, "unpacked"))
        (wheels := Path(scratch, "wheels")).mkdir()
        configure(source, [packages.pack(name, wheels) for name in packages.PACKED])
        run_jupyterlite(source, site)
        shutil.move(wheels, site)
        shutil.copyfile(HERE / "index.html", site / "index.html")
        (site / ".nojekyll").touch()  # or GitHub Pages drops files whose names begin with _
        replace(folder, site, earlier)


def earlier_build(folder: Path) -> list[str]:
    if (folder / MANIFEST).is_file():
        return list(json.loads((folder / MANIFEST).read_bytes()))
    if folder.is_dir() and any(not one.name.startswith(".") for one in folder.iterdir()):
        raise FileExistsError(
            f"{folder} has files that this command did not make. Name a new folder."
        )
    return []


def add_pyodide(distribution: Path, folder: Path, scratch: Path) -> None:
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    if distribution.is_file():
        shutil.unpack_archive(distribution, scratch)
    packages.copy_pyodide(scratch if scratch.exists() else distribution, folder, PYODIDE_VERSION)


def configure(source: Path, wheels: list[Path]) -> None:
    """The kernel loads every package as it starts, so that a lesson needs no install cell."""
    loaded = [*packages.FROM_PYODIDE, *(f"{WHEELS}/{wheel.name}" for wheel in wheels)]
    kernel = {f"{KERNEL}:kernel": {"loadPyodideOptions": {"packages": loaded}}}
    settings = {"jupyter-config-data": {"appName": "gamekit", "litePluginSettings": kernel}}
    write_whole(source / "jupyter-lite.json", json.dumps(settings).encode())
    build = {
        "apps": ["notebooks", "tree", "edit", "lab"],
        "federated_extensions": [str(extension(name)) for name in EXTENSIONS],
        "ignore_sys_prefix": ["federated_extensions"],  # so, no others that are installed
        "no_sourcemaps": True,
    }
    config = {"LiteBuildConfig": build}
    write_whole(source / "jupyter_lite_config.json", json.dumps(config).encode())
    shutil.copyfile(HERE / "overrides.json", source / "overrides.json")


def extension(name: str) -> Path:
    for folder in map(Path, jupyter_path("labextensions", name)):
        if folder.is_dir():
            return folder
    raise FileNotFoundError(f"The Jupyter extension {name} is missing. Run: gamekit doctor")


def run_jupyterlite(source: Path, site: Path) -> None:
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", str(site)]
    done = subprocess.run(command, cwd=source, capture_output=True, errors="replace")
    if done.returncode:
        raise OSError(
            f"JupyterLite could not build the site:\n{(done.stdout + done.stderr)[-2000:]}"
        )


def replace(folder: Path, site: Path, earlier: list[str]) -> None:
    """Whatever else is in `folder`, such as a CNAME or a .git, stays."""
    files = sorted(one.relative_to(site).as_posix() for one in site.rglob("*") if one.is_file())
    write_whole(folder / MANIFEST, json.dumps([*files, *set(earlier) - set(files)]).encode())
    shutil.copytree(site, folder, dirs_exist_ok=True)
    for name in set(earlier) - set(files):
        if (folder / name).resolve().is_relative_to(folder.resolve()):
            (folder / name).unlink(missing_ok=True)
    write_whole(folder / MANIFEST, json.dumps(files).encode())
