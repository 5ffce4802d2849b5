"""The base class of every live board (a game widget): picture, status, controls and messages."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, ClassVar

from gamekit.game import IllegalMove
from gamekit.live import cleanup, controls
from gamekit.live.link import Event, Link, Notice
from gamekit.live.menu import Bot, Followed, PlayerMenu
from gamekit.live.screen import Screen, display_stand_in, with_notice
from gamekit.picture import Bundle, Picture, markup
from gamekit.running.failures import trouble
from gamekit.running.patches import captured

ARROWS = {
    "ArrowUp": "up", "ArrowDown": "down", "ArrowLeft": "left", "ArrowRight": "right",
    "w": "up", "s": "down", "a": "left", "d": "right",
}  # fmt: skip
REACTION = 0.15  # seconds: the fastest that a person can react to a new picture


class Stage(controls.HBox):  # type: ignore[misc]
    """A live board. A subclass says what to show, and what input does.

    After each input the stage draws itself again. An error appears beside the board.
    """

    title: ClassVar[str] = "Board"
    keeps_errors: ClassVar[bool] = True  # does an error stay until it is dismissed?
    run_button: Any = None
    is_protected = False  # does the page that shows it have the kit's Jupyter extension?
    followed: tuple[Followed, ...] = ()  # the student's functions that the board uses

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = getattr(vars(cls).get("__init__"), "__wrapped__", vars(cls).get("__init__"))
        if own and "__init__" not in own.__code__.co_names:
            raise TypeError(
                f"`{cls.__name__}.__init__` must call `super().__init__()`, which makes the board. "
                "Add that as its first line."
            )

    def __init__(self, hovers: bool = False, drags: bool = False) -> None:
        super().__init__(_dom_classes=["gamekit-stage"])
        self.screen = Screen()
        self.link = Link(self._receive, painter=self.screen.painter, hovers=hovers, drags=drags)
        self.notice = Notice(self.link, self.act)
        self.extra_status = ""  # added to the status line until the next input
        self.thinking = False
        self.just_focused = False  # did the latest press give the board the keyboard focus?
        self.shortcuts: dict[str, Callable[[], object]] = {}
        self.views: dict[str, str] = {}  # maps each view of this board to its browser page
        self.observers: list[Callable[[], None]] = []  # each is called after every update
        self._size = (0.0, 0.0)
        self._updating = False
        self._thought_until = -REACTION
        cleanup.note_cell(self)
        if drags:
            self.add_class("gamekit-drags")

    # --- For a subclass to fill in ---

    def picture(self) -> Picture:
        raise NotImplementedError

    def status(self) -> str:
        raise NotImplementedError

    def still_picture(self) -> Picture:
        """The picture that is shown instead of the board where widgets do not run."""
        return self.picture()

    def on_press(self, x: float, y: float) -> None:
        """A click or a tap, in the picture's pixels."""

    def wants_second_click(self) -> bool:
        """Does a double click count as two presses? The second could be an unintended move."""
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

    def resume(self) -> None:
        """What the Run button does: go on from here, usually with `self.start(period)`."""

    def run_label(self) -> str:
        """What the Run button says while the board is paused."""
        return "Run"

    def can_pause(self) -> bool:
        return self.running

    def toggle(self) -> None:
        if self.can_pause():
            self.pause()
        else:
            self.resume()

    # --- Controls ---

    def lay_out(self, *rows: Any, help: str, first: Callable[[], object] = lambda: None) -> None:
        """Put `rows` of controls beside the board, call `first`, and draw the board."""
        self.link.children += tuple(controls.row(r) if isinstance(r, list) else r for r in rows)
        self.link.show_html("help", markup.words(help))
        self.children = [self.screen.canvas, self.link]
        self._update(first)

    def button(
        self, label: str, action: Callable[[], object], key: str = "", repeats: bool = False
    ) -> Any:
        """A button, and the `key` that does the same on the board.

        A double click counts once, unless the button `repeats`.
        """
        shown = "Space" if key == " " else key.title()
        button = controls.Button(description=label, tooltip=f"Key: {shown}" if key else label)
        button.on_click(lambda _: self.act(action))
        if repeats:
            button.add_class("gamekit-repeats")
        if key:
            self.shortcuts[key] = action
        return button

    def add_run_button(self, key: str) -> Any:
        self.run_button = self.button(self.run_label(), self.toggle, key)
        return self.run_button

    def arrow_pad(self, go: Callable[[str], object], with_keys: bool = True) -> Any:
        """Four arrow buttons that call `go(direction)`. `with_keys`, so do the arrows and WASD."""
        if with_keys:
            self.shortcuts |= {key: partial(go, direction) for key, direction in ARROWS.items()}
        signs = {"↑": "up", "↓": "down", "←": "left", "→": "right"}
        buttons = [self.button(sign, partial(go, way), repeats=True) for sign, way in signs.items()]
        return controls.HBox(buttons, _dom_classes=["gamekit-pad"])

    def watch(self, control: Any, action: Callable[[], object] = lambda: None) -> Any:
        """Call `action` and redraw whenever the user changes `control`. Return `control`."""
        if isinstance(control, PlayerMenu) and control.own:
            self.followed += (control.own,)
        # Ignore changes that the stage makes during an update: it redraws then anyway.
        control.observe(lambda _: None if self._updating else self.act(action), "value")
        return control

    def follow(self, function: Bot) -> Followed:
        """Track a student's function, so that the board uses it as it was last defined."""
        self.followed += (Followed(function),)
        return self.followed[-1]

    # --- Handling input and redrawing ---

    def act(self, action: Callable[[], object]) -> None:
        """Do something that the user asked for, then redraw."""
        self.extra_status = ""
        if not self.running:  # while a bot plays, what it printed stays long enough to read
            self.notice.clear()
        self._update(action)

    def refresh(self) -> None:
        picture = self.picture()
        self._size = picture.width, picture.height
        self.screen.show(picture, self.link.sharpness)
        with self.link.hold_sync():
            self.link.status = f"{self.status()}\n{self.extra_status}".strip()
            if self.run_button:
                self.run_button.description = "Pause" if self.can_pause() else self.run_label()
            self.update_controls()

    @contextmanager
    def thinking_shown(self) -> Iterator[None]:
        """Show that the board is thinking while the block runs, and ignore input meanwhile."""
        self.thinking, began = True, time.monotonic()
        try:
            if self.link.driver and not self.running:
                self.refresh()
                time.sleep(0.03)  # give the picture time to be sent to the browser
            yield
        finally:
            self.thinking = False
            if not self.running:
                self.link.epoch += 1
            if time.monotonic() - began > REACTION:
                self._thought_until = time.monotonic()

    @property
    def clicked_while_thinking(self) -> bool:
        """Did a bot finish so recently that this click was probably made while it was thinking?"""
        return time.monotonic() - self._thought_until < REACTION

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show errors and prints beside the board: Jupyter hides those of a callback."""
        report = ""
        with captured() as printed:
            try:
                yield
            except IllegalMove as refusal:
                self.extra_status = str(refusal)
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
                self.is_protected = bool(event.get("protected"))
                self.views[event["view"]] = cleanup.this_page()
                self.link.driver = event["view"]
                self.screen.forget()
                self._update(self.pause)
            case "away":
                self._update(self.pause)
            case "gone":
                self.views.pop(event["view"], None)
                self._update(self.pause)
                if not self.views:
                    self.screen.release()
                if self in cleanup.CELLS:
                    cleanup.sweep()

    def _update(self, action: Callable[[], object]) -> None:
        """Do something and redraw, even if it fails. The status and the notice stay."""
        self._updating = True
        redefined = {one.name for one in self.followed if one.catch_up()}
        with self.reporting():
            action()
        if redefined:
            news = f"This board is now using your new {' and '.join(sorted(redefined))}."
            news += " Anything played before came from the old code."
            self.extra_status = f"{self.extra_status}\n{news}".strip()
        for step in (self.refresh, *self.observers):
            with self.reporting():
                step()
        self._updating = False

    # --- Without a kernel ---

    def __repr__(self) -> str:
        return f"<{self.title}: run this cell to play>"

    def _repr_mimebundle_(self, **kwargs: object) -> Bundle:
        """The widget, and a picture for wherever widgets do not run."""
        data, metadata = with_notice(self.still_picture()).bundle(repr(self))
        if cleanup.running_cell():
            cleanup.note_cell(self)
            display_stand_in(data["image/png"], metadata["image/png"]["width"])
        return super()._repr_mimebundle_(**kwargs) | data, metadata
