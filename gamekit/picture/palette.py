"""The colours that the games share. Boards bring their own background, so they suit any theme."""

import re
from typing import Annotated

from gamekit.validation import checked_on_failure, satisfying

__all__ = [
    "BLUE", "BROWN", "GREEN", "GREY", "INK", "ORANGE", "PAPER", "PURPLE", "RED", "SHADOW", "SLATE",
    "WHITE", "YELLOW", "mix",
]  # fmt: skip

COLOR = re.compile("#([0-9a-fA-F]{2}){3,4}")
Color = Annotated[str, satisfying('a colour such as "#2775d3" or palette.BLUE', COLOR.fullmatch)]
Share = Annotated[float, satisfying("a number from 0 to 1", lambda share: 0 <= share <= 1)]

INK = "#1f2a3c"
SLATE = "#4d6286"
GREY = "#c9ced6"
PAPER = "#fbf7ee"
WHITE = "#ffffff"
SHADOW = "#1f2a3c2e"  # the last two digits are the opacity

RED = "#d9413a"
ORANGE = "#f29d26"
YELLOW = "#ffd45c"
GREEN = "#23955f"
BLUE = "#2775d3"
PURPLE = "#8250c4"
BROWN = "#9a6b3f"


def rgba(color: str) -> tuple[int, int, int, int]:
    """The four channels of "#rrggbb" or "#rrggbbaa"."""
    red, green, blue, alpha = bytes.fromhex((color + "ff")[1:9])
    return red, green, blue, alpha


@checked_on_failure
def mix(color: Color, other: Color, amount: Share) -> str:
    """`color`, moved `amount` (0 to 1) of the way to `other`."""
    pairs = zip(rgba(color)[:3], rgba(other))
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()
