"""A test case, and the kinds that many exercises need. They accept every right form of an answer.

A case says only what is wrong with an answer. Why it is wrong is for the known mistakes to say.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from numbers import Real
from typing import Any

from gamekit.game import Cell, S, as_cell
from gamekit.picture import Picture, Shape, Squares, cross, palette, ring

Draw = Callable[[Any], Picture]
FLOAT_ERROR = 1e-9


class Fault(BaseException):
    """A trial saw the function go about it the wrong way. `except Exception` lets this through."""


def close(got: Any, wanted: Any, tolerance: float = 0) -> bool:
    """Equal, give or take float error and `tolerance`. A list and a tuple count as the same."""
    if isinstance(wanted, list | tuple):
        return (
            got is not None
            and len(got) == len(wanted)
            and all(close(a, b, tolerance) for a, b in zip(got, wanted))
        )
    if isinstance(wanted, Real) and not isinstance(wanted, bool) and got is not None:
        return bool(got == wanted or abs(got - wanted) <= tolerance + FLOAT_ERROR)
    return bool(got == wanted)


@dataclass(frozen=True)
class Case:
    """One call of the student's function, and how to judge what it returns."""

    args: tuple[Any, ...]
    wanted: object  # a right answer, to show beside a wrong one
    fault: Callable[[Any], str | None]  # what is wrong with an answer; None if it is right
    picture: Draw | None = None  # the position, given an answer or None. By default, the `board`
    board: object = None  # the state that the arguments come from, or what draws their cards
    none_is_an_answer: bool = False
    trial: Callable[..., Any] | None = None  # `trial(function, *args)`, if one call is not enough
    same: Callable[[Any, Any], bool] = close  # do two answers, right or wrong, come to the same?
    telling: bool = False  # is it the one to step through, when every case passes?


def value_case(
    args: tuple[Any, ...],
    wanted: object,
    mistakes: Iterable[tuple[object, str]] = (),
    picture: Draw | None = None,
    tolerance: float = 0,
    board: object = None,
) -> Case:
    """A case with one right value. `mistakes` pairs wrong values with what to say of each."""
    known = list(mistakes)

    def fault(got: Any) -> str | None:
        if close(got, wanted, tolerance):
            return None
        causes = (cause for value, cause in known if close(got, value, tolerance))
        return next(causes, "That is not the right value here.")

    return Case(args, wanted, fault, picture, board, none_is_an_answer=wanted is None)


def cells_case(
    args: tuple[Any, ...],
    wanted: Collection[Cell],
    why_not: Callable[[Cell], str],
    picture: Draw | None = None,
    board: object = None,
) -> Case:
    """A case whose answer is some cells, in any order. `why_not` describes a wrong one."""

    def fault(got: Any) -> str | None:
        cells = [as_cell(cell) for cell in got]
        if extra := sorted(set(cells) - set(wanted)):
            return f"{extra[0]} {why_not(extra[0])}."
        if missing := sorted(set(wanted) - set(cells)):
            return f"{missing[0]} is missing."
        return "A cell is listed twice." if len(cells) > len(wanted) else None

    return Case(args, sorted(wanted), fault, picture, board, same=same_cells)


def same_cells(a: Iterable[Cell], b: Iterable[Cell]) -> bool:
    return sorted(map(as_cell, a)) == sorted(map(as_cell, b))


def sketch(parse: Callable[[str], S], rows: str) -> S:
    """A small position written on one line, with "/" between its rows."""
    return parse(rows.replace("/", "\n"))


def by_size(cases: Iterable[Case]) -> list[Case]:
    """Smallest first, so that the failure which is shown is the easiest to understand."""
    return sorted(cases, key=lambda case: sum(len(str(arg)) for arg in case.args))


def marks(cells: Squares, got: Any, wanted: Collection[Cell]) -> list[Shape]:
    """A ring on each cell that is wanted, and a cross on each wrong one that came back."""
    shapes: list[Shape] = [
        ring(cells.center(c), 0.36 * cells.size, palette.GREEN, 3) for c in wanted
    ]
    for cell in {as_cell(cell) for cell in got or []} - set(wanted):
        shapes += cross(cells.center(cell), 0.2 * cells.size, palette.RED)
    return shapes
