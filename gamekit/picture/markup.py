"""Small pieces of HTML. Whatever goes in is shown as text, and suits a light or a dark theme."""

import base64
from html import escape

from gamekit.picture import Picture


def box(color: str, *parts: str) -> str:
    """Pieces of HTML in a box with a coloured bar on its left."""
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
    return png_tag(picture.png(), picture.width, picture.caption)


def png_tag(png: bytes, width: float, caption: str) -> str:
    address = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    return f'<img src="{address}" width="{width:.0f}" alt="{escape(caption)}">'
