"""A check of a drawing accepts any look, and finds what is missing or misplaced."""

import pytest

from gamekit.picture import Circle, Picture, Rect, Text
from gamekit.teach import Exercise
from gamekit.teach.drawings import Thing, drawing_cases


def drawing(size=30, margin=0, x_color="red", place=lambda r, c: (c, r), extra=None, most=9):
    def draw(state):
        shapes = [Rect(margin, margin, 4 * size, 3 * size - 2, "gray")]
        for mark, color in [("x", x_color), ("o", "blue")]:
            for cell in state[mark][:most]:
                x, y = (margin + (n + 0.5) * size for n in place(*cell))
                shapes.append(Circle(x, y, 0.4 * size, color))
        shapes += extra(state) if extra else []
        return Picture(4 * size + 2 * margin, 3 * size + 2 * margin, shapes)

    return draw


def letters(state):
    marks = [Text(c * 30 + 15, r * 30 + 15, m, "black", 20) for m in "xo" for r, c in state[m]]
    return Picture(120, 90, [Rect(0, 0, 120, 88, "white"), *marks])


def thing(mark, cell):
    return Thing(f"an {mark}", cell, {"x": [], "o": []} | {mark: [cell]})


XS = [thing("x", cell) for cell in [(0, 0), (0, 3), (2, 0), (1, 2), (2, 3)]]
OS = [thing("o", cell) for cell in [(1, 2), (0, 1)]]
CROWD = {"x": [(0, 0), (2, 3)], "o": [(0, 1)]}, [XS[0], XS[4], OS[1]]
DRAW = Exercise(
    "Draw", drawing(), lambda: drawing_cases(drawing(), {"x": [], "o": []}, XS + OS, [CROWD]), []
)


@pytest.mark.parametrize(
    "right",
    [
        drawing(),
        drawing(size=71, margin=33, x_color="#000"),
        drawing(margin=30, extra=lambda s: [Text(50, 10, str(s), "black", 12)]),
        drawing(margin=30, extra=lambda s: [Circle(9, 9, 8, "red" if s["x"] else "green")]),
        letters,
    ],
)
def test_any_colours_sizes_margins_and_extras_pass(right):
    result = DRAW.check(right)
    assert result.status == "passed", result


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        (lambda state: Picture(50, 50, []), "all one colour"),
        (lambda state: [], "must return Picture"),
        (drawing(x_color="gray"), "does not show an x at (0, 0)"),
        (drawing(x_color="blue"), "an o at (1, 2) looks the same as an x at (1, 2)"),
        (drawing(margin=30, place=lambda r, c: (r, c)), "(0, 3) belongs straight to the right"),
        (drawing(place=lambda r, c: (c, 2 - r)), "(2, 0) belongs straight below"),
        (drawing(place=lambda r, c: (c - 0.5, r - 0.5)), "cuts off part of an x at (0, 0)"),
        (drawing(place=lambda r, c: (c + r % 2 / 2, r)), "an x at (1, 2) should be near x = 7"),
        (drawing(most=1), "With several things on the board"),
    ],
)
def test_a_wrong_drawing_is_told_what_it_shows(wrong, words):
    result = DRAW.check(wrong)
    assert (result.status, words in repr(result)) == ("failed", True), result


def test_a_failure_shows_theirs_beside_ours():
    assert DRAW.check(drawing(most=1)).picture.caption == "yours; one right picture"
