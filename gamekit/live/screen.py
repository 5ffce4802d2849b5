"""A picture on an ipycanvas, one message for each frame.

Only this file, `painting.py` and `browser/painter.js` touch ipycanvas's private API.
"""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ipycanvas import Canvas
from ipycanvas.canvas import _CanvasManager

from gamekit.live.painting import paint
from gamekit.picture import Picture, Rect, Shape
from gamekit.picture.palette import PAPER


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
        with self._frame():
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
