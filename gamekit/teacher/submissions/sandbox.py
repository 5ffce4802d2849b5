"""Confining a worker before it runs a student's code.

Python's audit hooks refuse each act on every system, with a reason. On Linux the kernel's Landlock
also refuses them, even to code that finds a way round Python.
"""

import os
import shutil
import site
import sys
import sysconfig
import tempfile
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from types import FrameType
from typing import Any

from gamekit.text.files import PACKAGE, bundled

if sys.platform == "linux":
    import py_landlock as landlock

WEAKER = (
    "This computer has no Landlock, so only Python's own checks confine the students' code. "
    "They stop mishaps and pranks, but not an expert."
)
NEEDED_TO_START = ("PATH", "SYSTEMROOT", "PYTHONHOME", "PYTHONPATH", "LD_LIBRARY_PATH")
SYSTEM = """/lib /lib64 /usr/lib /usr/lib64 /usr/local/lib /etc/ld.so.cache /etc/localtime
    /dev/urandom /usr/share/zoneinfo /usr/share/fonts /usr/local/share/fonts /Library/Fonts
    /System/Library/Fonts"""

# The audit events that are refused. Those that write come with the number of paths that they take.
READS = ["os.listdir", "os.scandir", "os.getxattr"]
WRITES = dict.fromkeys(["os.link", "os.rename", "os.symlink"], 2) | dict.fromkeys(
    ["os.chdir", "os.chflags", "os.chmod", "os.chown", "os.mkdir", "os.remove", "os.removexattr",
     "os.rmdir", "os.setxattr", "os.truncate", "os.utime", "shutil.rmtree", "sqlite3.connect"], 1
)  # fmt: skip
FORBIDDEN = {
    "start a program": """os.exec os.fork os.forkpty os.posix_spawn os.spawn os.startfile os.system
        subprocess.Popen webbrowser.open _winapi.CreateProcess""",
    "signal a program": "os.kill os.killpg _winapi.OpenProcess _winapi.TerminateProcess",
    "use the network": """socket.bind socket.connect socket.getaddrinfo socket.gethostbyaddr
        socket.gethostbyname socket.getnameinfo socket.sendmsg socket.sendto""",
    "call the system directly": """ctypes.dlopen ctypes.dlsym winreg.CreateKey winreg.DeleteKey
        winreg.OpenKey winreg.SetValue _winapi.CreateFile _winapi.CreateJunction
        _winapi.CopyFile2""",
}
ACTS = {event: act for act, events in FORBIDDEN.items() for event in events.split()}
WATCHED = frozenset([*ACTS, *READS, *WRITES, "open"])
FOR_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND


@cache
def has_landlock() -> bool:
    if sys.platform != "linux":
        return False
    try:
        return landlock.get_abi_version() > 0
    except landlock.LandlockError:
        return False


def environment(folder: Path) -> dict[str, str]:
    """A worker's environment variables. Its home is its scratch folder."""
    (settings := folder / ".settings").mkdir(exist_ok=True)
    for file in font_lists():
        shutil.copy(file, settings)
    return {
        **{name: os.environ[name] for name in NEEDED_TO_START if name in os.environ},
        **dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP"], str(folder)),
        **dict.fromkeys(["IPYTHONDIR", "MPLCONFIGDIR"], str(settings)),
        "PYTHONUSERBASE": site.getuserbase(),
        "MPLBACKEND": "agg",  # no windows
        "OPENBLAS_NUM_THREADS": "1",
        "PYTHONUTF8": "1",
        "PYTHONHASHSEED": "0",  # so that a set of strings is in the same order in each run
    }


@cache
def font_lists() -> list[Path]:
    """matplotlib's list of the fonts, which it would take seconds, and a program, to make again."""
    import matplotlib.font_manager

    return list(Path(matplotlib.get_cachedir()).glob("fontlist-*.json"))


def readable() -> list[Path]:
    """Python, its packages and the fonts. Never a whole prefix, where a teacher might keep work."""
    places = [*map(sysconfig.get_path, ["stdlib", "platstdlib"]), *SYSTEM.split()]
    places += [one for one in sys.path if one.endswith(("-packages", "lib-dynload", "DLLs"))]
    places += [
        f"{prefix}/{name}"
        for prefix in (sys.prefix, sys.base_prefix)
        for name in ("lib", "Library")
    ]
    places += [f"{os.environ.get('SYSTEMROOT', '/')}/Fonts"]
    return [PACKAGE, bundled("maps"), *map(Path, places)]


def confine(folder: Path, report: Callable[[str], object], also: Iterable[Path] = ()) -> None:
    """From now on this process writes only in `folder`. It tells `report` what a student tried."""
    folder, sys.dont_write_bytecode, tempfile.tempdir = folder.resolve(), True, str(folder)
    places = [folder, *(place.resolve() for place in [*readable(), *also] if place.exists())]
    sys.path[:] = [one for one in sys.path if is_in(one or ".", places)]
    for name in {*NEEDED_TO_START, "PYTHONUSERBASE"} - {"SYSTEMROOT"}:
        os.environ.pop(name, None)
    if sys.platform == "linux" and has_landlock():
        rules = landlock.Landlock(strict=False).allow_read_write(folder)
        rules.add_path_rule(folder, access=landlock.AccessFs.REFER)
        rules.add_path_rule(
            os.devnull, access=landlock.AccessFs.READ_FILE | landlock.AccessFs.WRITE_FILE
        )
        rules.allow_read(*filter(Path.is_dir, places))
        rules.add_path_rule(
            *(p for p in places if not p.is_dir()), access=landlock.AccessFs.READ_FILE
        )
        rules.apply()

    def hook(event: str, args: tuple[Any, ...]) -> None:
        if event in WATCHED and (act := refused(event, args, folder, places)):
            if is_asked_by_student(sys._getframe(1), folder):
                report(f"Its code tried to {act}, which was refused.")
            elif event.startswith("ctypes."):  # the guard needs it, and so do some packages
                return
            raise PermissionError(f"In marking, code may not {act}.")

    sys.addaudithook(hook)


def refused(event: str, args: tuple[Any, ...], folder: Path, places: list[Path]) -> str:
    """The act in words, or "" if it is allowed."""
    if event in ACTS:  # on Windows, asyncio talks to itself through a pair of sockets
        return "" if sys._getframe(2).f_code.co_name.endswith("socketpair") else ACTS[event]
    writes = event in WRITES or (event == "open" and args[2] & FOR_WRITING)
    for path in args[: WRITES.get(event, 1)]:
        is_a_name = not isinstance(path, int) and path not in (None, os.devnull)
        if is_a_name and not is_in(path, [folder] if writes else places):
            return f"{'change' if writes else 'read'} {os.fsdecode(path)}"
    return ""


def is_in(path: Any, places: list[Path]) -> bool:
    real = os.path.normcase(os.path.realpath(os.fsdecode(path))) + os.sep
    return real.startswith(tuple(os.path.normcase(place) + os.sep for place in places))


def is_asked_by_student(frame: FrameType | None, folder: Path) -> bool:
    """Libraries look for optional files as they are imported, and a traceback looks for sources."""
    while frame and not frame.f_code.co_filename.startswith(("cell ", str(folder))):
        if frame.f_globals.get("__name__", "").startswith(("importlib", "_frozen", "linecache")):
            return False
        frame = frame.f_back
    return frame is not None
