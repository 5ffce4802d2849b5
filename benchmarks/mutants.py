"""Spoil each exercise's answer in many small ways, and list the mutants that its check passes.

A survivor must be as right as the answer, and `equivalent/GAME.toml` must say why.

python -m benchmarks.mutants [GAME or EXERCISE ...]
"""

import ast
import copy
import linecache
import sys
import time
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gamekit import cat, gomoku, maze, snake, zhajinhua
from gamekit.running import guard
from gamekit.teach import Exercise

GAMES = {"maze": maze, "cat": cat, "snake": snake, "gomoku": gomoku, "zhajinhua": zhajinhua}
SECONDS = 0.5  # for a call: many mutants never end
OPERATORS: dict[type, list[Any]] = {
    ast.Lt: [ast.LtE, ast.Gt], ast.LtE: [ast.Lt, ast.GtE], ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.Eq], ast.Eq: [ast.NotEq, ast.GtE, ast.LtE], ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn], ast.NotIn: [ast.In], ast.Is: [ast.IsNot], ast.IsNot: [ast.Is],
    ast.Add: [ast.Sub], ast.Sub: [ast.Add], ast.Mult: [ast.Add], ast.Div: [ast.FloorDiv, ast.Mult],
    ast.FloorDiv: [ast.Div, ast.Mod], ast.Mod: [ast.FloorDiv], ast.Pow: [ast.Mult],
    ast.And: [ast.Or], ast.Or: [ast.And],
}  # fmt: skip
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}


def changed(node: ast.AST, **fields: object) -> ast.AST:
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    """What a slip could turn `node` into."""
    match node:
        case ast.Compare(ops=ops):
            for i, op in enumerate(ops):
                for other in OPERATORS[type(op)]:
                    yield changed(node, ops=[*ops[:i], other(), *ops[i + 1 :]])
        case ast.BinOp(op=sign) | ast.AugAssign(op=sign):
            yield from (changed(node, op=other()) for other in OPERATORS.get(type(sign), []))
        case ast.BoolOp(op=joint, values=values):
            yield changed(node, op=OPERATORS[type(joint)][0]())
            yield from (changed(node, values=[v for v in values if v is not one]) for one in values)
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Constant(value=bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(value=int(number) | float(number)):
            yield from (ast.Constant(number + 1), ast.Constant(number - 1))
        case ast.Name(id=name) if name in OPPOSITES:
            yield changed(node, id=OPPOSITES[name])
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    is_definition = isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom)
    if isinstance(node, ast.stmt) and not is_docstring and not is_definition:
        yield ast.Pass()


def mutants(code: str) -> Iterator[tuple[str, str]]:
    """Each mutant's name, which is the first line that it changes, and its code."""
    tree = ast.parse(code)
    lines, seen = ast.unparse(tree).splitlines(), Counter[str]()
    for node in ast.walk(tree):
        for other in replacements(node):
            mutant = ast.unparse(copy.deepcopy(tree, {id(node): other}))
            old, new = next((a, b) for a, b in zip(lines, mutant.splitlines()) if a != b)
            name = f"no {old.strip()}" if new.strip() == "pass" else new.strip()
            seen[name] += 1
            yield name if seen[name] == 1 else f"{name} ({seen[name]})", mutant


def passes(exercise: Exercise, code: str) -> bool:
    """Does `code` pass, when it comes from a cell of a notebook?"""
    cell, names = f"<cell {hash(code)}>", dict[str, Any](__name__="__main__")
    lesson = next(game.exercises.ALL for game in GAMES.values() if exercise in game.exercises.ALL)
    if not exercise.stands_alone:  # it needs the constants and helpers of its notebook
        names = exercise.answer.__globals__ | names
    names |= {earlier.name: earlier.answer for earlier in lesson[: lesson.index(exercise)]}
    linecache.cache[cell] = len(code), None, code.splitlines(keepends=True), cell
    exec(compile(code, cell, "exec"), names)
    return exercise.check(names[exercise.name]).status == "passed"


def problems(exercise: Exercise, equivalent: dict[str, str]) -> list[str]:
    code, began = exercise.solution().code, time.process_time()
    if not passes(exercise, code):
        return ["the solution itself fails"]
    seconds, every = time.process_time() - began, dict(mutants(code))
    survivors = [name for name in every if passes(exercise, every[name])]
    print(f"{exercise.name:18}{seconds:5.2f} s{len(every):5} mutants{len(survivors):4} pass")
    unexplained = [f"passes: {name}" for name in survivors if name not in equivalent]
    return unexplained + [f"is no survivor: {name}" for name in equivalent if name not in survivors]


def main(chosen: list[str]) -> None:
    guard.SECONDS, found = SECONDS, []
    for name, game in GAMES.items():
        reasons = Path(__file__).with_name("equivalent") / f"{name}.toml"
        equivalent = tomllib.loads(reasons.read_text(encoding="utf-8"))
        for exercise in game.exercises.ALL:
            if not chosen or {name, exercise.name} & set(chosen):
                known = equivalent.get(exercise.name, {})
                found += [f"{exercise.name} {one}" for one in problems(exercise, known)]
    sys.exit("\n".join(found) or 0)


if __name__ == "__main__":
    main(sys.argv[1:])
