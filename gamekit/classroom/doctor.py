"""`gamekit doctor`: check the installation, and name a remedy for whatever is wrong."""

import os
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from gamekit.text.files import bundled

REINSTALL = (
    "Install the kit again: delete .venv and run start.py, or run `pip install .` in its folder."
)
EXTENSIONS = ["@jupyter-widgets/jupyterlab-manager", "ipycanvas", "anywidget"]
KERNEL_SECONDS = 60
# In a process of its own, so that a broken kernel can neither hang nor flood this one.
TRY_A_KERNEL = """
from jupyter_client.manager import run_kernel
with run_kernel(kernel_name="python3") as kernel:
    reply = kernel.execute_interactive("from gamekit import maze; maze.play()", output_hook=id)
print(reply["content"].get("evalue", "fine"))
"""


class Finding(NamedTuple):
    subject: str
    fine: bool
    remedy: str

    def __str__(self) -> str:
        return (
            f"ok       {self.subject}"
            if self.fine
            else f"PROBLEM  {self.subject}\n         {self.remedy}"
        )


def packages() -> Iterator[Finding]:
    from packaging.requirements import Requirement  # it comes with JupyterLab

    for needed in map(Requirement, metadata.requires("gamekit-lessons") or []):
        if needed.marker is None:
            try:
                version = metadata.version(needed.name)
            except metadata.PackageNotFoundError:
                yield Finding(f"{needed.name} is missing", False, REINSTALL)
            else:
                remedy = f'Run: "{sys.executable}" -m pip install "{needed}"'
                yield Finding(
                    f"{needed.name} {version}", needed.specifier.contains(version, True), remedy
                )


def extensions() -> Iterator[Finding]:
    from jupyter_core.paths import jupyter_path
    from jupyterlab_server.config import get_static_page_config

    disabled = get_static_page_config().get("disabledExtensions", {})
    for name in EXTENSIONS:
        if disabled.get(name):
            yield Finding(
                f"the extension {name} is disabled",
                False,
                f"Run: jupyter labextension enable {name}",
            )
        else:
            present = any(
                (Path(folder) / name).is_dir() for folder in jupyter_path("labextensions")
            )
            yield Finding(f"the extension {name}", present, REINSTALL)


def kernel() -> Iterator[Finding]:
    command = [sys.executable, "-c", TRY_A_KERNEL]
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=KERNEL_SECONDS)
        said = (done.stdout or done.stderr).strip().rpartition("\n")[2]
    except subprocess.TimeoutExpired:
        said = "no answer"
    remedy = f'It failed ({said}). Run: "{sys.executable}" -m ipykernel install --sys-prefix'
    yield Finding("a notebook's kernel can show a game", said == "fine", remedy)


def examine() -> Iterator[Finding]:
    lessons = len(list(bundled("notebooks").glob("*.ipynb")))
    yield Finding(f"{lessons} notebooks to copy", lessons > 0, REINSTALL)
    elsewhere = "Name a folder of your own: gamekit lab FOLDER"
    yield Finding("this folder can be written to", os.access(".", os.W_OK), elsewhere)
    for check in (packages, extensions, kernel):
        try:
            yield from check()
        except ImportError as error:
            yield Finding(f"checking the {check.__name__}: {error}", False, REINSTALL)
