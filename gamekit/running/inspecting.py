"""Reading a function's code: which helpers it uses, and whether it is still a stub."""

import ast
import dis
import inspect
import linecache
import textwrap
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


def is_own_class(value: object) -> TypeGuard[type]:
    """Is it a class that the student wrote in a cell?"""
    return isinstance(value, type) and value.__module__ == "__main__"


def functions_of(definition: object) -> list[FunctionType]:
    """A function itself, or the methods of a class."""
    members = vars(definition).values() if isinstance(definition, type) else [definition]
    return [member for member in members if inspect.isfunction(member)]


def functions_in(value: object) -> list[FunctionType]:
    """Like `functions_of`, but it leaves out the classes that are not the student's."""
    return functions_of(value) if is_own_class(value) or inspect.isfunction(value) else []


def helpers_of(function: object, is_helper: Callable[[Any], bool] = is_own) -> list[FunctionType]:
    """`function`, and the helpers that it names, and those that they name."""
    found = functions_of(function)
    for one in filter(is_helper, found):
        owner = one.__globals__.get(one.__qualname__.split(".")[0])  # `self` reaches all of a class
        values = [*globals_used(one).values(), *filter(is_own_class, [owner])]
        named = [f for value in values for f in functions_in(value)]
        found += [f for f in named if is_helper(f) and f not in found]
    return found


def source_of(function: Any) -> str:
    """A function's source, after enough blank lines to give it its line numbers; or ""."""
    try:
        lines, first = inspect.getsourcelines(function)
        text = "\n" * (first - 1) + textwrap.dedent("".join(lines))
        ast.parse(text)
    except (OSError, SyntaxError, TypeError):  # made by exec, or a lambda in the middle of a line
        return ""
    return text


NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}  # bytecode for a stub


def is_stub(function: object) -> bool:
    """Is the function's body only `...`, apart from a docstring? Or that of every method?"""
    functions = functions_of(function)
    return bool(functions) and all(map(_is_stub, functions))


@lru_cache(maxsize=128)
def _is_stub(function: FunctionType) -> bool:
    match ast.parse(source_of(function)).body:
        case [ast.FunctionDef(body=body) as definition]:
            lines = body[1:] if ast.get_docstring(definition) else body
            return [ast.unparse(line) for line in lines] == ["..."]
        case []:  # no source: did it compile to nothing at all?
            steps = dis.get_instructions(function)
            return all(step.opname in NOTHING and step.argrepr in ("", "None") for step in steps)
    return False


def unwritten(function: object) -> object:
    """The stub that `function` is, or that it builds on; or None."""
    if is_stub(function):
        return function
    # A lesson's stub has a docstring. A helper that is a bare `...` may be meant to do nothing.
    return next((one for one in helpers_of(function) if one.__doc__ and is_stub(one)), None)


def definition_text(definition: Any) -> str:
    """Like `inspect.getsource`, which cannot find a class that was defined in a cell."""
    if is_own_class(definition):
        for method in functions_of(definition):
            cell = "".join(linecache.getlines(method.__code__.co_filename))
            for node in ast.parse(cell).body:
                if isinstance(node, ast.ClassDef) and node.name == definition.__name__:
                    return f"{ast.get_source_segment(cell, node)}\n"
    return textwrap.dedent(inspect.getsource(definition))


def remember(file: str, source: str) -> None:
    """Let tracebacks and `inspect` find code that lies in no file."""
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file


def without_annotations(code: str) -> str:
    """Cut the annotations out of the text, since writing the tree back would lose the comments."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.arg | ast.AnnAssign) and node.annotation:
            name = node.arg if isinstance(node, ast.arg) else ast.unparse(node.target)
            code = code.replace(f"{name}: {ast.unparse(node.annotation)}", name, 1)
        elif isinstance(node, ast.FunctionDef) and node.returns:
            code = code.replace(f" -> {ast.unparse(node.returns)}:", ":", 1)
    return code
