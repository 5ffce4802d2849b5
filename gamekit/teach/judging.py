"""Trying a function on a case, and telling which known mistake it makes, if any."""

import copy
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from gamekit.live.stepping.recorder import record
from gamekit.picture import Picture, picture_of
from gamekit.picture.core import with_axes
from gamekit.running.guard import guarded
from gamekit.running.limits import Stop
from gamekit.running.patches import captured
from gamekit.teach.cases import Case, Fault
from gamekit.teach.differences import wrong_kind
from gamekit.teach.spying import spying_on
from gamekit.validation import is_same

Function = Callable[..., Any]
TELLING, MOST_RECORDED = 50, 5000  # steps: enough for a good example; budget for finding one
FAR = 10_000  # limit on coordinates and list lengths: Pillow is very slow to draw huge shapes


@dataclass(frozen=True)
class Attempt:
    """What a function did with one case."""

    case: Case
    args: tuple[Any, ...]  # as the function left them
    value: Any
    error: BaseException | None
    printed: str
    borrowed: str = ""  # the name of a ready-made answer that it called

    def fault(self) -> str:
        """What is wrong, without a guess at why; or "" if nothing is."""
        if isinstance(self.error, Fault):
            return str(self.error)
        if isinstance(self.error, TimeoutError):
            return "Your function did not finish."
        if self.error is not None:
            return "Your function stopped with an error."
        if self.value is None and not self.case.none_is_an_answer:
            return self.missing_return()
        try:
            return self.case.fault(self.value) or ""
        except Exception:  # the judge could not even take it apart
            return wrong_kind(self.value, self.case.expected)

    def missing_return(self) -> str:
        if self.printed:
            return "Your function returned `None`. `print` only shows a value: use `return`."
        return "Your function returned `None`. Is a `return` missing? Every branch needs one."

    def changed_arguments(self) -> list[int]:
        """The positions of those that the function has changed in place."""
        pairs = enumerate(zip(self.case.args, self.args))
        return [i for i, (old, new) in pairs if old is not new and not is_same(old, new)]

    def is_like(self, other: "Attempt") -> bool:
        if self.error is not None or other.error is not None:
            return type(self.error) is type(other.error)
        if self.value is None or other.value is None:
            return self.value is other.value
        try:
            return self.case.same(self.value, other.value)
        except Exception:
            return False

    def picture(self) -> Picture | None:
        """The position, with the answer on it if that can be drawn."""
        picture = self.drawing()
        return picture and with_axes(picture)

    def drawing(self) -> Picture | None:
        draw, board = self.case.picture, self.case.board
        if draw is None:
            return None if board is None else picture_of(board)
        with suppress(Exception):
            if is_drawable(self.value):
                picture = draw(self.value)
                picture.image(scale=1)  # fail here, and not when it is displayed
                return picture
        return draw(None)


def is_drawable(value: Any) -> bool:
    if isinstance(value, dict):
        return is_drawable(list(value))
    if isinstance(value, list | tuple | set):
        return len(value) < FAR and all(map(is_drawable, value))
    return not isinstance(value, int | float) or abs(value) < FAR


def fresh(args: Sequence[Any]) -> tuple[Any, ...]:
    """Arguments that a function may change without spoiling the case."""
    return tuple(copy.deepcopy(arg) if isinstance(arg, list | dict | set) else arg for arg in args)


def attempt(function: Function, case: Case, ready_made: Sequence[Function] = ()) -> Attempt:
    args, value, error, called = fresh(case.args), None, None, set()
    with captured() as printed, spying_on(ready_made, lambda name, _: called.add(name)):
        try:
            value = guarded(partial(case.trial, function) if case.trial else function, *args)
        except (KeyboardInterrupt, Stop):
            raise
        except BaseException as raised:
            error = raised
    return Attempt(case, args, value, error, printed.getvalue(), min(called, default=""))


def first_failure(function: Function, cases: Sequence[Case]) -> Attempt | None:
    attempts = (attempt(function, case) for case in cases)
    return next((one for one in attempts if one.fault()), None)


def telling_case(function: Function, cases: Sequence[Case]) -> Case:
    """The first case that takes enough steps to show the idea; or else the one that takes most."""
    if chosen := [case for case in cases if case.telling]:
        return chosen[0]
    lengths: list[int] = []
    for case in cases[: 1 + 2 * len(cases) // 3]:  # the last are too big to follow
        lengths.append(len(record(function, *fresh(case.args)).steps))
        if lengths[-1] >= TELLING and case.expected:
            return case
        if sum(lengths) > MOST_RECORDED:
            break
    return cases[lengths.index(max(lengths))]


def diagnose(
    function: Function, failure: Attempt, cases: Sequence[Case], mistakes: Sequence[Function]
) -> Function | None:
    """The known mistake that `function` behaves like in every case, right or wrong."""
    if isinstance(failure.error, TimeoutError):  # trying it again and again would take minutes
        return None
    suspects = [wrong for wrong in mistakes if failure.is_like(attempt(wrong, failure.case))]
    for case in cases:
        if not suspects:
            return None
        theirs = attempt(function, case)
        suspects = [wrong for wrong in suspects if theirs.is_like(attempt(wrong, case))]
    return suspects[0] if suspects else None
