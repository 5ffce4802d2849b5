"""Finding the map in a text: which lines are its rows, and where each row's cells are.

A silent misread is the worst outcome. So a line is left out only if it is plainly a title or a
note; anything doubtful stays in as a row, where a wrong character is reported.
"""

import csv
import re
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from gamekit.game import FormatError
from gamekit.maze.rules import LARGEST

SEPARATORS = ",;\t"
ENDS = "SGABEFP"  # letters that may stand alone for a start or a goal
FAMILIES = ["#.~", "X.~", "%.O1234", "0123456789"]  # characters that make up maps together
REMEDY = "Draw it with # . S and G, or say what its characters mean with legend=."
LETTERS = re.compile(r"[^\W\d_]+")
PADDING = re.compile(r'[\s,;"]+')
OPENING = 300  # characters: enough of a line to tell what it is
SAMPLE = 50  # lines: enough of a text to tell how it is written


class TextLine(NamedTuple):
    number: int
    text: str


class Row(NamedTuple):
    line: TextLine
    cells: str  # a character each; a space for an empty one
    separator: str = ""
    skipped: int = 0  # cells or spaces that were cut off its left

    def error(self, problem: str, col: int) -> FormatError:
        """An error that points at a cell, by its place in the line as it was written."""
        index, text = col + self.skipped, self.line.text
        if self.separator:
            field = r"\S+" if self.separator == " " else f"(?<![^{self.separator}])"
            starts = [match.start() for match in re.finditer(field, text)]
            index = starts[index] if index < len(starts) else len(text)
        return FormatError(problem, self.line.number, index + 1)


class Layout(NamedTuple):
    title: list[TextLine]
    rows: list[Row]
    note: list[TextLine]


def check_area(cells: int, line: int = 0) -> None:
    if cells > LARGEST**2:
        raise FormatError(f"A map can have {LARGEST}×{LARGEST} cells at most. Crop it.", line)


def opening(line: TextLine) -> str:
    """The start of a line, however long it may be."""
    return line.text.strip(SEPARATORS + ' "')[:OPENING].upper()


def content(line: TextLine) -> str:
    """The opening of a line, without its separators, spaces and quotes."""
    return PADDING.sub("", opening(line))


def foreign_parts(line: TextLine, symbols: str) -> tuple[list[str], str]:
    """What no map of these `symbols` would have in a line: its words, and its other signs."""
    rest = re.sub(f"[{re.escape(symbols)}]+", " ", opening(line))
    words = [letters for letters in LETTERS.findall(rest) if not could_be_ends(letters)]
    return words, PADDING.sub("", LETTERS.sub("", rest))


def could_be_ends(letters: str) -> bool:
    """Might these letters be a start and some goals, side by side?"""
    return set(letters) <= set(ENDS) and len(set(letters)) <= 2


def count_foreign(line: TextLine, symbols: str) -> int:
    words, signs = foreign_parts(line, symbols)
    return sum(map(len, words)) + len(signs)


def has_a_word(line: TextLine, symbols: str) -> bool:
    """One stray letter is a slip of the finger, but one Chinese character is a word."""
    words, _ = foreign_parts(line, symbols)
    return any(len(word) > 1 or not word.isascii() for word in words)


def is_like_a_row(line: TextLine, symbols: str) -> bool:
    """Is at least half of the line made of what maps are made of?"""
    length = len(content(line))
    return length > 0 and count_foreign(line, symbols) <= length / 2


