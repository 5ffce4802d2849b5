"""Windows for the tests: wine, conda-forge's Python, and PyPI's wheels."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]
VERSION = "3.12"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
WHEELS = [
    *PROJECT["project"]["dependencies"],
    *PROJECT["build-system"]["requires"],
    "editables",  # hatchling asks for it in an editable install
    "rpds-py==0.18.0",  # later ones need bcryptprimitives.dll, which wine 8 lacks
    # pip chooses dependencies for the system that it runs on, so it misses these.
    "colorama",
    "pywinpty",
    "tzdata",
]
RECIPE = hashlib.sha256(repr([VERSION, WHEELS]).encode()).hexdigest()[:8]
CACHE = Path(sys.prefix, f"windows-{RECIPE}")  # it goes when the environment does
SECONDS = 900  # for one command, so that a hang ends


def fill_cache():
    with tempfile.TemporaryDirectory(dir=CACHE.parent) as scratch:
        folder = Path(scratch, "windows")
        download_python(folder / "python", Path(scratch, "mamba"))
        adapt_to_wine(folder / "python")
        download_wheels(folder / "wheels")
        with suppress(OSError):  # another test process was quicker
            folder.rename(CACHE)


def download_python(folder, scratch):
    command = ["micromamba", "create", "--yes", "--quiet", "--prefix", folder, "-r", scratch]
    command += ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run([*command, f"python={VERSION}"], check=True)
    # micromamba puts pip where Linux would have it, and Windows cannot tell that lib from Lib.
    shutil.rmtree(folder / "lib", ignore_errors=True)


def adapt_to_wine(python):
    """Wine 8 crashes on WMI and on CopyFile2. Python has another way for each, if it lacks them."""
    (python / "DLLs" / "_wmi.pyd").unlink()
    file = python / "Lib" / "shutil.py"
    file.write_bytes(file.read_bytes().replace(b'hasattr(_winapi, "CopyFile2")', b"False"))


def download_wheels(folder):
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:"]
    command += ["--platform", "win_amd64", "--python-version", VERSION, "-d", folder]
    subprocess.run([*command, *WHEELS], check=True)


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def windows(prefix, folder):
    """A new Windows in `prefix`, as a function that gives the output of a command in `folder`."""
    if not CACHE.exists():
        fill_cache()
    environment = {
        "PATH": os.environ["PATH"],  # and little else: PYTHONUTF8 would hide a fault
        "HOME": str(prefix),
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # Microsoft's C library, which comes with Python, since numpy needs it. And no dialogs.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": on_windows(CACHE / "wheels"),
        "PIP_COMPILE": "0",
    }

    def run(*command, status=0):
        done = subprocess.run(
            ["wine", *command],
            cwd=folder,
            env=environment,
            input=b"",
            capture_output=True,
            timeout=SECONDS,
        )
        printed = (done.stdout + done.stderr).decode(errors="replace")
        assert done.returncode == status, printed
        return printed

    try:
        # The server and Windows's own services start here, so that they hold no command's pipes.
        for command in (["wineserver", "--persistent"], ["wine", "wineboot", "--init"]):
            subprocess.run(command, env=environment, check=True, timeout=SECONDS)
        yield run
    finally:
        for option in ("--kill", "--wait"):  # these reach only the server of this prefix
            subprocess.run(["wineserver", option], env=environment, timeout=SECONDS)
