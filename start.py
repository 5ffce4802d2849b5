"""Install the kit beside this file, then open the lessons or run the tests.

python3 start.py [JupyterLab's options]
python3 start.py test [pytest's options]
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
STAMP = VENV / "installed.txt"  # what the last install put there


def step(command: "list[str]", remedy: str) -> None:
    if subprocess.call(command, cwd=ROOT) != 0:
        sys.exit(f"\nSetting up failed. {remedy} Then run this command again.")


def install(target: str) -> None:
    """Make sure that `target` is in the virtual environment."""
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = STAMP.read_text() if STAMP.exists() and os.path.exists(PYTHON) else "unfinished"
    if stamp in (f"{recipe} {target}", f"{recipe} .[test]"):
        return
    print("Installing. This takes a few minutes, the first time only.", flush=True)
    if stamp == "unfinished":  # an interrupted install can leave half a package: start afresh
        shutil.rmtree(VENV, ignore_errors=True)
        step([sys.executable, "-m", "venv", str(VENV)], "On Debian, install python3-venv.")
    STAMP.write_text("unfinished")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    step([*pip, "--editable", target], "Check the network and the free disk space.")
    STAMP.write_text(f"{recipe} {target}")


def main(args: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("The kit needs Python 3.11 or newer: see https://www.python.org/downloads/")
    testing = args[:1] == ["test"]
    install(".[test]" if testing else ".")
    command = ["pytest", *args[1:]] if testing else ["gamekit", "lab", *args]
    os.chdir(ROOT)
    if os.name != "nt":
        os.execv(PYTHON, [PYTHON, "-m", *command])
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec; Ctrl+C is the child's
    return subprocess.call([PYTHON, "-m", *command])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("\nInterrupted. Run the same command again to finish.")
