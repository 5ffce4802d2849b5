"""Gathering a player, with all that it needs from other cells, into the text of one file.

It goes by what the names mean now, and not by the cells' order: a constant is written with its
present value, and a function as it was last run.
"""

import ast
import builtins
import inspect
import linecache
import pprint
import re
import sys
from contextlib import suppress
from functools import cached_property
from importlib.util import find_spec
from typing import Any

from IPython.core.getipython import get_ipython

from gamekit.running.dependencies import is_own
from gamekit.running.limits import is_students
from gamekit.teach.contest_rules import ContestRules
from gamekit.teach.showing import import_line
from gamekit.teach.statements import DEFINITIONS, Statement, first_line, statements

LONGEST_VALUE = 500_000  # characters
INFINITY = re.compile(r"""(?P<quoted>(['"])(\\.|.)*?\2)|\binf\b""")  # `inf` is no literal


class CannotGather(ValueError):
    """The message says what stands in the way, and what to do."""


class Gathering:
    """`code` is the file. `missing` are names that it uses, and that nothing defines."""

    def __init__(self, player: Any) -> None:
        self.namespace = namespace_of(player)
        self.imports: dict[str, None] = {}
        self.pieces: list[str] = []
        self.seen: set[str] = set()
        self.missing: set[str] = set()
        self.bound_later: set[str] = set()
        self.files = [getattr(getattr(player, "__code__", None), "co_filename", "")]
        self.name = self.name_for(player)
        if self.name:
            self.add(self.name)
        else:
            self.add_value("player", player, is_named=False)
        self.missing -= self.bound_later

    @property
    def code(self) -> str:
        code = "\n\n\n".join(filter(None, ["\n".join(sorted(self.imports)), *self.pieces])) + "\n"
        if self.name in ("", "player"):
            return code
        if "player" in self.seen:  # a tournament plays what has that name
            code = re.sub(r"(?<![.\w])player\b", "other_player", code)
        return f"{code}\n\nplayer = {self.name}\n"

    def name_for(self, player: Any) -> str:
        names = ["player", getattr(player, "__name__", ""), *self.namespace]
        return next((n for n in names if n[:1] != "_" and self.namespace.get(n) is player), "")

    def add(self, name: str) -> None:
        if name in self.seen:
            return
        self.seen.add(name)
        if name == "get_ipython":
            raise CannotGather("It has a line that begins with % or !. Take that line out.")
        is_ipythons = name == "open" and not is_own(self.namespace.get(name))
        if name in self.namespace and not name.startswith("__") and not is_ipythons:
            self.add_value(name, self.namespace[name])
        elif not hasattr(builtins, name) and name not in ("display", "__file__"):
            self.missing.add(name)

    def add_value(self, name: str, value: Any, is_named: bool = True) -> None:
        if text := literal(value):
            return self.pieces.append(f"{name} = {text}")
        if not is_the_students(value) and (line := import_line(name, value)):
            return self.imports.update(dict.fromkeys([line, *self.submodule_imports(name)]))
        refuse_own_file(getattr(value, "__name__", "") if inspect.ismodule(value) else "")
        if statement := definition_of(value):
            renamed = re.sub(r"\bdef \w+", f"def {name}", statement.text, count=1)
            self.add_statement(statement, renamed)
        elif is_named and (makers := self.makers_of(name)):
            for statement in makers:
                self.add_statement(statement, statement.text)
        else:
            raise CannotGather(
                f"The code that made `{name}` cannot be found. Give it a name in a cell that has "
                f"no `%%` at its top, as in `def {name}(...):` or `{name} = ...`."
            )
        self.add_contents(name, value)

    def add_statement(self, statement: Statement, text: str) -> None:
        for node in ast.walk(statement.node):
            if isinstance(node, ast.ImportFrom):
                refuse_own_file(node.module or "")
            elif isinstance(node, ast.Import):
                for alias in node.names:
                    refuse_own_file(alias.name)
        self.bound_later |= statement.binds_later
        for name in statement.reads:
            if name in self.namespace or name not in attributes_of_class(statement):
                self.add(name)
        if text not in self.pieces:
            self.pieces.append(text)

    def add_contents(self, name: str, value: Any) -> None:
        """Add the lines that restore what a dict, an object or a class holds now."""
        if isinstance(value, dict) and (text := literal(dict(value))):  # a defaultdict, a Counter
            self.pieces.append(f"dict.update({name}, {text})")
        if inspect.isfunction(value) or is_the_students(value):
            hidden = "_" if inspect.isclass(value) else "__"  # an Enum keeps its internals there
            for key, part in getattr(value, "__dict__", {}).items():
                if key.isidentifier() and not key.startswith(hidden) and (text := literal(part)):
                    # Setting it through vars() works on a frozen object too.
                    target = f"{name}.{key}" if inspect.isclass(value) else f"vars({name})[{key!r}]"
                    self.pieces.append(f"{target} = {text}")

    @cached_property
    def history(self) -> list[Statement]:
        """Every statement that has been run, the latest first."""
        cells = self.namespace.get("_ih") or ["".join(linecache.getlines(f)) for f in self.files]
        found: list[Statement] = []
        for cell in dict.fromkeys(reversed(cells)):
            with suppress(SyntaxError, ValueError):
                found += reversed(statements(cell))
        return found

    def makers_of(self, name: str) -> list[Statement]:
        """The last statement to assign `name`, and any such as `name += 1` that came after."""
        makers: list[Statement] = []
        for statement in (one for one in self.history if name in one.binds):
            makers.insert(0, statement)
            if name not in statement.reads or isinstance(statement.node, DEFINITIONS):
                break
        return makers

    def submodule_imports(self, name: str) -> list[str]:
        """Lines such as `import os.path`, which the name `os` alone would not bring."""
        nodes = [one.node for one in self.history if isinstance(one.node, ast.Import)]
        modules = [alias.name for node in nodes for alias in node.names if not alias.asname]
        return [f"import {m}" for m in modules if m.startswith(f"{name}.") and m in sys.modules]


