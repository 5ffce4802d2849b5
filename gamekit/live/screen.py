"""Drawing a picture on an ipycanvas, with one message and few commands for each frame.

Where no kernel is running, a still picture stands in for it.
Only this file and `browser/painter.js` touch ipycanvas's private API.
"""

import sys
import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

import ipycanvas
import numpy as np
from ipycanvas.canvas import COMMANDS, _CanvasManager
from IPython.display import publish_display_data

from gamekit.live.controls import light
from gamekit.live.link import BROWSER
from gamekit.picture import Circle, Grid, Line, Picture, Polygon, Rect, Shape, Text
from gamekit.picture.palette import INK, PAPER, WHITE, rgba

BATCH = 8  # more shapes of one kind than this are quicker as one command
MOST_STRIPS, MOST_SHADES = 2000, 16  # a grid that needs more is quicker as an image
Canvas = light(ipycanvas.Canvas)

# One cell alone would not do: a new kernel has run none of the cells above it.
NOTICE = "This is only a picture.", "To play, choose Run ▸ Run All Cells"
WIDTH, HEIGHT, SIZE = 300, 56, 14  # of the notice, and of its letters
STYLE = (BROWSER / "still" / "stand_in.css").read_text(encoding="utf-8")


class Screen:
    def __init__(self) -> None:
        # A manager of our own: on the shared one, one bad call silences every canvas on the page.
        self._manager = _CanvasManager(caching=True)
        self._lock = threading.Lock()  # callbacks and cells can run on different threads
        self.canvas, self.hidden = (
            Canvas(_canvas_manager=self._manager, width=1, height=1) for _ in range(2)
        )
        self._backdrop: Sequence[Shape] | None = None  # what the hidden canvas holds

    @property
    def painter(self) -> str:
        """The id of the browser's model that paints these canvases."""
        return str(self._manager.model_id)

    def show(self, picture: Picture, sharpness: int) -> None:
        """Draw `picture`, with `sharpness` pixels of the canvas for each of its own."""
        with self._lock:
            self._manager._current_canvas = None  # a reloaded page has forgotten which it was
            try:
                self._draw(picture, sharpness)
            finally:
                self._manager.flush()

    def _draw(self, picture: Picture, sharpness: int) -> None:
        self._resize(round(picture.width * sharpness), round(picture.height * sharpness))
        self.canvas.layout.width = f"{picture.width}px"  # or the box would stretch it
        if picture.backdrop != self._backdrop:
            paper = Rect(0, 0, picture.width + 1, picture.height + 1, PAPER)
            paint(self.hidden, [paper, *picture.backdrop], sharpness)
            self._backdrop = picture.backdrop
        self.canvas.reset_transform()
        self.canvas.draw_image(self.hidden)
        paint(self.canvas, picture.shapes, sharpness)

    def forget(self) -> None:
        """Draw everything next time: a reloaded page starts with blank canvases."""
        self._backdrop = None

    def release(self) -> None:
        """Free the canvases' memory in the browser, until the next picture."""
        self._resize(1, 1)

    def _resize(self, width: int, height: int) -> None:
        if (width, height) != (self.canvas.width, self.canvas.height):
            self.forget()
            for canvas in (self.canvas, self.hidden):
                with canvas.hold_sync():
                    canvas.width, canvas.height = width, height


def style(canvas: Any, **settings: object) -> None:
    """Like `canvas.line_width = 2`, without the checks that take a quarter of a frame."""
    for name, value in settings.items():
        canvas._canvas_manager.send_command(canvas, [COMMANDS["set"], [canvas.ATTRS[name], value]])


def paint(canvas: Any, shapes: Iterable[Shape], sharpness: int) -> None:
    """Draw `shapes`, with `sharpness` pixels of the canvas for each pixel of theirs."""
    canvas.set_transform(sharpness, 0, 0, sharpness, 0, 0)
    style(canvas, line_cap="round", line_join="round")
    style(canvas, text_baseline="middle", image_smoothing_enabled=False)
    for (kind, color), alike in groupby(shapes, lambda s: (type(s), getattr(s, "color", ""))):
        if kind is not Grid:
            setting = "stroke_style" if kind is Line else "fill_style"
            style(canvas, **{setting: "#" + bytes(rgba(str(color))).hex()})
        paint_alike(canvas, list(alike), sharpness)


def paint_alike(canvas: Any, shapes: Sequence[Any], sharpness: int) -> None:
    """Draw shapes of one kind and one colour."""
    first, many = shapes[0], len(shapes) > BATCH
    if many and isinstance(first, Circle):
        canvas.fill_circles(*np.array([(c.x, c.y, c.radius) for c in shapes], np.float32).T)
    elif many and isinstance(first, Rect) and not any(r.corner for r in shapes):
        canvas.fill_rects(*np.array([(r.x, r.y, r.width, r.height) for r in shapes], np.float32).T)
    else:
        for shape in shapes:
            paint_one(canvas, shape, sharpness)


