"""Text to maze: our own letters, the original's digits, and Moving AI maps."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from gamekit.game import DIRECTIONS, Cell, FormatError
from gamekit.maze.rules import FLOOR, LARGEST, MUD, WALL, Maze

Legend = Mapping[str, str]  # a character, and what it stands for

TERRAIN = {"wall": WALL, "floor": FLOOR, "mud": MUD, "start": FLOOR, "goal": FLOOR}
LETTERS = {"#": "wall", ".": "floor", " ": "floor", "~": "mud", "S": "start", "G": "goal"}
DIGITS = (
    dict.fromkeys("0139", "wall") | dict.fromkeys("5678", "start") | {"2": "floor", "4": "goal"}
)
FACING = {"5": "down", "6": "left", "7": "right", "8": "up"}
MOVING_AI = dict.fromkeys(".GS", "floor") | dict.fromkeys("@OTW", "wall")

SETTING = re.compile(r"\s*(title|note|start|goal|facing|diagonal)\s*:(.*)", re.IGNORECASE)


class Line(NamedTuple):
    number: int
    text: str


def parse(text: str, legend: Legend | None = None) -> Maze:
    """The maze that `text` shows. `legend` maps characters to "wall", "floor" and so on."""
    lines = [Line(i + 1, line) for i, line in enumerate(text.lstrip("\ufeff").splitlines())]
    rows = trimmed([line for line in lines if not SETTING.match(line.text)])
    if not rows:
        raise FormatError("There is no map here. Draw one with # . S and G, a row to a line.")
    if rows[0].text.lower().split()[:1] == ["type"]:
        m = build(moving_ai_rows(rows), legend or MOVING_AI)
    else:
        indent = min(len(row.text) - len(row.text.lstrip()) for row in rows if row.text.strip())
        is_digits = 2 * sum(map(str.isdigit, rows[0].text)) > len(rows[0].text.strip())
        rows = [Line(row.number, row.text.rstrip()[indent:]) for row in rows]
        m = build(rows, legend or (DIGITS if is_digits else LETTERS))
    for line in lines:
        if setting := SETTING.match(line.text):
            try:
                m = with_setting(m, setting[1].lower(), setting[2].strip())
            except ValueError as error:
                raise FormatError(str(error), line.number) from None
    return m


def trimmed(lines: list[Line]) -> list[Line]:
    filled = [i for i, line in enumerate(lines) if line.text.strip()]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def moving_ai_rows(lines: list[Line]) -> list[Line]:
    header = " ".join(line.text for line in lines[:4])
    size = re.fullmatch(r"\s*type \w+\s+height (\d+)\s+width (\d+)\s+map\s*", header, re.IGNORECASE)
    if not size:
        raise FormatError(
            "A Moving AI map opens with type, height, width and map.", lines[0].number
        )
    rows = [Line(line.number, line.text.strip()) for line in lines[4:]]
    if not rows or (len(rows), len(rows[0].text)) != (int(size[1]), int(size[2])):
        problem = f"The map is not the {size[1]} rows by {size[2]} columns that its header says."
        raise FormatError(f"{problem} Was the file cut short?", lines[1].number)
    return rows


def build(rows: list[Line], legend: Legend) -> Maze:
    if unknown := set(legend.values()) - set(TERRAIN):
        raise ValueError(f"A legend's meanings are {', '.join(TERRAIN)}; not {unknown.pop()!r}.")
    legend = {letter.lower(): meaning for letter, meaning in legend.items()} | dict(legend)
    width = max(len(row.text) for row in rows)
    if max(width, len(rows)) > LARGEST:
        raise FormatError(f"A map can be {LARGEST}×{LARGEST} at most. Crop it.")
    for row in rows:
        if stray := set(row.text) - set(legend):
            column = min(map(row.text.index, stray))
            problem = (
                f"{row.text[column]!r} means nothing in this map. Correct it, or pass legend=."
            )
            raise FormatError(problem, row.number, column + 1)
        if len(row.text) != width:
            problem = (
                f"This row has {len(row.text)} cells, and the longest has {width}. Fill it in."
            )
            raise FormatError(problem, row.number, len(row.text) + 1)
    starts, goals = (find(rows, legend, meaning) for meaning in ("start", "goal"))
    if len(starts) > 1:
        row_index, col = starts[1]
        raise FormatError("This is a second start. Keep only one.", rows[row_index].number, col + 1)
    terrain = str.maketrans({letter: TERRAIN[meaning] for letter, meaning in legend.items()})
    grid = tuple(row.text.translate(terrain) for row in rows)
    facing = FACING.get(rows[starts[0][0]].text[starts[0][1]], "down") if starts else "down"
    return Maze(grid, starts[0] if starts else None, tuple(goals), facing=facing)


def find(rows: list[Line], legend: Legend, meaning: str) -> list[Cell]:
    letters = {letter for letter in legend if legend[letter] == meaning}
    return [
        (row, col)
        for row, line in enumerate(rows)
        if not letters.isdisjoint(line.text)
        for col, letter in enumerate(line.text)
        if letter in letters
    ]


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
