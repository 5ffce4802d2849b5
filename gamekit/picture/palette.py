"""The colours that the games share. Boards bring their own background, so they suit any theme."""

from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated

from PIL import ImageColor

from gamekit.validation import Mistake, checked_on_failure, satisfying, short_repr

__all__ = [
    "BLUE", "BROWN", "GREEN", "GREY", "INK", "ORANGE", "PAPER", "PURPLE", "RED", "SHADOW", "SLATE",
    "WHITE", "YELLOW", "mix",
]  # fmt: skip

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
    """The red, green, blue and opacity of a name such as "red", of "#rrggbb" or of "#rrggbbaa"."""
    try:
        return channels(color)
    except (TypeError, ValueError, AttributeError):
        names = get_close_matches(str(color).lower(), ImageColor.colormap, n=1)
        remedy = f'Did you mean "{names[0]}"?' if names else 'Write one as "red" or as "#2775d3".'
        raise Mistake(f"{short_repr(color)} is not a colour. {remedy}") from None


@lru_cache(maxsize=1024)
def channels(color: str) -> tuple[int, int, int, int]:
    red, green, blue, alpha = [*ImageColor.getrgb(color), 255][:4]
    return red, green, blue, alpha


Color = Annotated[str, satisfying('a colour such as "red" or "#2775d3"', rgba)]


@checked_on_failure
def mix(color: Color, other: Color, amount: Share) -> str:
    """`color`, moved `amount` (0 to 1) of the way to `other`."""
    pairs = zip(rgba(color)[:3], rgba(other))
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()
