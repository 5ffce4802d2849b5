"""Editing the teacher's workbook in place, so that all which they have typed stays where it is.

Columns are found by their titles, and new ones go at the right. In a hidden column each row
carries a note of what it stands for, and of what the kit last wrote in it. So rows can be sorted,
and whatever differs from the note was typed by the teacher.
"""

import io
import json
import math
import re
import sys
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from gamekit.game import FormatError
from gamekit.teacher.tables import load_workbook, number_in, set_aside, set_cell, text_of
from gamekit.text.files import digest, write_whole

if sys.platform != "emscripten":
    import openpyxl
    from openpyxl.styles import Alignment, Font, PatternFill

VERSION = 1
NOTES = f"gamekit {VERSION}"  # the hidden column's title


class SavedMeanwhile(Exception):
    """The teacher has saved the workbook since it was read."""


class Workbook:
    def __init__(self, file: Path) -> None:
        self.file, self.is_changed = file, False
        self.content = self.on_disk()
        if self.content is None:
            self.book = openpyxl.Workbook()
            self.book.remove(self.book.active)
        else:
            self.book = load_workbook(self.content, str(file), rich_text=True)
        self.was_made = any(cell.value == NOTES for one in self.book.worksheets for cell in one[1])

    def on_disk(self) -> bytes | None:
        return self.file.read_bytes() if self.file.exists() else None

    @cached_property
    def computed(self) -> Any:
        """The same, with the values that a spreadsheet program saved for its formulas."""
        return load_workbook(self.content or b"", str(self.file), data_only=True)

    @cached_property
    def has_formulas(self) -> bool:
        cells = (cell for sheet in self.book.worksheets for row in sheet.rows for cell in row)
        return any(cell.data_type == "f" for cell in cells)

    def save(self) -> None:
        if not self.is_changed:
            return
        again = "Your hand-ins are recorded. Then run the command again, with no path."
        name = self.file.name
        for lock in map(self.file.with_name, [f"~${name}", f".~lock.{name}#"]):
            if lock.exists():
                remedy = f"Save and close it, or if it is closed already, delete {lock}."
                raise PermissionError(
                    f"{self.file} is open, and is left as it was. {remedy} {again}"
                )
        try:
            self.book.save(draft := io.BytesIO())
            if self.on_disk() != self.content:
                raise SavedMeanwhile
            if self.content and has_shapes(self.content):
                set_aside(self.file, "Its text boxes and drawn shapes cannot be carried over.")
            write_whole(self.file, draft.getvalue())
        except OSError as error:
            remedy = "It is as it was. Close it if it is open, or make room on the disk."
            raise type(error)(f"{error} {remedy} {again}") from None


