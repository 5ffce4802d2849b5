"""What a board shows when no kernel is running: its picture, and how to make it live again."""

import sys
from dataclasses import replace

from IPython.display import publish_display_data

from gamekit.live.link import BROWSER
from gamekit.picture import Picture, Rect, Text, palette

# One cell alone would not do: a new kernel has run none of the cells above it.
NOTICE = "This is only a picture.", "To play, choose Run ▸ Run All Cells"
WIDTH, HEIGHT, SIZE = 300, 56, 14  # of the notice, and of its letters
STYLE = (BROWSER / "still" / "stand_in.css").read_text(encoding="utf-8")


def with_notice(picture: Picture) -> Picture:
    """`picture`, faded, with the notice near its top, which is the part that a page shows first."""
    width, height = max(picture.width, WIDTH), max(picture.height, HEIGHT)
    top = (height - HEIGHT) / 8
    fade = Rect(0, 0, width, height, palette.PAPER + "66")
    plate = Rect((width - WIDTH) / 2, top, WIDTH, HEIGHT, palette.INK, 10)
    lines = [
        Text(width / 2, top + HEIGHT * share, line, palette.WHITE, SIZE)
        for share, line in zip((0.32, 0.68), NOTICE)
    ]
    return replace(picture.plus([fade, plate, *lines]), width=width, height=height)


def display_stand_in(png: str, width: int) -> None:
    """Add a hidden output, which shows itself if the widget in the next output cannot be found.

    In a saved notebook Jupyter prefers a widget to its picture, even when the widget is gone.
    """
    image = f'<img src="data:image/png;base64,{png}" width="{width}" alt="{" ".join(NOTICE)}">'
    kind = "gamekit-stand-in gamekit-lite" if sys.platform == "emscripten" else "gamekit-stand-in"
    hidden = f'<div class="{kind}" style="display:none">{image}</div>'
    publish_display_data({"text/html": f"<style>{STYLE}</style>{hidden}"})  # type: ignore[no-untyped-call]
