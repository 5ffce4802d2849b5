"""Running a student's function: stop it if it never ends, and explain it if it fails."""

import ast
import inspect
import sys
import textwrap
import threading
import time
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, TypeVar

from gamekit.game import IllegalMove, S

T = TypeVar("T")

SECONDS = 4.0  # for one call


class Stop(BaseException):
    """Thrown into a runaway function. `except Exception` in that function does not catch it."""


class NotWritten(ValueError):
    """The function's body is still `...`."""


def guarded(function: Callable[..., Any], *args: object, seconds: float | None = None) -> Any:
    """`function(*args)`, or `TimeoutError` if that takes too long. The kit's own run freely."""
    if (getattr(function, "__module__", None) or "").startswith("gamekit."):
        return function(*args)
    written(function)
    seconds = seconds or SECONDS
    run = traced if sys.platform in ("emscripten", "wasi") else watched  # those have no threads
    try:
        return run(call, (function, args), seconds)
    except Stop as stop:
        problem = f"Stopped after {seconds:.0f} seconds. Is there a loop that never ends?"
        raise TimeoutError(problem).with_traceback(stop.__traceback__) from None
    except SystemExit as stop:
        problem = "exit() would end all of Python. Use return to leave a function."
        raise RuntimeError(problem).with_traceback(stop.__traceback__) from None


def ask(player: Callable[[Any], Any], state: object) -> Any:
    """A player's move, under guard."""
    move = guarded(player, state)
    if move is None:
        raise ValueError(f"{name_of(player)} returned None. Did you forget return?")
    return move


def next_state(player: Callable[[Any], Any], state: S, shown: object = None) -> S:
    """The state after the move of a player that is `shown` part of it, or by default all."""
    move = ask(player, state if shown is None else shown)
    try:
        return state.after(move)
    except IllegalMove as refusal:  # the player's error, not the user's
        raise ValueError(f"{name_of(player)} made an illegal move. {refusal}") from None


def written(function: T) -> T:
    """`function`, unless it is no function, or still a stub."""
    if is_stub(check_callable(function)):
        raise NotWritten(
            f"Replace the ... in {name_of(function)} with your code, and run it again."
        )
    return function


def check_callable(function: T) -> T:
    if not callable(function):
        raise TypeError(
            f"A function is needed, not {function!r:.60}. Pass its name, with no brackets after it."
        )
    return function


def call(function: Callable[..., Any], args: tuple[object, ...]) -> Any:
    """Call `function`. A generator does its work only when it is read, so read it here."""
    result = function(*args)
    return list(result) if isinstance(result, Iterator) else result


def watched(function: Callable[..., T], args: tuple[object, ...], seconds: float) -> T:
    """Call `function` while a second thread waits to throw `Stop` into it."""
    import ctypes

    throw = ctypes.pythonapi.PyThreadState_SetAsyncExc
    thread, stop = ctypes.c_ulong(threading.get_ident()), ctypes.py_object(Stop)
    finished, running = threading.Event(), False

    def watch() -> None:
        delay = seconds
        while not finished.wait(delay):
            if running:
                throw(thread, stop)
            delay = 0.002  # again and again, since a bare `except:` can swallow one

    try:
        threading.Thread(target=watch, daemon=True).start()
        running = True  # only now: starting a thread can itself take a while
        return function(*args)
    finally:
        # Python switches threads only at calls and loops. There is none before this line, nor
        # between the watcher's test and its throw, so no late Stop can land in the kit's code.
        running = False
        finished.set()


def traced(function: Callable[..., T], args: tuple[object, ...], seconds: float) -> T:
    """Call `function`, looking at the time as it goes. Slower, but it needs no thread."""
    deadline, previous = time.monotonic() + seconds, sys.gettrace()

    def look(frame: Any, event: str, arg: object) -> Any:
        frame.f_trace_opcodes = True  # a loop on one line reports no new lines
        if time.monotonic() > deadline:
            raise Stop
        return look

    sys._getframe().f_trace_opcodes = True  # Python 3.12 wants this before tracing starts
    sys.settrace(look)
    try:
        return function(*args)
    finally:
        sys.settrace(previous)


def name_of(function: object) -> str:
    return function if isinstance(function, str) else getattr(function, "__name__", "your function")


def is_stub(function: object) -> bool:
    """Is the function's body only `...`, apart from a docstring?"""
    return inspect.isfunction(function) and _is_stub(function)


@lru_cache(maxsize=32)
def _is_stub(function: Any) -> bool:
    try:
        definition = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    except (OSError, SyntaxError):  # no source: ask whether it compiled to nothing at all
        empty = (lambda: None).__code__
        code = function.__code__
        return len(code.co_code) == len(empty.co_code) and code.co_consts[-1:] == (None,)
    if not isinstance(definition, ast.FunctionDef):
        return False
    body = definition.body[1:] if ast.get_docstring(definition) else definition.body
    return [ast.unparse(line) for line in body] == ["..."]
