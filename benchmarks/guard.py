"""What the guard costs a student's code, and whether it is fair on a crowded machine.

python -m benchmarks.guard
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any
from unittest.mock import patch

from benchmarks.mutants import GAMES, passes
from gamekit import maze
from gamekit.running.guard import guarded

ROUNDS, BUSY = 15, 3


def tight_loop() -> None:
    total = 0
    for i in range(300_000):
        total += i


def recursion(n: int = 24) -> int:
    return n if n < 2 else recursion(n - 1) + recursion(n - 2)


def search(m: Any) -> None:
    queue, seen = [m.start], {m.start}
    while queue:
        for cell in m.neighbors(queue.pop(0)):
            if cell not in seen:
                seen.add(cell)
                queue.append(cell)


def work_of(call: Callable[[], object]) -> float:
    began = time.process_time()
    call()
    return time.process_time() - began


def cost(call: Callable[[], object]) -> float:
    """Guarded over plain: the best of several rounds, taken in turn."""
    rounds = [(work_of(partial(guarded, call)), work_of(call)) for _ in range(ROUNDS)]
    return min(slow for slow, _ in rounds) / min(plain for _, plain in rounds)


def failures_in_a_crowd() -> list[str]:
    """The solutions that fail while busy processes share their one core."""
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    crowd = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(BUSY)]
    try:
        every = [exercise for game in GAMES.values() for exercise in game.exercises.ALL]
        return [one.name for one in every if not passes(one, one.solution().code)]
    finally:
        for process in crowd:
            process.kill()


def main() -> None:
    calls: dict[str, Callable[[], object]] = {"tight loop": tight_loop, "recursion": recursion}
    calls["search"] = partial(search, maze.new(101, 101, seed=0))
    kernels = {"with threads": sys.platform}
    if hasattr(sys, "monitoring"):  # a browser's Python is 3.12 or newer
        kernels["without"] = "emscripten"
    for kernel, platform in kernels.items():
        with patch("sys.platform", platform):
            costs = ", ".join(f"{name} {cost(call):.2f}×" for name, call in calls.items())
            each = min(work_of(partial(guarded, recursion, 0)) for _ in range(1000))
            print(f"Python {sys.version.split()[0]} {kernel}: {costs}; {each * 1e6:.0f} µs a call")
            print("  solutions that fail in a crowd:", failures_in_a_crowd() or "none")


if __name__ == "__main__":
    main()
