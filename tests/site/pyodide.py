"""A Pyodide distribution for the tests: npm's runtime, PyPI's wheels, and two stand-ins.

PyPI has no Pillow or matplotlib for Pyodide, and Pyodide's own CDN is no package index.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION
from PIL import ImageColor

from gamekit.teacher.site.packages import FROM_PYODIDE, LOCK, with_dependencies

CACHE = Path(sys.prefix, f"pyodide-{PYODIDE_VERSION}")  # it goes when the environment does
STAND_INS = {"pillow": "PIL", "matplotlib": "matplotlib"}
COLORS = {name: "#" + bytes(ImageColor.getrgb(name)).hex() for name in ImageColor.colormap}
OWN_LOCK = "own-lock.json"  # Pyodide's, as it came


def distribution(parent):
    if not CACHE.exists():
        with tempfile.TemporaryDirectory(dir=CACHE.parent) as scratch:
            folder = runtime(Path(scratch))
            shutil.copyfile(folder / LOCK, folder / OWN_LOCK)
            download_wheels(folder)
            with suppress(OSError):  # another test process was quicker
                folder.rename(CACHE)
    shutil.copytree(CACHE, folder := Path(parent, "pyodide"))
    for name, module in STAND_INS.items():
        stand_in(folder, name, module)
    relock(folder)
    return folder


def runtime(scratch):
    command = [shutil.which("npm"), "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"]
    subprocess.run(command, cwd=scratch, check=True, capture_output=True)
    with tarfile.open(next(scratch.glob("*.tgz"))) as archive:
        archive.extractall(scratch, filter="data")
    return scratch / "package"


def lock_for_tests(folder):
    lock = json.loads((folder / OWN_LOCK).read_bytes())
    for name in STAND_INS:
        lock["packages"][name]["depends"] = []
    return lock


def download_wheels(folder):
    lock = lock_for_tests(folder)
    names = set(with_dependencies(FROM_PYODIDE, lock)) - {*STAND_INS, "numpy"}
    expected = [f"{name}=={lock['packages'][name]['version']}" for name in names]
    platform = f"pyemscripten_{lock['info']['abi_version']}_wasm32"
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--pre"]
    command += ["--platform", platform, "--python-version", PYODIDE_PYTHON_VERSION, "-d", folder]
    subprocess.run([*command, "numpy", *expected], check=True, capture_output=True)


def stand_in(folder, name, module):
    with zipfile.ZipFile(folder / f"{name}-0-py3-none-any.whl", "w") as wheel:
        code = (Path(__file__).with_name("stand_ins") / f"{name}.py").read_text(encoding="utf-8")
        wheel.writestr(f"{module}/__init__.py", code.replace("COLORS = {}", f"COLORS = {COLORS}"))
        wheel.writestr(f"{name}-0.dist-info/METADATA", f"Name: {name}\nVersion: 0\n")


def relock(folder):
    lock = lock_for_tests(folder)
    for wheel in folder.glob("*.whl"):
        name, version = wheel.name.split("-")[:2]
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        entry = lock["packages"][name.lower().replace("_", "-")]
        entry.update(file_name=wheel.name, sha256=digest, version=version)
    (folder / LOCK).write_text(json.dumps(lock))
