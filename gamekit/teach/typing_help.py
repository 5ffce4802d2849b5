"""A Chinese keyboard types `，` and `（`, which look like the `,` and `(` that Python wants."""

from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import publish_display_data

from gamekit.picture import markup, palette
from gamekit.running.failures import full_width_advice


def advise(result: Any) -> None:
    if advice := full_width_advice(getattr(result, "error_before_exec", None)):
        box = markup.box(palette.ORANGE, markup.words(advice))
        publish_display_data({"text/plain": advice, "text/html": box})  # type: ignore[no-untyped-call]


def install() -> None:
    """Explain such an error below Python's own message, in every later cell."""
    if shell := get_ipython():
        shell.events.register("post_run_cell", advise)
