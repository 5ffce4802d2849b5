"""A button that opens a file from the user's computer.

ipywidgets' FileUpload sends a file of any size, and Jupyter drops the connection at 10 MB.
"""

from collections.abc import Callable
from typing import Any

from anywidget import AnyWidget
from traitlets import Int, Unicode

from gamekit.live.controls import Light
from gamekit.live.link import joined
from gamekit.text.files import MEGABYTE

MOST_MEGABYTES = 8


class Upload(Light, AnyWidget):
    """Calls `receive(name, data)`. The data is None for a file that is too big to send."""

    _esm = joined("upload/*.js")

    description = Unicode().tag(sync=True)
    most_bytes = Int(MOST_MEGABYTES * MEGABYTE).tag(sync=True)

    def __init__(self, label: str, receive: Callable[[str, bytes | None], None]) -> None:
        super().__init__(description=label)

        def arrived(widget: Any, file: dict[str, str], buffers: list[memoryview]) -> None:
            receive(file["name"], None if file["too_big"] else b"".join(buffers))

        self.on_msg(arrived)
