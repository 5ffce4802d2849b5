"""Ending workers. Run as a program, it ends them when the command that started them has gone.

It reads their ids from a pipe, which closes however the command ends: even if it is killed.
"""

import os
import signal
import sys
from contextlib import suppress
from typing import Any

if sys.platform != "emscripten":
    import psutil


def end_family(process: Any) -> None:
    """End a process, and every one that it has started."""
    family = [process]
    with suppress(psutil.Error):
        process.suspend()  # or it might start another after they are listed
        family += process.children(recursive=True)
    for member in family:
        with suppress(OSError, AttributeError):  # its group has the orphans. Windows has none
            os.killpg(member.pid, signal.SIGKILL)
        with suppress(psutil.Error):
            member.kill()


if __name__ == "__main__":
    workers = []
    for line in sys.stdin:
        with suppress(psutil.Error):
            workers.append(psutil.Process(int(line)))
    for worker in workers:
        if worker.is_running():  # and not another process that has been given its id
            end_family(worker)
