"""A test case, and the kinds that many exercises need. They accept every right form of an answer.

A case says only what is wrong with an answer. Why it is wrong is for the known mistakes to say.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from gamekit.game import Cell, S, as_cell
from gamekit.picture import Circle, Picture, Shape, Squares, Text, cross, palette, ring
from gamekit.teach.differences import close as close
from gamekit.teach.differences import difference

Draw = Callable[[Any], Picture]


class Fault(BaseException):
    """Raised by a `Case.trial` when the student's method is wrong. `except Exception` misses it."""


@dataclass(frozen=True)
class Case:
    """One call of the student's function, and how to judge what it returns."""

    args: tuple[Any, ...]
    expected: object  # a right answer, to show beside a wrong one
    fault: Callable[[Any], str | None]  # what is wrong with an answer; None if it is right
    picture: Draw | None = None  # the position, given an answer or None. By default, the `board`
    board: object = None  # the state that the arguments come from, or an object to draw them
    none_is_an_answer: bool = False
    trial: Callable[..., Any] | None = None  # `trial(function, *args)`, if one call is not enough
    same: Callable[[Any, Any], bool] = close  # do two answers, right or wrong, come to the same?
    telling: bool = False  # is it the one to step through, when every case passes?
    shows_values: bool = True  # False if the trial gives a measurement, and not what was returned


def value_case(
    args: tuple[Any, ...],
    wanted: object,
    mistakes: Iterable[tuple[object, str]] = (),
    picture: Draw | None = None,
    tolerance: float = 0,
    board: object = None,
    message: str = "",
    labels: Sequence[str] = (),
) -> Case:
    """A case with one right value. `mistakes` pairs wrong values with what to say of each.

    Any other wrong value gets the `message`, or by default a sentence on how it differs.
    For that, `labels` may name the items of a tuple, as in ("x", "y").
    """
    known = list(mistakes)

    def fault(got: Any) -> str | None:
        if close(got, wanted, tolerance):
            return None
        causes = (cause for value, cause in known if close(got, value, tolerance))
        return next(causes, None) or message or difference(got, wanted, labels)

    return Case(args, wanted, fault, picture, board, none_is_an_answer=wanted is None)


def cells_case(
    args: tuple[Any, ...],
    expected: Collection[Cell],
    why_not: Callable[[Cell], str],
    picture: Draw | None = None,
    board: object = None,
) -> Case:
    """A case whose answer is some cells, in any order. `why_not` describes a wrong one."""

    def fault(got: Any) -> str | None:
        cells = [as_cell(cell) for cell in got]
        if extra := sorted(set(cells) - set(expected)):
            return f"{extra[0]} {why_not(extra[0])}."
        if missing := sorted(set(expected) - set(cells)):
            return f"{missing[0]} is missing."
        return "A cell is listed twice." if len(cells) > len(expected) else None

    return Case(args, sorted(expected), fault, picture, board, same=same_cells)


def same_cells(a: Iterable[Cell], b: Iterable[Cell]) -> bool:
    return sorted(map(as_cell, a)) == sorted(map(as_cell, b))


def sketch(parse: Callable[[str], S], rows: str) -> S:
    """A small position written on one line, with "/" between its rows."""
    return parse(rows.replace("/", "\n"))


def by_size(cases: Iterable[Case]) -> list[Case]:
    """Smallest first, so that the failure which is shown is the easiest to understand."""
    return sorted(cases, key=lambda case: sum(len(str(arg)) for arg in case.args))


def marks(cells: Squares, got: Any, expected: Collection[Cell]) -> list[Shape]:
    """A green dot on each right cell, a ring and a ? on each missing one, a cross on each extra."""
    given, size = {as_cell(cell) for cell in got or []}, cells.size
    shapes: list[Shape] = []
    for cell in sorted(given | set(expected)):
        at = cells.center(cell)
        if cell not in expected:
            shapes += cross(at, 0.2 * size, palette.RED)
        elif cell in given:
            shapes.append(Circle(*at, 0.14 * size, palette.GREEN))
        else:
            shapes += [ring(at, 0.36 * size, palette.RED, 3), Text(*at, "?", palette.RED, size / 2)]
    return shapes