def paint_one(canvas: Any, shape: Shape, sharpness: int) -> None:
    """Numbers go as plain floats, since ipycanvas cannot send one of numpy's integers."""
    match shape:
        case Rect(x, y, width, height, _, 0):
            canvas.fill_rect(*map(float, (x, y, width, height)))
        case Rect(x, y, width, height, _, corner):
            x, y, width, height, corner = map(float, (x, y, width, height, corner))
            right, bottom = x + width, y + height
            corners = [(right, y), (right, bottom), (x, bottom), (x, y)]
            canvas.begin_path()
            canvas.move_to(x + corner, y)
            for here, following in zip(corners, corners[1:] + corners[:1]):
                canvas.arc_to(*here, *following, corner)
            canvas.fill()
        case Circle(x, y, radius):
            canvas.fill_circle(*map(float, (x, y, radius)))
        case Polygon(points) if points:
            canvas.fill_polygon(np.array(points, np.float32))
        case Line(points, _, width) if points:
            style(canvas, line_width=float(width))
            canvas.stroke_lines(np.array(points, np.float32))
        case Text(x, y, text, _, size, align):
            style(canvas, font=f"600 {size:.1f}px system-ui, sans-serif", text_align=align)
            canvas.fill_text(text, float(x), float(y))
        case Grid():
            paint_grid(canvas, shape, sharpness)


def paint_grid(canvas: Any, grid: Grid, sharpness: int) -> None:
    """Draw a grid as strips of one colour. A browser draws those at once, but an image late."""
    if grid.colors.shape[2:] != (4,):
        return paint_image(canvas, grid)
    colors = np.ascontiguousarray(grid.colors, np.uint8)
    opacity = colors[..., -1]
    shades = colors.view(np.uint32)[..., 0]  # a cell's four channels as one number
    edges = np.pad(shades[:, 1:] != shades[:, :-1], [(0, 0), (1, 1)], constant_values=True)
    rows, starts = np.nonzero(edges[:, :-1] & (opacity > 0))
    used = shades[rows, starts]
    if len(used) > MOST_STRIPS or len(np.unique(used)) > MOST_SHADES:
        return paint_image(canvas, grid)
    ends = np.nonzero(edges[:, 1:] & (opacity > 0))[1] + 1

    def snapped(origin: float, cells: Any) -> Any:  # between two pixels, an edge would show a seam
        return np.float32(np.round((origin + cells * grid.size) * sharpness) / sharpness)

    left, top = snapped(grid.x, starts), snapped(grid.y, rows)
    strips = np.array([left, top, snapped(grid.x, ends) - left, snapped(grid.y, rows + 1) - top])
    for shade in np.unique(used):
        style(canvas, fill_style="#" + shade.tobytes().hex())
        canvas.fill_rects(*strips[:, used == shade])


def paint_image(canvas: Any, grid: Grid) -> None:
    canvas.save()
    canvas.transform(grid.size, 0, 0, grid.size, grid.x, grid.y)
    canvas.put_image_data(grid.colors)
    canvas.restore()


def with_notice(picture: Picture) -> Picture:
    """`picture`, faded, with the notice near its top, which is the part that a page shows first."""
    width, height = max(picture.width, WIDTH), max(picture.height, HEIGHT)
    top = (height - HEIGHT) / 8
    fade = Rect(0, 0, width, height, PAPER + "66")
    plate = Rect((width - WIDTH) / 2, top, WIDTH, HEIGHT, INK, 10)
    lines = [
        Text(width / 2, top + HEIGHT * share, line, WHITE, SIZE)
        for share, line in zip((0.32, 0.68), NOTICE)
    ]
    return replace(picture.plus([fade, plate, *lines]), width=width, height=height)


def display_stand_in(png: str, width: int) -> None:
    """Add a hidden output, which shows itself if the widget in the next output cannot be found.

    In a saved notebook Jupyter prefers a widget to its picture, even when the widget is gone.
    """
    image = f'<img src="data:image/png;base64,{png}" width="{width}" alt="{" ".join(NOTICE)}">'
    kind = "gamekit-stand-in gamekit-lite" if sys.platform == "emscripten" else "gamekit-stand-in"
    hidden = f'<div class="{kind}" style="display:none">{image}</div>'
    publish_display_data({"text/html": f"<style>{STYLE}</style>{hidden}"})  # type: ignore[no-untyped-call]
