"""How long a student's function may take, and how it is stopped when its time is up.

The limit counts CPU time, to be fair on a busy machine.
"""

import _thread
import dataclasses
import os
import sys
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from queue import SimpleQueue
from threading import get_ident
from time import monotonic, process_time, sleep
from types import FrameType
from typing import Any

from gamekit.text.files import PACKAGE

WALL_TIME_FACTOR = 15  # real seconds for each CPU second: enough for thirty students on two cores
STANDARD_LIBRARY = Path(dataclasses.__file__).parent  # in a browser, it is a zip
NOT_THE_STUDENTS = [PACKAGE, STANDARD_LIBRARY, Path(sysconfig.get_path("purelib"))]


@dataclass(eq=False)
class Limit:
    """The time that one call has. It may lie inside an `outer` call, whose limit holds too."""

    seconds: float
    outer: "Limit | None" = None
    slept: float = 0
    reason: str = ""  # why the call must stop, once it must
    work_began: float = field(default_factory=process_time)
    clock_began: float = field(default_factory=monotonic)

    def left(self) -> float:
        return self.seconds - self.slept - (process_time() - self.work_began)

    def is_up(self) -> bool:
        if not self.reason and self.left() < 0:
            causes = "Is there a loop that never ends? Or too much work, such as a deep search?"
            self.reason = f"Stopped after {self.seconds:g} s. {causes}"
        if not self.reason and monotonic() - self.clock_began > WALL_TIME_FACTOR * self.seconds:
            self.reason = "Stopped: it was waiting for something, or this computer is very busy."
        return bool(self.reason) or (self.outer is not None and self.outer.is_up())


LIMITS: dict[int, Limit | None] = {}  # the innermost, for each thread


class Stop(BaseException):
    """Thrown into a runaway function. `except Exception` in that function does not catch it."""


class StubbornStop(Stop):
    """A Stop that is raised again on the student's next line if a bare `except:` swallows it."""

    def __del__(self) -> None:
        if not time_is_up():
            return
        frame: FrameType | None = sys._getframe()
        while frame:
            if is_students(frame.f_code.co_filename):
                frame.f_trace = stop_if_up
            frame = frame.f_back
        sys.settrace(lambda *_: None)  # no frame's own tracer is called without this


def time_is_up() -> bool:
    limit = LIMITS.get(get_ident())
    return limit is not None and limit.is_up()


def stop_if_up(frame: FrameType, event: str, arg: object) -> Callable[..., Any]:
    """A tracer, as `sys.settrace` wants it."""
    if event == "line" and time_is_up():
        raise StubbornStop
    return stop_if_up


@lru_cache(maxsize=1000)
def is_students(file: str) -> bool:
    """Is this a cell or a file of the student's, and no part of the kit or of Python?"""
    return not file.startswith("<frozen") and not any(
        map(Path(file).is_relative_to, NOT_THE_STUDENTS)
    )


POLL_INTERVAL = 0.02  # seconds between the watcher's looks at the clock
STEPS = 100  # steps between checks of the clock, when there is no watcher thread
STACK_STEPS = 20  # between looks at the stack, in a browser
STACK = 100_000  # bytes of C stack allowed: about 220 nested @cache calls (360 crash Chromium)
TOOL = 4  # one of sys.monitoring's slots that no debugger or profiler claims


def supervision() -> AbstractContextManager[None]:
    """Inside this, a call whose limit is up gets a `Stop`."""
    return monitored() if sys.platform == "emscripten" else watched()  # a browser has no threads


# --- With threads: a second thread watches the clock, and the function runs at full speed. ---


def watched() -> AbstractContextManager[None]:
    bell = watcher_queue(os.getpid())
    if bell.empty():
        bell.put("wake up")
    return nullcontext()


@cache
def watcher_queue(process: int) -> SimpleQueue[str]:
    """Start this process's watcher. Unlike `Thread.start`, this survives an Interrupt."""
    bell = SimpleQueue[str]()
    _thread.start_new_thread(watch, (bell,))
    return bell


def watch(bell: SimpleQueue[str]) -> None:
    import ctypes

    throw, stop = ctypes.pythonapi.PyThreadState_SetAsyncExc, ctypes.py_object(StubbornStop)
    while True:
        sleep(POLL_INTERVAL)
        for thread, limit in LIMITS.copy().items():
            target = ctypes.c_ulong(thread)
            # Python switches threads only at calls and loops. There is none between the last
            # test and the throw, so no Stop can land after the guarded call has ended.
            if limit and limit.is_up() and LIMITS[thread] is limit:
                throw(target, stop)
        if not any(LIMITS.copy().values()):
            bell.get()


# --- Without threads: the function itself looks at the clock, every so many steps. ---


@contextmanager
def monitored() -> Iterator[None]:
    """A step is a call, or a turn of a loop. This needs Python 3.12."""
    monitoring, steps, check_stack = vars(sys)["monitoring"], 0, stack_checker()

    def step(code: object, at: int, to: int = 0) -> None:
        nonlocal steps
        steps += 1
        if steps >= STEPS:
            if time_is_up():
                raise Stop  # and again at every step, whatever catches it
            steps = 0
        if steps % STACK_STEPS == 0:
            check_stack()

    monitoring.use_tool_id(TOOL, "gamekit")
    try:
        monitoring.register_callback(TOOL, monitoring.events.JUMP, step)
        monitoring.register_callback(TOOL, monitoring.events.PY_START, step)
        monitoring.set_events(TOOL, monitoring.events.JUMP | monitoring.events.PY_START)
        yield
    finally:
        monitoring.set_events(TOOL, 0)
        monitoring.free_tool_id(TOOL)


def stack_checker() -> Callable[[], None]:
    """A recursion that passes through C, as with `@cache` or `max`, uses the browser's stack.

    That ends long before Python's recursion limit, and takes the kernel with it. Nothing tells
    how much of it is left, but C's own stack grows along with it.
    """
    pyodide = sys.modules.get("pyodide_js")
    position = pyodide._module.stackSave if pyodide else lambda: 0
    floor = position() - STACK

    def check() -> None:
        if position() < floor:
            raise RecursionError("maximum recursion depth exceeded")

    return check
