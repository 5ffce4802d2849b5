"""Gathering a student's game, from the cells that they have run, into one program."""

import ast
import dis
import re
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
    if not (calls := list(filter(starts_a_game, history))):
        return Source("# Run the cell that calls live.run first.")
    return Source(laid_out(gathered(calls[-1], history)))


def starts_a_game(statement: Statement) -> bool:
    return "live.run(" in ast.unparse(statement.node) and "live" in statement.reads


def gathered(call: Statement, history: list[Statement]) -> list[Statement]:
    """`call`, after all that it needs."""
    stars = {one.text: one for one in history if one.binds == {"*"}}.values()
    _, *needed = needed_by(call, history)

    def first_place(statement: Statement) -> tuple[int, int]:
        """A cell that has been run again keeps its first place."""
        first = next((one for one in history if one.binds & statement.binds), statement)
        return first.run, statement.node.lineno

    def place(statement: Statement) -> tuple[object, ...]:
        """Imports come first, and a value comes after all that it is worked out from."""
        inputs = [statement] if is_definition(statement) else needed_by(statement, history)
        latest = max(map(first_place, inputs))
        return not is_import(statement), latest, len(inputs), statement.run, statement.node.lineno

    return [*sorted([*stars, *needed], key=place), call]


def needed_by(goal: Statement, history: list[Statement]) -> list[Statement]:
    """`goal`, the statements that set the names that it reads, those that they need, and so on."""
    needed = [goal]
    for statement in needed:
        earlier = [one for one in history if one.run <= statement.run and one is not statement]
        for name in statement.reads:
            if name not in statement.binds:
                makers = makers_of(name, history)
            else:  # SIZE += 1 needs an earlier SIZE, but a loop does not need an earlier `n`
                is_update = isinstance(statement.node, ast.Assign | ast.AugAssign)
                makers = makers_of(name, earlier) if is_update else []
            needed += [one for one in makers if one not in needed]
    return needed


def statements_in(cell: str, run: int) -> Iterator[Statement]:
    with suppress(SyntaxError):
        for node in ast.parse(cell).body:
            code = compile(ast.Module([node], []), "<cell>", "exec")
            binds = {one.argval for one in dis.get_instructions(code) if one.opname == "STORE_NAME"}
            if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
                binds = {"*"}
            first = min(one.lineno for one in [node, *getattr(node, "decorator_list", [])])
            text = "\n".join(cell.split("\n")[first - 1 : node.end_lineno])
            yield Statement(run, text, node, binds, set(names_in(code, "LOAD_GLOBAL", "LOAD_NAME")))


def makers_of(name: str, history: list[Statement]) -> list[Statement]:
    """What set `name` in the latest cell that did, and whatever there may have filled it."""
    latest = max((one.run for one in history if name in one.binds), default=None)
    cell = [one for one in history if one.run == latest]
    setters = [one for one in cell if name in one.binds]
    if any(is_import(one) or is_definition(one) for one in setters):
        return setters
    return [one for one in cell if one in setters or (name in one.reads and may_change(one, name))]


def may_change(statement: Statement, name: str) -> bool:
    """Is it a loop, or such as `name[0] = 1`, `name.append(1)` or `shuffle(name)`?"""
    match statement.node:
        case ast.Assign([target, *_]) | ast.AugAssign(target) | ast.Expr(ast.Call(target)):
            words = re.findall(r"\w+", ast.unparse(target))
            return words[:1] == [name] or words[-1:] == ["shuffle"]
    return isinstance(statement.node, ast.For | ast.While)


def is_definition(statement: Statement) -> bool:
    return isinstance(statement.node, ast.FunctionDef | ast.ClassDef)


def is_import(statement: Statement) -> bool:
    return isinstance(statement.node, ast.Import | ast.ImportFrom)


def laid_out(statements: list[Statement]) -> str:
    """Each definition stands apart, and so does the block of imports."""
    text = statements[0].text
    for before, statement in pairwise(statements):
        ends_imports = is_import(before) != is_import(statement)
        is_apart = ends_imports or is_definition(before) or is_definition(statement)
        text += ("\n\n" if is_apart else "\n") + statement.text
    return text
