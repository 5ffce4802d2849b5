"""Playing cards, and the table. It is drawn from a `Seat`, so it cannot leak a hidden card."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from gamekit.games.zhajinhua.cards import RANKS, SUITS, kind, rank, read_cards, suit
from gamekit.games.zhajinhua.hands import JACK, KING, QUEEN, Rules
from gamekit.games.zhajinhua.rules import Seat, Table
from gamekit.picture import Picture, picture_of
from gamekit.picture.palette import BLUE, BROWN, GREEN, GREY, INK, RED, SHADOW, WHITE, YELLOW, mix
from gamekit.picture.shapes import Circle, Line, Point, Polygon, Rect, Shape, Text, place
from gamekit.validation import checked

# --- A card is 1 wide and 1.4 tall, with its centre at (0, 0) ---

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


def court(card: int, color: str) -> list[Shape]:
    """A jack in a cap, a queen with long hair, or a king with a beard."""
    skin, hair = "#ffd9b3", "#9a6b3f"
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
    name, color = RANKS[rank(card) - 2], RED if SUITS[suit(card)] in "dh" else INK
    if small:
        return [*BLANK, Text(0, -0.33, name, color, 0.6), *place(pip(card), (0, 0.3), 0.55)]
    shapes = [*BLANK]
    for side in (-1, 1):
        shapes.append(Text(0.365 * side, 0.56 * side, name, color, 0.17 if name == "10" else 0.22))
        shapes += place(pip(card), (0.375 * side, 0.37 * side), 0.14)
    if name == "A":
        return shapes + place(pip(card), (0, 0), 0.5)
    if rank(card) not in PIPS:
        return shapes + court(card, color)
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


# --- The table ---

WIDTH, HEIGHT = 540, 410
POT = (WIDTH / 2, 196)
PALE = mix(FELT, WHITE, 0.75)
CLOTH: list[Shape] = [
    Rect(0, 0, WIDTH + 1, HEIGHT + 1, mix(BROWN, INK, 0.35)),
    Rect(7, 7, WIDTH - 14, HEIGHT - 14, FELT, 16),
    Rect(110, 166, WIDTH - 220, 60, mix(FELT, WHITE, 0.08), 30),
]
CHIP: list[Shape] = [
    Circle(0, 0.12, 1, mix(RED, INK, 0.5)), Circle(0, 0, 1, RED), Circle(0, 0, 0.7, WHITE),
    Circle(0, 0, 0.55, RED),
]  # fmt: skip


def places(seat: Seat) -> dict[str, Point]:
    """Where each side's cards lie: the viewer's at the bottom, and the others along the top."""
    first = seat.sides.index(seat.side or "P1")
    near, *far = seat.sides[first:] + seat.sides[:first]
    room = (WIDTH - 20) / len(far)
    top = {side: (10 + (i + 0.5) * room, 64.0) for i, side in enumerate(far)}
    return {near: (WIDTH / 2, 298), **top}


def card_width(seat: Seat, side: str) -> float:
    if side == (seat.side or "P1"):
        return 82
    return min(58, (WIDTH - 20) / (len(seat.sides) - 1) / 3.4)


def thing_at(seat: Seat, x: float, y: float) -> str | None:
    """The side whose cards or name are under a pixel, or "pot"."""
    for side, (across, down) in places(seat).items():
        width = card_width(seat, side)
        if abs(x - across) < 1.65 * width and -0.75 * width < y - down < 0.7 * width + 28:
            return side
    return "pot" if abs(x - POT[0]) < 160 and abs(y - POT[1]) < 32 else None


@picture_of.register
def onlookers_picture(table: Table) -> Picture:
    return picture(table.seen_by(None))


@picture_of.register
@checked
def picture(seat: Seat) -> Picture:
    shapes = pot(seat)
    for side, at in places(seat).items():
        shapes += player(seat, side, at, card_width(seat, side))
    return Picture(WIDTH, HEIGHT, shapes, CLOTH, "A card table")


def pot(seat: Seat) -> list[Shape]:
    x, y = POT
    if seat.over:
        verb = "takes" if seat.winner else "share"
        return [Text(x, y, f"{' and '.join(seat.winners)} {verb} the pot", YELLOW, 20)]
    stack: list[Shape] = []
    for i in range(min(9, seat.pot)):
        stack += place(CHIP, (x - 118 + 8 * i, y + 3 - 7 * (i % 2)), 13)
    terms = f"Stake {seat.stake}, round {seat.round} of {seat.rules.rounds}"
    return [
        *stack,
        Text(x - 28, y - 10, f"Pot {seat.pot}", WHITE, 20, "left"),
        Text(x - 28, y + 14, terms, PALE, 13, "left"),
    ]


def player(seat: Seat, side: str, at: Point, width: float) -> list[Shape]:
    x, y = at
    shown, active = seat.hands[seat.sides.index(side)], side == seat.turn and not seat.over
    shapes = row(shown or [None] * 3, at, width)
    if side not in seat.playing:  # fade the cards of a side that is out
        shapes += place([Rect(-1.65, -0.75, 3.3, 1.52, FELT + "99")], at, width)
    below, marked = y + 0.7 * width + 16, active or side in seat.winners
    pointer = "» " if active else ""
    return [
        *shapes,
        Rect(x - 48, below - 11, 96, 22, YELLOW if marked else INK + "aa", 11),
        Text(x, below, f"{pointer}{side}: {seat.chips_of(side)}", INK if marked else WHITE, 14),
        Text(x, below + 21, note(seat, side), PALE, 13 if width > 40 else 11),
    ]


def note(seat: Seat, side: str) -> str:
    """A few words under a side's cards."""
    index = seat.sides.index(side)
    shown, moves = seat.hands[index], [move for who, move in seat.log if who == side]
    name = f"{shown.strength[0]}, " if shown else ""
    if seat.over:
        return f"{name}{seat.chips[index] - seat.before[index]:+}"
    if seat.before[index] < seat.rules.ante:
        return "no chips"
    if side not in seat.playing:
        return "folded" if moves[-1:] == ["fold"] else "lost a comparison"
    state = name or ("looked, " if side in seat.looked else "blind, ")
    match moves[-1:]:
        case [("compare", rival)]:
            return f"{state}compared with {rival}"
        case ["call"]:
            return f"{state}called"
    return f"{state}raised" if moves[-1:] == ["raise"] else state.rstrip(", ")