def has_shapes(content: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        drawings = (name for name in archive.namelist() if name.startswith("xl/drawings/drawing"))
        return any(re.search(rb"<(xdr:)?sp[ >]", archive.read(name)) for name in drawings)


class Tab:
    """One of the kit's sheets. `widths` has its columns, and `theirs` those to type in."""

    def __init__(
        self, workbook: Workbook, title: str, widths: Mapping[str, int], theirs: Iterable[str] = ()
    ) -> None:
        self.workbook, self.theirs, book = workbook, set(theirs), workbook.book
        if title not in book.sheetnames:
            if workbook.was_made:
                remedy = (
                    "Give it that name again. If you deleted it, undo that, or add an empty one."
                )
                raise FormatError(f"It has no sheet {title}. {remedy}", file=str(workbook.file))
            book.create_sheet(title)
        self.sheet = book[title]
        if is_new := self.sheet.max_row == 1 and all(cell.value is None for cell in self.sheet[1]):
            self.sheet.freeze_panes = "A2"
        header = [] if is_new else [text_of(cell.value).casefold() for cell in self.sheet[1]]
        self.columns = {name: header.index(name) + 1 for name in header if name}
        self.width, self.height = 0 if is_new else self.sheet.max_column, self.sheet.max_row
        if NOTES not in header and any(re.fullmatch(r"gamekit \d+", name) for name in header):
            raise FormatError(
                "A newer gamekit wrote this. Upgrade the kit.", file=str(workbook.file)
            )
        for name, width in [*widths.items(), (NOTES, 0)]:
            if name not in self.columns and not is_new:
                problem = f"The first row of {title} has no column {name!r}. Put that column back."
                raise FormatError(problem, file=str(workbook.file))
            self.add_column(name, width)
        rows = [Line(self, number) for number in range(2, self.height + 1)]
        self.lines = [line for line in rows if not line.is_empty()]
        self.height = self.lines[-1].number if self.lines else 1

    def mend_sorting(self, columns: list[str]) -> None:
        """If a sort has left the hidden column behind, give each row its own note again."""
        moved = [line for line in self.lines if any(map(line.is_typed, columns))]
        notes = defaultdict(list)
        for line in moved:
            notes[tuple(line.written.get(column, "") for column in columns)].append(line.notes)
        signs = [tuple(sign_of(line.cell(column).value) for column in columns) for line in moved]
        for line, sign in zip(moved, signs):
            if notes.get(sign):
                line.notes = notes[sign].pop(0)
            elif any(other in notes for other in signs):
                line.notes = {}  # one of the teacher's own rows was sorted in among them
            line.written = line.notes.setdefault("written", {})
            line.remember("written", line.written)

    def add_column(self, name: str, width: int) -> None:
        if name.casefold() in self.columns:
            return
        self.columns[name.casefold()] = self.width = self.width + 1
        set_cell(cell := self.sheet.cell(1, self.width), name)
        cell.font = Font(bold=True)
        cell.fill = PatternFill("solid", fgColor="FFE699" if name in self.theirs else "DDE3EA")
        size = self.sheet.column_dimensions[cell.column_letter]
        size.width, size.hidden = width or 10, not width
        self.workbook.is_changed = True

    def keyed(self) -> Iterator["Line"]:
        return (line for line in self.lines if line.key)

    def append(self, key: str) -> "Line":
        self.height += 1
        self.lines.append(line := Line(self, self.height))
        line.remember("key", key)
        return line

    def retire(self, lines: list["Line"]) -> None:
        """Remove rows that stand for nothing now, but for what the teacher has typed in them."""
        for line in sorted(lines, key=lambda line: -line.number):
            has_own = any(cell.value is not None or cell.comment for cell in line.own_cells())
            line.write({name: None for name in line.written if not (has_own and name == "student")})
            if not has_own:
                line.cell(NOTES).value, self.workbook.is_changed = None, True
                if not self.workbook.has_formulas:  # which would then point at the wrong rows
                    self.sheet.delete_rows(line.number)


class Line:
    """One row of a `Tab`."""

    def __init__(self, tab: Tab, number: int) -> None:
        self.tab, self.number = tab, number
        try:
            self.notes: dict[str, Any] = dict(json.loads(self.cell(NOTES).value or "{}"))
        except (ValueError, TypeError):
            raise self.problem(NOTES, "This hidden cell is the kit's. Undo its change.") from None
        self.written: dict[str, str] = self.notes.setdefault("written", {})

    @property
    def key(self) -> str:
        return str(self.notes.get("key", ""))

    def cell(self, column: str) -> Any:
        return self.tab.sheet.cell(self.number, self.tab.columns[column.casefold()])

    def cells(self) -> list[Any]:
        return [self.tab.sheet.cell(self.number, n) for n in range(1, self.tab.width + 1)]

    def is_empty(self) -> bool:
        return all(cell.value is None for cell in self.cells())

    def own_cells(self) -> list[Any]:
        ours = [
            name for name in self.written if name in self.tab.columns and not self.is_typed(name)
        ]
        return [cell for cell in self.cells() if cell not in map(self.cell, [*ours, NOTES])]

    def place(self, column: str) -> str:
        return f"{self.tab.sheet.title}!{self.cell(column).coordinate}"

    def problem(self, column: str, words: str) -> FormatError:
        return FormatError(f"{self.place(column)}: {words}", file=str(self.tab.workbook.file))

    def remember(self, name: str, value: object) -> None:
        self.notes[name] = value
        if self.cell(NOTES).value != (text := json.dumps(self.notes, sort_keys=True)):
            self.cell(NOTES).value, self.tab.workbook.is_changed = text, True

    def text(self, column: str) -> str:
        cell = self.cell(column)
        if cell.data_type != "f":
            return text_of(cell.value)
        # Saving drops each formula's value, so the note keeps it until a spreadsheet has saved.
        saved = self.tab.workbook.computed[self.tab.sheet.title][cell.coordinate]
        formula, name = str(getattr(cell.value, "text", cell.value)), f"formula in {column}"
        if saved.value is not None or saved.data_type == "str":  # the latter gives ""
            self.remember(name, [formula, text_of(saved.value)])
        if self.notes.get(name, [None])[0] != formula:
            raise self.problem(
                column, "Its formula has no value yet. Open the workbook, and save it."
            )
        return str(self.notes[name][1])

    def points(self, column: str) -> float | None:
        if not (text := self.text(column)):
            return None
        if not 0 <= number_in(text) < math.inf:
            raise self.problem(column, f"{text!r} is no mark. Type a number, 0 or more.")
        return number_in(text)

    def is_typed(self, column: str) -> bool:
        """Does the cell hold something other than what the kit last wrote there?"""
        value = self.cell(column).value
        return value is not None and self.written.get(column.casefold(), "") != sign_of(value)

    def type_in(self, values: Mapping[str, object]) -> None:
        """Enter values as the teacher would, so that they are the teacher's to change."""
        for column, value in values.items():
            set_cell(self.cell(column), value)
            self.tab.workbook.is_changed = True

    def write(self, values: Mapping[str, object]) -> None:
        """Write the kit's values, but over nothing that the teacher has typed."""
        for column, value in values.items():
            if column.casefold() in self.tab.columns and not self.is_typed(column):
                if sign_of((cell := self.cell(column)).value) != sign_of(value):
                    set_cell(cell, value)
                    self.tab.workbook.is_changed = True
                    if isinstance(value, str) and len(value) > 40:
                        cell.alignment = Alignment(wrap_text=True, vertical="top")
                self.written[column.casefold()] = sign_of(cell.value)
        self.remember("written", self.written)


def sign_of(value: object) -> str:
    """A short sign for a value, which stays the same when another program saves it."""
    text = "".join(text_of(value).split())
    return text if len(text) < 9 else digest(text)[:8]
