"""Processes that run students' code, and that can always be stopped.

A worker counts its own work, under the guard. The watch here is for what the guard cannot stop.
"""

import json
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Self

from gamekit.running.limits import WALL_TIME_FACTOR
from gamekit.text.files import MEGABYTE

if sys.platform != "emscripten":  # there, `Pool` says that no process can be started
    import psutil

MOST_MEMORY = 2048 * MEGABYTE
POLL_INTERVAL = 0.1  # seconds between looks at a worker that is silent
# No windows, one core each, and a print() that takes any character, on Windows too.
QUIET = {"MPLBACKEND": "agg", "OPENBLAS_NUM_THREADS": "1", "PYTHONIOENCODING": "utf-8"}


class Lost(Exception):
    """The worker has ended, or must be ended. The message says why."""


class Worker:
    """`main()` in a process of its own, in `folder`. It speaks in lines of JSON."""

    def __init__(self, main: Callable[[], None], job: object, folder: Path | None = None) -> None:
        program = f"from {main.__module__} import {main.__name__}; {main.__name__}()"
        self.process = psutil.Popen(
            [sys.executable, "-P", "-c", program, json.dumps(job)],  # -P: past any random.py
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=os.environ | QUIET,
            start_new_session=True,  # so that all which it starts can be ended with it
        )
        self.python = self.process  # until it says otherwise: on Windows, that may be a launcher
        self.lines: queue.Queue[bytes] = queue.Queue()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        with self.process.stdout as lines:
            with suppress(ValueError, psutil.Error):
                self.python = psutil.Process(int(lines.readline()))
            for line in lines:
                self.lines.put(line)
        self.lines.put(b"")

    def send(self, data: bytes) -> None:
        with suppress(OSError):  # if it has exited, `answer` will say so
            self.process.stdin.write(data)
            self.process.stdin.flush()

    def answer(self, seconds: float) -> dict[str, Any]:
        """Its next message, for which it has `seconds` of work."""
        deadline, used, work = time.monotonic() + WALL_TIME_FACTOR * seconds, 0.0, None
        while used < seconds and time.monotonic() < deadline:
            with suppress(queue.Empty):
                if line := self.lines.get(timeout=POLL_INTERVAL):
                    return dict(json.loads(line))
                raise Lost("Exited.")
            before, (work, is_waiting) = work, self.glance()
            if before is not None:
                used += work - before or (POLL_INTERVAL if is_waiting else 0)
        raise Lost(f"Took over {seconds:g} s.")

    def glance(self) -> tuple[float, bool]:
        """The work that it has done, and whether it waits for something other than a free core."""
        try:
            if self.process.status() == psutil.STATUS_ZOMBIE and self.lines.empty():
                raise Lost("Exited.")  # and its child holds the pipe
            if self.python.memory_info().rss > MOST_MEMORY:
                raise Lost(f"Took over {MOST_MEMORY // MEGABYTE:,} MB of memory.")
            return sum(self.python.cpu_times()[:2]), self.python.status() == psutil.STATUS_SLEEPING
        except psutil.Error:
            raise Lost("Exited.") from None

    def close(self) -> None:
        """End it, and every process that it has started."""
        if self.process.returncode is not None:  # closed already; its id may be another's by now
            return
        family = [self.process]
        with suppress(psutil.Error):
            self.process.suspend()  # or it might start another after they are listed
            family += self.process.children(recursive=True)
        for member in family:
            with suppress(OSError, AttributeError):  # its group has the orphans. Windows has none
                os.killpg(member.pid, signal.SIGKILL)
            with suppress(psutil.Error):
                member.kill()
        with suppress(OSError):
            self.process.stdin.close()
        self.process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def connect() -> tuple[Any, IO[bytes], Callable[..., None]]:
    """In a worker: its job, what is sent to it, and a function that sends a message back."""
    # Keep the pipes for ourselves, so that print() cannot get mixed up in them.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)

    print(os.getpid(), file=outgoing, flush=True)

    def say(**message: object) -> None:
        print(json.dumps(message, default=plain), file=outgoing, flush=True)

    return json.loads(sys.argv[1]), incoming, say


def plain(value: Any) -> Any:
    """numpy's numbers as Python's, a deque as a list, and anything else as text."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Iterable) else repr(value)[:60]
