"""Kinds of test case that many exercises need. They accept every right form of an answer."""

from collections.abc import Callable, Collection, Iterable
from numbers import Real
from typing import Any

from gamekit.game import Cell, as_cell
from gamekit.picture import Picture, Shape, Squares, cross, palette, picture_of, ring
from gamekit.teach.exercise import Case

Draw = Callable[[Any], Picture]


def close(got: Any, wanted: Any, tolerance: float = 0) -> bool:
    """Equal, give or take float error and `tolerance`. A list and a tuple count as the same."""
    if isinstance(wanted, list | tuple):
        return (
            got is not None
            and len(got) == len(wanted)
            and all(close(a, b, tolerance) for a, b in zip(got, wanted))
        )
    if isinstance(wanted, Real) and not isinstance(wanted, bool):
        return got is not None and bool(got == wanted or abs(got - wanted) <= tolerance + 1e-9)
    return bool(got == wanted)


def value_case(
    args: tuple[Any, ...],
    wanted: object,
    mistakes: Iterable[tuple[object, str]] = (),
    picture: Draw | None = None,
    tolerance: float = 0,
) -> Case:
    """A case with one right value. `mistakes` pairs likely wrong values with their causes."""

    def fault(got: Any) -> str | None:
        if close(got, wanted, tolerance):
            return None
        causes = (cause for value, cause in mistakes if close(got, value, tolerance))
        return next(causes, "That is not the right value here.")

    return Case(args, wanted, fault, picture, none_is_an_answer=wanted is None)


def cells_case(
    args: tuple[Any, ...],
    wanted: Collection[Cell],
    why_not: Callable[[Cell], str],
    picture: Draw | None = None,
) -> Case:
    """A case whose answer is some cells, in any order. `why_not` explains a wrong one."""

    def fault(got: Any) -> str | None:
        cells = [as_cell(cell) for cell in got]
        if extra := sorted(set(cells) - set(wanted)):
            return f"{extra[0]} {why_not(extra[0])}."
        if missing := sorted(set(wanted) - set(cells)):
            return f"{missing[0]} is missing."
        return "A cell is listed twice." if len(cells) > len(wanted) else None

    return Case(args, sorted(wanted), fault, picture)


def showing(state: object) -> Draw:
    """For a case whose picture is just its position, whatever came back."""
    return lambda got: picture_of(state)


def marks(cells: Squares, got: Any, wanted: Collection[Cell]) -> list[Shape]:
    """A ring on each cell that is wanted, and a cross on each wrong one that came back."""
    shapes: list[Shape] = [
        ring(cells.center(c), 0.36 * cells.size, palette.GREEN, 3) for c in wanted
    ]
    for cell in {as_cell(cell) for cell in got or []} - set(wanted):
        shapes += cross(cells.center(cell), 0.2 * cells.size, palette.RED)
    return shapes
