"""Finding the rows of a map. What may be one is never a title: it is read, or it is refused."""

import csv
import re
from statistics import mode
from typing import NamedTuple

from gamekit.game import FormatError
from gamekit.maze.rules import LARGEST, WALL

SEPARATORS = ",;\t"
PADDING = SEPARATORS + ' "'
ENDS = "SGABEFP"  # letters that may stand alone for a start or a goal
FAMILIES = ["#.~", "X.~", "0123456789", "%.O1234"]  # characters that make up maps together
WORD, STRAY = "\1", "\0"
OPENING, SAMPLE = 300, 50  # enough characters to judge a line by, and lines to judge a text by


class Row(NamedTuple):
    line: int
    text: str
    cells: str = ""  # a character each; a space for an empty one
    separator: str = ""
    skipped: int = 0  # cells or spaces that were cut off its left

    def error(self, problem: str, col: int = 0) -> FormatError:
        """An error that points at a cell, by its place in the line as it was written."""
        index = col + self.skipped
        if self.separator:
            field = r"\S+" if self.separator == " " else f"(?<![^{self.separator}])"
            starts = [match.start() for match in re.finditer(field, self.text)]
            index = starts[index] if index < len(starts) else len(self.text)
        return FormatError(problem, self.line, index + 1)


def check_area(cells: int, line: int = 0) -> None:
    if cells > LARGEST**2:
        raise FormatError(f"A map can have {LARGEST}×{LARGEST} cells at most. Crop it.", line)


def masked(row: Row, symbols: str) -> str:
    """The start of a line, with its words and other signs that no map has blotted out."""

    def mask(found: re.Match[str]) -> str:
        run = found[0]
        if set(run) <= set(ENDS) and len(set(run)) <= 2:  # a start and goals, side by side
            return run
        is_word = run.isalpha() and len(run.encode()) > 1  # one Chinese character is a word
        return (WORD if is_word else STRAY) * len(run)

    known, text = re.escape(symbols + PADDING), row.text.strip(PADDING)[:OPENING].upper()
    return re.sub(rf"[^\W\d_{known}]+|[^\s{known}]", mask, text)


def share(row: Row, symbols: str) -> float:
    """How much of a line is what maps are made of, from 0 to 1."""
    signs = re.sub(rf"[\s{PADDING}]", "", masked(row, symbols))
    return len(signs.replace(WORD, "").replace(STRAY, "")) / max(1, len(signs))


def weight(lines: list[Row], symbols: str) -> int:
    """How much map there is in `lines`. The families differ most in their walls."""
    text = "".join(masked(row, symbols) for row in lines if share(row, symbols) == 1)
    return sum(map(text.count, symbols)) + 2 * text.count(symbols[0])


def find_map(lines: list[Row], own_symbols: str = "") -> list[Row]:
    """The lines from the first that may be a row to the last, each with its cells."""
    sample = [row for row in lines if row.text.strip(PADDING)]
    sample = sample[:: 1 + len(sample) // SAMPLE]
    symbols = own_symbols or max(FAMILIES, key=lambda family: weight(sample, family))
    core = [row.text for row in sample if share(row, symbols) == 1]
    core = core or [row.text for row in sample if share(row, symbols) >= 0.5]
    if not core:
        problem = "There is no map here. Draw one with # . S and G, or pass legend=."
        raise FormatError(problem, sample[0].line if sample else 1, 1)
    separator = separator_of(core, symbols)
    width = mode(len(cells_of(text, separator)) for text in sorted(core, key=len, reverse=True))
    check_area(sum(len(cells_of(row.text, separator)) for row in lines))

    def holds_a_row(row: Row) -> bool:
        """Is it a row, even a trimmed one, or does one stand in it beside a remark?"""
        text = masked(row, symbols)
        if share(row, symbols) == 1:
            trimmed = not text[0].isdigit() and (symbols[0] in text or len(text) < 3)
            if trimmed or len(cells_of(row.text, separator)) == width:
                return True
        parts = (part.strip(PADDING) for part in re.split(f"[{WORD}{STRAY}]", text))
        return any(len(cells_of(x, separator)) >= max(width, 3) for x in parts if x != "...")

    def is_damaged(row: Row) -> bool:
        text, fits = masked(row, symbols), len(cells_of(row.text, separator)) == width
        rowlike = text and (WORD not in text or text[0] == text[-1] == symbols[0])
        return share(row, symbols + WALL) >= 0.5 or bool(fits and rowlike)

    first = next((i for i, row in enumerate(lines) if holds_a_row(row)), 0)
    last = len(lines) - next((i for i, row in enumerate(lines[::-1]) if holds_a_row(row)), 0)
    while first > 0 and is_damaged(lines[first - 1]):
        first -= 1
    while last < len(lines) and is_damaged(lines[last]):
        last += 1
    if separator.strip() and not symbols[0].isdigit():  # a sheet's empty outer rows may be floor
        if not any(row.text.strip(PADDING) for row in lines[:first]):
            first -= sum(separator in row.text for row in lines[:first])
        if not any(row.text.strip(PADDING) for row in lines[last:]):
            last += sum(separator in row.text for row in lines[last:])
    return [with_cells(row, separator) for row in lines[first:last]]


def separator_of(core: list[str], symbols: str) -> str:
    texts = [text.strip(" ").strip("\t") for text in core]
    for separator in SEPARATORS:
        if separator not in symbols and 2 * sum(separator in text for text in texts) >= len(texts):
            return separator
    if "1" in symbols and "%" not in symbols:  # among digits, a space is never floor
        return " " if any(" " in text for text in texts) else ""
    evenly = all(re.fullmatch(r"\S( \S)+", text) for text in texts)
    return " " if evenly and any("." in text for text in texts) else ""


def cells_of(text: str, separator: str) -> list[str] | str:
    if separator in ("", " "):
        return text.split() if separator else text.strip()
    try:
        fields = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return text.split(separator)
    return [field.strip() or " " for field in fields]


def with_cells(row: Row, separator: str) -> Row:
    cells = cells_of(row.text, separator) if separator else row.text.rstrip()
    row = row._replace(cells="".join(cells), separator=separator)
    if len(row.cells) != len(cells):
        col = next(col for col, cell in enumerate(cells) if len(cell) != 1)
        problem = f"A cell is one character, not {cells[col]!r:.20}. Is a separator missing?"
        raise row.error(problem, col)
    return row
