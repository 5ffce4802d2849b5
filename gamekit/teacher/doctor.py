"""`gamekit doctor`: check the installation, and name a remedy for whatever is wrong."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from gamekit.text.files import bundled

REINSTALL = "Install the kit again: " + (
    f"delete {sys.prefix} and run start.py."
    if Path(sys.prefix, "installed.txt").exists()  # start.py made this environment
    else "run `pip install --force-reinstall .` in its folder."
)
EXTENSIONS = ["@jupyter-widgets/jupyterlab-manager", "ipycanvas", "anywidget"]
KERNEL_SECONDS = 60
CELL = "from gamekit.live import device_check; device_check()"
# In a process of its own, so that a broken kernel can neither hang nor flood this one.
# An error in showing a value is only an output: the kernel's reply still says "ok".
TRY_A_KERNEL = """
import sys
from jupyter_client.manager import run_kernel
outputs = []
with run_kernel(kernel_name="python3") as kernel:
    kernel.execute_interactive(sys.argv[1], output_hook=outputs.append)
errors = [output["content"] for output in outputs if output["msg_type"] == "error"]
print("in the cell, {ename}: {evalue}".format(**errors[0]).splitlines()[0] if errors else "fine")
"""


class Finding(NamedTuple):
    subject: str
    fine: bool
    remedy: str


def packages() -> Iterator[Finding]:
    from packaging.requirements import Requirement  # it comes with JupyterLab

    for needed in map(Requirement, metadata.requires("gamekit-lessons") or []):
        if needed.marker is None or needed.marker.evaluate({"extra": ""}):
            try:
                version = metadata.version(needed.name)
            except metadata.PackageNotFoundError:
                yield Finding(f"{needed.name} is missing", False, REINSTALL)
            else:
                remedy = f'Run: "{sys.executable}" -m pip install "{needed}"'
                is_allowed = needed.specifier.contains(version, prereleases=True)
                yield Finding(f"{needed.name} {version}", is_allowed, remedy)


def extensions() -> Iterator[Finding]:
    from jupyter_core.paths import jupyter_path
    from jupyterlab_server.config import get_static_page_config

    disabled = get_static_page_config().get("disabledExtensions", {})
    for name in EXTENSIONS:
        if disabled.get(name):
            remedy = f"Run: jupyter labextension enable {name}"
            yield Finding(f"the extension {name} is disabled", False, remedy)
        else:
            is_present = any(map(os.path.isdir, jupyter_path("labextensions", name)))
            yield Finding(f"the extension {name}", is_present, REINSTALL)


def try_a_kernel(folder: str) -> str:
    """Show a game as a notebook in `folder` would. The result is "fine", or what went wrong."""
    command = [sys.executable, "-P", "-c", TRY_A_KERNEL, CELL]  # -P: import nothing from there
    try:
        done = subprocess.run(
            command, cwd=folder, capture_output=True, errors="replace", timeout=KERNEL_SECONDS
        )
    except subprocess.TimeoutExpired:
        return "no answer"
    return (done.stdout or done.stderr).strip().rpartition("\n")[2]


def remedy_for_kernel(said: str) -> str:
    taken = {"gamekit", *sys.stdlib_module_names, *metadata.packages_distributions()}
    if namesakes := [file.name for file in sorted(Path().glob("*.py")) if file.stem in taken]:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as empty:
            if try_a_kernel(empty) == "fine":
                return f"Rename {' and '.join(namesakes)}, since Python has such a module already."
    if said.startswith("in the cell"):
        return f"Mend any problem above. If there is none: {REINSTALL}"
    return f'Run: "{sys.executable}" -m ipykernel install --sys-prefix'


def kernel() -> Iterator[Finding]:
    said = try_a_kernel(".")
    remedy = "" if said == "fine" else f"It failed ({said}). {remedy_for_kernel(said)}"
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


def report(findings: Iterator[Finding]) -> None:
    problems = 0
    for subject, fine, remedy in findings:
        text = f"ok       {subject}" if fine else f"PROBLEM  {subject}\n{remedy}"
        print(text.replace("\n", "\n         "), flush=True)
        problems += not fine
    if problems:
        sys.exit(1)
    print("All is well. To check a browser too, run the device check in 00_start_here.ipynb.")
