"""Install the kit beside this file, then open the lessons or run the tests.

python3 start.py [JupyterLab's options]
python3 start.py test [--slow] [pytest's options]
"""

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WINDOWS = os.name == "nt"
PLACES = [".venv", ".venv-gamekit"]  # the second is for when the first is the user's own
STAMP = "installed.txt"  # marks an environment as ours, and says what was last put there
# ipykernel is first: after ipycanvas, it prints a traceback as Python exits.
ESSENTIALS = "import ipykernel.kernelapp, anywidget, ipycanvas, jupyterlab.labapp, matplotlib"
# Windows allows 259 characters in a path, and JupyterLab's deepest files need about 170 of them.
LONGEST_ON_WINDOWS = 90
IN_PARALLEL = [
    "--numprocesses",
    "2",
    "--dist",
    "loadfile",
]  # a notebook needs one worker throughout


def python(venv: Path) -> str:
    return str(venv / ("Scripts/python.exe" if WINDOWS else "bin/python"))


def stamp(venv: Path) -> str:
    """What this script noted in `venv`, or nothing if it did not make it."""
    if venv.is_symlink() or not (venv / STAMP).is_file():
        return ""
    note = (venv / STAMP).read_text(errors="replace")
    return note if re.fullmatch(r"unfinished|[0-9a-f]{64} \S+", note) else ""


def choose_place() -> Path:
    """The environment that this script made before, or else a free name."""
    places = [ROOT / name for name in PLACES]
    usable = [venv for venv in places if stamp(venv)]
    usable += [venv for venv in places if not os.path.lexists(venv)]
    if not usable:
        sys.exit(f"This script made neither {' nor '.join(PLACES)}. Rename one, and run it again.")
    return usable[0]


def succeeds(*command: str, quietly: bool = False) -> bool:
    try:
        errors = subprocess.DEVNULL if quietly else None
        return subprocess.call(command, cwd=ROOT, stderr=errors) == 0
    except OSError:
        return False


def works(venv: Path, quietly: bool = True) -> bool:
    return succeeds(python(venv), "-I", "-c", ESSENTIALS, quietly=quietly)


def pip_install(venv: Path, target: str) -> bool:
    pip = [python(venv), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    return succeeds(*pip, "--editable", target)


def failure(venv: Path, remedy: str = "Check the network and the free disk space.") -> SystemExit:
    if WINDOWS and len(str(venv)) > LONGEST_ON_WINDOWS:
        remedy = (
            "This folder's path is probably too long for Windows: move the folder to a short "
            f"one, such as C:\\gamekit. If that does not help: {remedy}"
        )
    return SystemExit(f"\nSetting up failed. {remedy} Then run this command again.")


def build(venv: Path, target: str) -> None:
    venv.mkdir()
    (venv / STAMP).write_text("unfinished")
    if not succeeds(sys.executable, "-m", "venv", str(venv)):
        raise failure(venv, "Python's venv module is needed: on Debian, install python3-venv.")
    if not (pip_install(venv, target) and works(venv, quietly=False)):
        raise failure(venv)


def rebuild(venv: Path, target: str) -> None:
    """Replace `venv`, or leave it as it was. One cannot be built elsewhere and then moved in."""
    aside = Path(tempfile.mkdtemp(prefix=".venv-old-", dir=ROOT))
    old = aside / "old"
    try:
        venv.rename(old)
        build(venv, target)
    except BaseException:  # Ctrl+C too
        if old.exists():
            if venv.exists():
                venv.rename(aside / "failed")
            old.rename(venv)
        shutil.rmtree(aside, ignore_errors=True)
        raise
    shutil.rmtree(aside, ignore_errors=True)


def install(venv: Path, target: str) -> bool:
    """Put `target` in `venv`. False means that it failed, but the earlier install still works."""
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp(venv) in (f"{recipe} {target}", f"{recipe} .[test]") and os.path.exists(python(venv)):
        return True
    if venv.name != PLACES[0] and os.path.lexists(ROOT / PLACES[0]):
        print(f"This script leaves your {PLACES[0]} alone, and uses {venv.name}.")
    print("Installing. This takes a few minutes, the first time only.", flush=True)
    if not venv.exists():
        build(venv, target)
    elif not works(venv):  # an interrupted install can leave half a package
        rebuild(venv, target)
    elif not pip_install(venv, target):
        if works(venv):
            return False
        raise failure(venv)
    (venv / STAMP).write_text(f"{recipe} {target}")
    return True


def set_up_diffs(interpreter: str) -> None:
    """Have git show a lesson's changes without its pictures, in this clone only."""
    if (ROOT / ".git").exists():
        command = f'"{Path(interpreter).as_posix()}" scripts/notebook_as_text.py'
        succeeds("git", "config", "--local", "diff.notebook.textconv", command, quietly=True)


def main(args: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("The kit needs Python 3.11 or newer: see https://www.python.org/downloads/")
    testing = args[:1] == ["test"]
    venv = choose_place()
    if not install(venv, ".[test]" if testing else "."):
        if testing:
            raise failure(venv)
        print("\nUpdating failed, so the earlier install is used this time.", flush=True)
        # If the folder has moved, that install still looks for the kit in the old place.
        paths = [str(ROOT), os.getenv("PYTHONPATH")]
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    if testing:
        set_up_diffs(sys.executable)
    module = ["pytest", *IN_PARALLEL, *args[1:]] if testing else ["gamekit", "lab", *args]
    command = [python(venv), "-m", *module]
    os.chdir(ROOT)
    if not WINDOWS:
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec; Ctrl+C is the child's
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("\nInterrupted. Run the same command again to finish.")
    except OSError as error:
        sys.exit(f"\nSetting up failed: {error}\nIs the folder read-only, or the kit already open?")
