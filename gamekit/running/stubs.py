"""Telling a function that the student has yet to write: its body is still `...`."""

import ast
import dis
import inspect
import textwrap
from functools import lru_cache
from types import CodeType, FunctionType
from typing import TypeGuard

from gamekit.running.limits import is_students
from gamekit.running.statements import global_names

NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}  # bytecode for a stub


def is_stub(function: object) -> bool:
    """Is the function's body only `...`, apart from a docstring?"""
    return inspect.isfunction(function) and _is_stub(function)


@lru_cache(maxsize=128)
def _is_stub(function: FunctionType) -> bool:
    try:
        definition = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    except (
        OSError,
        SyntaxError,
        TypeError,
    ):  # no source: ask whether it compiled to nothing at all
        steps = dis.get_instructions(function)
        return all(step.opname in NOTHING and step.argrepr in ("", "None") for step in steps)
    if not isinstance(definition, ast.FunctionDef):
        return False
    body = definition.body[1:] if ast.get_docstring(definition) else definition.body
    return [ast.unparse(line) for line in body] == ["..."]


def unwritten(function: object) -> object:
    """The stub that `function` is, or that it builds on; or None."""
    if is_stub(function):
        return function
    # A lesson's stub has a docstring. A helper that is a bare `...` may be meant to do nothing.
    return next((one for one in helpers_of(function) if one.__doc__ and is_stub(one)), None)


def helpers_of(function: object) -> list[FunctionType]:
    """`function`, and the student's functions that it names, and those that they name."""
    found = [function] if inspect.isfunction(function) else []
    for one in found:
        for name in _own_names(one.__code__):
            value = one.__globals__.get(name)
            if is_own(value) and value not in found:
                found.append(value)
    return found


def is_own(value: object) -> TypeGuard[FunctionType]:
    return inspect.isfunction(value) and is_students(value.__code__.co_filename)


@lru_cache(maxsize=128)
def _own_names(code: CodeType) -> tuple[str, ...]:
    return tuple(dict.fromkeys(global_names(code))) if is_students(code.co_filename) else ()
