"""A recursive function's recorded calls, as a tree."""

from typing import Any

from gamekit.live.stepping.on_board import WIDTH
from gamekit.live.stepping.recorder import Call, Recording
from gamekit.live.stepping.snapshots import Box
from gamekit.live.stepping.tree import Node, Tree
from gamekit.live.stepping.words import same, text_of
from gamekit.picture import Picture

LEVEL, LONGEST = 66, 10  # pixels for a level of the tree, and characters for a word in it


def recursive_calls(recording: Recording) -> list[Call]:
    """The first call of a function that calls itself, and all the calls of it below that one."""
    first = next((c.caller for c in recording.calls if c.caller and c.caller.name == c.name), None)
    if first is None:
        return []
    family = {first: None}  # a dict keeps their order
    for call in recording.calls:
        if call.name == first.name and call.caller in family:
            family[call] = None
    return list(family)


def short(value: Any) -> str:
    text = value if isinstance(value, str) else text_of(value, LONGEST)
    return text if len(text) <= LONGEST else f"{text[: LONGEST - 1]}…"


def subject_of(call: Call) -> Any:
    return next(iter(call.arguments.values()), "")


def tree_of(calls: list[Call]) -> Node:
    """Each node has the call's first argument above it, and what it returned inside."""
    nodes: dict[Call, Node] = {}
    for call in calls:
        values = [] if call.ended is None else [(call.ended, short(call.result))]
        nodes[call] = Node(short(subject_of(call)), call.began, values, call.ended, subject=call)
        if call.caller in nodes:
            nodes[call.caller].children.append(nodes[call])
    if any(is_branch(call) for call in calls[1:]):
        for node in nodes.values():
            as_game_tree(node)
    return nodes[calls[0]]


def branches(value: Any) -> tuple[Any, ...]:
    return value.items if isinstance(value, Box) and value.kind == "list" else ()


def is_branch(call: Call) -> bool:
    """Was it made for one item of its caller's list?"""
    items = branches(subject_of(call.caller)) if call.caller else ()
    return any(same(item, subject_of(call)) for item in items)


def as_game_tree(node: Node) -> None:
    """The tree is the list itself: show which item was chosen, and those that got no call."""
    call, node.label = node.subject, ""
    if call.ended is None:
        return
    node.best = next((c for c in node.children if same(c.subject.result, call.result)), None)
    items, searched = branches(subject_of(call)), node.children
    if all(same(item, subject_of(child.subject)) for item, child in zip(items, searched)):
        for item in items[len(searched) :]:
            word = "…" if isinstance(item, Box) else short(item)
            node.children.append(Node("", call.ended, [(0, word)], call.ended, is_cut=True))


def levels_of(calls: list[Call]) -> list[str]:
    """For each level, its True or False argument, which tells whose turn it is."""
    depths, flags = {calls[0].caller: -1}, dict[int, set[str]]()
    for call in calls:
        depths[call] = depths[call.caller] + 1
        named = [f"{name}={value}" for name, value in call.arguments.items() if type(value) is bool]
        flags.setdefault(depths[call], set()).add(named[0] if named else "")
    return [min(words) if len(words) == 1 else "" for words in flags.values()]


class OfCalls:
    """Called with the number of a step, it gives that step's picture."""

    def __init__(self, calls: list[Call]) -> None:
        levels = levels_of(calls)
        self.height = min(6, len(levels)) * LEVEL
        self.tree = Tree(tree_of(calls), WIDTH, self.height, levels)

    def __call__(self, number: int) -> Picture:
        shapes = self.tree.shapes(number, self.tree.root.path_at(number))
        return Picture(WIDTH, self.height, shapes, caption="A tree of calls")
