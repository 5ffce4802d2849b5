"""What a student's function prints."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout


class Printed(io.StringIO):
    """Collects what is printed, up to a limit, so that an endless loop cannot flood the page."""

    LIMIT, LINES = 1500, 12  # characters, and lines

    def write(self, text: str) -> int:
        if self.tell() <= self.LIMIT:
            super().write(text[: self.LIMIT + 1])
        return len(text)

    def getvalue(self) -> str:
        everything = super().getvalue()
        kept = "".join(everything[: self.LIMIT].splitlines(keepends=True)[: self.LINES])
        return kept if kept == everything else f"{kept.rstrip()}\n(and more)"


@contextmanager
def captured() -> Iterator[Printed]:
    """Collect what is printed inside."""
    with redirect_stdout(Printed()) as printed:
        yield printed
