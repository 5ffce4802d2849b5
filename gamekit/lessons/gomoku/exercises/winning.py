"""Exercises that say whether a side has won, under each of the two rules."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from gamekit.game import Cell
from gamekit.games.gomoku.runs import AXES
from gamekit.lessons.gomoku.exercises import diagrams
from gamekit.lessons.gomoku.exercises.diagrams import CORNERS, FULL, MIDDLE, SMALL, Diagram
from gamekit.lessons.gomoku.exercises.stones import count_line
from gamekit.picture import Picture
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, value_case

# --- The win check ---


def has_five(points: list[Cell]) -> bool:
    """Are five or more of `points` in an unbroken line?"""
    for cell in points:
        for axis in AXES.values():
            if count_line(points, cell, axis) >= 5:
                return True
    return False


def lengths(points: list[Cell], cell: Cell) -> list[int]:
    return [count_line(points, cell, axis) for axis in AXES.values()]


def long_lines_ringed(board: Diagram, got: Any) -> Picture:
    in_fives = [cell for cell in board.black if max(lengths(list(board.black), cell)) >= 5]
    return diagrams.ringed(board, in_fives, got)


def five_cases(answer: Callable[[list[Cell]], bool]) -> Iterator[Case]:
    for board in [
        Diagram(SMALL),
        *diagrams.lines("XXXX XXXXX XX.XXX XXXXXX X.XXXXX XXXXX.X XXXXXXX", SMALL, MIDDLE),
        diagrams.from_rows("XXXXXX//XXXXX"),
        diagrams.from_rows("XXXXXX/X/X/X/X"),
        diagrams.from_rows("X/X/XXXXX/X/X/X"),
        *diagrams.lines("XXXX XXXXX XXXXXX XX..........XXX XXXXXX.XXXXX", FULL, CORNERS),
        *diagrams.crowds(40, FULL),
    ]:
        expected, picture = answer(list(board.black)), partial(long_lines_ringed, board)
        for points in (board.black, board.black[::-1]):  # the order of play must not matter
            yield value_case((list(points),), expected, picture=picture, board=board)


def tries_only_the_first_stone(points: list[Cell]) -> bool:
    """You find only lines through the first stone. Say `False` only when all have been tried."""
    return any(max(lengths(points, cell)) >= 5 for cell in points[:1])


def tries_only_the_first_stone_and_axis(points: list[Cell]) -> bool:
    """You find only a line across, through the first stone. Is `return False` inside a loop?"""
    return any(count_line(points, cell, AXES["across"]) >= 5 for cell in points[:1])


def six_does_not_win(points: list[Cell]) -> bool:
    """You miss lines of six or more. Under the freestyle rule they win too."""
    return exactly_five(points)


def needs_six(points: list[Cell]) -> bool:
    """You find only lines of six or more. Did you write `> 5`? Five is enough."""
    return any(max(lengths(points, cell)) > 5 for cell in points)


HAS_FIVE = Exercise(
    "The win check",
    has_five,
    partial(five_cases, has_five),
    [
        "One five is enough to say `True`. What must you have tried before you can say `False`?",
        "For each stone, count its line along each axis. Answer at once if a line is long enough. "
        "Give the other answer only when both loops have ended.",
    ],
    blanks=["count_line(points, cell, axis) >= 5", "return True", "return False"],
    mistakes=[
        tries_only_the_first_stone,
        tries_only_the_first_stone_and_axis,
        six_does_not_win,
        needs_six,
    ],
)

# --- The exact rule ---


def exactly_five(points: list[Cell]) -> bool:
    """Is there a line of five that is not part of a longer one?"""
    for cell in points:
        for axis in AXES.values():
            if count_line(points, cell, axis) == 5:
                return True
    return False


def six_wins(points: list[Cell]) -> bool:
    """You let a line of six or more win. Under the exact rule it does not."""
    return has_five(points)


def judges_only_the_longest_line(points: list[Cell]) -> bool:
    """You miss a five when there is a longer line as well. That five still wins."""
    return max((max(lengths(points, cell)) for cell in points), default=0) == 5


EXACTLY_FIVE = Exercise(
    "The exact rule",
    exactly_five,
    partial(five_cases, exactly_five),
    [
        "Counting both ways, with no limit, gives a line's whole length from any stone.",
        "So it is your `has_five`, with `count_line(...) == 5`.",
    ],
    stretch=True,
    mistakes=[six_wins, judges_only_the_longest_line],
)
