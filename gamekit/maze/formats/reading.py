"""Text to maze, from the rows that `layout.py` finds and the meanings that `legends.py` gives."""

import re
from collections.abc import Mapping
from dataclasses import replace

from gamekit.game import DIRECTIONS, Cell, FormatError
from gamekit.maze.formats import legends
from gamekit.maze.formats.layout import Layout, Row, TextLine, check_area, find_map, is_like_a_row
from gamekit.maze.formats.legends import Legend
from gamekit.maze.rules import FLOOR, MUD, WALL, Maze
from gamekit.slips import WrongArgument, briefly, counted
from gamekit.text.files import lines_of

TERRAIN = {"wall": WALL, "floor": FLOOR, "mud": MUD, "start": FLOOR, "goal": FLOOR}
SETTING = re.compile(r"\s*(title|note|start|goal|facing|diagonal)\s*:(.*)", re.IGNORECASE)
# A digit as numpy or a spreadsheet may write it, such as 1.0, in a cell of its own.
DECIMAL = re.compile(r"(?<![^\s,;])([0-9])(?:\.0+(?:e\+00)?|e\+00)(?![^\s,;])", re.IGNORECASE)
MOVING_AI = re.compile(r"type +octile +height +([0-9]{1,18}) +width +([0-9]{1,18}) +map")


def parse(text: str, legend: Legend | None = None) -> Maze:
    """The maze that `text` shows, in any form of docs/formats.md, or in your own `legend`."""
    legend = None if legend is None else walls_first(legend)
    lines = [TextLine(number, line) for number, line in enumerate(lines_of(text), 1)]
    settings = [(line.number, found) for line in lines if (found := SETTING.match(line.text))]
    lines = [line for line in lines if not SETTING.match(line.text)]
    if any(DECIMAL.search(line.text[:100]) for line in lines):
        lines = [
            x._replace(text=DECIMAL.sub(lambda n: n[1].ljust(len(n[0])), x.text)) for x in lines
        ]
    if layout := moving_ai(lines):
        legend = legend or legends.MOVING_AI
    else:
        layout = find_map(lines, "".join(legend or "").replace(" ", "").upper())
    m = build(layout.rows, legend or legends.recognize(layout.rows))
    m = replace(m, title=prose(layout.title), note=prose(layout.note))
    for number, setting in settings:
        try:
            m = with_setting(m, setting[1].lower(), setting[2].strip())
        except ValueError as error:
            raise FormatError(str(error), number, 1) from None
    return m


def walls_first(legend: Legend) -> Legend:
    """A user's legend, walls first. A digit may be given as a number."""
    if not isinstance(legend, Mapping):
        raise WrongArgument(f"A legend is a dict, as in {legends.EXAMPLE}; not {briefly(legend)}.")
    for letter, meaning in legend.items():
        if len(str(letter)) > 1 or str(meaning) not in TERRAIN:
            raise ValueError(
                f"A legend gives single characters one of the meanings {', '.join(TERRAIN)}; "
                f"not {letter!r}: {meaning!r}."
            )
    ordered = sorted(legend, key=lambda letter: legend[letter] != "wall")
    return {str(letter) or " ": legend[letter] for letter in ordered}


def prose(lines: list[TextLine]) -> str:
    texts = (" ".join(line.text.strip(' \t,;"').split()) for line in lines)
    return "\n".join(text for text in texts if text and not text.lower().startswith("sep="))


def moving_ai(lines: list[TextLine]) -> Layout | None:
    """The parts of a Moving AI map, if `lines` have its header."""
    at = next(
        (i for i, x in enumerate(lines) if x.text.lower().split()[:2] == ["type", "octile"]), None
    )
    if at is None:
        return None
    size = MOVING_AI.fullmatch(
        " ".join(" ".join(x.text for x in lines[at : at + 4]).lower().split())
    )
    if not size:
        raise FormatError(
            "The header must be four lines: type, height, width and map.", lines[at].number, 1
        )
    height, width = int(size[1]), int(size[2])
    check_area(height * width, lines[at + 1].number)
    body, below = lines[at + 4 : at + 4 + height], lines[at + 4 + height :]
    rows = [
        Row(x, x.text.strip(), "", len(x.text) - len(x.text.lstrip()))
        for x in body
        if x.text.strip()
    ]
    more = below and is_like_a_row(below[0], "".join(legends.MOVING_AI))
    if not rows or more or (len(rows), max(len(row.cells) for row in rows)) != (height, width):
        shape = f"{counted(height, 'row')} by {counted(width, 'column')}"
        problem = f"The map is not the {shape} that its header says."
        raise FormatError(f"{problem} Was the file cut short?", lines[at + 1].number, 1)
    return Layout(lines[:at], rows, below)


def build(rows: list[Row], legend: Legend) -> Maze:
    legend = {letter.swapcase()[0]: legend[letter] for letter in legend} | dict(legend)
    for row in rows:
        if stray := set(row.cells) - set(legend):
            col = min(map(row.cells.index, stray))
            raise row.error(
                f"{row.cells[col]!r} means nothing in this map. Correct it, or pass legend=.", col
            )
    rows = filled_out(rows, legend)
    starts, goals = (find(rows, legend, meaning) for meaning in ("start", "goal"))
    if len(starts) > 1:
        index, col = starts[1]
        raise rows[index].error("This is a second start. Keep only one, or pass legend=.", col)
    terrain = str.maketrans({letter: TERRAIN[meaning] for letter, meaning in legend.items()})
    m = Maze(tuple(row.cells.translate(terrain) for row in rows), goals=tuple(goals))
    if not starts:
        return m
    ((index, col),) = starts
    return replace(m, start=starts[0], facing=legends.FACING.get(rows[index].cells[col], "down"))


def filled_out(rows: list[Row], legend: Legend) -> list[Row]:
    """Rows of one width. Only where floor is blank may an editor have trimmed some."""
    width = max(len(row.cells) for row in rows)
    dotted = legend.get(".") == "floor" and any("." in row.cells for row in rows)
    if legend.get(" ") == "floor" and not dotted:
        return [row._replace(cells=row.cells.ljust(width)) for row in rows]
    widths = [len(row.cells) for row in rows]
    usual = max(set(widths) - {0}, key=lambda one: (widths.count(one), one))
    for row in rows:
        if not row.cells:
            raise row.error("A blank line splits the map. Remove it, or keep one map to a file.", 0)
        if len(row.cells) != usual:
            problem = (
                f"This row has {counted(len(row.cells), 'cell')}, and others have {usual}. "
                "Make them alike."
            )
            raise row.error(problem, min(usual, len(row.cells)))
    return rows


def find(rows: list[Row], legend: Legend, meaning: str) -> list[Cell]:
    letters = "".join(letter for letter in legend if legend[letter] == meaning)
    pattern = re.compile(f"[{re.escape(letters)}]" if letters else "(?!)")
    return [
        (i, found.start()) for i, row in enumerate(rows) for found in pattern.finditer(row.cells)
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
