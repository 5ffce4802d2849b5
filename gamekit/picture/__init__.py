"""Pictures: lists of shapes that go to a live canvas or to a PNG."""

from gamekit.picture import palette
from gamekit.picture.core import Bundle, Picture, banner, picture_of, side_by_side, with_axes
from gamekit.picture.shapes import (
    Circle,
    Grid,
    Line,
    Point,
    Polygon,
    Rect,
    Shape,
    Text,
    arc,
    arrow,
    cross,
    oval,
    place,
    ring,
)
from gamekit.picture.squares import Cell, Squares

__all__ = [
    "Bundle", "Cell", "Circle", "Grid", "Line", "Picture", "Point", "Polygon", "Rect", "Shape",
    "Squares", "Text", "arc", "arrow", "banner", "cross", "oval", "palette", "picture_of",
    "place", "ring", "side_by_side", "with_axes",
]  # fmt: skip
