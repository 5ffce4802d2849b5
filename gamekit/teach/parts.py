"""The functions that run a built game: the student's own, and the kit's for the rest."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from numbers import Real
from typing import Any

from gamekit.game import Cell, as_cell
from gamekit.live.menu import Followed
from gamekit.running.guard import check_callable, guarded, name_of
from gamekit.running.stubs import unwritten
from gamekit.running.values import brief
from gamekit.slips import Expected, WrongArgument, such_that
from gamekit.teach.exercise import Exercise
from gamekit.teach.judging import FAR, fresh


def near(value: Any) -> Any:
    if not abs(value) < FAR:  # true of NaN too
        raise ValueError
    return value


def as_point(value: Any) -> tuple[float, float]:
    x, y = map(float, map(near, value))
    return x, y


def as_near_cell(value: Any) -> Cell:
    row, col = map(near, as_cell(value))
    return row, col


# The kinds of value that a game can use. A value of the right kind is used, however wrong it is.
TRUTH = such_that("True or False", lambda value: value in (True, False))
NUMBER = such_that("a number", lambda value: isinstance(value, Real) and not math.isnan(value))
POINT = Expected("a point, (x, y)", as_point)
CELL = Expected("a cell, (row, col)", as_near_cell)
CELLS = Expected("a list of cells", lambda value: [as_near_cell(cell) for cell in value])


@dataclass(frozen=True)
class Part:
    """An exercise whose function has a `job` in the game, and `returns` some kind of value."""

    exercise: Exercise
    job: str
    returns: Expected
    shares: bool = False  # is it given the game's own lists, and not copies?
    in_place: bool = False  # may it change its first argument, and return nothing?


class Parts:
    """`parts.advance(body, head, food)` calls the student's `advance`, or else the kit's.

    It never raises. If theirs fails, that is noted in `failures` and the kit's stands in.
    """

    def __init__(self, offer: Sequence[Part], functions: Mapping[str, Any]) -> None:
        self.offer = {part.exercise.name: part for part in offer}
        for name, function in functions.items():
            if name not in self.offer:
                names = ", ".join(self.offer)
                raise WrongArgument(f"This game has no part called {name}. It has {names}.")
            check_callable(function)
        self.own = {name: Followed(function) for name, function in functions.items()}
        self.failures: dict[str, Exception] = {}  # the first of each part, until they are shown
        self.too_slow: list[object] = []  # to try these again would freeze the board each time

    def theirs(self, name: str) -> Callable[..., Any] | None:
        """The student's function for this part, if it is in charge."""
        function = self.own[name].player if name in self.own else None
        if function is None or function in self.too_slow or unwritten(function):
            return None
        return function

    def owner(self, name: str) -> str:
        """Whose function does this part, in words."""
        if name not in self.own:
            return "the kit's"
        function = self.own[name].player
        if function in self.too_slow:
            return f"the kit's, as {name_of(function)} did not finish"
        if stub := unwritten(function):
            return f"the kit's, until you write {name_of(stub)}"
        return "yours" if name_of(function) == name else f"yours, {name_of(function)}"

    def ask(self, name: str, *args: Any, returns: Expected | None = None) -> Any:
        """`returns` narrows the kind of value, where that depends on the arguments."""
        part, function = self.offer[name], self.theirs(name)
        kind = returns or part.returns
        if function and name not in self.failures:
            given = fresh(args)
            if part.shares:
                given, args = args, given
            try:
                value = guarded(function, *given)
                return usable(given[0] if part.in_place and value is None else value, kind)
            except Exception as error:
                self.failures[name] = error
                if isinstance(error, TimeoutError):
                    self.too_slow.append(function)
        return kind.read(part.exercise.answer(*fresh(args)))

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name not in vars(self).get("offer", ()):
            raise AttributeError(name)
        return partial(self.ask, name)


def usable(value: Any, kind: Expected) -> Any:
    try:
        return kind.read(value)
    except Exception:
        slip = " Did you forget return?" if value is None else ""
        problem = f"It returned {brief(value)}, and the game needs {kind.words}.{slip}"
        raise ValueError(problem) from None
