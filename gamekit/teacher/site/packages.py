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

FROM_PYODIDE = [
    "micropip", "jedi", "ipython",  # the kernel's own, which load sooner when they are named
    "charset-normalizer", "matplotlib", "numpy", "pillow", "typing-extensions",
]  # fmt: skip
PACKED = {
    "anywidget": "anywidget", "comm": "comm", "gamekit-lessons": "gamekit",
    "ipycanvas": "ipycanvas", "ipywidgets": "ipywidgets", "psygnal": "psygnal",
}  # fmt: skip
UNWANTED = {"__pycache__", "bundled", "labextension", "nbextension", "tests", ".so", ".pyd"}
RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
LOCK = "pyodide-lock.json"


def pack(name: str, folder: Path) -> Path:
    """A wheel of pure Python. A compiled module is left out, as its source lies beside it."""
    installed = metadata.distribution(name)
    stem = f"{name.replace('-', '_')}-{installed.version}"
    wheel = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for file, place in contents(PACKED[name]):
            archive.writestr(place, file.read_bytes())
        for licence in (one for one in installed.files or [] if one.name.startswith("LICENSE")):
            archive.writestr(f"{stem}.dist-info/{licence.name}", licence.read_binary())
        facts = f"Metadata-Version: 2.1\nName: {name}\nVersion: {installed.version}\n"
        archive.writestr(f"{stem}.dist-info/METADATA", facts)
        archive.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
    return wheel


def contents(module: str) -> Iterator[tuple[Path, str]]:
    """Each file of a package, with its place in the wheel."""
    spec = find_spec(module)
    assert spec and spec.origin
    home = Path(spec.origin).parent
    for file in sorted(home.rglob("*")):
        inside = file.relative_to(home)
        if file.is_file() and not UNWANTED & {*inside.parts, file.suffix}:
            yield file, f"{module}/{inside.as_posix()}"
    if module == "gamekit":
        yield from (
            (one, f"gamekit/bundled/maps/{one.name}") for one in bundled("maps").glob("*.txt")
        )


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
        shutil.copyfile(lock_file.with_name(name), folder / name)
