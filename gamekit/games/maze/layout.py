"""Finding a map's rows in a text. A doubtful line is read as a row or refused, never skipped."""

import csv
import re
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from gamekit.game import FormatError
from gamekit.games.maze.maps import LARGEST, WALL
from gamekit.validation import counted

SEPARATORS = ",;\t"
PADDING = SEPARATORS + ' "'
ENDS = "SGABEFP"  # letters that may stand alone for a start or a goal
FAMILIES = ["#.~", "X.~", "0123456789", "%.O1234"]  # characters that make up maps together
WORD, STRAY = "\1", "\0"  # what `masked` puts for a letter of a word, and for any other sign
OPENING, SAMPLE = 300, 50  # how many characters of a line, and lines of a text, are examined
DOTS = ", or write the floor as dots."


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
    """The start of a line, with WORD or STRAY in place of what no map contains."""

    def mask(found: re.Match[str]) -> str:
        run = found[0]
        if set(run) <= set(ENDS) and len(set(run)) <= 2:  # a start and goals, side by side
            return run
        is_word = run.isalpha() and len(run.encode()) > 1  # one Chinese character is a word
        return (WORD if is_word else STRAY) * len(run)

    known, text = re.escape(symbols + PADDING), row.text.strip(PADDING)[:OPENING].upper()
    return re.sub(rf"[^\W\d_{known}]+|[^\s{known}]", mask, text)


def share(row: Row, symbols: str) -> float:
    """The share of a line's characters that are map symbols, from 0 to 1."""
    signs = re.sub(rf"[\s{PADDING}]", "", masked(row, symbols))
    return len(signs.replace(WORD, "").replace(STRAY, "")) / max(1, len(signs))


def weight(lines: list[Row], symbols: str) -> int:
    """How well `symbols` fit `lines`. Walls count extra, since the families differ most there."""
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
    width = mode(len(split_row(text, separator)) for text in sorted(core, key=len, reverse=True))
    check_area(sum(len(split_row(row.text, separator)) for row in lines))

    def holds_a_row(row: Row) -> bool:
        """Is this line a row, even a trimmed one, or a row with a comment beside it?"""
        text = masked(row, symbols)
        if share(row, symbols) == 1:
            trimmed = not text[0].isdigit() and (symbols[0] in text or len(text) < 3)
            if trimmed or len(split_row(row.text, separator)) == width:
                return True
        parts = (part.strip(PADDING) for part in re.split(f"[{WORD}{STRAY}]", text))
        return any(len(split_row(x, separator)) >= max(width, 3) for x in parts if x != "...")

    def is_damaged(row: Row) -> bool:
        text, fits = masked(row, symbols), len(split_row(row.text, separator)) == width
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


def split_row(text: str, separator: str) -> list[str] | str:
    if separator in ("", " "):
        return text.split() if separator else text.strip()
    try:
        fields = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return text.split(separator)
    return [field.strip() or " " for field in fields]


def with_cells(row: Row, separator: str) -> Row:
    cells = split_row(row.text, separator) if separator else row.text.rstrip()
    row = row._replace(cells="".join(cells), separator=separator)
    if len(row.cells) != len(cells):
        col = next(col for col, cell in enumerate(cells) if len(cell) != 1)
        problem = f"A cell is one character, not {cells[col]!r:.20}. Is a separator missing?"
        raise row.error(problem, col)
    return row


# --- Are blanks floor, or only layout? A map in which they could be either is refused. ---


def squared(rows: list[Row], walls: str, blank_is_floor: bool) -> list[Row]:
    """Rows of one width, without the margin that they share."""
    filled = [row for row in rows if row.cells.strip()] or rows
    bare = [row.cells.strip() for row in filled]
    span = max(map(len, bare))
    # Outside a wall at the top and at the sides, blanks make no sense as floor.
    has_top = len(bare) > 1 and 2 * sum(map(bare[0].count, walls)) > span
    sides = sum(len(one) == span and one[:1] in walls and one[-1:] in walls for one in bare)
    closed = has_top and 2 * sides >= len(bare)
    walled = closed or (has_top and all(one[:1] in walls for one in bare))
    if closed or not (blank_is_floor and rows[0].separator.strip(" ")):  # else an open sheet
        indent = min(len(row.cells) - len(row.cells.lstrip()) for row in filled)
        rows = rows[rows.index(filled[0]) : rows.index(filled[-1]) + 1]
        rows = [row._replace(cells=row.cells.rstrip()[indent:], skipped=indent) for row in rows]
    spaced = len({below.line - above.line for above, below in pairwise(filled)}) == 1
    for row in (row for row in rows if not row.cells.strip()):
        if walled or not blank_is_floor or (not row.text and (spaced or row.separator)):
            remedy = DOTS if blank_is_floor else "."
            raise row.error(f"A blank line splits the map. Remove it{remedy}")
    widths = [len(row.cells) for row in rows]
    width, usual = max(widths), mode(sorted(widths, reverse=True))
    check_area(len(rows) * width, rows[0].line)
    is_cut_off = closed and rows[-2].cells[widths[-1] :].strip(walls)
    for row in (row for row in rows if len(row.cells) != usual):
        if not blank_is_floor or (is_cut_off and row is rows[-1]):
            problem = f"This row has {counted(len(row.cells), 'cell')}, and others have {usual}."
            raise row.error(f"{problem} Make them alike.", min(usual, len(row.cells)))
        if walled and span < width and rows[0].separator == "":
            raise row.error(f"The rows are out of line. Indent them alike{DOTS}")
    for step in range(2, min(5, (width + 1) // 2)):
        if rows[1:] and not any(r.cells[i::step].strip() for r in rows for i in range(1, step)):
            raise rows[0].error(f"There are spaces between the cells. Remove them{DOTS}", 1)
    return [row._replace(cells=row.cells.ljust(width)) for row in rows]
