"""A cell as its top-level statements, each with the global names that it reads and binds."""

import ast
import dis
from dataclasses import dataclass
from types import CodeType

from gamekit.running.inspecting import names_in

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


@dataclass(frozen=True, eq=False)
class Statement:
    node: ast.stmt
    text: str
    code: CodeType
    reads: tuple[str, ...]  # by the functions that it defines, too
    binds: frozenset[str]  # as it runs
    binds_later: frozenset[str]  # with `global`, once a function that it defines is called


def statements(cell: str, file: str = "<cell>") -> list[Statement]:
    """Split a cell into its statements. This may raise any error that `compile` does."""
    return [statement(node, cell, file) for node in ast.parse(cell, file).body]


def statement(node: ast.stmt, cell: str, file: str) -> Statement:
    code = compile(ast.Module([node], []), file, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    if isinstance(node, DEFINITIONS):  # whole lines, for the decorators and the last comment
        text = "\n".join(cell.split("\n")[first_line(node) - 1 : node.end_lineno])
    else:
        text = ast.get_source_segment(cell, node) or ""
    own = dis.get_instructions(code)
    binds = frozenset(step.argval for step in own if step.opname in ("STORE_NAME", "STORE_GLOBAL"))
    reads = tuple(dict.fromkeys(names_in(code, "LOAD_GLOBAL", "LOAD_NAME")))
    return Statement(node, text, code, reads, binds, frozenset(names_in(code, "STORE_GLOBAL")))


def first_line(node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) -> int:
    return node.decorator_list[0].lineno if node.decorator_list else node.lineno
