"""Showing real source code in a lesson, so that no second copy can drift from it."""

import ast
import inspect
import pprint
import re
import sys
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from gamekit.running.listing import without_annotations
from gamekit.running.statements import global_names
from gamekit.slips import WrongArgument, briefly


@dataclass(frozen=True, repr=False)
class Source:
    """Python code that displays itself, coloured by the notebook's own theme."""

    code: str

    def __repr__(self) -> str:
        return self.code

    def _repr_markdown_(self) -> str:
        return f"```python\n{self.code}\n```"


def source(*things: Any) -> Source:
    """The source of some functions, methods, properties or classes."""
    plain = [getattr(thing, "fget", None) or getattr(thing, "func", thing) for thing in things]
    return Source("\n\n".join(map(code_of, plain)).strip())


def code_of(thing: Any) -> str:
    """The lines that define `thing`, without the decorators that check its arguments."""
    try:
        code = textwrap.dedent(inspect.getsource(thing))
    except (TypeError, OSError):
        raise WrongArgument(
            f"There is no Python source to show for {briefly(thing)}. "
            "Pass a function by its name, with no brackets after it: source(search.bfs)."
        ) from None
    return re.sub(r"^ *@checked(_on_failure)?\n", "", code, flags=re.MULTILINE)


def standalone(function: Callable[..., Any]) -> Source:
    """The source of `function` as a learner would write it, ready to paste into a cell.

    It comes without type annotations, under the imports, constants and helpers that it needs.
    """
    imports: dict[str, str] = {}
    constants: dict[str, str] = {}
    functions: dict[str, str] = {}

    def gather(function: Any) -> None:
        code = without_annotations(source(function).code)
        functions[function.__name__] = code
        for name in global_names(compile(code, "<solution>", "exec")):
            if name in functions or name not in function.__globals__:
                continue
            value = function.__globals__[name]
            if getattr(value, "__globals__", None) is function.__globals__:
                gather(value)
            elif line := import_line(name, value):
                imports[name] = line
            else:
                constants[name] = assignment(name, value)

    gather(function)
    top = [sorted(imports.values(), key=lambda line: line.startswith("from")), constants.values()]
    heading = "\n\n".join("\n".join(lines) for lines in top if lines)
    return Source("\n\n\n".join([heading, *reversed(functions.values())]).strip())


def import_line(name: str, value: Any) -> str:
    """The line that imports `value` as `name`, from the outermost package that has it; or ""."""
    if isinstance(value, ModuleType):
        package, _, own_name = value.__name__.rpartition(".")
    else:
        own_name = getattr(value, "__name__", "")
        home = str(getattr(value, "__module__", "")).removeprefix("_").split(".")
        packages = (".".join(home[: i + 1]) for i in range(len(home)))
        having = (one for one in packages if getattr(sys.modules.get(one), own_name, None) is value)
        if not (package := next(having, "")):
            return ""
    line = f"from {package} import {own_name}" if package else f"import {own_name}"
    return line if own_name == name else f"{line} as {name}"


def assignment(name: str, value: object) -> str:
    text = pprint.pformat(value, width=90, compact=True, sort_dicts=False)
    try:
        ast.literal_eval(text)
    except (ValueError, SyntaxError):
        return f"# It also needs `{name}`, from the cell that defines the exercise."
    return f"{name} = {text}"
