"""Doing a job for each student on every core, with a progress bar. Ctrl+C keeps what is done."""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import TypeVar
from weakref import WeakSet

from gamekit.teacher.submissions.workers import Worker

Job = TypeVar("Job")
Report = TypeVar("Report")
BAR = 30  # characters


class Pool:
    def __init__(self) -> None:
        if sys.platform == "emscripten":
            raise OSError(
                "This starts other programs, which a notebook in the browser cannot. "
                "Run it on a computer that has the kit installed."
            )
        self.workers: WeakSet[Worker] = WeakSet()
        self.lock = threading.Lock()
        self.interrupted = False

    def start(self, main: Callable[[], None], job: object, folder: Path) -> Worker:
        with self.lock:
            if self.interrupted:
                raise InterruptedError
            self.workers.add(worker := Worker(main, job, folder))
        return worker

    def map(
        self, work: Callable[[Job], Report], jobs: Sequence[Job], done: str
    ) -> list[Report | None]:
        """`work(job)` for each job; or None for those that an interrupt cut off."""
        reports: list[Report | None] = [None] * len(jobs)
        with ThreadPoolExecutor(cores()) as pool:
            try:
                tasks = {pool.submit(work, job): number for number, job in enumerate(jobs)}
                show_progress(0, len(jobs), done)
                for count, task in enumerate(as_completed(tasks), 1):
                    reports[tasks[task]] = task.result()
                    show_progress(count, len(jobs), done)
            except KeyboardInterrupt:
                self.interrupted = True
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
                with self.lock:
                    for worker in list(self.workers):
                        worker.close()
                print()
        return reports


def cores() -> int:
    """A container may be allowed fewer than its machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def show_progress(count: int, total: int, done: str) -> None:
    bar = "#" * (BAR * count // max(1, total))
    print(f"\r[{bar:-<{BAR}}] {count} of {total} {done}", end="", flush=True)
