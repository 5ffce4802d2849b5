"""Make `sleep`, `Queue.get` and `input` obey the time limit, since Stop cannot interrupt them."""

import builtins
import queue
import sys
import time
from collections.abc import Callable
from functools import partial
from threading import get_ident
from typing import Any, NoReturn

from gamekit.running.limits import LIMITS, Limit, Stop
from gamekit.running.standins import StandIns, Swap

SLEEP = time.sleep


def stop(limit: Limit, reason: str) -> NoReturn:
    limit.reason = reason
    raise Stop


def sleep(limit: Limit, real: Any, seconds: float) -> None:
    if seconds > limit.left():
        stop(limit, f"Stopped in sleep(): the time limit is {limit.seconds:g} s. Remove sleep().")
    real(seconds)
    limit.slept += seconds


def get(limit: Limit, real: Any, items: Any, block: bool = True, timeout: Any = None) -> Any:
    if not block or timeout is not None:
        return real(items, block, timeout)
    try:
        return real(items, True, max(limit.left(), 0))
    except queue.Empty:
        pass
    stop(limit, "Stopped: get() waits for ever on an empty Queue. Loop `while not q.empty():`.")


def read(limit: Limit, real: Any, prompt: object = "") -> str:
    stop(limit, "Stopped at input(): nobody can type here. Use the function's arguments.")


def when_limited(replacement: Callable[..., Any], real: Callable[..., Any]) -> Callable[..., Any]:
    def stand_in(*args: Any, **options: Any) -> Any:
        if limit := LIMITS.get(get_ident()):
            return replacement(limit, real, *args, **options)
        return real(*args, **options)

    return stand_in


def swaps() -> list[Swap]:
    ways: list[Any] = [(time, "sleep", sleep), (queue.Queue, "get", get), (builtins, "input", read)]
    notebook = sys.modules["__main__"]
    if getattr(notebook, "sleep", None) is SLEEP:  # it said `from time import sleep`
        ways.append((notebook, "sleep", sleep))
    return [(owner, name, partial(when_limited, way)) for owner, name, way in ways]


LIMITED_WAITS = StandIns(swaps)
