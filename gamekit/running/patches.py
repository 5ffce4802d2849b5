"""Python's own `print`, `sleep`, `Queue.get` and `input`, patched while a student's code runs.

What it prints is collected. Its waits obey the time limit, since a `Stop` cannot interrupt them.
"""

import builtins
import io
import queue
import random
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from threading import get_ident
from typing import Any, NoReturn, TextIO

from gamekit.running.limits import LIMITS, Limit, Stop

Patch = tuple[Any, str, Callable[[Any], Any]]  # an owner, a name in it, and `real -> replacement`


class Patches:
    """A context manager that keeps replacements installed while any thread is inside it.

    All threads see them, so each must act as the real thing does for the others.
    """

    def __init__(self, patches: Callable[[], list[Patch]]) -> None:
        self.patches, self.lock, self.users = patches, threading.Lock(), 0
        self.placed: list[tuple[Any, str, Any, Any]] = []

    def __enter__(self) -> None:
        with self.lock:
            self.users += 1
            if self.users == 1:
                for owner, name, wrap in self.patches():
                    real = getattr(owner, name)
                    setattr(owner, name, patched := wrap(real))
                    self.placed.append((owner, name, real, patched))

    def __exit__(self, *_: object) -> None:
        with self.lock:
            self.users -= 1
            while self.users == 0 and self.placed:
                owner, name, real, patched = self.placed.pop()
                if getattr(owner, name, None) is patched:  # if not, other code replaced it
                    setattr(owner, name, real)


IN_A_BOX, IN_A_CELL = 12, 100  # the most lines that are shown
WIDTH = 125  # characters that a line may have, on average


class Printed(io.StringIO):
    """Collects what is printed, up to a limit, so that an endless loop cannot flood the page."""

    def __init__(self, lines: int = IN_A_BOX) -> None:
        super().__init__()
        self.lines, self.limit = lines, lines * WIDTH

    def write(self, text: str) -> int:
        if self.tell() <= self.limit:
            super().write(text[: self.limit + 1])
        return len(text)

    def getvalue(self) -> str:
        everything = super().getvalue()
        kept = "".join(everything[: self.limit].splitlines(keepends=True)[: self.lines])
        return kept if kept == everything else f"{kept.rstrip()}\n(and more)\n"


COLLECTORS: dict[int, Printed | None] = {}  # for each thread: a cell may print while a bot thinks


class Switch:
    """Stands in for a stream, and sends what a thread writes to its collector, if it has one."""

    def __init__(self, real: TextIO) -> None:
        self.real = real

    def write(self, text: str) -> int:
        return (COLLECTORS.get(get_ident()) or self.real).write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)


SWITCHES = Patches(lambda: [(sys, "stdout", Switch), (sys, "stderr", Switch)])


@contextmanager
def captured(lines: int = IN_A_BOX) -> Iterator[Printed]:
    """Collect what this thread prints inside."""
    thread, printed = get_ident(), Printed(lines)
    outer = COLLECTORS.get(thread)
    with nullcontext() if outer else SWITCHES:
        try:
            COLLECTORS[thread] = printed
            yield printed
        finally:
            if COLLECTORS[thread]:  # or a Stop skipped this, and the outermost has since ended
                COLLECTORS[thread] = outer


@contextmanager
def capped() -> Iterator[None]:
    """Show only the start of what is printed inside, unless something already collects it."""
    if COLLECTORS.get(get_ident()):
        yield
        return
    try:
        with captured(IN_A_CELL) as printed:
            yield
    finally:
        if printed.tell():
            print(printed.getvalue(), end="")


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
    def patched(*args: Any, **options: Any) -> Any:
        if limit := LIMITS.get(get_ident()):
            return replacement(limit, real, *args, **options)
        return real(*args, **options)

    return patched


def patches() -> list[Patch]:
    ways: list[Any] = [(time, "sleep", sleep), (queue.Queue, "get", get), (builtins, "input", read)]
    notebook = sys.modules["__main__"]
    if getattr(notebook, "sleep", None) is SLEEP:  # it said `from time import sleep`
        ways.append((notebook, "sleep", sleep))
    return [(owner, name, partial(when_limited, way)) for owner, name, way in ways]


LIMITED_WAITS = Patches(patches)


@contextmanager
def seeded(seed: int | str = 0) -> Iterator[None]:
    """Use the same random numbers each time, and then restore the notebook's own."""
    state = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(state)
