"""Which of a notebook's statements its answers need. The rest are demonstrations, and are skipped.

This goes by what each statement reads and binds, so it works on a notebook with no tags too.
"""

import ast
from collections.abc import Collection, Iterator, Sequence

from gamekit.running.statements import DEFINITIONS, IMPORTS, Statement

# A statement that calls one of these only shows something, or tries a player out.
SHOWS = {
    "animate", "build", "duel", "edit", "escapes", "explore", "growth", "hand_in", "ladder",
    "match", "play", "race", "replay", "step_through", "trace",
}  # fmt: skip
MAGICS_THAT_DEFINE = {"writefile", "run"}


def needed(
    everything: Sequence[Statement], demos: Collection[Statement], wanted: Collection[str]
) -> list[Statement]:
    """Those that bind the `wanted` names, or may change them; and all that those need in turn."""
    defined = {name: one for one in everything if is_definition(one) for name in one.binds}
    own = [one for one in everything if not isinstance(one.node, IMPORTS)]
    changeable = {"sys"}.union(*(one.binds | one.binds_later for one in own))
    changes = {one: set(one.binds) for one in everything}
    for one in set(own) - set(demos):
        changes[one] |= may_change(one, defined) & changeable
    kept = {one for one in everything if is_always_needed(one) or checks(one, wanted)}
    names = {"sys", *wanted}  # for sys.setrecursionlimit and sys.path
    while True:
        names.update(*(one.reads for one in kept))
        more = {one for one in everything if changes[one] & names} - kept
        if not more:
            return [one for one in everything if one in kept]
        kept |= more


def is_definition(statement: Statement) -> bool:
    return isinstance(statement.node, DEFINITIONS)


def calls(statement: Statement) -> Iterator[tuple[str, ast.Call]]:
    """Each call that it makes at once, with the last part of the function's name."""
    for node in [] if is_definition(statement) else ast.walk(statement.node):
        if isinstance(node, ast.Call):
            yield ast.unparse(node.func).rpartition(".")[2], node


def checks(statement: Statement, wanted: Collection[str]) -> bool:
    """Is it a line such as `exercises.room.check(my_room)`?"""
    functions = (ast.unparse(call.func) for name, call in calls(statement) if name == "check")
    return any(function.split(".")[-2:][0] in wanted for function in functions)


def is_always_needed(statement: Statement) -> bool:
    if isinstance(statement.node, ast.ImportFrom):
        return statement.node.names[0].name == "*"
    magics = (call.args[0] for name, call in calls(statement) if name.endswith("_magic"))
    return any(getattr(magic, "value", "") in MAGICS_THAT_DEFINE for magic in magics)


def may_change(statement: Statement, defined: dict[str, Statement]) -> set[str]:
    """Any data that it can reach; and a function that it hands on, or whose attribute it uses."""
    if is_definition(statement) or any(name in SHOWS for name, _ in calls(statement)):
        return set()
    reached = list(statement.reads)
    for name in reached:
        if name in defined:
            reached += {*defined[name].reads, *defined[name].binds_later} - set(reached)
    targets = [
        argument for name, call in calls(statement) if name in defined for argument in call.args
    ]
    for node in ast.walk(statement.node):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) in defined:
            targets.append(node.value)
    return (set(reached) - set(defined)) | {one.id for one in targets if isinstance(one, ast.Name)}
