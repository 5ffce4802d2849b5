"""What a board has to report: an error, and what was printed."""

from collections.abc import Callable
from typing import Any

from gamekit.live import controls
from gamekit.live.link import Link
from gamekit.picture import markup


class Notice:
    """The report beside a board, and a button to dismiss an error that is kept."""

    def __init__(self, link: Link, act: Callable[[Callable[[], object]], None]) -> None:
        self.link, self.act = link, act
        self.kept = ""  # the report that waits to be dismissed
        self.button: Any = None  # most boards never need it

    @property
    def value(self) -> str:
        return str(self.link.notes.get("notice", ""))

    def report(self, error: str, printed: str, keep: bool) -> None:
        """Show `error`, which is HTML, and `printed`. With `keep`, an error stays on show."""
        news = error + markup.verbatim(printed)
        if error and keep:
            self.kept = news
            self.clear()
            self.offer_dismiss()
        elif news:
            self.link.note("notice", self.kept + news)

    def offer_dismiss(self) -> None:
        if self.button is None:
            self.button = controls.Button(description="Dismiss").add_class("gamekit-dismiss")
            self.button.on_click(lambda _: self.act(self.dismiss))
            self.link.children += (self.button,)
        controls.show(self.button, True)

    def clear(self) -> None:
        """Remove everything but a kept error."""
        self.link.note("notice", self.kept)

    def dismiss(self) -> None:
        self.kept = ""
        self.clear()
        controls.show(self.button, False)
