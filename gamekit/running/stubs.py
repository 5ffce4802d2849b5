"""Telling a function that the student has yet to write: its body is still `...`."""

import ast
import dis
import inspect
import textwrap
from functools import lru_cache
from types import FunctionType

from gamekit.running.dependencies import helpers_of

NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}  # bytecode for a stub


def is_stub(function: object) -> bool:
    """Is the function's body only `...`, apart from a docstring?"""
    return inspect.isfunction(function) and _is_stub(function)


@lru_cache(maxsize=128)
def _is_stub(function: FunctionType) -> bool:
    try:
        definition = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    except (OSError, SyntaxError, TypeError):  # no source: did it compile to nothing at all?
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
