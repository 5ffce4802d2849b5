"""Spreadsheets, as CSV or .xlsx. Users' text stays text in them, and none is ever overwritten."""

import csv
import io
import math
import re
import time
import unicodedata
import warnings
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from gamekit.game import FormatError
from gamekit.teach.data_table import DataTable
from gamekit.text.files import decode, free_name, lines_of, write_whole

OWN_OUTPUT = ".gamekit-results"  # marks a folder that the kit wrote, which is no student's
FORMULA = tuple("=+-@")  # a spreadsheet runs text that starts like this
NOT_IN_A_CELL = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
LONGEST_CELL = 16_000  # characters. Excel takes 32,767, but counts some signs twice
Changes = dict[tuple[int, int], object]  # by row and column, from 0


class Sheet(NamedTuple):
    rows: list[list[Any]]
    delimiter: str = ","
    workbook: bytes = b""  # the whole file, if it came as .xlsx

    def with_changes(self, changes: Changes, first_row: int, site: str) -> bytes:
        """The file again, in the form in which it came. A course site gets its own text back."""
        if self.workbook:
            book = load_workbook(self.workbook, "", rich_text=True)
            for (row, column), value in changes.items():
                set_cell(book.active.cell(row + 1, column + 1), value)
            book.save(saved := io.BytesIO())
            return saved.getvalue()
        width = max([len(self.rows[0]), *(column + 1 for _, column in changes)])
        rows = [[*row, *[""] * (width - len(row))] for row in self.rows]
        for (row, column), value in changes.items():
            rows[row][column] = value
        rows = rows[first_row:] if site else [list(map(defused, row)) for row in rows]
        # Canvas's importer does not always strip the mark that Excel needs.
        return csv_text(rows, self.delimiter).encode("utf-8" if site == "Canvas" else "utf-8-sig")


def printable(text: str) -> str:
    """The text with ? for each character that could drive a terminal, or cannot be encoded."""
    return "".join(one if one.isprintable() or one == "\u3000" else "?" for one in text)


def defused(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(FORMULA) else value


def undefused(text: str) -> str:
    return text[1:] if text[:1] == "'" and text[1:].lstrip().startswith(FORMULA) else text


def number_in(text: str) -> float:
    """Read a number with a decimal point or comma. Other text gives nan, which equals nothing."""
    try:
        return float(unicodedata.normalize("NFKC", text).replace(",", "."))
    except ValueError:
        return math.nan


def text_of(value: object) -> str:
    """A cell's value as text. A whole number has no decimals, however it was stored."""
    is_whole = isinstance(value, float) and value.is_integer()
    return "" if value is None else f"{value:.0f}" if is_whole else str(value).strip()


def csv_text(rows: list[Any], delimiter: str = ",") -> str:
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


def as_csv(table: DataTable) -> bytes:
    rows = [list(map(defused, row)) for row in [table.header, *table.rows]]
    return csv_text(rows).encode("utf-8-sig")  # Excel needs the mark


def load_workbook(content: bytes, file: str, **options: bool) -> Any:
    import openpyxl  # slow to import, and a class website lacks it

    try:
        with warnings.catch_warnings(action="ignore"):
            return openpyxl.load_workbook(io.BytesIO(content), **options)
    except Exception:  # a damaged file can fail anywhere in the library
        raise FormatError(
            "This is damaged, or no workbook. Save it again as .xlsx.", file=file
        ) from None


def set_cell(cell: Any, value: object) -> None:
    if not isinstance(value, str):
        cell.value = value
        return
    cell.value = NOT_IN_A_CELL.sub("", value)[:LONGEST_CELL] or None
    if cell.value:
        cell.data_type, cell.quotePrefix = "s", value.startswith(FORMULA)  # never a formula


def read_sheet(content: bytes) -> Sheet:
    """Read rows of one length. A CSV's delimiter is the one that splits the most rows alike."""
    if content.startswith(b"PK"):
        values = load_workbook(content, "", data_only=True).active.iter_rows(1, None, 1, None, True)
        return Sheet([list(map(text_of, row)) for row in values], workbook=content)
    lines = [f"{line}\n" for line in lines_of(decode(content))]
    lines = lines[1:] if lines[0].lower().startswith("sep=") else lines  # a hint to Excel
    csv.field_size_limit(max(len(content), csv.field_size_limit()))
    sheets = [Sheet(list(csv.reader(lines, delimiter=sign)), sign) for sign in "\t;,"]

    def rows_alike(sheet: Sheet) -> int:
        return max(Counter(len(row) for row in sheet.rows if len(row) > 1).values(), default=0)

    sheet = max(sheets, key=rows_alike) if any(map(rows_alike, sheets)) else sheets[-1]
    rows = [row for row in sheet.rows if any(map(str.strip, row))]
    width = max(map(len, rows), default=0)
    return Sheet([row + [""] * (width - len(row)) for row in rows], sheet.delimiter)


def write_keeping(file: Path, content: bytes) -> None:
    if file.exists() and file.read_bytes() != content:
        set_aside(file)
    write_whole(file, content)


def set_aside(file: Path, why: str = "") -> None:
    """Copy a file that is about to be replaced to a new folder in earlier/, and say where."""
    earlier = free_name(file.parent / "earlier" / time.strftime("%Y-%m-%d_%H-%M-%S"))
    earlier.mkdir(parents=True)
    (earlier / OWN_OUTPUT).touch()
    write_whole(earlier / file.name, file.read_bytes())
    print(f"Kept the earlier {file.name} in {earlier}. {why}".strip())
