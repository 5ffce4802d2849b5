"""Fonts for pictures and plots. A live board uses the browser's."""

import unicodedata
import warnings
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from PIL import ImageFont

# With Chinese characters: those of Linux, Windows and macOS.
WIDE_FONTS = """NotoSansCJK-Bold.ttc, NotoSansCJK-Regular.ttc, NotoSansCJK-VF.ttc, wqy-microhei.ttc,
    wqy-zenhei.ttc, msyhbd.ttc, msyh.ttc, simhei.ttf, PingFang.ttc, Hiragino Sans GB.ttc"""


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
