"""Playing cards as shapes. A card is 1 wide and 1.4 tall, with its centre at (0, 0)."""

import math
from collections.abc import Sequence
from functools import cache

from gamekit.games.zhajinhua.cards import JACK, KING, QUEEN, RANKS, SUITS, rank, suit
from gamekit.picture import Circle, Line, Point, Polygon, Rect, Shape, Text, place
from gamekit.picture.palette import BLUE, GREEN, GREY, INK, RED, SHADOW, WHITE, YELLOW, mix

FELT = mix(GREEN, INK, 0.42)
BLANK: list[Shape] = [
    Rect(-0.48, -0.67, 1.01, 1.41, SHADOW, 0.09),
    Rect(-0.5, -0.7, 1, 1.4, mix(GREY, INK, 0.25), 0.09),
    Rect(-0.488, -0.688, 0.976, 1.376, WHITE, 0.08),
]
BACK: list[Shape] = [
    *BLANK,
    Rect(-0.42, -0.62, 0.84, 1.24, mix(BLUE, INK, 0.3), 0.05),
    *(
        Line([(0, -1.5 * r), (r, 0), (0, 1.5 * r), (-r, 0), (0, -1.5 * r)], "#a9c8f0", 0.025)
        for r in (0.34, 0.22, 0.1)
    ),
]
# Where the pips go: heights for the two side columns, and for the middle one.
PIPS: dict[int, tuple[list[float], list[float]]] = {
    2: ([], [-1, 1]), 3: ([], [-1, 0, 1]), 4: ([-1, 1], []), 5: ([-1, 1], [0]),
    6: ([-1, 0, 1], []), 7: ([-1, 0, 1], [-0.5]), 8: ([-1, 0, 1], [-0.5, 0.5]),
    9: ([-1, -1 / 3, 1 / 3, 1], [0]), 10: ([-1, -1 / 3, 1 / 3, 1], [-2 / 3, 2 / 3]),
}  # fmt: skip


def color_of(card: int) -> str:
    return RED if SUITS[suit(card)] in "dh" else INK


def heart(flip: int) -> list[Point]:
    """The well-known heart curve, shrunk to one unit. A `flip` of -1 turns it upside down."""
    angles = [i * math.tau / 28 for i in range(28)]
    heights = [
        13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)
        for t in angles
    ]
    return [(math.sin(t) ** 3 / 2, -flip * (y + 2.5) / 31) for t, y in zip(angles, heights)]


def pip(card: int) -> list[Shape]:
    """The card's suit, one unit across."""
    stem = Polygon([(0, 0), (0.2, 0.55), (-0.2, 0.55)], INK)
    leaves = [Circle(x, y, 0.24, INK) for x, y in [(0, -0.26), (-0.26, 0.12), (0.26, 0.12)]]
    designs: list[list[Shape]] = [
        [*leaves, Circle(0, 0, 0.12, INK), stem],
        [Polygon([(0, -0.55), (0.42, 0), (0, 0.55), (-0.42, 0)], RED)],
        [Polygon(heart(1), RED)],
        [*place([Polygon(heart(-1), INK)], (0, -0.1), 0.95), stem],
    ]
    return designs[suit(card)]


def court(card: int) -> list[Shape]:
    """A jack in a cap, a queen with long hair, or a king with a beard."""
    color, skin, hair = color_of(card), "#ffd9b3", "#9a6b3f"
    right = [(0.08, -0.3), (0.19, -0.42), (0.15, -0.17)]
    crown = Polygon([*((-x, y) for x, y in reversed(right)), (0, -0.45), *right], "#e8a91c")
    behind: list[Shape] = []
    beard: list[Shape] = []
    if rank(card) == QUEEN:
        behind = [Rect(-0.2, -0.2, 0.4, 0.42, hair, 0.1)]
    if rank(card) == KING:
        beard = [Polygon([(-0.14, 0), (0, 0.04), (0.14, 0), (0, 0.24)], hair)]
    return [
        Rect(-0.25, -0.5, 0.5, 1, mix(WHITE, YELLOW, 0.3), 0.03),
        *behind,
        Polygon([(-0.25, 0.5), (-0.21, 0.17), (0, 0.07), (0.21, 0.17), (0.25, 0.5)], color),
        Circle(0, -0.06, 0.15, skin),
        *beard,
        *(Circle(x, -0.08, 0.02, INK) for x in (-0.055, 0.055)),
        Rect(-0.18, -0.29, 0.36, 0.14, BLUE, 0.06) if rank(card) == JACK else crown,
    ]


@cache
def face(card: int, small: bool = False) -> list[Shape]:
    """A card, face up. A `small` one has just a large rank and suit."""
    name, color = RANKS[rank(card) - 2], color_of(card)
    if small:
        return [*BLANK, Text(0, -0.33, name, color, 0.6), *place(pip(card), (0, 0.3), 0.55)]
    shapes = [*BLANK]
    for side in (-1, 1):
        shapes.append(Text(0.365 * side, 0.56 * side, name, color, 0.17 if name == "10" else 0.22))
        shapes += place(pip(card), (0.375 * side, 0.37 * side), 0.14)
    if name == "A":
        return shapes + place(pip(card), (0, 0), 0.5)
    if rank(card) not in PIPS:
        return shapes + court(card)
    sides, middle = PIPS[rank(card)]
    spots = [(x, y) for x in (-0.165, 0.165) for y in sides] + [(0, y) for y in middle]
    return shapes + [shape for x, y in spots for shape in place(pip(card), (x, 0.42 * y), 0.2)]


def row(cards: Sequence[int | None], middle: Point, width: float, gap: float = 1.08) -> list[Shape]:
    """Cards side by side, `gap` widths apart. None is a card face down."""
    shapes: list[Shape] = []
    for i, card in enumerate(cards):
        at = middle[0] + (i - (len(cards) - 1) / 2) * gap * width, middle[1]
        shapes += place(BACK if card is None else face(card, width < 50), at, width)
    return shapes
