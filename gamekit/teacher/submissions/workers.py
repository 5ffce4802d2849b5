"""Processes that run students' code and can always be stopped, and a pool to run them in.

Inside a worker, the guard limits the student's code. The parent process also watches the worker's
time and memory, to catch what the guard cannot stop.
"""

import json
import os
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Self, TypeVar
from weakref import WeakSet

from gamekit.running.limits import WALL_TIME_FACTOR
from gamekit.teacher.submissions import reaper, sandbox
from gamekit.text.files import MEGABYTE

if sys.platform != "emscripten":  # there, `Pool` says that no process can be started
    import psutil

MOST_MEMORY = 2048 * MEGABYTE
BAR = 30  # characters in the progress bar
POLL_INTERVAL = 0.1  # seconds between looks at a worker that is silent
Job = TypeVar("Job")
Report = TypeVar("Report")
Say = Callable[..., None]  # sends its keyword arguments from a worker to the parent process


class Lost(Exception):
    """The worker has ended, or must be ended. The message says why."""


class Worker:
    """Runs `main()` in a process of its own, in `folder`. Its messages are lines of JSON."""

    def __init__(self, main: Callable[[], None], job: object, folder: Path) -> None:
        program = f"from {main.__module__} import {main.__name__}; {main.__name__}()"
        self.process = psutil.Popen(
            [sys.executable, "-P", "-c", program, json.dumps(job)],  # -P: past any random.py
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=sandbox.environment(folder),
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
        """Wait for its next message. Raise `Lost` if that takes over `seconds` of CPU time."""
        deadline, used, work = time.monotonic() + WALL_TIME_FACTOR * seconds, 0.0, None
        while used < seconds and time.monotonic() < deadline:
            with suppress(queue.Empty):
                if line := self.lines.get(timeout=POLL_INTERVAL):
                    return dict(json.loads(line))
                raise Lost("Exited.")
            before, (work, is_waiting) = work, self.usage()
            if before is not None:
                used += work - before or (POLL_INTERVAL if is_waiting else 0)
        raise Lost(f"Took over {seconds:g} s.")

    def usage(self) -> tuple[float, bool]:
        """Its CPU time so far, and whether it is waiting for something other than a free core."""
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
        reaper.end_family(self.process)
        with suppress(OSError):
            self.process.stdin.close()
        self.process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def connect() -> tuple[Any, IO[bytes], Say]:
    """Called in a worker. Returns its job, its incoming data, and a function to reply with."""
    # Keep the pipes for ourselves, so that print() cannot get mixed up in them.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)

    print(os.getpid(), file=outgoing, flush=True)

    def say(**message: object) -> None:
        print(json.dumps(message, default=jsonable), file=outgoing, flush=True)

    return json.loads(sys.argv[1]), incoming, say


def jsonable(value: Any) -> Any:
    """numpy's numbers as Python's, a deque as a list, and anything else as text."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Iterable) else repr(value)[:60]


class Pool:
    """Runs a job on each core, with a progress bar. Ctrl+C keeps the jobs that are done."""

    def __init__(self) -> None:
        if sys.platform == "emscripten":
            raise OSError(
                "This starts other programs, which a notebook in the browser cannot. "
                "Run it on a computer that has the kit installed."
            )
        self.workers: WeakSet[Worker] = WeakSet()
        self.lock = threading.Lock()
        self.interrupted = False
        self.reaper: Any = None  # a process, while there are jobs

    def start(self, main: Callable[[], None], job: object, folder: Path) -> Worker:
        with self.lock:
            if self.interrupted:
                raise InterruptedError
            self.workers.add(worker := Worker(main, job, folder))
            print(worker.process.pid, file=self.reaper.stdin, flush=True)
        return worker

    def map(
        self, work: Callable[[Job], Report], jobs: Sequence[Job], done: str
    ) -> list[Report | None]:
        """`work(job)` for each job; or None for those that an interrupt cut off."""
        reports: list[Report | None] = [None] * len(jobs)
        if not self.reaper and not sandbox.has_landlock():
            print(sandbox.WEAKER)
        command = [sys.executable, "-P", reaper.__file__]
        self.reaper = subprocess.Popen(
            command, stdin=subprocess.PIPE, text=True, start_new_session=True
        )
        sandbox.font_lists()  # once, and not in each thread
        with self.reaper, ThreadPoolExecutor(cores()) as pool:
            try:
                tasks = {pool.submit(work, job): number for number, job in enumerate(jobs)}
                show_progress(0, len(jobs), done)
                for count, task in enumerate(as_completed(tasks), 1):
                    reports[tasks[task]] = task.result()
                    show_progress(count, len(jobs), done)
            except BaseException as error:
                self.interrupted = True  # so that no job starts another worker
                if not isinstance(error, KeyboardInterrupt):
                    raise
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
                with self.lock:
                    for worker in list(self.workers):
                        worker.close()
                print()
        return reports


def cores() -> int:
    """How many cores may be used. A container may be allowed fewer than its machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def show_progress(count: int, total: int, done: str) -> None:
    bar = "#" * (BAR * count // max(1, total))
    print(f"\r[{bar:-<{BAR}}] {count} of {total} {done}", end="", flush=True)
