"""Pictures made from other pictures."""

import math
from collections.abc import Mapping
from typing import Any

from gamekit.picture.core import Picture, picture_of
from gamekit.picture.palette import INK, WHITE
from gamekit.picture.shapes import Rect, Shape, Text, place
from gamekit.slips import Count, Size, WrongArgument, checked

GAP, LABEL, LETTER = 10, 28, 8  # pixels: between panels, a label's height, a letter's width


@checked
def side_by_side(pictures: Mapping[Any, object], columns: Count = 3, width: Size = 760) -> Picture:
    """Pictures or states in rows of `columns`, each under its label, shrunk to fit `width`."""
    if not pictures:
        raise WrongArgument('There is nothing to show. Pass a dict such as {"before": state}.')
    labels = [str(label) for label in pictures]
    panels = [p if isinstance(p, Picture) else picture_of(p) for p in pictures.values()]
    columns = min(columns, len(panels))
    widest = max(panel.width for panel in panels)
    room = max(GAP, (width - GAP) / columns - GAP)  # for each panel
    scale = min(1, room / widest)
    across = max(widest * scale, LETTER * max(map(len, labels))) + GAP
    down = max(panel.height for panel in panels) * scale + LABEL + GAP
    shapes: list[Shape] = []
    backdrop: list[Shape] = []
    for i, (label, panel) in enumerate(zip(labels, panels)):
        middle, top = GAP / 2 + (i % columns + 0.5) * across, i // columns * down
        corner = round(middle - panel.width * scale / 2), round(top + LABEL)
        backdrop += place(panel.backdrop, corner, scale)
        shapes += [*place(panel.shapes, corner, scale), Text(middle, top + 15, label, INK, 14)]
    rows = math.ceil(len(panels) / columns)
    return Picture(columns * across + GAP, rows * down, shapes, backdrop, "; ".join(labels))


@checked
def banner(picture: Picture, words: str, avoid: float | None = None) -> Picture:
    """`picture` with a few words across it, in the middle or clear of height `avoid`."""
    size = min(20, 1.5 * picture.width / (len(words) + 3))
    width, height = 0.62 * size * (len(words) + 3), 2.2 * size
    share = 0.5  # of the way down
    if avoid is not None:
        share = 0.2 if avoid > picture.height / 2 else 0.8
    x, y = picture.width / 2, picture.height * share
    plate = Rect(x - width / 2, y - height / 2, width, height, INK + "e6", height / 2)
    return picture.plus([plate, Text(x, y, words, WHITE, size)])
