"""How the table looks from one seat. It is drawn from a `Seat`, so it cannot leak a card."""

from dataclasses import replace
from functools import cache

from gamekit.games.zhajinhua import faces
from gamekit.games.zhajinhua.cards import Rules, kind, read_cards
from gamekit.games.zhajinhua.faces import FELT
from gamekit.games.zhajinhua.rules import Move, Seat, Table
from gamekit.picture import Circle, Picture, Point, Rect, Shape, Text, picture_of, place
from gamekit.picture.palette import BROWN, INK, RED, WHITE, YELLOW, mix
from gamekit.validation import checked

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
    shapes = faces.row(shown or [None] * 3, at, width)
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
    name = f"{seat.dealer.kind(shown, seat.rules)}, " if shown else ""
    if seat.over:
        return f"{name}{seat.chips[index] - seat.before[index]:+}"
    if seat.before[index] < seat.rules.ante:
        return "no chips"
    if side not in seat.playing:
        return "folded" if moves[-1:] == ["fold"] else "lost a comparison"
    state = name or ("looked, " if side in seat.looked else "blind, ")
    last = past_tense(moves[-1]) if moves and moves[-1] != "look" else ""
    return f"{state}{last}".rstrip(", ")


def past_tense(move: Move) -> str:
    if isinstance(move, tuple):
        return f"compared with {move[1]}"
    return {"raise": "raised"}.get(move, f"{move}ed")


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
        shapes += faces.row(example, (x, top + 43), 21, gap=1.02)
        shapes.append(Text(x, top + 71, str(kind(example, rules)), WHITE, 11))
    return shapes


def prices(seat: Seat) -> list[Shape]:
    lines = ["A call costs", f"{seat.stake} if blind,", f"{2 * seat.stake} after a look."]
    return [Text(20, 280 + 19 * i, line, PALE, 13, "left") for i, line in enumerate(lines)]


def with_legend(seat: Seat) -> Picture:
    """The table, with its legend."""
    table = picture(seat).plus([] if seat.over else prices(seat))
    return replace(table, height=HEIGHT + STRIP, backdrop=backdrop(seat.rules))
