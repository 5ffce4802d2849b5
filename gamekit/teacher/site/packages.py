"""The Python packages of a site: Pyodide's own, and wheels of those that it lacks.

The wheels are packed from what is installed here. So building needs no network, and each widget's
Python is of the same version as its JavaScript.
"""

import json
import shutil
import zipfile
from collections.abc import Iterable, Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from gamekit.text.files import bundled

FIRST = ["ipython", "numpy", "pillow", "typing-extensions"]  # of Pyodide's
LATER = ["matplotlib", "micropip"]  # after a lesson's first board
FROM_PYODIDE = FIRST + LATER
PACKED = {
    "anywidget": "anywidget", "chardet": "chardet", "comm": "comm", "gamekit-lessons": "gamekit",
    "ipycanvas": "ipycanvas", "ipywidgets": "ipywidgets", "psygnal": "psygnal",
}  # fmt: skip
UNWANTED = {"__pycache__", "bundled", "labextension", "nbextension", "tests", ".so", ".pyd"}
RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
FONT = ("DejaVuSans-Bold.ttf", "LICENSE_DEJAVU")
METADATA = "Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
LOCK = "pyodide-lock.json"
NO_PLOTS_YET = """raise ImportError(
    "The plotting library could not be downloaded. Check your connection, and run the cell again."
)"""


def pack_all(folder: Path) -> Iterator[Path]:
    """Wheels of pure Python. A compiled module is left out, as its source lies beside it."""
    for name, module in PACKED.items():
        installed = metadata.distribution(name)
        licences = [one for one in installed.files or [] if one.name.startswith("LICENSE")]
        files = {place: file.read_bytes() for file, place in contents(module)}
        yield write_wheel(folder, name, installed.version, files, licences)
    # Still pictures use a font of matplotlib's. It comes first, and the rest is laid over it.
    files = {place: one.read_bytes() for one, place in contents("matplotlib") if one.name in FONT}
    files["matplotlib/__init__.py"] = NO_PLOTS_YET.encode()
    yield write_wheel(folder, "gamekit-font", "1", files, [])


def write_wheel(
    folder: Path, name: str, version: str, files: dict[str, bytes], licences: list[Any]
) -> Path:
    stem = f"{name.replace('-', '_')}-{version}"
    wheel, info = folder / f"{stem}-py3-none-any.whl", f"{stem}.dist-info"
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for place, content in files.items():
            archive.writestr(place, content)
        for place, content in {one.name: one.read_binary() for one in licences}.items():
            archive.writestr(f"{info}/{place}", content)
        archive.writestr(f"{info}/METADATA", METADATA.format(name=name, version=version))
        archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
    return wheel


def contents(module: str) -> Iterator[tuple[Path, str]]:
    """Each file of a package, with its place in the wheel."""
    spec = find_spec(module)
    assert spec
    assert spec.origin
    home = Path(spec.origin).parent
    for file in sorted(home.rglob("*")):
        inside = file.relative_to(home)
        if file.is_file() and not UNWANTED & {*inside.parts, file.suffix}:
            yield file, f"{module}/{inside.as_posix()}"
    if module == "gamekit":
        for file in bundled("maps").glob("*.txt"):
            yield file, f"gamekit/bundled/maps/{file.name}"


def with_dependencies(names: Iterable[str], lock: dict[str, Any]) -> list[str]:
    """`names`, and all that they need, as Pyodide's `lock` calls them."""
    found = list(names)
    for name in found:
        needs = (one.lower().replace("_", "-") for one in lock["packages"][name]["depends"])
        found += [one for one in needs if one not in found]
    return found


def copy_pyodide(distribution: Path, folder: Path, version: str) -> None:
    """Copy only what the lessons need: the whole of it is hundreds of megabytes."""
    remedy = f"Name pyodide-{version}.tar.bz2 from Pyodide's releases, or its unpacked folder."
    lock_file = next(iter(sorted(distribution.rglob(LOCK))), None)
    if lock_file is None:
        raise FileNotFoundError(f"That is no Pyodide distribution. {remedy}")
    lock = json.loads(lock_file.read_bytes())
    python = lock["info"]["python"]
    if "".join(python.split(".")[:2]) != version.split(".")[0]:  # 314.0.8 has Python 3.14
        raise ValueError(f"That Pyodide has Python {python}, which does not fit. {remedy}")
    wheels = (lock["packages"][name]["file_name"] for name in with_dependencies(FROM_PYODIDE, lock))
    folder.mkdir(parents=True)
    for name in [LOCK, *RUNTIME, *wheels]:
        if not lock_file.with_name(name).is_file():
            raise FileNotFoundError(f"That Pyodide lacks {name}. {remedy}")
        shutil.copyfile(lock_file.with_name(name), folder / name.replace(".mjs", ".js"))
    # Stock web servers do not know that .mjs is JavaScript, and a browser then refuses to run it.
    loader = folder / "pyodide.js"
    loader.write_bytes(loader.read_bytes().replace(b"pyodide.asm.mjs", b"pyodide.asm.js"))
