"""The exercise on drawing: two directions choose a segment's piece."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

from gamekit.game import Cell, step
from gamekit.games.snake import draw
from gamekit.games.snake.rules import OPPOSITE, new
from gamekit.lessons.snake.exercises.keyboard import WAYS
from gamekit.lessons.snake.figures import PIXELS, Box, close_up
from gamekit.picture import Picture
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, close, marks

SIDES = {"up": "top", "down": "bottom", "left": "left side", "right": "right side"}


def piece(entered: str, leaves: str) -> Box:
    """The rectangle to draw for one segment: (x, y, width, height)."""
    gap = {"left": 1, "right": 1, "up": 1, "down": 1}
    gap[OPPOSITE[entered]] = 0
    gap[leaves] = 0
    width = 10 - gap["left"] - gap["right"]
    height = 10 - gap["up"] - gap["down"]
    return (gap["left"], gap["up"], width, height)


def piece_cases() -> Iterator[Case]:
    for entered, leaves in product(WAYS, WAYS):
        if leaves != OPPOSITE[entered]:
            ways, body = (entered, leaves), [step((1, 1), leaves), (1, 1)]
            board = new(3, 3, [*body, step((1, 1), OPPOSITE[entered])], food=(0, 0), seed=0)
            expected = piece(*ways)
            yield Case(ways, expected, partial(box_fault, *ways), partial(marked, *ways), board)


def box_fault(entered: str, leaves: str, got: Any) -> str | None:
    expected = piece(entered, leaves)
    if len(got) != len(expected):
        return "Return four numbers: `(x, y, width, height)`."
    for name, theirs, right in zip(["x", "y", "width", "height"], got, expected):
        if not close(theirs, right):
            return (
                f"This piece touches the {SIDES[OPPOSITE[entered]]}, where the snake comes in, and "
                f"the {SIDES[leaves]}. So `{name}` should be {right}, and yours is {theirs:g}."
            )
    return None


def marked(entered: str, leaves: str, got: Any) -> Picture:
    """The student's rectangle, with a mark on each pixel that is missing or extra."""

    def pixels(x: float, y: float, width: float, height: float) -> set[Cell]:
        every = product(range(10), range(10))
        return {(row, col) for row, col in every if y <= row < y + height and x <= col < x + width}

    box = got or (0, 0, 0, 0)
    theirs, expected = pixels(*box), pixels(*piece(entered, leaves))
    wrong = marks(PIXELS, theirs - expected, expected - theirs) if got else []
    return close_up(lambda *ways: box, entered, leaves).plus(wrong)


PIECE = Exercise(
    "A segment's piece",
    piece,
    piece_cases,
    [
        "Think of the cell's four sides. Which two does the snake touch? The others have a gap.",
        "Give each side a gap of 1. Remove the gap where the snake comes in, which is opposite to "
        "the way that it is going, and where it goes out. The four gaps give the four numbers.",
    ],
    blanks=[
        "OPPOSITE[entered]",
        '10 - gap["up"] - gap["down"]',
        'gap["left"], gap["up"], width, height',
    ],
    ready_made=[draw.piece],
)
