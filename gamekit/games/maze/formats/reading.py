"""Reading a maze from text. Text that is not in the plain format is translated into it."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gamekit.games.maze.formats import layout, legends
from gamekit.games.maze.formats.layout import Row
from gamekit.games.maze.formats.legends import LETTERS, Legend, OwnLegend
from gamekit.games.maze.formats.plain import SETTING, find, from_rows, read_plain, with_setting
from gamekit.games.maze.rules import Maze
from gamekit.text.files import lines_of
from gamekit.validation import checked, counted

# A digit as numpy or a spreadsheet may write it, such as 1.0, in a cell of its own.
DECIMAL = re.compile(r"(?<![^\s,;])([0-9])(?:\.0+(?:e\+00)?|e\+00)(?![^\s,;])", re.IGNORECASE)
MOVING_AI = re.compile(r"type +octile +height +([0-9]{1,18}) +width +([0-9]{1,18}) +map")
INNER_LIST = re.compile(r"\[([^][\n]*)\]")
NESTED_LIST = re.compile(rf"\s*(\w+ *= *)?([\w.]+\()?\[\s*({INNER_LIST.pattern}[\s,]*)+\]\)?\s*")


@checked
def parse(text: Any, legend: OwnLegend | None = None) -> Maze:
    """The maze in `text` or a list of rows, in any form of docs/formats.md or your own `legend`."""
    if isinstance(text, list | tuple) or getattr(text, "ndim", 0) == 2:
        with suppress(TypeError):  # a row that is no list, which `lines_of` then reports
            text = "[" + "\n".join(str(list(map(str, row))) for row in text) + "]"
    lines = [Row(number, line) for number, line in enumerate(lines_of(text), 1)]
    settings = [(row, found) for row in lines if (found := SETTING.match(row.text))]
    lines = [row for row in lines if not SETTING.match(row.text)]
    m = read_plain("\n".join(row.text for row in lines)) if legend is None else None
    m = m or read_any(lines, legend or {})
    for row, setting in settings:
        try:
            m = with_setting(m, setting[1].lower(), setting[2].strip())
        except ValueError as error:
            raise row.error(str(error)) from None
    return m


def read_any(lines: list[Row], legend: Legend) -> Maze:
    """Read a map in any form. The lines above and below it become its title and its note."""
    if listed := NESTED_LIST.fullmatch("\n".join(row.text for row in lines)):
        lists = [(row.line, found) for row in lines for found in INNER_LIST.finditer(row.text)]
        lines = [Row(n, " " * min(x.start(1), 99) + x[1].replace("'", " ")) for n, x in lists]
    if any(DECIMAL.search(row.text[:100]) for row in lines):
        lines = [Row(x.line, DECIMAL.sub(lambda n: n[1].ljust(len(n[0])), x.text)) for x in lines]
    header, rows = moving_ai(lines)
    if listed:
        rows = [layout.with_cells(row, "," if "," in row.text else " ") for row in lines]
    rows = rows or layout.find_map(lines, "".join(legend).replace(" ", "").upper())
    m = build(rows, legend or (legends.MOVING_AI if header else legends.recognize(rows)))
    title = prose([row for row in lines if row.line < (header or rows[0].line)])
    return replace(m, title=title, note=prose([row for row in lines if row.line > rows[-1].line]))


def prose(lines: list[Row]) -> str:
    texts = (" ".join(row.text.strip(layout.PADDING).split()) for row in lines)
    return "\n".join(text for text in texts if text and not text.lower().startswith("sep="))


def moving_ai(lines: list[Row]) -> tuple[int, list[Row]]:
    """The line where a Moving AI header begins, and the rows below it; or 0 and none."""
    words = [" ".join(row.text[:100].lower().split()) for row in lines]
    if "type octile" not in words:
        return 0, []
    at = words.index("type octile")
    if not (size := MOVING_AI.fullmatch(" ".join(words[at : at + 4]))):
        raise lines[at].error("The header must be four lines: type, height, width and map.")
    height, width = int(size[1]), int(size[2])
    layout.check_area(height * width, lines[at + 1].line)
    body, below = lines[at + 4 :][:height], lines[at + 4 + height :]
    rows = [row._replace(cells=row.text) for row in body if row.text.strip()]
    more = below and layout.share(below[0], "".join(legends.MOVING_AI)) >= 0.5
    if not rows or more or (len(rows), max(len(x.text.strip()) for x in rows)) != (height, width):
        shape = f"{counted(height, 'row')} by {counted(width, 'column')}"
        raise lines[at + 1].error(f"The map is not the {shape} of its header. Was it cut short?")
    return lines[at].line, rows


def build(rows: list[Row], legend: Legend) -> Maze:
    legend = {letter.swapcase()[0]: legend[letter] for letter in legend} | dict(legend)
    dotted = legend.get(".") == "floor" and any("." in row.cells for row in rows)
    walls = "".join(letter for letter in legend if legend[letter] == "wall")
    check_letters(rows, {*legend, *" \t\u3000"})  # blanks may turn out to be a margin
    rows = layout.squared(rows, walls, legend.get(" ") == "floor" and not dotted)
    check_letters(rows, set(legend))
    ours = str.maketrans({letter: LETTERS[meaning] for letter, meaning in legend.items()})
    plain = [row.cells.translate(ours) for row in rows]
    facing = "down"
    for count, (index, col) in enumerate(find("S", plain)):
        if count:
            raise rows[index].error("This is a second start. Keep only one, or pass legend=.", col)
        facing = legends.FACING.get(rows[index].cells[col], facing)
    return replace(from_rows(plain), facing=facing)


def check_letters(rows: list[Row], known: set[str]) -> None:
    for row in rows:
        if stray := set(row.cells) - known:
            col = min(map(row.cells.index, stray))
            problem = f"{row.cells[col]!r} means nothing in this map. Correct it, or pass legend=."
            raise row.error(problem, col)
