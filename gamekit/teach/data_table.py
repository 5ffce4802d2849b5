"""A table of results, in a notebook or a terminal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

from gamekit.picture.markup import words


def table_row(tag: str, cells: Iterable[object], style: str = "") -> str:
    start = f'<{tag} style="text-align:left;padding:3px 10px;{style}">'
    return "<tr>" + "".join(f"{start}{escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"


@dataclass(frozen=True, repr=False)
class DataTable:
    """A table that displays itself, with a `note` below and the row numbered `marked` in bold."""

    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str = ""
    marked: int | None = None

    def __repr__(self) -> str:
        rows = [list(map(str, row)) for row in [self.header, *self.rows]]
        widths = [max(map(len, column)) for column in zip(*rows)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        return "\n".join([*lines, self.note]).strip()

    def _repr_html_(self) -> str:
        rows = [
            table_row("td", row, "font-weight:bold" if i == self.marked else "")
            for i, row in enumerate(self.rows)
        ]
        head = f"<thead>{table_row('th', self.header)}</thead>"
        table = f'<table style="margin-left:0">{head}<tbody>{"".join(rows)}</tbody></table>'
        return table + "".join(map(words, self.note.splitlines()))
