"""The gomoku lesson's exercises, with their hints."""

from functools import partial

from gamekit.gomoku.exercises import answers, checks
from gamekit.teach import Exercise

corner = Exercise(
    "Centre a stone",
    answers.corner,
    checks.corner_cases,
    [
        "The stone is `ratio * size` wide. The rest of the square is shared by two sides.",
        "x is `col * size` plus half of `size - ratio * size`. Likewise y, from the row.",
    ],
)
count_line = Exercise(
    "Count along an axis",
    answers.count_line,
    checks.count_cases,
    [
        "Start from 1. Walk one way while the next cell is in `points`; then walk the other way.",
        "The next cell is `(row + axis[0], col + axis[1])`. For the other way, subtract.",
    ],
)
has_five = Exercise(
    "The win check",
    answers.has_five,
    partial(checks.five_cases, answers.has_five),
    [
        "One five is enough to say `True`. To say `False` you must have tried every stone.",
        "Put `return False` after both loops, and test with `>= 5`.",
    ],
)
threats = Exercise(
    "Find the threats",
    answers.threats,
    partial(
        checks.finder_cases,
        answers.threats,
        ["XXX", "XXXX", "OXXXX", "XX.XX", "XXX.XX", "XXOXX"],
        "makes no five",
    ),
    [
        "Try each free cell in turn, along each of the four axes.",
        "Your `count_line(points, cell, axis)` already counts `cell` as if it held a stone.",
    ],
)
worth = Exercise(
    "An evaluation",
    answers.worth,
    checks.worth_cases,
    [
        "The windows are `line[start : start + 5]`, for `start` in `range(len(line) - 4)`.",
        'If "O" is not in a window, add `[0, 1, 10, 100, 1000, 10000][window.count("X")]`.',
    ],
)
best_value = Exercise(
    "Minimax",
    answers.best_value,
    checks.tree_cases,
    [
        "A number is its own value. For a list, get each item's value with the turn swapped.",
        "Test with `isinstance(tree, list)`. Return the `max` on my turn, and else the `min`.",
    ],
)
exactly_five = Exercise(
    "The exact rule",
    answers.exactly_five,
    partial(checks.five_cases, answers.exactly_five),
    [
        "Counting both ways, with no limit, gives a line's whole length from any stone.",
        "So it is your `has_five`, with `count_line(...) == 5`.",
    ],
    stretch=True,
)
forks = Exercise(
    "Find the forks",
    answers.forks,
    partial(
        checks.finder_cases,
        answers.forks,
        ["XX", ".XXX", "OXXX", ".XX.X", "X.X.X.X"],
        "leaves fewer than two threats",
    ),
    [
        "Pretend to play each free cell, and count the threats that there would then be.",
        "Call your `threats` with `points + [cell]`, and with the free cells other than `cell`.",
    ],
    stretch=True,
)

ALL = [corner, count_line, has_five, threats, worth, best_value, exactly_five, forks]

__all__ = ["ALL", *(exercise.answer.__name__ for exercise in ALL)]
