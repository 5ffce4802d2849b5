"""A picture on an ipycanvas, one message for each frame.

This is the only file that touches ipycanvas's private API.
"""

import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS, _CanvasManager
from PIL import ImageColor

from gamekit.picture import Circle, Grid, Line, Picture, Polygon, Rect, Shape, Text
from gamekit.picture.palette import PAPER

SHARPNESS = 2  # canvas pixels for each pixel of the picture, for HiDPI screens


class Screen:
    def __init__(self) -> None:
        # A manager of our own: on the shared one, one bad call silences every canvas on the page.
        self._manager = _CanvasManager(caching=True)
        self._lock = threading.Lock()  # callbacks and cells can run on different threads
        self.canvas, self.hidden = (
            Canvas(_canvas_manager=self._manager, width=1, height=1) for _ in range(2)
        )
        self._backdrop: Sequence[Shape] | None = None  # what the hidden canvas holds

    def show(self, picture: Picture) -> None:
        with self._frame():
            self._resize(round(picture.width * SHARPNESS), round(picture.height * SHARPNESS))
            self.canvas.layout.width = f"{picture.width}px"  # or the box would stretch it
            if picture.backdrop != self._backdrop:
                paper = Rect(0, 0, picture.width + 1, picture.height + 1, PAPER)
                paint(self.hidden, [paper, *picture.backdrop])
                self._backdrop = picture.backdrop
            self.canvas.reset_transform()
            self.canvas.draw_image(self.hidden)
            paint(self.canvas, picture.shapes)

    def forget(self) -> None:
        """Draw everything next time: a reloaded page starts with blank canvases."""
        self._backdrop = None

    def release(self) -> None:
        """Give the browser its memory back, until the next picture."""
        self._resize(1, 1)

    def _resize(self, width: int, height: int) -> None:
        if (width, height) != (self.canvas.width, self.canvas.height):
            self.forget()
            for canvas in (self.canvas, self.hidden):
                with canvas.hold_sync():
                    canvas.width, canvas.height = width, height

    @contextmanager
    def _frame(self) -> Iterator[None]:
        with self._lock:
            self._manager._current_canvas = None  # a reloaded page has forgotten which it was
            try:
                yield
            finally:
                self._manager.flush()


def css_color(color: str) -> str:
    """`color` as "#rrggbb". A browser would silently ignore a wrong one; here it is an error."""
    return "#" + bytes(ImageColor.getrgb(str(color))).hex()


def style(canvas: Any, **settings: object) -> None:
    """Like `canvas.line_width = 2`, without the checks that take a quarter of a frame."""
    for name, value in settings.items():
        canvas._canvas_manager.send_command(canvas, [COMMANDS["set"], [canvas.ATTRS[name], value]])


def paint(canvas: Any, shapes: Iterable[Shape]) -> None:
    canvas.set_transform(SHARPNESS, 0, 0, SHARPNESS, 0, 0)
    style(canvas, line_cap="round", line_join="round")
    style(canvas, text_baseline="middle", image_smoothing_enabled=False)
    color = None
    for shape in shapes:
        if not isinstance(shape, Grid | Line) and shape.color != color:
            color = shape.color
            style(canvas, fill_style=css_color(color))
        paint_one(canvas, shape)


def paint_one(canvas: Any, shape: Shape) -> None:
    match shape:
        case Rect(x, y, width, height, _, 0):
            canvas.fill_rect(x, y, width, height)
        case Rect(x, y, width, height, _, corner):
            right, bottom = x + width, y + height
            corners = [(right, y), (right, bottom), (x, bottom), (x, y)]
            canvas.begin_path()
            canvas.move_to(x + corner, y)
            for here, following in zip(corners, corners[1:] + corners[:1]):
                canvas.arc_to(*here, *following, corner)
            canvas.fill()
        case Circle(x, y, radius):
            canvas.fill_circle(x, y, radius)
        case Polygon(points) if points:
            canvas.fill_polygon(np.array(points, np.float32))
        case Line(points, color, width) if points:
            style(canvas, stroke_style=css_color(color), line_width=float(width))
            canvas.stroke_lines(np.array(points, np.float32))
        case Text(x, y, text, _, size, align):
            style(canvas, font=f"600 {size:.1f}px system-ui, sans-serif", text_align=align)
            canvas.fill_text(text, x, y)
        case Grid(x, y, size, colors):
            canvas.save()
            canvas.transform(size, 0, 0, size, x, y)
            canvas.put_image_data(colors)
            canvas.restore()
