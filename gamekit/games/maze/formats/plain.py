"""The kit's own format, which `str(m)` writes. Every other form is translated into it."""

import re
from dataclasses import replace
from textwrap import dedent

from gamekit.game import DIRECTIONS, Cell
from gamekit.games.maze.rules import FLOOR, LARGEST, Maze

SETTING = re.compile(r"\s*(title|note|start|goal|facing|diagonal)\s*:(.*)", re.IGNORECASE)


def read_plain(text: str) -> Maze | None:
    """The maze in `text`, if that is nothing but a rectangle of # . ~ S and G."""
    rows = dedent(text).strip("\n").split("\n")
    is_rectangle = len(set(map(len, rows))) == 1 and 0 < len(rows) * len(rows[0]) <= LARGEST**2
    if is_rectangle and set("".join(rows)) <= set("#.~SG") and text.count("S") <= 1:
        return from_rows(rows)
    return None


def from_rows(rows: list[str]) -> Maze:
    grid = tuple(row.replace("S", FLOOR).replace("G", FLOOR) for row in rows)
    return Maze(grid, next(iter(find("S", rows)), None), tuple(find("G", rows)))


def find(letter: str, rows: list[str]) -> list[Cell]:
    return [(i, found.start()) for i, row in enumerate(rows) for found in re.finditer(letter, row)]


def with_setting(m: Maze, name: str, value: str) -> Maze:
    """`m`, changed as a line such as `start: (2, 3)` says."""
    if name == "title":
        return replace(m, title=f"{m.title}\n{value}".strip())
    if name == "note":
        return replace(m, note=f"{m.note}\n{value}".strip())
    if name == "facing" and value.lower() in DIRECTIONS:
        return replace(m, facing=value.lower())
    if name == "diagonal" and value.lower() in ("yes", "no"):
        return replace(m, diagonal=value.lower() == "yes")
    if name in ("start", "goal") and (numbers := re.fullmatch(r"\(?(\d+)[, ]+(\d+)\)?", value)):
        cell = int(numbers[1]), int(numbers[2])
        if name == "goal":
            return replace(m, goals=tuple(sorted({*m.goals, cell})))
        if m.start not in (None, cell):
            raise ValueError("This is a second start. Keep only one.")
        return replace(m, start=cell)
    example = {"facing": "left", "diagonal": "yes"}.get(name, "(2, 3)")
    raise ValueError(f"Cannot read {value!r}. Write it like this: {name}: {example}")
