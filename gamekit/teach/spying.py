"""Noticing calls of the kit's own functions, under whatever name a student reaches them."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from threading import get_ident
from types import FunctionType
from typing import Any

from gamekit.running.inspecting import functions_of


def relay(*args: Any, _spy: Callable[..., Any], **named: Any) -> Any:
    return _spy(*args, **named)


@contextmanager
def rerouted(function: Any, spy: Callable[..., Any]) -> Iterator[None]:
    """While the block runs, a call of `function` becomes `spy(original, ...)`.

    The function's own code is swapped, since a student may hold it under any name, and a tracer
    would slow their code down.
    """
    code, defaults = function.__code__, function.__kwdefaults__
    original = FunctionType(
        code, function.__globals__, function.__name__, function.__defaults__, function.__closure__
    )
    original.__kwdefaults__ = defaults
    try:
        function.__kwdefaults__ = {"_spy": lambda *args, **named: spy(original, *args, **named)}
        function.__code__ = relay.__code__.replace(co_freevars=code.co_freevars)
        yield
    finally:
        function.__code__, function.__kwdefaults__ = code, defaults


@contextmanager
def spying_on(functions: Iterable[Any], notice: Callable[[str, list[Any]], None]) -> Iterator[None]:
    """Call `notice(name, arguments)` at each outermost call of `functions` on this thread."""
    thread, inside = get_ident(), list[Any]()

    def spy(original: Any, /, *args: Any, **named: Any) -> Any:
        if inside or get_ident() != thread:
            return original(*args, **named)
        notice(original.__name__, [*args, *named.values()])
        try:
            inside.append(original)
            return original(*args, **named)
        finally:
            inside.clear()

    with ExitStack() as stack:
        for function in {f for one in functions for f in functions_of(inspect.unwrap(one))}:
            stack.enter_context(rerouted(function, spy))
        yield
