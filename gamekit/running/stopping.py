"""Two ways to stop a function whose time is up."""

import _thread
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from queue import SimpleQueue
from time import sleep

from gamekit.running.limits import LIMITS, Stop, StubbornStop, time_is_up

GLANCE = 0.02  # seconds between the watcher's looks at the clock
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
        sleep(GLANCE)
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
