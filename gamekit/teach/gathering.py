"""Gathering a student's game, from the cells that they have run, into one program."""

import ast
import dis
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from gamekit.live.program import notebook_names
from gamekit.running.inspecting import names_in
from gamekit.teach.showing import Source


class Statement(NamedTuple):
    """A cell's top-level statement, with the global names that it binds and reads."""

    run: int  # the count of the cell's run
    text: str
    node: ast.stmt
    binds: set[str]
    reads: set[str]


def whole_game() -> Source:
    """The latest call of `live.run`, below all the code that it needs, as you last ran it."""
    cells = enumerate(notebook_names().get("In", []))
    history = [statement for run, cell in cells for statement in statements_in(cell, run)]
    calls = [one for one in history if "live.run(" in ast.unparse(one.node) and "live" in one.reads]
    if not calls:
        return Source("# Run the cell that calls live.run first.")
    needed = [calls[-1]]
    for statement in needed:
        for name in statement.reads:
            needed += [one for one in makers_of(name, history) if one not in needed]

    def place(statement: Statement) -> tuple[bool, int, int]:
        """Imports come first. A cell that has been run again keeps its first place."""
        first = next((one for one in history if one.binds & statement.binds), statement)
        return not is_import(statement), first.run, statement.node.lineno

    return Source(laid_out([*sorted(needed[1:], key=place), needed[0]]))


def statements_in(cell: str, run: int) -> Iterator[Statement]:
    with suppress(SyntaxError):
        for node in ast.parse(cell).body:
            code = compile(ast.Module([node], []), "<cell>", "exec")
            binds = {one.argval for one in dis.get_instructions(code) if one.opname == "STORE_NAME"}
            first = min(one.lineno for one in [node, *getattr(node, "decorator_list", [])])
            text = "\n".join(cell.split("\n")[first - 1 : node.end_lineno])
            yield Statement(run, text, node, binds, set(names_in(code, "LOAD_GLOBAL", "LOAD_NAME")))


def makers_of(name: str, history: list[Statement]) -> list[Statement]:
    """What set `name` in the latest cell that did, and any loop there that may have filled it."""
    latest = max((one.run for one in history if name in one.binds), default=None)
    cell = [one for one in history if one.run == latest]
    return [s for s in cell if name in s.binds or (name in s.reads and isinstance(s.node, ast.For))]


def is_import(statement: Statement) -> bool:
    return isinstance(statement.node, ast.Import | ast.ImportFrom)


def laid_out(statements: list[Statement]) -> str:
    """Each definition stands apart, and so does the block of imports."""
    text = statements[0].text
    for before, statement in pairwise(statements):
        is_apart = is_import(before) != is_import(statement) or any(
            isinstance(one.node, ast.FunctionDef | ast.ClassDef) for one in (before, statement)
        )
        text += ("\n\n" if is_apart else "\n") + statement.text
    return text
