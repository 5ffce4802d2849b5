"""The kernel's end of `browser/link.js`: the words beside a board, the user's input, and the clock.

The browser sends the clock's ticks. So a re-run cell, a cleared output or a closed tab cannot
leave a clock running, and the kernel needs no thread or task.
"""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from traitlets import Bool, Dict, Float, Int, Unicode

from gamekit.live import controls
from gamekit.picture import markup
from gamekit.text.files import MEGABYTE

BROWSER = Path(__file__).with_name("browser")
IDLE = 600  # seconds without input, after which the clock stops
MOST_MEGABYTES = 8  # of an upload
Event = dict[str, Any]


def joined(pattern: str) -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in sorted(BROWSER.glob(pattern)))


class Script(controls.Light, AnyWidget):
    """Runs the browser's scripts for one link.

    Nothing here may change once it is made. If the page is too busy to load a script within two
    seconds, anywidget still runs it, but drops every later message to its widget.
    """

    _esm = joined("*.js")
    styles = Unicode(joined("*.css")).tag(sync=True)
    link = Unicode().tag(sync=True)  # the id of the model that the scripts talk to


class Link(controls.VBox):  # type: ignore[misc]
    """The panel beside a board. Its traits and messages are all that the scripts know."""

    status = Unicode().tag(sync=True)
    sections = Dict().tag(sync=True)  # pieces of HTML by name, such as "help"
    period = Float(0).tag(sync=True)  # seconds between ticks; 0 stops the clock
    driver = Unicode().tag(sync=True)  # of several views of one board, the one that ticks
    skips = Bool(False).tag(sync=True)  # can a late tick make up for the periods that it missed?
    painter = Unicode().tag(sync=True)  # the id of the model that paints the picture
    hovers = Bool(False).tag(sync=True)
    drags = Bool(False).tag(sync=True)
    epoch = Int(0).tag(sync=True)  # raise it to discard the input that is already on its way

    def __init__(self, handle: Callable[[Event], None], **traits: object) -> None:
        super().__init__(_dom_classes=["gamekit-panel"], **traits)
        self.children: tuple[Any, ...] = (Script(link=self.model_id),)
        self._handle = handle
        self._last_tick = self._last_input = 0.0
        self.periods = 1  # that the latest tick stood for: more than one if the browser is slow
        self.sharpness = 1  # 2 on a HiDPI screen, which costs four times the painting
        self.observe(lambda _: self._touch(), "period")
        self.on_msg(lambda widget, event, buffers: self.receive(event))

    def show_html(self, name: str, html: str) -> None:
        """Show `html` below the status line, in an element of the class `gamekit-NAME`."""
        self.sections = self.sections | {name: html}

    def receive(self, event: Event) -> None:
        self.sharpness = 2 if event.get("hidpi") else 1
        try:
            if event["type"] == "tick":
                self._tick(event)
            elif event["type"] not in ("press", "key") or event["epoch"] == self.epoch:
                self._touch()
                self._handle(event)
        finally:
            if event["type"] in ("tick", "move"):
                self.send({"view": event["view"], "type": event["type"]})  # ready for more

    def _touch(self) -> None:
        self._last_input = time.monotonic()

    def _tick(self, event: Event) -> None:
        if self.period and time.monotonic() - self._last_input > IDLE:
            self._handle(event | {"type": "away"})
        # Ticks that queued up behind a busy kernel arrive together: only the first one counts.
        queued = time.perf_counter() - self._last_tick <= min(self.period / 4, 0.01)
        if self.period and (self.skips or not queued):
            self.periods = event.get("periods", 1)
            self._handle(event)
        self._last_tick = time.perf_counter()


class Notice:
    """The report beside a board, and a button to dismiss an error that is kept."""

    def __init__(self, link: Link, act: Callable[[Callable[[], object]], None]) -> None:
        self.link, self.act = link, act
        self.kept = ""  # the report that waits to be dismissed
        self.button: Any = None  # most boards never need it

    @property
    def value(self) -> str:
        return str(self.link.sections.get("notice", ""))

    def report(self, error: str, printed: str, keep: bool) -> None:
        """Show `error`, which is HTML, and `printed`. With `keep`, an error stays on show."""
        news = error + markup.verbatim(printed)
        if error and keep:
            self.kept = news
            self.clear()
            if self.button is None:
                self.button = controls.Button(description="Dismiss").add_class("gamekit-dismiss")
                self.button.on_click(lambda _: self.act(self.dismiss))
                self.link.children += (self.button,)
            controls.show(self.button, True)
        elif news:
            self.link.show_html("notice", self.kept + news)

    def clear(self) -> None:
        """Remove everything but a kept error."""
        self.link.show_html("notice", self.kept)

    def dismiss(self) -> None:
        self.kept = ""
        self.clear()
        if self.button:
            controls.show(self.button, False)


class Upload(controls.Light, AnyWidget):
    """A button that opens a file and calls `receive(name, data)`, with no data if it is too big.

    ipywidgets' FileUpload sends a file of any size, and Jupyter drops the connection at 10 MB.
    """

    _esm = joined("upload/*.js")

    description = Unicode().tag(sync=True)
    most_bytes = Int(MOST_MEGABYTES * MEGABYTE).tag(sync=True)

    def __init__(self, label: str, receive: Callable[[str, bytes | None], None]) -> None:
        super().__init__(description=label)

        def arrived(widget: Any, file: dict[str, str], buffers: list[memoryview]) -> None:
            receive(file["name"], None if file["too_big"] else b"".join(buffers))

        self.on_msg(arrived)
