"""What a board has to report: an error, and what was printed."""

from collections.abc import Callable

import ipywidgets as widgets

from gamekit.picture import markup


class Notice(widgets.HTML):  # type: ignore[misc]
    """The report itself. Its `button` shows while there is an error to dismiss."""

    def __init__(self, act: Callable[[Callable[[], object]], None]) -> None:
        super().__init__()
        self.add_class("gamekit-notice")
        self.kept = ""  # the report that waits to be dismissed
        self.button = widgets.Button(description="Dismiss", layout={"display": "none"})
        self.button.add_class("gamekit-dismiss").on_click(lambda _: act(self.dismiss))

    def report(self, error: str, printed: str, keep: bool) -> None:
        """Show `error`, which is HTML, and `printed`. With `keep`, an error outlasts `clear`."""
        news = error + markup.verbatim(printed)
        if error and keep:
            self.kept = self.value = news
            self.button.layout.display = None
        elif error or printed:
            self.value = self.kept + news

    def clear(self) -> None:
        self.value = self.kept

    def dismiss(self) -> None:
        self.kept = self.value = ""
        self.button.layout.display = "none"
