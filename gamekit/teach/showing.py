"""Showing real source code in a lesson, so that no second copy can drift from it."""

import ast
import pprint
import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from gamekit.running.inspecting import (
    definition_text,
    functions_of,
    globals_used,
    helpers_of,
    without_annotations,
)
from gamekit.validation import WrongArgument, short_repr

ANSWERS: set[Callable[..., Any]] = set()  # of every exercise so far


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
        code = definition_text(thing)
    except (TypeError, OSError):
        raise WrongArgument(
            f"There is no Python source to show for {short_repr(thing)}. "
            "Pass a function by its name, with no brackets after it: source(search.bfs)."
        ) from None
    return re.sub(r"^ *@checked(_on_failure)?\n", "", code, flags=re.MULTILINE)


def standalone(function: Callable[..., Any]) -> Source:
    """The source of `function` as a learner would write it, ready to paste into a cell.

    It comes without type annotations, under the imports, constants and helpers that it needs.
    Where it needs the answer to another exercise, it uses the student's own.
    """

    own_code = functions_of(function)  # of a class, its methods

    def is_helper(value: Any) -> bool:
        is_beside = any(getattr(value, "__globals__", None) is f.__globals__ for f in own_code)
        return is_beside and (value is function or value not in ANSWERS)

    functions = helpers_of(function, is_helper)
    used = {name: value for one in functions for name, value in globals_used(one).items()}
    used = {name: value for name, value in used.items() if not is_helper(value)}
    used.pop(function.__name__, None)  # a class may name itself
    own = [name for name in used if any(used[name] is answer for answer in ANSWERS)]
    lines = {name: import_line(name, value) for name, value in used.items() if name not in own}
    notes = [f"# This uses your own {name}, so run its cell first." for name in own]
    imports = sorted(filter(None, lines.values()), key=lambda line: line.startswith("from"))
    constants = [
        assignment(name, used[name], function.__module__)
        for name, line in lines.items()
        if not line
    ]
    heading = "\n\n".join("\n".join(group) for group in (notes, imports, constants) if group)
    shown = [*reversed(functions[len(own_code) :]), function]
    definitions = [without_annotations(code_of(one)).strip() for one in shown]
    return Source("\n\n\n".join([heading, *definitions]).strip())


def skeleton(code: str, blanks: Iterable[str]) -> str:
    """`code` with ___ in place of each of `blanks`."""
    for blank in blanks:
        if blank not in code:
            raise WrongArgument(f"The blank {blank!r} is no part of the answer's code.")
        code = code.replace(blank, "___")
    return code


def import_line(name: str, value: Any) -> str:
    """The line that imports `value` as `name`, from the outermost package that has it; or ""."""
    if isinstance(value, ModuleType):
        package, _, own_name = value.__name__.rpartition(".")
    else:
        own_name = getattr(value, "__name__", "")
        home = str(getattr(value, "__module__", "")).removeprefix("_").split(".")
        packages = [".".join(home[: i + 1]) for i in range(len(home))]
        if home[:2] == ["gamekit", "games"]:  # users reach a game as gamekit.NAME
            packages.insert(0, f"gamekit.{home[2]}")
            if packages[0] not in sys.modules:  # the teacher's tools load our lessons without it
                return f"from {packages[0]} import {name}"
        having = (one for one in packages if getattr(sys.modules.get(one), own_name, None) is value)
        if not (package := next(having, "")):
            return ""
    line = f"from {package} import {own_name}" if package else f"import {own_name}"
    return line if own_name == name else f"{line} as {name}"


def assignment(name: str, value: object, module: str) -> str:
    text = pprint.pformat(value, width=90, compact=True, sort_dicts=False)
    try:
        ast.literal_eval(text)
    except (ValueError, SyntaxError):
        in_a_cell = f"# It also needs `{name}`, from the cell that defines the exercise."
        return in_a_cell if module == "__main__" else f"from {module} import {name}"
    return f"{name} = {text}"
