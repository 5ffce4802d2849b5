"""The stage that every live board stands on: a picture, a status line, controls and notices."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, ClassVar

import ipywidgets as widgets

from gamekit.game import IllegalMove
from gamekit.live import still, tidying
from gamekit.live.link import Event, Link
from gamekit.live.notice import Notice
from gamekit.live.screen import Screen
from gamekit.picture import Bundle, Picture, markup
from gamekit.running.failures import trouble
from gamekit.running.printing import captured

ARROWS = {
    "ArrowUp": "up", "ArrowDown": "down", "ArrowLeft": "left", "ArrowRight": "right",
    "w": "up", "s": "down", "a": "left", "d": "right",
}  # fmt: skip
REACTION = 0.15  # seconds: nobody answers a new frame sooner


class Stage(widgets.HBox):  # type: ignore[misc]
    """A live board. A subclass says what to show, and what input does.

    After each input the stage draws itself again. An error appears beside the board.
    """

    title: ClassVar[str] = "Board"
    keeps_errors: ClassVar[bool] = False  # until they are dismissed, and not just the next input

    def __init__(self, hovers: bool = False, drags: bool = False) -> None:
        super().__init__()
        self.screen = Screen()
        self.link = Link(self._receive)
        self.link.hovers, self.link.drags = hovers, drags
        self.notice = Notice(self.act)
        self.remark = ""  # added to the status line until the next input
        self.thinking = False
        self.just_focused = False  # did the latest press bring the keyboard to the board?
        self.shortcuts: dict[str, Callable[[], object]] = {}
        self._views: set[str] = set()
        self._size = (0.0, 0.0)
        self._updating = False
        self._thought_until = -REACTION
        tidying.note_cell(self)
        self.add_class("gamekit-stage")
        if drags:
            self.add_class("gamekit-drags")

    # --- For a subclass to fill in ---

    def picture(self) -> Picture:
        raise NotImplementedError

    def status(self) -> str:
        raise NotImplementedError

    def still_picture(self) -> Picture:
        """What stands in for the board where widgets do not run."""
        return self.picture()

    def on_press(self, x: float, y: float) -> None:
        """A click or a tap, in the picture's pixels."""

    def wants_second_click(self) -> bool:
        """Is the second click of a double click a press too? It may answer a question unseen."""
        return bool(self.link.drags)

    def on_move(self, x: float, y: float, dragging: bool) -> None:
        """The pointer moved, on a stage that `hovers` or `drags`."""

    def on_key(self, key: str) -> None:
        """A key that is no button's shortcut: "a", " ", "Enter", "ArrowUp" and so on."""

    def on_tick(self) -> None:
        """The clock ticked."""

    def update_controls(self) -> None:
        """Bring labels and sliders up to date, before each frame."""

    # --- The clock ---

    @property
    def running(self) -> bool:
        return bool(self.link.period)

    def start(self, period: float) -> None:
        """Call `on_tick` every `period` seconds, for as long as the board is in sight."""
        self.link.period = period

    def pause(self) -> None:
        self.link.period = 0

    # --- Controls ---

    def lay_out(self, *rows: Any, help: str, first: Callable[[], object] = lambda: None) -> None:
        """Put `rows` of controls (widgets, or lists of them) beside the board; do `first`; draw."""
        boxes = [
            widgets.HBox(r).add_class("gamekit-row") if isinstance(r, list) else r for r in rows
        ]
        hint = widgets.HTML(markup.words(help)).add_class("gamekit-help")
        panel = widgets.VBox([self.link, *boxes, self.notice, self.notice.button, hint])
        panel.add_class("gamekit-panel")
        self.children = [self.screen.canvas, panel]
        self._update(first)

    def button(
        self, label: str, action: Callable[[], object], key: str = "", repeats: bool = False
    ) -> Any:
        """A button, and the `key` that does the same on the board.

        A double click counts once, unless the button `repeats`.
        """
        shown = "Space" if key == " " else key.title()
        button = widgets.Button(description=label, tooltip=f"Key: {shown}" if key else label)
        button.on_click(lambda _: self.act(action))
        if repeats:
            button.add_class("gamekit-repeats")
        if key:
            self.shortcuts[key] = action
        return button

    def arrow_pad(self, go: Callable[[str], object]) -> Any:
        """Four arrow buttons, which like the arrow keys and WASD call `go(direction)`."""
        self.shortcuts |= {key: partial(go, direction) for key, direction in ARROWS.items()}
        signs = {"↑": "up", "↓": "down", "←": "left", "→": "right"}
        buttons = [self.button(sign, partial(go, way), repeats=True) for sign, way in signs.items()]
        return widgets.Box(buttons).add_class("gamekit-pad")

    def watch(self, control: Any, action: Callable[[], object] = lambda: None) -> Any:
        """`control`, set to call `action` and redraw whenever the user changes it."""
        # A change that the stage makes itself is part of a frame that is already on its way.
        control.observe(lambda _: None if self._updating else self.act(action), "value")
        return control

    # --- Input in, frames out ---

    def act(self, action: Callable[[], object]) -> None:
        """Do something that the user asked for, then redraw."""
        self.remark = ""
        if not self.running:  # while a bot plays, what it printed stays long enough to read
            self.notice.clear()
        self._update(action)

    def refresh(self) -> None:
        picture = self.picture()
        self._size = picture.width, picture.height
        self.link.painter = self.screen.painter
        self.screen.show(picture, self.link.sharpness)
        self.link.status = f"{self.status()}\n{self.remark}".strip()
        self.update_controls()

    @contextmanager
    def thinking_shown(self) -> Iterator[None]:
        """Round slow work: the board says that it is thinking, and ignores input meanwhile."""
        self.thinking, began = True, time.monotonic()
        try:
            if self.link.driver and not self.running:
                self.refresh()
                time.sleep(0.03)  # let that frame leave before Python gets busy
            yield
        finally:
            self.thinking = False
            if not self.running:
                self.link.epoch += 1
            if time.monotonic() - began > REACTION:
                self._thought_until = time.monotonic()

    @property
    def clicked_while_thinking(self) -> bool:
        """For buttons, whose clicks carry no epoch: did this come too soon to be an answer?"""
        return time.monotonic() - self._thought_until < REACTION

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show errors and prints beside the board: from a callback they would reach nobody."""
        report = ""
        with captured() as printed:
            try:
                yield
            except IllegalMove as refusal:
                self.remark = str(refusal)
            except (Exception, KeyboardInterrupt) as error:
                self.pause()
                report = trouble(error)
        self.notice.report(report, printed.getvalue(), keep=self.keeps_errors)

    def _receive(self, event: Event) -> None:
        x, y = event.get("x", 0) * self._size[0], event.get("y", 0) * self._size[1]
        match event["type"]:
            case "press" if event.get("again") and not self.wants_second_click():
                pass
            case "key" if event["key"] == "undo" and "undo" not in self.shortcuts:
                pass
            case "press":
                self.just_focused = event.get("focusing", False)
                self.act(lambda: self.on_press(x, y))
            case "key":
                self.act(self.shortcuts.get(event["key"], lambda: self.on_key(event["key"])))
            case "tick":
                self._update(self.on_tick)
            case "move":
                self._update(lambda: self.on_move(x, y, event["dragging"]))
            case "claim":
                self.link.driver = event["view"]
            case "shown":
                self._views.add(event["view"])
                tidying.note_view(self, event["view"])
                self.link.driver = event["view"]
                self.screen.forget()
                self._update(self.pause)
            case "away":
                self._update(self.pause)
            case "gone":
                self._views.discard(event["view"])
                self._update(self.pause)
                if not self._views:
                    self.screen.release()
                tidying.forget_view(self, event["view"])

    def _update(self, action: Callable[[], object]) -> None:
        """Do something and redraw, even if it fails. The latest remark and notice stay."""
        self._updating = True
        with self.reporting():
            action()
        with self.reporting():
            self.refresh()
        self._updating = False

    # --- Without a kernel ---

    def __repr__(self) -> str:
        return f"<{self.title}: run this cell to play>"

    def _repr_mimebundle_(self, **kwargs: object) -> Bundle:
        """The widget, and a picture for wherever widgets do not run."""
        data, metadata = still.captioned(self.still_picture()).bundle(repr(self))
        if tidying.running_cell():
            tidying.note_cell(self)
            still.display_stand_in(data["image/png"], metadata["image/png"]["width"])
        return super()._repr_mimebundle_(**kwargs) | data, metadata
