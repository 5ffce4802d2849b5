"""How to draw each variable on the board, judged from its values and not from its name."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from gamekit.game import Cell
from gamekit.live.stepping.recorder import Recording, Step
from gamekit.live.stepping.snapshots import Box, identical, is_cell

SAMPLES = 40  # values of a variable that settle its look


@dataclass(frozen=True)
class Role:
    look: str  # "ring", "shading", "path", "order", "dots", "waiting", "numbers" or "arrows"
    served: str = ""  # for a queue or a stack: "front" or "back", where that was seen


RING = Role("ring")
STEPS = {(0, 1), (1, 0), (1, 1)}  # these are places too, unlike the steps with a -1


def in_view(step: Step) -> dict[str, Any]:
    return step.outer | step.variables


def pairs_in(step: Step) -> dict[str, Any]:
    """Such as {"r, c": (2, 3)}, for two whole numbers that the source writes side by side."""
    value = step.variables.get
    pairs = {f"{a}, {b}": (value(a), value(b)) for a, b in step.call.listing.pairs}
    return {name: pair for name, pair in pairs.items() if is_cell(pair)}


def histories(
    recording: Recording, view: Callable[[Step], dict[str, Any]] = in_view
) -> dict[str, list[Any]]:
    """The values that each name takes, one after another."""
    found: dict[str, list[Any]] = defaultdict(list)
    for step in recording.steps:
        for name, value in view(step).items():
            if not found[name] or found[name][-1] is not value:
                found[name].append(value)
    return found


def roles(recording: Recording, shape: tuple[int, int]) -> dict[str, Role]:
    found: dict[str, Role] = {}
    places: dict[str, set[Cell]] = {}
    for name, history in histories(recording).items():
        sample = history[:: 1 + len(history) // SAMPLES] + history[-1:]
        looks = {look_of(value, shape) for value in sample} - {""}
        cells = [cell for value in sample for cell in cells_in(value, shape)]
        if not looks or are_offsets(cells):
            continue
        places[name] = set(cells)
        removals = list(ends_served(history))
        if removals and looks <= {"path", "order", "waiting"}:
            served = next((end for end in removals if end), "")
            is_path = looks == {"path"} and served == "back"
            found[name] = Role("path" if is_path else "waiting", served)
        elif looks == {"order"} and len(history) == 1:  # it was handed in, or made all at once
            found[name] = Role("dots")
        else:
            found[name] = Role(min(looks))  # "order" before "path": a list must always be a path
    for name in likely_steps(recording, found, places):
        del found[name], places[name]
    found |= dict.fromkeys(split_cells(recording, found, places), RING)
    if Role("numbers") in found.values():  # one number in a cell is enough
        found |= {name: Role("dots") for name, role in found.items() if role.look == "order"}
    return found


def likely_steps(
    recording: Recording, found: dict[str, Role], places: dict[str, set[Cell]]
) -> Iterator[str]:
    """Names such as `axis = (0, 1)`, which appear beside a cell and are in no list of cells."""
    rings = {name for name in found if found[name] == RING}
    collected = {cell for name in found.keys() - rings for cell in places[name]}
    for name in rings:
        if places[name] <= STEPS and not places[name] <= collected:
            first = next(view for view in map(in_view, recording.steps) if name in view)
            if len(rings & first.keys()) > 1:
                yield name


def split_cells(
    recording: Recording, found: dict[str, Role], places: dict[str, set[Cell]]
) -> Iterator[str]:
    """Pairs such as `row, col` that at some time equal a known cell, and are not yet drawn."""
    known = set().union(*places.values())
    rings = [places[name] for name in found if found[name] == RING]
    for name, history in histories(recording, pairs_in).items():
        cells = set(history)
        is_step = cells <= STEPS or are_offsets(history)
        if cells & known and not is_step and not any(cells <= ring for ring in rings):
            yield name


def look_of(value: Any, shape: tuple[int, int]) -> str:
    if is_cell(value):
        return "ring"
    if not isinstance(value, Box) or not (cells := cells_in(value, shape)):
        return ""
    if table := table_of(value, shape):
        if all(type(entry) in (int, float) for entry in table.values()):
            return "numbers"
        return "arrows" if any(map(is_cell, table.values())) else "shading"
    if value.kind in ("set", "frozenset"):
        return "shading"
    if not all(map(is_cell, value.items)):
        return "ring" if value.kind == "tuple" or value.is_keyed else "waiting"
    touching = all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(cells))
    return "path" if touching else "order"


def table_of(value: Any, shape: tuple[int, int]) -> dict[Cell, Any]:
    """What a dict, or a list of rows as big as the board, holds for each cell."""
    if not isinstance(value, Box):
        return {}
    if value.is_keyed:
        entries = value.pairs()
    elif len(value.items) == shape[0] and all(is_row(row, shape[1]) for row in value.items):
        rows = enumerate(value.items)
        entries = [((r, c), entry) for r, row in rows for c, entry in enumerate(row.items)]
        entries = [(cell, entry) for cell, entry in entries if entry is not None]
    else:
        return {}
    return {cell: entry for cell, entry in entries if is_cell(cell) and entry is not False}


def is_row(value: Any, length: int) -> bool:
    if not isinstance(value, Box) or value.kind != "list" or value.size != length:
        return False
    return all(entry is None or isinstance(entry, int | float) for entry in value.items)


def cells_in(value: Any, shape: tuple[int, int]) -> list[Cell]:
    if table := table_of(value, shape):
        return list(table)
    is_collection = isinstance(value, Box) and not value.is_keyed
    if is_collection and (value.kind != "tuple" or all(map(is_cell, value.items))):
        return [cell for cell in map(tip, value.items) if cell]
    return [cell] if (cell := tip(value)) else []


def tip(item: Any) -> Cell | None:
    """The cell that an entry of a queue stands for: (2, 3), a path to it, or (cost, path)."""
    if not isinstance(item, Box):
        return item if is_cell(item) else None
    if item.items and is_cell(item.items[0]) and is_cell(item.items[-1]) and item.kind == "list":
        return tip(item.items[-1])
    return next(filter(None, map(tip, item.items)), None)


def are_offsets(cells: list[Cell]) -> bool:
    """Are these steps, such as [(-1, 0), (1, 0), (0, -1), (0, 1)], and not places?"""
    numbers = {number for cell in cells for number in cell}
    return -1 in numbers and numbers <= {-1, 0, 1}


def ends_served(history: list[Any]) -> Iterator[str]:
    """For each time that one item is taken out: from which end, or "" if that cannot be told."""
    for old, new in pairwise(history):
        if not (isinstance(old, Box) and isinstance(new, Box) and new.size == old.size - 1):
            continue
        front, back = identical(new.items, old.items[1:]), identical(new.items, old.items[:-1])
        if old.identity != new.identity:
            if front and not back:  # queue = queue[1:]
                yield "front"
        elif front == back:
            is_heap = not front and not any(item is old.items[0] for item in new.items)
            yield "front" if is_heap else ""
        else:
            yield "front" if front else "back"
