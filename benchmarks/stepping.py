"""How long a recording takes: each exercise's answer, and functions that never end.

python -m benchmarks.stepping
"""

import time
import tracemalloc
from collections.abc import Callable
from functools import partial

from benchmarks.mutants import GAMES
from gamekit.live.stepping.recorder import record


def spins() -> None:
    while True:
        pass


def grows() -> None:
    cells: list[tuple[int, int]] = []
    while True:
        cells += [(len(cells), 0)] * 50


def doubles() -> None:
    text = "x"
    while True:
        text += text


def recurses(depth: int = 0) -> int:
    return recurses(depth + 1)


def seconds(action: Callable[[], object]) -> float:
    began = time.process_time()
    action()
    return time.process_time() - began


def megabytes(action: Callable[[], object]) -> float:
    tracemalloc.start()
    action()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    exercises = [exercise for game in GAMES.values() for exercise in game.exercises.ALL]
    times = {one.name: seconds(partial(one.step, one.answer)) for one in exercises}
    for name in sorted(times, key=lambda name: -times[name])[:3]:
        print(f"{name}.step: {times[name]:.2f} s")
    for function in (spins, grows, doubles, recurses):
        action = partial(record, function)
        print(f"{function.__name__}: {seconds(action):.2f} s, {megabytes(action):.0f} MB")


if __name__ == "__main__":
    main()
