"""Reading a maze from text. The plain format is what `str(m)` writes; others are turned into it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from textwrap import dedent
from typing import Annotated, Any

from gamekit.game import DIRECTIONS, Cell
from gamekit.games.maze import layout
from gamekit.games.maze.layout import Row
from gamekit.games.maze.maps import FLOOR, LARGEST, MUD, WALL
from gamekit.games.maze.rules import Maze
from gamekit.text.files import lines_of
from gamekit.validation import Validator, checked, counted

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
            return replace(m, goals=tuple(sorted({*m.goals, cell}))).between()
        if m.start not in (None, cell):
            raise ValueError("This is a second start. Keep only one.")
        return m.between(start=cell)
    example = {"facing": "left", "diagonal": "yes"}.get(name, "(2, 3)")
    raise ValueError(f"Cannot read {value!r}. Write it like this: {name}: {example}")


Legend = Mapping[str, str]  # a character, and its meaning: wall, floor, mud, start or goal

LETTERS = {"wall": WALL, "floor": FLOOR, "mud": MUD, "start": "S", "goal": "G"}
PACMAN = dict.fromkeys(" GO1234", "floor") | {"%": "wall", "P": "start", ".": "goal"}
FACING = {"5": "down", "6": "left", "7": "right", "8": "up"}
DIGITS = dict.fromkeys("0139", "wall") | dict.fromkeys(FACING, "start")
DIGITS |= {"2": "floor", "4": "goal"}
MOVING_AI = dict.fromkeys(".GS", "floor") | dict.fromkeys("@OTW", "wall")
EXAMPLE = 'legend={"0": "floor", "1": "wall", "2": "start", "3": "goal"}'


def walls_first(legend: Any) -> Legend:
    """A user's legend, with its walls first. A digit may be given as a number."""
    if not isinstance(legend, Mapping):
        raise TypeError
    if any(len(str(letter)) > 1 or str(legend[letter]) not in LETTERS for letter in legend):
        raise ValueError
    ordered = sorted(legend, key=lambda letter: legend[letter] != "wall")
    return {str(letter) or " ": legend[letter] for letter in ordered}


WANTED = f"a dict that gives single characters the meanings {', '.join(LETTERS)}, as in {EXAMPLE}"
OwnLegend = Annotated[Mapping[Any, str], Validator(WANTED, walls_first)]


def recognize(rows: list[Row]) -> Legend:
    """The legend that `rows` are written in. Unknown characters are reported later."""
    text = "\n".join(row.cells for row in rows).upper()
    counts = {wall: text.count(wall) for wall in "#X%"}
    wall, digits = max(counts, key=lambda one: counts[one]), sum(map(text.count, "0123456789"))
    if digits > counts[wall] + text.count("."):
        return of_digits(rows, text)
    if wall == "%":
        return PACMAN
    return {wall: "wall", ".": "floor", " ": "floor", "~": "mud"} | ends(text)


def ends(text: str) -> dict[str, str]:
    """The letters for the start and the goal. Others might be keys or boxes, so are not guessed."""
    if "S" not in text and ("A" in text or "B" in text):
        return {"A": "start", "B": "goal"}
    return {"S": "start", next((letter for letter in "GEF" if letter in text), "G"): "goal"}


def of_digits(rows: list[Row], text: str) -> Legend:
    if not re.search("[2-9]", text):
        return {"0": "floor", "1": "wall"} | ends(text)
    # In the original's legend 2 is the floor and 0 the outside. In others 0 is floor, and 2 an end.
    floors, has_hero = text.count("2"), re.search("[5-8]", text)
    if has_hero and (floors > 1 or ("4" in text and (floors or "0" not in text))):
        return DIGITS
    if floors > 2 and not re.search("02|20", text):
        return DIGITS
    row, stray = next((row, found) for row in rows if (found := re.search("[2-9]", row.cells)))
    raise row.error(
        f"These digits could mean several things. Pass one such as {EXAMPLE}.", stray.start()
    )


# A digit as numpy or a spreadsheet may write it, such as 1.0, in a cell of its own.
DECIMAL = re.compile(r"(?<![^\s,;])([0-9])(?:\.0+(?:e\+00)?|e\+00)(?![^\s,;])", re.IGNORECASE)
HEADER = re.compile(r"type +octile +height +([0-9]{1,18}) +width +([0-9]{1,18}) +map")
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
    m = build(rows, legend or (MOVING_AI if header else recognize(rows)))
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
    if not (size := HEADER.fullmatch(" ".join(words[at : at + 4]))):
        raise lines[at].error("The header must be four lines: type, height, width and map.")
    height, width = int(size[1]), int(size[2])
    layout.check_area(height * width, lines[at + 1].line)
    body, below = lines[at + 4 :][:height], lines[at + 4 + height :]
    rows = [row._replace(cells=row.text) for row in body if row.text.strip()]
    more = below and layout.share(below[0], "".join(MOVING_AI)) >= 0.5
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
        facing = FACING.get(rows[index].cells[col], facing)
    return replace(from_rows(plain), facing=facing)


def check_letters(rows: list[Row], known: set[str]) -> None:
    for row in rows:
        if stray := set(row.cells) - known:
            col = min(map(row.cells.index, stray))
            problem = f"{row.cells[col]!r} means nothing in this map. Correct it, or pass legend=."
            raise row.error(problem, col)
