"""A tree of recursive calls, drawn as it grows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from gamekit.live.stepping.on_board import WIDTH
from gamekit.live.stepping.recorder import Call, Recording
from gamekit.live.stepping.snapshots import Box, same, text_of
from gamekit.picture import Line, Picture, Point, Rect, Shape, Text
from gamekit.picture.palette import BLUE, GREEN, GREY, INK, SLATE, WHITE, YELLOW, mix

NARROWEST, WIDEST, TALL = 25, 58, 22  # pixels, of a node
MOST_IN_A_ROW, MOST_LEVELS = 8, 6  # when folded
LEVEL, LONGEST = 66, 10  # pixels for a level of a tree of calls, and characters for a word in it
FAINT = mix(GREY, INK, 0.25)


@dataclass(eq=False)
class Node:
    """A node of the tree. Its times are the numbers of steps."""

    label: str  # above it: how it was reached
    began: int  # when it appears
    values: list[tuple[int, str]] = field(default_factory=list)  # inside it, from each time on
    ended: int | None = None
    children: list["Node"] = field(default_factory=list)
    best: "Node | None" = None  # the child that gave its value
    is_cut: bool = False  # it was never searched
    subject: Any = None  # what it stands for

    def value_at(self, now: int) -> str:
        return next((text for time, text in reversed(self.values) if time <= now), "?")

    def is_done(self, now: int) -> bool:
        return self.ended is not None and self.ended <= now

    def everyone(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:  # a loop, because endless recursion makes a very deep tree
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def path_at(self, now: int) -> list["Node"]:
        """From here down to the node that is being searched."""
        path = [self]
        while busy := [c for c in path[-1].children if c.began <= now and not c.is_done(now - 1)]:
            if busy[0].is_cut:
                break
            path.append(busy[0])
        return path

    def best_line(self) -> list["Node"]:
        line = [self]
        while line[-1].best:
            line.append(line[-1].best)
        return line


class Tree:
    """`root` drawn in a space of `width` by `height`. `levels` are the words beside each level."""

    def __init__(self, root: Node, width: float, height: float, levels: Sequence[str] = ()) -> None:
        self.root, self.width, self.height, self.levels = root, width, height, levels
        self.left = 8.3 * max(map(len, levels), default=0)
        self.depths, self.parents = {root: 0}, dict[Node, Node]()
        for node in root.everyone():
            for child in node.children:
                self.depths[child], self.parents[child] = self.depths[node] + 1, node
        self.leaves = [node for node in root.everyone() if not node.children]
        self.rows = min(MOST_LEVELS, max(self.depths.values()) + 1)
        room = (width - self.left) / len(self.leaves)
        self.is_folded = room < NARROWEST or max(self.depths.values()) >= MOST_LEVELS
        widest_row = min(MOST_IN_A_ROW, max(len(node.children) for node in self.depths))
        if self.is_folded:
            room = (width - self.left) / widest_row
        self.node_width = min(WIDEST, room - 3)

    def path_to(self, node: Node) -> list[Node]:
        path = [node]
        while path[-1] in self.parents:
            path.append(self.parents[path[-1]])
        return path[::-1]

    def spot(self, share: float, row: int) -> Point:
        down = (self.height - 3 * TALL) / max(1, self.rows - 1)
        return self.left + share * (self.width - self.left), 1.3 * TALL + row * min(down, 90)

    def places(self, path: list[Node]) -> dict[Node, Point]:
        """Where each node that is shown lies. A folded tree is open along `path`."""
        if not self.is_folded:
            shares = {leaf: (i + 0.5) / len(self.leaves) for i, leaf in enumerate(self.leaves)}
            for node in reversed([node for node in self.root.everyone() if node.children]):
                shares[node] = (shares[node.children[0]] + shares[node.children[-1]]) / 2
            return {node: self.spot(shares[node], self.depths[node]) for node in shares}
        path = path[-(self.rows - 1) :] if len(path) > self.rows else path
        found = {path[0]: self.spot(0.5, 0)}
        for row, node in enumerate(path[: self.rows - 1], 1):
            at = node.children.index(path[row]) if row < len(path) else 0
            shown = node.children[max(0, at - MOST_IN_A_ROW + 1) :][:MOST_IN_A_ROW]
            found |= {one: self.spot((i + 0.5) / len(shown), row) for i, one in enumerate(shown)}
        return found

    def shapes(self, now: int, path: list[Node]) -> list[Shape]:
        """The tree as it is `now`, with the last node of `path` picked out."""
        places = self.places(path)
        shown = {node: at for node, at in places.items() if node.began <= now}
        line = self.root.best_line() if self.root.is_done(now) else []
        lines: list[Line] = []
        boxes: list[Shape] = []
        for node, at in shown.items():
            if (parent := self.parents.get(node)) and parent in shown:
                ends = self.route(shown[parent], at, bool(node.label))
                lines.append(branch(ends, node, node in line, node in path))
            if not any(child in places for child in node.children):
                lines += twigs(node, at, now, self.node_width)
            boxes += box(node, at, now, self.node_width, node is path[-1], node in line)
        rows = {self.depths[node]: y for node, (_, y) in shown.items()}
        for depth in rows.keys() & range(len(self.levels)):
            boxes.append(Text(4, rows[depth], self.levels[depth], SLATE, 12, "left"))
        return [*sorted(lines, key=lambda line: line.width), *boxes]

    def route(self, top: Point, at: Point, has_label: bool) -> list[Point]:
        """From a node to its child. Between folded rows it goes round corners, clear of twigs."""
        start = top[0], top[1] + TALL / 2
        end = at[0], at[1] - (1.3 if has_label else 0.5) * TALL
        if not self.is_folded:
            return [start, end]
        return [start, (top[0], end[1] - 6), (at[0], end[1] - 6), end]


def branch(ends: list[Point], node: Node, is_best: bool, is_open: bool) -> Line:
    if is_best:
        return Line(ends, GREEN, 4)
    if node.is_cut:
        return Line(ends, GREY, 1)
    return Line(ends, BLUE, 2.5) if is_open else Line(ends, SLATE, 1.2)


def twigs(node: Node, at: Point, now: int, width: float) -> Iterator[Line]:
    """Under a folded node, a short line for each child: shorter and faint if it was cut."""
    (x, y), children = at, node.children[:MOST_IN_A_ROW]
    for i, child in enumerate(children):
        if child.began <= now:
            across = ((i + 0.5) / len(children) - 0.5) * width
            down, color = (0.8, GREY) if child.is_cut else (1.1, SLATE)
            yield Line([(x + across / 2, y + TALL / 2), (x + across, y + down * TALL)], color, 1.5)


def box(node: Node, at: Point, now: int, width: float, chosen: bool, is_best: bool) -> list[Shape]:
    (x, y), word = at, node.value_at(now)
    edge, fill, ink = GREEN if is_best else SLATE, WHITE, INK
    if node.is_cut:
        edge, fill, ink = GREY, mix(GREY, WHITE, 0.6), FAINT
    elif not node.is_done(now):
        fill = mix(YELLOW, WHITE, 0.5)
    rim, edge = (3.5, BLUE) if chosen else (1.2, edge)
    return [
        Rect(x - (width + rim) / 2, y - (TALL + rim) / 2, width + rim, TALL + rim, edge, 6),
        Rect(x - (width - rim) / 2, y - (TALL - rim) / 2, width - rim, TALL - rim, fill, 4),
        Text(x, y + 0.5, word, ink, fitting(word, width - 3, 13)),
        Text(x, y - 0.82 * TALL, node.label, ink, fitting(node.label, 1.1 * width, 11)),
    ]


def fitting(word: str, width: float, size: float) -> float:
    """The size of letters at which `word` fits."""
    return min(size, 1.55 * width / max(1, len(word)))


def recursive_calls(recording: Recording) -> list[Call]:
    """The first call of a function that calls itself, and all the calls of it below that one."""
    family: dict[Call, None] = {}  # a set that keeps their order
    for call in recording.calls:
        if call.caller and call.caller.name == call.name and (call.caller in family or not family):
            family |= {call.caller: None, call: None}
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
    # In a game tree, a call is made for an item of its caller's list.
    if any(same(item, subject_of(calls[1])) for item in branches(calls[0])):
        for node in nodes.values():
            as_game_tree(node)
    return nodes[calls[0]]


def branches(call: Call) -> tuple[Any, ...]:
    value = subject_of(call)
    return value.items if isinstance(value, Box) and value.kind == "list" else ()


def as_game_tree(node: Node) -> None:
    """The tree is the list itself: show which item was chosen, and those that got no call."""
    call, node.label = node.subject, ""
    if call.ended is None:
        return
    node.best = next((c for c in node.children if same(c.subject.result, call.result)), None)
    items, searched = branches(call), node.children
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
