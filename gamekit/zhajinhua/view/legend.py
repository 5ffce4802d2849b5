"""What a newcomer needs beside the cards: the ranking of hands, and the price of looking."""

from dataclasses import replace
from functools import cache

from gamekit.picture import Picture, Rect, Shape, Text
from gamekit.picture.palette import INK, WHITE
from gamekit.zhajinhua import draw, faces
from gamekit.zhajinhua.cards import Rules, kind, read_cards
from gamekit.zhajinhua.rules import Seat

STRIP = 84  # pixels below the table
BEST_FIRST = ["9s 9h 9c", "5h 6h 7h", "Ks 9s 4s", "5c 6h 7s", "8s 8h Kc", "Ah 9s 4c", "2s 3h 5c"]


@cache
def backdrop(rules: Rules) -> list[Shape]:
    """The cloth, and below it an example of each kind of hand."""
    examples = [read_cards(text) for text in BEST_FIRST]
    heading = "Best hand on the left. The special beats only trips."
    if not rules.special:
        examples, heading = examples[:-1], "Best hand on the left."
    top, room = draw.HEIGHT, (draw.WIDTH - 10) / len(examples)
    shapes = [*draw.CLOTH, Rect(0, top, draw.WIDTH + 1, STRIP + 1, INK)]
    shapes.append(Text(draw.WIDTH / 2, top + 13, heading, WHITE, 13))
    for i, cards in enumerate(examples):
        x = 5 + (i + 0.5) * room
        shapes += faces.row(cards, (x, top + 43), 21, gap=1.02)
        shapes.append(Text(x, top + 71, str(kind(cards, rules)), WHITE, 11))
    return shapes


def prices(seat: Seat) -> list[Shape]:
    lines = ["A call costs", f"{seat.stake} if blind,", f"{2 * seat.stake} after a look."]
    return [Text(20, 280 + 19 * i, line, draw.PALE, 13, "left") for i, line in enumerate(lines)]


def picture(seat: Seat) -> Picture:
    """The table, with its legend."""
    table = draw.picture(seat).plus([] if seat.over else prices(seat))
    return replace(table, height=draw.HEIGHT + STRIP, backdrop=backdrop(seat.rules))
