"""How long a student's function may take. It counts CPU time, to be fair on a busy machine."""

import dataclasses
import sys
import sysconfig
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from threading import get_ident
from time import monotonic, process_time
from types import FrameType
from typing import Any

from gamekit.text.files import PACKAGE

PATIENCE = 15  # real seconds allowed per CPU second: enough for thirty students on two cores
STANDARD_LIBRARY = Path(dataclasses.__file__).parent  # in a browser, it is a zip
NOT_THE_STUDENTS = [PACKAGE, STANDARD_LIBRARY, Path(sysconfig.get_path("purelib"))]


@dataclass(eq=False)
class Limit:
    """The time that one call has. It may lie inside an `outer` call, whose limit holds too."""

    seconds: float
    outer: "Limit | None" = None
    slept: float = 0
    reason: str = ""  # why the call must stop, once it must
    work_began: float = field(default_factory=process_time)
    clock_began: float = field(default_factory=monotonic)

    def left(self) -> float:
        return self.seconds - self.slept - (process_time() - self.work_began)

    def is_up(self) -> bool:
        if not self.reason and self.left() < 0:
            self.reason = f"Stopped after {self.seconds:g} s. Is there a loop that never ends?"
        if not self.reason and monotonic() - self.clock_began > PATIENCE * self.seconds:
            self.reason = "Stopped: it was waiting for something, or this computer is very busy."
        return bool(self.reason) or (self.outer is not None and self.outer.is_up())


LIMITS: dict[int, Limit | None] = {}  # the innermost, for each thread


class Stop(BaseException):
    """Thrown into a runaway function. `except Exception` in that function does not catch it."""


class StubbornStop(Stop):
    """A Stop that is raised again on the student's next line if a bare `except:` swallows it."""

    def __del__(self) -> None:
        if not time_is_up():
            return
        frame: FrameType | None = sys._getframe()
        while frame:
            if is_students(frame.f_code.co_filename):
                frame.f_trace = stop_if_up
            frame = frame.f_back
        sys.settrace(lambda *_: None)  # no frame's own tracer is called without this


def time_is_up() -> bool:
    limit = LIMITS.get(get_ident())
    return limit is not None and limit.is_up()


def stop_if_up(frame: FrameType, event: str, arg: object) -> Callable[..., Any]:
    """A tracer, as `sys.settrace` wants it."""
    if event == "line" and time_is_up():
        raise StubbornStop
    return stop_if_up


@lru_cache(maxsize=1000)
def is_students(file: str) -> bool:
    """Is this a cell or a file of the student's, and no part of the kit or of Python?"""
    return not file.startswith("<frozen") and not any(
        map(Path(file).is_relative_to, NOT_THE_STUDENTS)
    )
