"""Small pieces of HTML. Whatever goes in is shown as text, and suits a light or a dark theme."""

import base64
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

from gamekit.picture import Picture


def box(color: str, *parts: str) -> str:
    """Pieces of HTML, set off by a coloured bar."""
    style = f"border-left:4px solid {color};background:{color}1a;padding:6px 12px;line-height:1.5"
    return f'<div style="{style}">{"".join(parts)}</div>'


def words(text: str, lead: str = "") -> str:
    """A paragraph after a bold `lead`. What is between backticks is shown as code."""
    pieces = escape(text).split("`")
    body = "".join(f"<code>{piece}</code>" if i % 2 else piece for i, piece in enumerate(pieces))
    return f'<div style="margin:3px 0"><b>{escape(lead)}</b> {body}</div>'


def verbatim(text: str) -> str:
    style = "margin:4px 0;background:none;white-space:pre-wrap;word-break:normal"
    return f'<pre style="{style}">{escape(text)}</pre>' if text else ""


def image(picture: Picture) -> str:
    address = f"data:image/png;base64,{base64.b64encode(picture.png()).decode()}"
    return f'<img src="{address}" width="{picture.width:.0f}" alt="{escape(picture.caption)}">'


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
        return table + (words(self.note) if self.note else "")
