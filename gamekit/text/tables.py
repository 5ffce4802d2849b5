"""Users' text in a terminal or a spreadsheet, where it must stay text."""

import csv
import io
from pathlib import Path

from gamekit.picture.markup import DataTable
from gamekit.text.files import write_whole


def printable(text: str) -> str:
    """Without anything that could drive a terminal, or that no encoding can write."""
    return "".join(one if one.isprintable() or one == "\u3000" else "?" for one in text)


def defused(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(tuple("=+-@"))
    return f"'{value}" if is_formula else value


def write_csv(table: DataTable, file: Path) -> None:
    text = io.StringIO()
    csv.writer(text).writerows([map(defused, row) for row in [table.header, *table.rows]])
    write_whole(file, text.getvalue().encode("utf-8-sig"))  # Excel needs the mark
