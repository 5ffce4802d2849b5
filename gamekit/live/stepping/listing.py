"""A function's source, and what can be read off it."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType

from gamekit.running.limits import is_students


@dataclass(frozen=True)
class Listing:
    lines: dict[int, str]  # by their numbers in the cell
    loops: list[range]  # the lines of each outermost loop
    indexes: set[tuple[str, str]]  # ("cards", "i"), if it says cards[i]
    pairs: list[tuple[str, str]]  # ("r", "c"), if it says `r, c` or grid[r][c]


NO_LISTING = Listing({}, [], set(), [])


def listing_of(code: CodeType) -> Listing:
    try:
        lines, first = inspect.getsourcelines(code)
        text = textwrap.dedent("".join(lines))
        tree = ast.parse("\n" * (first - 1) + text)
    except (OSError, SyntaxError):  # it was made by exec, or is a lambda in the middle of a line
        return NO_LISTING
    own = is_students(code.co_filename)
    numbered = enumerate((text if own else without_annotations(text)).splitlines(), first)
    shown = {number: line for number, line in numbered if own or not line.startswith("@")}
    indexes = {
        (node.value.id, name.id)
        for node in ast.walk(tree)
        if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Name)
        for name in ast.walk(node.slice)
        if isinstance(name, ast.Name)
    }
    return Listing(shown, list(outer_loops(tree)), indexes, list(paired_names(tree)))


def paired_names(tree: ast.AST) -> Iterator[tuple[str, str]]:
    for node in ast.walk(tree):
        match node:
            case ast.Tuple([ast.Name(first), ast.Name(second)]):
                yield first, second
            case ast.Subscript(ast.Subscript(_, ast.Name(first)), ast.Name(second)):
                yield first, second


def outer_loops(node: ast.AST) -> Iterator[range]:
    if isinstance(node, ast.For | ast.While):
        yield range(node.lineno, (node.end_lineno or node.lineno) + 1)
    else:
        for child in ast.iter_child_nodes(node):
            yield from outer_loops(child)


def without_annotations(code: str) -> str:
    """Cut the annotations out of the text, since writing the tree back would lose the comments."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.arg | ast.AnnAssign) and node.annotation:
            name = node.arg if isinstance(node, ast.arg) else ast.unparse(node.target)
            code = code.replace(f"{name}: {ast.unparse(node.annotation)}", name, 1)
        elif isinstance(node, ast.FunctionDef) and node.returns:
            code = code.replace(f" -> {ast.unparse(node.returns)}:", ":", 1)
    return code
