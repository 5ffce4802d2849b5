"""The six shapes that every picture is made of, and a few figures built from them.

Lengths are in pixels, with y pointing down. A colour is a name such as "red", or "#rrggbb", or
"#rrggbbaa". A shape checks itself as it is made, so that an error points to the line that made it.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, assert_never

import numpy as np
from numpy.typing import NDArray

from gamekit.picture.palette import rgba
from gamekit.validation import (
    Mistake,
    Validator,
    checked,
    checked_on_failure,
    one_of,
    short_repr,
    validator_for,
)

STEPS = 32  # straight pieces in an arc
ALIGN = one_of("left", "center", "right")
NUMBER = validator_for(float)


def as_point(value: Any) -> tuple[float, float]:
    x, y = value
    return NUMBER.read(x), NUMBER.read(y)


Point = Annotated[tuple[float, float], Validator("a point (x, y)", as_point)]


def check(shape: Any, *numbers: Any, size: Any = 0) -> None:
    """The `numbers` and the `size` must be numbers, the size not below 0, and the colour one."""
    try:
        is_right = math.isfinite(sum(numbers) + size) and size >= 0
    except (TypeError, OverflowError):
        is_right = False
    if not is_right:
        raise wrong_shape(shape, "Its positions and sizes are numbers, with no size below 0.")
    rgba(shape.color)


def check_points(shape: "Polygon | Line", width: Any = 0) -> None:
    try:
        if not isinstance(shape.points, list | tuple):  # such as zip(xs, ys), which is read once
            object.__setattr__(shape, "points", [(x, y) for x, y in shape.points])
        numbers = [x + y for x, y in shape.points]
    except (TypeError, ValueError):
        raise wrong_shape(shape, "Its points are a list such as [(0, 0), (40, 20)].") from None
    check(shape, *numbers, size=width)


def wrong_shape(shape: Any, rule: str) -> Mistake:
    values = ", ".join(f"{name}={short_repr(value)}" for name, value in vars(shape).items())
    return Mistake(f"Cannot draw {type(shape).__name__}({values}). {rule}")


@dataclass(frozen=True)
class Rect:
    x: float
    y: float
    width: float
    height: float
    color: str
    corner: float = 0  # the radius of its corners

    def __post_init__(self) -> None:
        check(self, self.x, self.y, self.width, self.height, size=self.corner)


@dataclass(frozen=True)
class Circle:
    x: float
    y: float
    radius: float
    color: str

    def __post_init__(self) -> None:
        check(self, self.x, self.y, size=self.radius)


@dataclass(frozen=True)
class Polygon:
    points: Sequence[Point]
    color: str

    def __post_init__(self) -> None:
        check_points(self)


@dataclass(frozen=True)
class Line:
    """A line through any number of points, with round ends and corners."""

    points: Sequence[Point]
    color: str
    width: float

    def __post_init__(self) -> None:
        check_points(self, self.width)


@dataclass(frozen=True)
class Text:
    """One line of text, with its middle at height `y`."""

    x: float
    y: float
    text: str
    color: str
    size: float
    align: Literal["left", "center", "right"] = "center"

    def __post_init__(self) -> None:
        check(self, self.x, self.y, size=self.size)
        ALIGN.check("align", self.align)
        object.__setattr__(self, "text", str(self.text))  # a score may be given as a number


@dataclass(frozen=True, eq=False)
class Grid:
    """A whole board of squares as one shape: `colors[row, col]` is (red, green, blue, alpha)."""

    x: float
    y: float
    size: float
    colors: NDArray[np.uint8]

    def __eq__(self, other: object) -> bool:
        # Arrays do not compare to one bool, so only the very same array counts as equal.
        same_colors = isinstance(other, Grid) and self.colors is other.colors
        return same_colors and vars(self) == vars(other)


Shape = Rect | Circle | Polygon | Line | Text | Grid


@checked_on_failure
def place(shapes: Iterable[Shape], at: Point, scale: float = 1) -> list[Shape]:
    """`shapes` drawn around (0, 0), enlarged by `scale` and moved to `at`."""
    left, top = at

    def to(x: float, y: float) -> Point:
        return left + x * scale, top + y * scale

    def placed(shape: Shape) -> Shape:
        match shape:
            case Rect(x, y, width, height, color, corner):
                return Rect(*to(x, y), width * scale, height * scale, color, corner * scale)
            case Circle(x, y, radius, color):
                return Circle(*to(x, y), radius * scale, color)
            case Polygon(points, color):
                return Polygon([to(*point) for point in points], color)
            case Line(points, color, width):
                return Line([to(*point) for point in points], color, width * scale)
            case Text(x, y, text, color, size, align):
                return Text(*to(x, y), text, color, size * scale, align)
            case Grid(x, y, size, colors):
                return Grid(*to(x, y), size * scale, colors)
        assert_never(shape)

    return [placed(shape) for shape in shapes]


@checked
def arc(
    x: float, y: float, rx: float, ry: float, start: float = 0, end: float = 360
) -> list[Point]:
    """Points along an ellipse, clockwise from `start` to `end` degrees; 0 is to the right."""
    angles = [math.radians(start + (end - start) * i / STEPS) for i in range(STEPS + 1)]
    return [(x + rx * math.cos(angle), y + ry * math.sin(angle)) for angle in angles]


@checked
def oval(x: float, y: float, rx: float, ry: float, color: str) -> Polygon:
    return Polygon(arc(x, y, rx, ry), color)


@checked
def ring(at: Point, radius: float, color: str, width: float) -> Line:
    return Line(arc(*at, radius, radius), color, width)


@checked
def cross(at: Point, radius: float, color: str) -> list[Shape]:
    strokes = [Line([(-1, -1), (1, 1)], color, 0.5), Line([(-1, 1), (1, -1)], color, 0.5)]
    return place(strokes, at, radius)


@checked
def arrow(points: Sequence[Point], color: str, width: float) -> list[Shape]:
    """A line with an arrowhead on its last point."""
    if len(points) < 2:
        return []
    (x0, y0), (x, y) = points[-2:]
    heading = math.atan2(y - y0, x - x0)
    reach, barb = 1.9 * width, 2.2  # the head's radius, and radians from its tip to a barb
    angles = heading, heading + barb, heading - barb
    head = [(x + reach * math.cos(angle), y + reach * math.sin(angle)) for angle in angles]
    return [Line(points, color, width), Polygon(head, color)]
