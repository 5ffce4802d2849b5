"""The snakes that the exercises are tried on, and two kinds of case that several share."""

import random
from collections.abc import Mapping
from functools import cache
from itertools import combinations
from typing import Any

from gamekit.game import Cell, step
from gamekit.games.snake import draw, tour
from gamekit.games.snake.formats import new, parse
from gamekit.games.snake.rules import Snake
from gamekit.lessons.snake.figures import with_ring
from gamekit.picture import Picture
from gamekit.teach.cases import Case, marks, sketch, value_case
from gamekit.validation import short_repr

SMALL = ".>H./...* *../.H./... v<./>H./..* v<<./>H^*/.... H<../..*. *..v/..H<"
AT_WALLS = "H<./>^./^.* *.H../..^../..^.. .H..*/.^.../.^... *.v../..v../..H.. ...*/>>>H/..../...."
COILED = "v<<./v.^./>H../...* H<*/>^. *H</v<^/>>^"
SHAPES = [(2, 4), (5, 2), (4, 6), (7, 4), (8, 8), (10, 10), (14, 18), (16, 20)]
FULL_SIZE = (56, 60)


def sketched(*fields: str) -> list[Snake]:
    """Small snakes from text, with a space between two fields and "/" between two rows."""
    return [sketch(parse, rows) for rows in " ".join(fields).split()]


@cache
def random_snakes() -> list[Snake]:
    """From one cell to all but one, on fields that are wide, tall and square."""
    rng, snakes = random.Random(0), []
    for rows, cols in SHAPES:
        for length in (1, 2, rows * cols // 3, rows * cols // 2, rows * cols - 1):
            snakes.append(random_snake((rows, cols), length, rng))
    return snakes + [random_snake(FULL_SIZE, length, rng) for length in (1, 500)]


def random_snake(shape: tuple[int, int], length: int, rng: random.Random) -> Snake:
    """Lay a snake along the tour, where any length fits, and then move it at random."""
    lap = list(tour.places(shape))
    start = rng.randrange(len(lap))
    state = new(*shape, (lap + lap)[start : start + length], seed=start)
    for _ in range(30):
        options = [state.after(move) for move in state.moves()]
        state = rng.choice([one for one in options if not one.over] or [state])
    return state


def pilots_snakes() -> list[Snake]:
    """Smallest first, with some that are boxed in and some that must choose a side."""
    return sketched(SMALL, AT_WALLS, COILED) + random_snakes()


def subsets(moves: list[str]) -> list[list[str]]:
    return [list(some) for count in (3, 2, 1, 0) for some in combinations(moves, count)]


def moves_case(args: Any, expected: list[str], why_not: Mapping[str, str], otherwise: str) -> Case:
    """A case whose answer is some moves, in any order. Its first argument is the snake."""

    def fault(got: Any) -> str | None:
        if isinstance(got, str):
            return "That is one string. Return a list of moves."
        moves = list(got)
        for move in moves:
            if move not in expected:
                return f"`{short_repr(move)}` {why_not.get(move, otherwise)}."
        for move in expected:
            if move not in moves:
                return f"`{move!r}` is missing."
        return "A move is listed twice." if len(moves) > len(expected) else None

    def picture(got: Any) -> Picture:
        state, head = args[0], args[0].body[0]
        theirs, right = [step(head, move) for move in got or []], [step(head, m) for m in expected]
        outside = [cell for cell in theirs if not state.holds(cell)]
        board = with_ring(state, outside[0]) if outside else draw.picture(state)
        return board.plus(marks(draw.cells_of(state), filter(state.holds, theirs), right))

    return Case(args, expected, fault, picture, args[0], same=lambda a, b: sorted(a) == sorted(b))


def ring_case(args: Any, expected: object, state: Snake, cell: Cell, message: str = "") -> Case:
    """A case with one right value, whose picture has a ring on `cell`."""
    return value_case(
        args, expected, message=message, picture=lambda _: with_ring(state, cell), board=state
    )
