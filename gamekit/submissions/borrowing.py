"""Facts about where a function's answer comes from. They accuse nobody."""

import ast
import hashlib
import inspect
import textwrap
from collections.abc import Iterator
from functools import reduce
from types import FunctionType
from typing import Any

from gamekit.running.guard import name_of
from gamekit.running.stubs import helpers_of, is_own

LONG = 45  # parts of a syntax tree, or about five lines. Shorter answers often come out the same


def tree_of(function: FunctionType) -> ast.AST:
    try:
        return ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    except (OSError, SyntaxError, TypeError):
        return ast.Pass()


def lines_of(tree: ast.AST) -> list[ast.stmt]:
    """A function's body, without its docstring."""
    if not isinstance(tree, ast.FunctionDef):
        return []
    return tree.body[1:] if ast.get_docstring(tree) else tree.body


def fingerprint(tree: ast.AST) -> str:
    """The same for two long functions with the same code, whatever their comments; or else ""."""
    body = ast.Module(lines_of(tree), [])
    size = sum(isinstance(node, ast.expr | ast.stmt) for node in ast.walk(body))
    return hashlib.sha256(ast.dump(body).encode()).hexdigest() if size >= LONG else ""


def meaning(node: ast.AST | None, function: FunctionType) -> Any:
    """What a dotted name such as `snake.players.expert` stands for in `function`."""
    if not isinstance(node, ast.Name | ast.Attribute):
        return None
    first, *rest = ast.unparse(node).split(".")
    if first in function.__code__.co_varnames:
        return None
    return reduce(
        lambda owner, name: getattr(owner, name, None), rest, function.__globals__.get(first)
    )


def is_ready_made(value: Any) -> bool:
    """Is it one of the kit's players, solvers or answers?"""
    home = str(getattr(value, "__module__", "")).split(".")
    if not callable(value) or home[0] != "gamekit" or inspect.isclass(value):
        return False
    return bool({"players", "expert", "solver", "exercises", "search"} & set(home))


def ready_made_in(function: FunctionType) -> Iterator[Any]:
    for helper in helpers_of(function):
        yield from filter(is_ready_made, (meaning(n, helper) for n in ast.walk(tree_of(helper))))


def borrowing(name: str, function: Any) -> str:
    """A sentence, if `function` is one of the kit's or calls one."""
    function = inspect.unwrap(getattr(function, "func", function)) if callable(function) else None
    if is_ready_made(function):
        return f"`{name}` is the kit's own `{name_of(function)}`."
    if not is_own(function) or not (used := dict.fromkeys(map(name_of, ready_made_in(function)))):
        return ""
    calls = "only calls" if only_passes_on(function) else "calls"
    return f"`{name}` {calls} the kit's `{'`, `'.join(used)}`."


def only_passes_on(function: FunctionType) -> bool:
    """Is its whole body like `return expert(state)`?"""
    match lines_of(tree_of(function)):
        case [ast.Return(ast.Call(called))]:
            return is_ready_made(meaning(called, function)) and len(helpers_of(function)) == 1
    return False
