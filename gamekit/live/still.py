"""What stands in for a board that no kernel is behind: its picture, and how to bring it back."""

from dataclasses import replace

from IPython.display import publish_display_data

from gamekit.live.link import BROWSER
from gamekit.picture import Picture, Rect, Text, palette

# One cell alone would not do: a new kernel has run none of the cells above it.
CAPTION = "To play, choose Run ▸ Run All Cells"
CAPTION_WIDTH, CAPTION_HEIGHT, CAPTION_SIZE = 280, 28, 14
STYLE = (BROWSER / "stopped.css").read_text(encoding="utf-8")


def captioned(picture: Picture) -> Picture:
    width, top = max(picture.width, CAPTION_WIDTH), picture.height
    band = Rect(0, top, width, CAPTION_HEIGHT, palette.INK)
    label = Text(width / 2, top + CAPTION_HEIGHT / 2, CAPTION, palette.WHITE, CAPTION_SIZE)
    return replace(picture.plus([band, label]), width=width, height=top + CAPTION_HEIGHT)


def display_stand_in(png: str, width: int) -> None:
    """Add a hidden output, which shows itself if the widget in the next output cannot be found.

    In a saved notebook Jupyter prefers a widget to its picture, even when the widget is gone.
    """
    image = f'<img src="data:image/png;base64,{png}" width="{width}" alt="{CAPTION}">'
    hidden = f'<div class="gamekit-stand-in" style="display:none">{image}</div>'
    publish_display_data({"text/html": f"<style>{STYLE}</style>{hidden}"})  # type: ignore[no-untyped-call]
