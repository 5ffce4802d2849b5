"""What a function needs from outside itself."""

import dis
import inspect
from collections.abc import Callable, Iterator
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any, TypeGuard

from gamekit.running.limits import is_students


def names_in(code: CodeType, *operations: str) -> Iterator[str]:
    """The names of these bytecode operations, even on lines that seldom run."""
    yield from (step.argval for step in dis.get_instructions(code) if step.opname in operations)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from names_in(inner, *operations)


@lru_cache(maxsize=128)
def global_names(code: CodeType) -> list[str]:
    return list(dict.fromkeys(names_in(code, "LOAD_GLOBAL")))


def globals_used(function: FunctionType) -> dict[str, Any]:
    known = function.__globals__
    return {name: known[name] for name in global_names(function.__code__) if name in known}


def is_own(value: object) -> TypeGuard[FunctionType]:
    """Is it a function that the student wrote?"""
    return inspect.isfunction(value) and is_students(value.__code__.co_filename)


def helpers_of(function: object, is_helper: Callable[[Any], bool] = is_own) -> list[FunctionType]:
    """`function`, and the helpers that it names, and those that they name."""
    found = [function] if inspect.isfunction(function) else []
    for one in filter(is_helper, found):
        found += [f for f in globals_used(one).values() if is_helper(f) and f not in found]
    return found
