"""Copies of a function's variables as they are at one moment, and those copies as text."""

import operator
import sys
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from queue import Queue
from typing import Any

import numpy as np

from gamekit.game import State
from gamekit.running.inspecting import is_own
from gamekit.validation import short_repr

MOST_ITEMS, DEEPEST = 1000, 8  # of one container, and of containers inside one another
MOST_IN_A_STEP = 20_000  # items. Containers beyond that are copied as if they were empty
LONGEST_TEXT, MOST_BITS = 200, 200
HUGE = 20_000_000  # bytes. One value of this size ends the recording
SMALL = {type(None), bool, float}

BRACKETS = {"list": "[%s]", "tuple": "(%s)", "set": "{%s}", "frozenset": "{%s}", "dict": "{%s}"}
CHANGEABLE = {"list", "set", "dict", "deque"}
ROOM, NARROW = 110, 40  # characters: for one value, and those that fit beside a board
MOST_ROWS = 25  # of an outline


@dataclass(frozen=True, eq=False)
class Box:
    """A copy of a container. One that has not changed stays the very same Box."""

    kind: str  # "list", "set", "dict", "tuple", "deque", or the name of the student's class
    identity: int  # of the original
    items: tuple[Any, ...]  # for a dict or an object: key, value, key, value...
    size: int  # how many the original has
    is_keyed: bool
    text: str = ""  # from a `__repr__` that the student wrote

    def pairs(self) -> list[tuple[Any, Any]]:
        return list(zip(self.items[::2], self.items[1::2]))


@dataclass(frozen=True)
class Opaque:
    """Any other value, as words."""

    text: str


def is_cell(value: object) -> bool:
    if type(value) is not tuple or len(value) != 2:
        return False
    return type(value[0]) is type(value[1]) is int and (abs(value[0]) | abs(value[1])) < HUGE


class Camera:
    """Takes snapshots of values. What has not changed is shared with the snapshot before."""

    def __init__(self) -> None:
        self.work = 0  # items looked at, in all
        self.saw_huge = False
        self.began = 0  # the work at the start of this step
        # For each container's id: the container, so that the id stays its own, and its copy.
        self.before: dict[int, tuple[Any, Box]] = {}
        self.now: dict[int, tuple[Any, Box]] = {}

    def next_step(self) -> None:
        self.before, self.now, self.began = self.now, {}, self.work

    def variables(self, names: Mapping[str, Any]) -> dict[str, Any]:
        shown = [name for name in names if name.isidentifier() and not callable(names[name])]
        return {name: self.copy(names[name]) for name in shown}

    def copy(self, value: Any, depth: int = 0) -> Any:
        kind = type(value)
        if kind in SMALL or is_cell(value) or isinstance(value, State):
            return value
        if kind is int or kind is str:
            self.saw_huge |= sys.getsizeof(value) > HUGE
            if kind is int:
                return value if value.bit_length() <= MOST_BITS else Opaque("a huge number")
            return value if len(value) <= LONGEST_TEXT else value[:LONGEST_TEXT] + "…"
        if id(value) in self.now:
            return self.now[id(value)][1]
        if isinstance(value, np.ndarray | np.generic) and value.size <= MOST_ITEMS:
            return self.copy(value.tolist(), depth)
        content = contents(value)
        if content is None:
            return Opaque(short_repr(value) if kind is range else f"<{kind.__name__}>")
        if depth == DEEPEST or self.work - self.began > MOST_IN_A_STEP:
            return Opaque("…")
        return self.box(value, content, depth)

    def box(self, value: Any, content: Any, depth: int) -> Box:
        self.saw_huge |= sys.getsizeof(content) > HUGE
        is_keyed = isinstance(content, dict)
        first = islice(content.items() if is_keyed else content, MOST_ITEMS)
        originals = tuple(chain.from_iterable(first) if is_keyed else first)
        self.work += len(originals) + 1
        _, box = self.before.get(id(value), (None, None))
        if box and identical(originals, box.items):  # so all of them are immutable
            items = originals
        else:
            items = tuple([self.copy(item, depth + 1) for item in originals])
        if not (box and box.size == len(content) and identical(items, box.items)):
            box = Box(
                type(value).__name__, id(value), items, len(content), is_keyed, own_repr(value)
            )
        self.now[id(value)] = value, box
        return box


def own_repr(value: Any) -> str:
    with suppress(Exception, SystemExit):  # a repr can fail, as in the middle of `__init__`
        if is_own(type(value).__repr__):
            return repr(value)[:LONGEST_TEXT]
    return ""


def contents(value: Any) -> Any:
    """The plain container that holds what `value` holds, if there is one."""
    if isinstance(value, list | tuple | set | frozenset | dict | deque):
        return value
    if isinstance(value, Queue):
        return value.queue
    is_own_class = type(value).__module__.partition(".")[0] not in sys.stdlib_module_names
    return getattr(value, "__dict__", None) if is_own_class else None


def identical(a: tuple[Any, ...], b: tuple[Any, ...]) -> bool:
    return len(a) == len(b) and all(map(operator.is_, a, b))


def text_of(
    value: Any, room: int = ROOM, name: str = "", seen: dict[int, str] | None = None
) -> str:
    """A snapshot as Python would print it. A list that was `seen` before goes by its first name."""
    if not isinstance(value, Box):
        return value.text if isinstance(value, Opaque) else short_repr(value)
    if value.text:
        return value.text
    if seen is not None and value.kind in CHANGEABLE:
        if value.identity in seen:
            return f"↗{seen[value.identity]}"
        seen[value.identity] = name
    entries = value.pairs() if value.is_keyed else list(enumerate(value.items))
    parts: list[str] = []
    for key, item in entries:
        if room <= 0:
            break
        part = text_of(item, room, f"{name}[{text_of(key)}]", seen)
        parts.append(f"{text_of(key)}: {part}" if value.is_keyed else part)
        room -= len(parts[-1]) + 2
    if len(parts) < value.size:
        parts.append(f"… {value.size - len(parts):,} more")
    return bracketed(value, ", ".join(parts))


def outline(value: Any, indent: str = "") -> str:
    """A snapshot on one line if that is short, or else with a line for each of its items."""
    text = text_of(value)
    if not isinstance(value, Box) or value.text or len(text) <= NARROW or len(indent) > 2:
        return text
    inner = indent + "  "
    if value.is_keyed:
        items = [f"{text_of(key)}: {outline(item, inner)}" for key, item in value.pairs()]
    elif any(isinstance(item, Box | str) for item in value.items):
        items = [text_of(item) for item in value.items]  # a grid, a row to a line
    else:
        return text
    if value.size > MOST_ROWS:
        items[MOST_ROWS:] = [f"… {value.size - MOST_ROWS:,} more"]
    return bracketed(value, "".join(f"\n{inner}{item}," for item in items) + f"\n{indent}")


def bracketed(box: Box, inside: str) -> str:
    if box.kind == "set" and not inside:
        return "set()"
    if box.kind in BRACKETS:
        return BRACKETS[box.kind] % inside
    return f"{box.kind}({BRACKETS['dict' if box.is_keyed else 'list'] % inside})"


def same(a: Any, b: Any) -> bool:
    if a is b:
        return True
    if isinstance(a, Box) and isinstance(b, Box):
        return (a.kind, a.size) == (b.kind, b.size) and all(map(same, a.items, b.items))
    return type(a) is type(b) and bool(a == b)