def find_map(lines: list[TextLine], own_symbols: str = "") -> Layout:
    """Split `lines` into a title, the rows of the map, and a note."""
    check_bulk(lines)
    symbols = own_symbols or max(FAMILIES, key=lambda family: weight(sample(lines), family))
    rowlike = {line.number for line in lines if is_like_a_row(line, symbols)}
    blocks = [list(block) for filled, block in groupby(lines, lambda x: bool(content(x))) if filled]
    main = max(
        blocks,
        default=[],
        key=lambda block: weight([x for x in block if x.number in rowlike], symbols),
    )
    core = [line for line in main if line.number in rowlike] or main
    if not core:
        raise FormatError("There is no map here. Draw one with # . S and G, a row to a line.", 1, 1)
    separator = separator_of(sample(core), symbols)
    width = Counter(len(cells_of(line, separator)) for line in sample(core)).most_common(1)[0][0]
    check_area(len(core) * width, core[0].number)

    def belongs(line: TextLine, set_off: bool) -> bool:
        if line.number in rowlike and not set_off:
            return True
        fits, text = len(cells_of(line, separator)) == width, content(line)
        if set_off:  # by a blank line; but where space is floor, a row can be blank
            trimmed = not symbols[0].isdigit() and (symbols[0] in text or len(text) < 3)
            all_symbols = count_foreign(line, symbols) == 0
            return all_symbols and (fits or (trimmed and not text.isdigit()))
        walled = text[0] == text[-1] == symbols[0]
        return fits and (walled or not has_a_word(line, symbols))  # a damaged row

    in_main = {line.number for line in main}
    inside = [
        i
        for i, line in enumerate(lines)
        if content(line) and belongs(line, line.number not in in_main)
    ]
    if not inside:
        raise FormatError(f"This is no map that the kit reads. {REMEDY}", core[0].number, 1)
    first, last = inside[0], inside[-1] + 1
    if separator.strip() and not symbols[0].isdigit():
        first, last = with_empty_rows(lines, first, last, separator)
    rows = [row_of(line, separator) for line in lines[first:last]]
    return Layout(lines[:first], squared(rows), lines[last:])


def check_bulk(lines: list[TextLine]) -> None:
    """Refuse a huge map by counting alone, before any work is done on each cell."""
    text = "".join(line.text for line in lines)
    breaks = sum(map(text.count, SEPARATORS))
    slack = 10_000  # for a title and a note
    check_area(
        max(breaks, len(text) - breaks - text.count(" ") - text.count('"')) - slack - len(lines)
    )


def sample(lines: list[TextLine]) -> list[TextLine]:
    return lines[:: 1 + len(lines) // SAMPLE]


def weight(lines: list[TextLine], symbols: str) -> int:
    """How much map there is in `lines`, not counting what is in sentences."""
    rows = "".join(opening(line) for line in lines if is_like_a_row(line, symbols))
    if not rows:
        return 0
    walls = rows.count(symbols[0])  # the families differ most in these, so each counts thrice
    return 1 + sum(map(rows.count, symbols)) + 2 * walls  # any row outweighs none


def separator_of(core: list[TextLine], symbols: str) -> str:
    texts = [line.text.strip(" ") for line in core]
    for separator in SEPARATORS:
        inner = [text.strip("\t") if separator == "\t" else text for text in texts]
        if separator not in symbols and 2 * sum(separator in text for text in inner) >= len(texts):
            return separator
    spaced = [text for text in map(str.strip, texts) if " " in text]
    if "1" in symbols and "%" not in symbols:  # among digits, a space is never floor
        return " " if spaced else ""
    evenly = len(spaced) == len(texts) and all(
        len(word) == 1 for text in spaced for word in text.split(" ")
    )
    return " " if evenly and any("." in text for text in texts) else ""


def cells_of(line: TextLine, separator: str) -> list[str] | str:
    if separator in ("", " "):
        return line.text.split() if separator else line.text.strip()
    try:
        fields = next(csv.reader([line.text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return line.text.split(separator)
    return [field.strip() or " " for field in fields]


def with_empty_rows(
    lines: list[TextLine], first: int, last: int, separator: str
) -> tuple[int, int]:
    """A sheet's empty outer rows are floor, unless they set off a title or a note."""
    if not any(map(content, lines[:first])):
        first -= sum(separator in line.text for line in lines[:first])
    if not any(map(content, lines[last:])):
        last += sum(separator in line.text for line in lines[last:])
    return first, last


def row_of(line: TextLine, separator: str) -> Row:
    if not separator:
        return Row(line, line.text.rstrip())
    cells = cells_of(line, separator)
    row = Row(line, "".join(cells), separator)
    if len(row.cells) != len(cells):
        col = next(col for col, cell in enumerate(cells) if len(cell) != 1)
        raise row.error(
            f"A cell is one character, not {cells[col]!r:.20}. Is a separator missing?", col
        )
    return row


def squared(rows: list[Row]) -> list[Row]:
    """Without the indent and the trailing space that all the rows share; not yet of one width."""
    filled = [row.cells for row in rows if row.cells.strip()]
    is_sheet = rows[0].separator.strip(" ") and not any(digit in filled[0] for digit in "01")
    if not is_sheet:
        indent = min(len(cells) - len(cells.lstrip()) for cells in filled)
        rows = [row._replace(cells=row.cells.rstrip()[indent:], skipped=indent) for row in rows]
    check_area(len(rows) * max(len(row.cells) for row in rows), rows[0].line.number)
    return rows
