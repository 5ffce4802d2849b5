"""Replacing a few of Python's own names while a student's code runs."""

import threading
from collections.abc import Callable
from typing import Any

Swap = tuple[Any, str, Callable[[Any], Any]]  # an owner, a name in it, and `real -> stand-in`


class StandIns:
    """A context manager that keeps replacements installed while any thread is inside it.

    All threads see them, so each must act as the real thing does for the others.
    """

    def __init__(self, swaps: Callable[[], list[Swap]]) -> None:
        self.swaps, self.lock, self.users = swaps, threading.Lock(), 0
        self.placed: list[tuple[Any, str, Any, Any]] = []

    def __enter__(self) -> None:
        with self.lock:
            self.users += 1
            if self.users == 1:
                for owner, name, wrap in self.swaps():
                    real = getattr(owner, name)
                    setattr(owner, name, stand_in := wrap(real))
                    self.placed.append((owner, name, real, stand_in))

    def __exit__(self, *_: object) -> None:
        with self.lock:
            self.users -= 1
            while self.users == 0 and self.placed:
                owner, name, real, stand_in = self.placed.pop()
                if getattr(owner, name, None) is stand_in:  # if not, other code replaced it
                    setattr(owner, name, real)
