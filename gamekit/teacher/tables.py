"""The teacher's spreadsheets. Users' text stays text in them, and none is ever overwritten."""

import csv
import io
import math
import time
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from gamekit.teach.data_table import DataTable
from gamekit.text.files import decode, free_name, lines_of, naming, read_bytes, write_whole

OWN_OUTPUT = ".gamekit-results"  # marks a folder that the kit wrote, which is no student's
FORMULA = tuple("=+-@")  # a spreadsheet runs text that starts like this


class Sheet(NamedTuple):
    rows: list[list[Any]]
    delimiter: str = ","

    def write(self, file: Path) -> None:
        text = io.StringIO()
        csv.writer(text, delimiter=self.delimiter).writerows(self.rows)
        write_keeping(file, text.getvalue().encode("utf-8-sig"))  # Excel needs the mark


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


def write_csv(table: DataTable, file: Path) -> None:
    Sheet([list(map(defused, row)) for row in [table.header, *table.rows]]).write(file)


def read_csv(file: Path) -> Sheet:
    """Read rows of one length. The delimiter is the one that splits the most rows alike."""
    with naming(file):
        lines = [f"{line}\n" for line in lines_of(decode(read_bytes(file)))]
    lines = lines[1:] if lines[0].lower().startswith("sep=") else lines  # a hint to Excel
    sheets = [Sheet(list(csv.reader(lines, delimiter=sign)), sign) for sign in "\t;,"]

    def rows_alike(sheet: Sheet) -> int:
        return max(Counter(len(row) for row in sheet.rows if len(row) > 1).values(), default=0)

    rows, delimiter = max(sheets, key=rows_alike) if any(map(rows_alike, sheets)) else sheets[-1]
    rows = [row for row in rows if any(map(str.strip, row))]
    width = max(map(len, rows), default=0)
    return Sheet([row + [""] * (width - len(row)) for row in rows], delimiter)


def write_keeping(file: Path, content: bytes) -> None:
    if file.exists() and file.read_bytes() != content:
        set_aside([file], file.parent)
    write_whole(file, content)


def set_aside(files: list[Path], folder: Path) -> None:
    """Move those that exist to a new folder in `folder`/earlier, and say where."""
    if files := [file for file in files if file.exists()]:
        earlier = free_name(folder / "earlier" / time.strftime("%Y-%m-%d_%H-%M-%S"))
        earlier.mkdir(parents=True)
        (earlier / OWN_OUTPUT).touch()
        for file in files:
            file.rename(earlier / file.name)
        print(f"Kept the earlier {', '.join(file.name for file in files)} in {earlier}.")
