"""Which of a notebook's statements its answers need. The rest are demonstrations, and are skipped.

This goes by what each statement reads and binds, so it works on a notebook with no tags too.
"""

import ast
from collections.abc import Collection, Iterator, Sequence

from gamekit.running.statements import DEFINITIONS, IMPORTS, Statement

# A statement that calls one of these from the kit only shows something, or tries a player out.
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
        names.update(*(one.binds for one in kept if is_alias(one)))
        more = {one for one in everything if changes[one] & names} - kept
        if not more:
            return [one for one in everything if one in kept]
        kept |= more


def is_definition(statement: Statement) -> bool:
    return isinstance(statement.node, DEFINITIONS)


def is_alias(statement: Statement) -> bool:
    """After a line such as `row = TABLE[0]`, to change `row` is to change `TABLE`."""
    node = statement.node
    return isinstance(node, ast.Assign) and isinstance(node.value, ast.Name | ast.Subscript)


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
    if is_definition(statement) or only_shows(statement, defined):
        return set()
    targets = [arg for name, call in calls(statement) if name in defined for arg in call.args]
    for node in ast.walk(statement.node):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) in defined:
            targets.append(node.value)
    data = reached_by(statement, defined) - set(defined)
    return data | {one.id for one in targets if isinstance(one, ast.Name)}


def only_shows(statement: Statement, defined: Collection[str]) -> bool:
    """`maze.build()` does, but a `build()` of the student's own may fill a table."""
    return any(n in SHOWS and ast.unparse(call.func) not in defined for n, call in calls(statement))


def reached_by(statement: Statement, defined: dict[str, Statement]) -> set[str]:
    """The names that it uses, itself or through the notebook's functions."""
    reached = list(statement.reads)
    for name in reached:
        if name in defined:
            reached += {*defined[name].reads, *defined[name].binds_later} - set(reached)
    return set(reached)