def namespace_of(player: Any) -> dict[str, Any]:
    """Where the names that `player` uses are looked up: as a rule, the notebook."""
    inner = inspect.unwrap(getattr(player, "func", player))
    for function in (inner, getattr(type(inner), "__call__", None)):  # noqa: B004
        if is_own(function):
            return function.__globals__
    return dict(getattr(get_ipython(), "user_ns", {}))


def is_the_students(value: Any) -> bool:
    """Was this function, class, object or module defined in a cell, or in a file of their own?"""
    home = value if inspect.ismodule(value) else sys.modules.get(getattr(value, "__module__", ""))
    if home is None or home.__name__ == "__main__":
        return hasattr(value, "__module__")
    return is_own_file(home.__name__)


def is_own_file(module: str) -> bool:
    if any(
        isinstance(one, ContestRules)
        for one in getattr(sys.modules.get(module), "__dict__", {}).values()
    ):
        return False  # it is the lesson's, so the tournament has it too
    with suppress(ValueError):  # a module that was made in memory
        spec = find_spec(module.partition(".")[0])
        file = str(spec.origin) if spec and spec.has_location else ""
        return bool(file) and is_students(file) and "-packages" not in file
    return False


def refuse_own_file(module: str) -> None:
    if is_own_file(module):
        raise CannotGather(
            f"`{module}` is a file of your own, which the tournament will not have. "
            "Put what you need from it in a cell."
        )


def attributes_of_class(statement: Statement) -> set[str]:
    """The names that a class's body binds. It reads them as if they were global."""
    if not isinstance(statement.node, ast.ClassDef):
        return set()
    inner = ast.walk(statement.node)
    return {str(getattr(one, "name", getattr(one, "id", ""))) for one in inner if binds(one)}


def binds(node: ast.AST) -> bool:
    return isinstance(node, DEFINITIONS) or isinstance(getattr(node, "ctx", None), ast.Store)


def literal(value: Any) -> str:
    """Plain data as Python, or "" if it is more than that."""
    with suppress(Exception):
        if len(repr(value)) < LONGEST_VALUE:
            text = pprint.pformat(value, width=90, compact=True, sort_dicts=False)
            text = INFINITY.sub(lambda found: found["quoted"] or "1e999", text)
            return text if type(ast.literal_eval(text)) is type(value) else ""
    return ""


def definition_of(value: Any) -> Statement | None:
    """The top-level `def` that made a function of the student's, with its decorators."""
    function = inspect.unwrap(value) if callable(value) else None
    if not is_own(function):
        return None
    code = function.__code__
    for statement in statements("".join(linecache.getlines(code.co_filename))):
        node = statement.node
        if isinstance(node, ast.FunctionDef) and first_line(node) == code.co_firstlineno:
            is_as_written = function is value or bool(node.decorator_list)  # not `f = cache(g)`
            return statement if is_as_written and node.name == code.co_name else None
    return None
