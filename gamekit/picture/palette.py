"""The colours that the games share. Boards bring their own background, so they suit any theme."""

__all__ = [
    "BLUE", "BROWN", "GREEN", "GREY", "INK", "ORANGE", "PAPER", "PURPLE", "RED", "SHADOW", "SLATE",
    "WHITE", "YELLOW", "mix",
]  # fmt: skip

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


def mix(color: str, other: str, amount: float) -> str:
    """`color`, moved `amount` (0 to 1) of the way to `other`."""
    pairs = zip(rgba(color)[:3], rgba(other))
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()
