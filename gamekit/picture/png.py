"""Shapes as a Pillow image, for wherever there is no live canvas, and the fonts for that."""

import unicodedata
import warnings
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from gamekit.picture.palette import PAPER
from gamekit.picture.shapes import Circle, Grid, Line, Polygon, Rect, Shape, Text, place
from gamekit.validation import WrongArgument, short_repr

SMOOTHING = 2  # Pillow's edges are jagged, so draw this much too large and then reduce
REMEDY = (
    "A picture holds a list of shapes. Their lengths are numbers, their points (x, y) and their "
    'colours like "red".'
)
# Fonts with Chinese characters: those of Linux, Windows and macOS.
WIDE_FONTS = """NotoSansCJK-Bold.ttc, NotoSansCJK-Regular.ttc, NotoSansCJK-VF.ttc, wqy-microhei.ttc,
    wqy-zenhei.ttc, msyhbd.ttc, msyh.ttc, simhei.ttf, PingFang.ttc, Hiragino Sans GB.ttc"""


def render(shapes: Iterable[Shape], width: float, height: float, scale: int) -> Image.Image:
    zoom = scale * SMOOTHING
    image = Image.new("RGB", (max(1, round(width * zoom)), max(1, round(height * zoom))), PAPER)
    pen = ImageDraw.Draw(image, "RGBA")
    for shape in shapes:
        try:
            paint(place([shape], (0, 0), zoom)[0], image, pen)
        except (TypeError, ValueError, LookupError, AttributeError) as error:
            raise WrongArgument(f"Cannot draw {short_repr(shape)}. {REMEDY}") from error
    return image.reduce(SMOOTHING)


def paint(shape: Shape, image: Image.Image, pen: ImageDraw.ImageDraw) -> None:
    match shape:
        case Rect(x, y, width, height, color, corner):
            box = (x, y, x + max(0, width - 1), y + max(0, height - 1))  # Pillow includes both ends
            pen.rounded_rectangle(box, corner, color)
        case Circle(x, y, radius, color):
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), color)
        case Polygon(points, color) if len(points) > 1:
            pen.polygon(points, color)
        case Line(points, color, width):
            pen.line(points, color, max(1, round(width)))
            for x, y in points:
                paint(Circle(x, y, max(0, width - 1) / 2, color), image, pen)
        case Text(x, y, text, color, size, align):
            anchor = {"left": "lm", "center": "mm", "right": "rm"}[align]
            pixels = max(1, round(0.92 * size))  # this font is wider than a browser's
            pen.text((x, y), text, color, font(pixels, font_file_for(text)), anchor)
        case Grid(x, y, size, colors):
            rows, cols, _ = colors.shape
            extent = max(1, round(cols * size)), max(1, round(rows * size))
            squares = Image.fromarray(colors).resize(extent, Image.Resampling.NEAREST)
            image.paste(squares, (round(x), round(y)), squares)


def is_wide(text: str) -> bool:
    return any(unicodedata.east_asian_width(letter) in "WF" for letter in text)


@cache
def wide_font_file() -> str | None:
    for name in WIDE_FONTS.split(","):
        with suppress(OSError):
            return str(ImageFont.truetype(name.strip()).path)  # Pillow looks where fonts are kept
    return None


def font_file_for(text: str) -> str | None:
    """A font of this machine's, if `text` needs more than the usual one has."""
    if is_wide(text) and not wide_font_file():
        remedy = "Install Noto Sans CJK (on Debian, fonts-noto-cjk), and restart the kernel."
        warnings.warn(f"Chinese text in pictures needs a font. {remedy}", stacklevel=1)
    return wide_font_file() if is_wide(text) else None


@cache
def font(size: int, file: str | None) -> Any:
    """By default the font that comes with matplotlib, found without the slow import."""
    home = Path(getattr(find_spec("matplotlib"), "origin", "")).parent
    try:
        return ImageFont.truetype(file or home / "mpl-data/fonts/ttf/DejaVuSans-Bold.ttf", size)
    except OSError:  # Linux distributions move it; Pillow's own lacks signs such as ×
        return ImageFont.load_default(size)
