"""A picture, and the register of how each kind of state is drawn."""

import base64
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import Any

from PIL import Image

from gamekit.picture.png import render
from gamekit.picture.shapes import Shape
from gamekit.picture.squares import Squares
from gamekit.slips import Count, WrongArgument, checked

Bundle = tuple[dict[str, Any], dict[str, Any]]  # what Jupyter displays: data and metadata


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
        """As a Pillow image. The default of 2 pixels for each one is sharp on HiDPI screens."""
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


@singledispatch
def picture_of(state: object) -> Picture:
    """The picture of a state. Each game's `draw.py` registers its own way of drawing."""
    if hasattr(state, "state"):  # a live board
        return picture_of(state.state)
    raise WrongArgument(
        f"Nothing draws a {type(state).__name__}. Pass a game's state; "
        "or, for a game of your own, use @picture_of.register."
    )
