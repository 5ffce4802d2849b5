"""A picture, the picture of a game's state, and pictures made from other pictures."""

import base64
import io
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import singledispatch
from numbers import Real
from typing import Any

from PIL import Image

from gamekit.picture.palette import INK, WHITE
from gamekit.picture.png import render
from gamekit.picture.shapes import Circle, Rect, Shape, Text, place
from gamekit.picture.squares import Squares
from gamekit.validation import Count, Mistake, Size, WrongArgument, checked, short_repr

Bundle = tuple[dict[str, Any], dict[str, Any]]  # what Jupyter displays: data and metadata
LARGEST = 2000  # pixels along a side of a student's picture
GAP, LABEL, LETTER = 10, 28, 8  # pixels: between panels, a label's height, a letter's width


@dataclass(frozen=True)
class Picture:
    """`shapes`, drawn in order over a `backdrop`. It displays itself in a notebook.

    The backdrop is the part that seldom changes: a live board sends it only when it does.
    """

    width: float
    height: float
    shapes: Sequence[Shape]
    backdrop: Sequence[Shape] = ()
    caption: str = "A picture"  # for readers who cannot see it
    cells: Squares | None = None  # where its cells lie, if it is a board

    @checked
    def plus(self, shapes: Iterable[Shape]) -> "Picture":
        """This picture with more shapes on top."""
        return replace(self, shapes=[*self.shapes, *shapes])

    @checked
    def image(self, scale: Count = 2) -> Image.Image:
        """This picture as a Pillow image. The default `scale` is sharp on HiDPI screens."""
        return render([*self.backdrop, *self.shapes], self.width, self.height, scale)

    @checked
    def png(self, scale: Count = 2) -> bytes:
        file = io.BytesIO()
        self.image(scale).save(file, "PNG")
        return file.getvalue()

    @checked
    def bundle(self, text: str) -> Bundle:
        data = {"text/plain": text, "image/png": base64.b64encode(self.png()).decode()}
        return data, {"image/png": {"width": round(self.width)}}

    def __repr__(self) -> str:
        return f"<{self.caption}>"

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return self.bundle(repr(self))


def check_picture(picture: Any, draw: object = None) -> Picture:
    """What a student's `draw` returned, if a board can show it."""
    if not isinstance(picture, Picture):
        remedy = "It must return Picture(width, height, shapes), where shapes is a list."
        raise Mistake(f"It returned {short_repr(picture)}. {remedy}", draw)
    size = picture.width, picture.height
    if not all(isinstance(length, Real) and 1 <= length <= LARGEST for length in size):
        problem = f"A Picture's width and height are numbers from 1 to {LARGEST}"
        raise Mistake(f"{problem}, not {short_repr(size)}.", draw)
    for shapes in (picture.shapes, picture.backdrop):
        if not isinstance(shapes, list | tuple):
            raise Mistake(f"A Picture's shapes go in a list, not {short_repr(shapes)}.", draw)
        for item in shapes:
            if not isinstance(item, Shape):
                remedy = " To add a list of shapes, use `+=`." if isinstance(item, list) else ""
                raise Mistake(
                    f"Its shapes include {short_repr(item)}, which is no shape.{remedy}", draw
                )
    return replace(picture, shapes=list(picture.shapes))


@singledispatch
def picture_of(state: object) -> Picture:
    """The picture of a state. Each game's `draw.py` registers its own way of drawing."""
    if hasattr(state, "state"):  # a live board
        return picture_of(state.state)
    raise WrongArgument(
        f"Nothing draws a {type(state).__name__}. Pass a game's state; "
        "or, for a game of your own, use @picture_of.register."
    )


picture_of.register(Picture, lambda picture: picture)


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
    """`picture` with a few words across it, in the middle or away from the height `avoid`."""
    size = min(20, 1.5 * picture.width / (len(words) + 3))
    width, height = 0.62 * size * (len(words) + 3), 2.2 * size
    share = 0.5  # of the way down
    if avoid is not None:
        share = 0.2 if avoid > picture.height / 2 else 0.8
    x, y = picture.width / 2, picture.height * share
    plate = Rect(x - width / 2, y - height / 2, width, height, INK + "e6", height / 2)
    return picture.plus([plate, Text(x, y, words, WHITE, size)])


@checked
def with_axes(picture: Picture) -> Picture:
    """A board's picture, with numbers on its top row and its left column."""
    cells, shapes = picture.cells, list[Shape]()
    if cells is None or cells.margin > LETTER * 1.5:  # a wide margin has its own coordinates
        return picture
    every = next((n for n in (1, 2, 5, 10, 20, 50) if n * cells.size >= 18 + n / 2), 100)
    rows, cols = (range(0, count, every) for count in cells.shape)
    spots = [(row, cells.margin + 3, cells.center((row, 0))[1]) for row in rows]
    spots += [(col, cells.center((0, col))[0], cells.margin + 2) for col in cols]
    for number, x, y in spots:
        shapes += [Circle(x, y, 7, INK), Text(x, y, str(number), WHITE, 10 if number < 10 else 8)]
    return picture.plus(shapes)
