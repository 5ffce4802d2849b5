"""Showing real source code in a lesson, so that no second copy can drift from it."""

import ast
import inspect
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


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
    return Source("\n\n".join(textwrap.dedent(inspect.getsource(one)) for one in plain).strip())


def standalone(function: Callable[..., Any]) -> Source:
    """The source of `function` as a learner would write it, ready to paste into a cell.

    It comes without type annotations, and under the imports that it needs.
    """
    tree = ast.parse(source(function).code)
    code = without_annotations(source(function).code, tree)
    used = {node.id for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)}
    imports = []
    # Its file, or else its cell of a notebook.
    for line in ast.parse("".join(inspect.findsource(function)[0])).body:
        if isinstance(line, ast.Import | ast.ImportFrom):
            line.names = [name for name in line.names if (name.asname or name.name) in used]
            if line.names:
                imports.append(ast.unparse(line))
    return Source(("\n".join(imports) + "\n\n\n" + code).strip())


def without_annotations(code: str, tree: ast.AST) -> str:
    """Cut the annotations out of the text, since writing the tree back would lose the comments."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg | ast.AnnAssign) and node.annotation:
            name = node.arg if isinstance(node, ast.arg) else ast.unparse(node.target)
            code = code.replace(f"{name}: {ast.unparse(node.annotation)}", name, 1)
        elif isinstance(node, ast.FunctionDef) and node.returns:
            code = code.replace(f" -> {ast.unparse(node.returns)}:", ":", 1)
    return code
