"""Finding a slip of indentation, or a swapped row and column, by trying to mend it.

A slip is named only if the function passes every case once that one thing is changed.
"""

import ast
from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import partial
from time import process_time
from typing import Any

from gamekit.running.guard import guarded
from gamekit.running.inspecting import is_own, source_of
from gamekit.teach.cases import Case
from gamekit.teach.judging import first_failure

SECONDS, SECONDS_A_CALL = 1.5, 0.15  # a wrong guess may well loop for ever
BLOCKS = {ast.For: "loop", ast.While: "loop", ast.If: "`if`"}


def find_slip(function: Any, cases: Sequence[Case]) -> str:
    """What to change in `function`, or "" if no single small change makes it right."""
    deadline = process_time() + SECONDS
    for tree, advice in mended_versions(function):
        if process_time() > deadline:
            break
        names = dict(function.__globals__)
        try:
            exec(compile(ast.fix_missing_locations(tree), "<mended>", "exec"), names)
        except Exception:  # such as a `break` that has left its loop
            continue
        mended = partial(guarded, names[function.__name__], seconds=SECONDS_A_CALL)
        if not first_failure(mended, cases):
            return advice
    return ""


def mended_versions(function: Any) -> Iterator[tuple[ast.Module, str]]:
    if not is_own(function) or function.__name__ == "<lambda>":
        return
    original = ast.parse(source_of(function))
    if advice := swap_indexes(tree := deepcopy(original)):
        yield tree, advice
    for edit in (move_left, move_right, move_above):
        for number in range(len(blocks_in(original))):
            tree = deepcopy(original)
            if advice := edit(*blocks_in(tree)[number]):
                yield tree, advice


def blocks_in(tree: ast.AST) -> list[tuple[Any, list[ast.stmt]]]:
    """Each loop and `if`, with the list of statements that it stands in."""
    nodes = list(ast.walk(tree))
    lists = [getattr(node, "body", None) for node in nodes]
    lists += [getattr(node, "orelse", None) for node in nodes if not has_elif(node)]
    bodies = [body for body in lists if isinstance(body, list)]
    return [(one, body) for body in bodies for one in body if type(one) in BLOCKS]


def has_elif(node: ast.AST) -> bool:
    """In the tree, an `elif` is an `if` inside an `else`, but it is not indented."""
    return isinstance(node, ast.If) and [s.col_offset for s in node.orelse] == [node.col_offset]


def last_branch(block: Any) -> Any:
    """The statements that stand lowest in `block`, one level in."""
    return last_branch(block.orelse[0]) if has_elif(block) else block.orelse or block.body


def named(block: Any) -> str:
    return f"the {BLOCKS[type(block)]} of line {block.lineno}"


def move_left(block: Any, siblings: list[ast.stmt]) -> str | None:
    inside = last_branch(block)
    if len(inside) < 2:
        return None
    line = inside.pop()
    siblings.insert(siblings.index(block) + 1, line)
    is_a_loop = not isinstance(block, ast.If) and not block.orelse
    can_skip = any(isinstance(node, ast.Continue) for node in ast.walk(block))
    ends_loop = is_a_loop and isinstance(line, ast.Return) and not can_skip
    effect = ", so the loop runs only once" if ends_loop else ""
    return f"Line {line.lineno} is inside {named(block)}{effect}. Move it one level to the left."


def move_right(block: Any, siblings: list[ast.stmt]) -> str | None:
    if block is siblings[-1]:
        return None
    line = siblings.pop(siblings.index(block) + 1)
    last_branch(block).append(line)
    return f"Line {line.lineno} is outside {named(block)}. Move it one level to the right."


def move_above(block: Any, siblings: list[ast.stmt]) -> str | None:
    if isinstance(block, ast.If) or len(block.body) < 2:
        return None
    line = block.body.pop(0)
    siblings.insert(siblings.index(block), line)
    return f"Line {line.lineno} runs again on every turn of {named(block)}. Move it above the loop."


def swap_indexes(tree: ast.AST) -> str | None:
    line, changes = 0, dict[str, str]()
    for node in ast.walk(tree):
        if isinstance(node, ast.Subscript) and isinstance(inner := node.value, ast.Subscript):
            typed = ast.unparse(node)
            node.slice, inner.slice = inner.slice, node.slice
            if ast.unparse(node) != typed:
                line = line or node.lineno
                changes[typed] = f"`{ast.unparse(node)}` wherever you have `{typed}`"
    if not changes:
        return None
    remedy = f"The row comes first: write {', and '.join(changes.values())}."
    return f"Line {line} has the row and the column swapped. {remedy}"