# --- The legend: the ranking of hands, and the price of looking ---


STRIP = 84  # pixels below the table
BEST_FIRST = ["9s 9h 9c", "5h 6h 7h", "Ks 9s 4s", "5c 6h 7s", "8s 8h Kc", "Ah 9s 4c", "2s 3h 5c"]


@cache
def backdrop(rules: Rules) -> list[Shape]:
    """The cloth, and below it an example of each kind of hand."""
    examples = [read_cards(text) for text in BEST_FIRST]
    heading = "Best hand on the left. The special beats only trips."
    if not rules.special:
        examples, heading = examples[:-1], "Best hand on the left."
    top, room = HEIGHT, (WIDTH - 10) / len(examples)
    shapes = [*CLOTH, Rect(0, top, WIDTH + 1, STRIP + 1, INK)]
    shapes.append(Text(WIDTH / 2, top + 13, heading, WHITE, 13))
    for i, example in enumerate(examples):
        x = 5 + (i + 0.5) * room
        shapes += row(example, (x, top + 43), 21, gap=1.02)
        shapes.append(Text(x, top + 71, str(kind(example, rules)), WHITE, 11))
    return shapes


def with_legend(seat: Seat) -> Picture:
    """The table, with the prices beside it and the ranking below."""
    lines = ["A call costs", f"{seat.stake} if blind,", f"{2 * seat.stake} after a look."]
    prices = [Text(20, 280 + 19 * i, line, PALE, 13, "left") for i, line in enumerate(lines)]
    table = picture(seat).plus([] if seat.over else prices)
    return replace(table, height=HEIGHT + STRIP, backdrop=backdrop(seat.rules))
