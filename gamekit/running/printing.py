"""What a student's function prints."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from threading import get_ident
from typing import Any, TextIO

from gamekit.running.standins import StandIns

IN_A_BOX, IN_A_CELL = 12, 100  # the most lines that are shown
WIDTH = 125  # characters that a line may have, on average


class Printed(io.StringIO):
    """Collects what is printed, up to a limit, so that an endless loop cannot flood the page."""

    def __init__(self, lines: int = IN_A_BOX) -> None:
        super().__init__()
        self.lines, self.limit = lines, lines * WIDTH

    def write(self, text: str) -> int:
        if self.tell() <= self.limit:
            super().write(text[: self.limit + 1])
        return len(text)

    def getvalue(self) -> str:
        everything = super().getvalue()
        kept = "".join(everything[: self.limit].splitlines(keepends=True)[: self.lines])
        return kept if kept == everything else f"{kept.rstrip()}\n(and more)\n"


COLLECTORS: dict[int, Printed | None] = {}  # for each thread: a cell may print while a bot thinks


class Switch:
    """Stands in for a stream, and sends what a thread writes to its collector, if it has one."""

    def __init__(self, real: TextIO) -> None:
        self.real = real

    def write(self, text: str) -> int:
        return (COLLECTORS.get(get_ident()) or self.real).write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)


SWITCHES = StandIns(lambda: [(sys, "stdout", Switch), (sys, "stderr", Switch)])


@contextmanager
def captured(lines: int = IN_A_BOX) -> Iterator[Printed]:
    """Collect what this thread prints inside."""
    thread, printed = get_ident(), Printed(lines)
    outer = COLLECTORS.get(thread)
    with nullcontext() if outer else SWITCHES:
        try:
            COLLECTORS[thread] = printed
            yield printed
        finally:
            if COLLECTORS[thread]:  # or a Stop skipped this, and the outermost has since ended
                COLLECTORS[thread] = outer


@contextmanager
def capped() -> Iterator[None]:
    """Show only the start of what is printed inside, unless something already collects it."""
    if COLLECTORS.get(get_ident()):
        yield
        return
    try:
        with captured(IN_A_CELL) as printed:
            yield
    finally:
        if printed.tell():
            print(printed.getvalue(), end="")
