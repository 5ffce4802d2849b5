import re

import pytest

from gamekit.gomoku import AXES, exercises, run_through
from gamekit.gomoku.exercises.evaluation import worth
from gamekit.gomoku.exercises.stones import corner, count_line
from gamekit.gomoku.exercises.tactics import forks, threats
from gamekit.gomoku.exercises.winning import has_five
from gamekit.picture import Text


def longest(points, cell, axes=None):
    return max(count_line(points, cell, axis) for axis in axes or AXES.values())


def one_way(points, cell, axis):
    return len([c for c in run_through(points, cell, axis) if (c[1], c[0]) >= (cell[1], cell[0])])


def negamax(tree, my_turn):
    if isinstance(tree, int):
        return tree
    sign = 1 if my_turn else -1
    return sign * max(sign * negamax(branch, not my_turn) for branch in tree)


def two_branches(tree, mine):
    if not isinstance(tree, list):
        return tree
    return (max if mine else min)(two_branches(branch, not mine) for branch in tree[:2])


def starts_from_999(tree, mine):
    if not isinstance(tree, list):
        return tree
    values = [starts_from_999(branch, not mine) for branch in tree]
    return max(-999, *values) if mine else min(999, *values)


def forking(points, free, enough=range(2, 99)):
    return {c for c in free if len(threats([*points, c], [f for f in free if f != c])) in enough}


def tries_every_pair(points, free):
    return [c for c in free if sum(has_five([*points, c, d]) for d in free if d != c) > 1]


def windows(line):
    return re.findall("(?=([X.]{5}))", line)


def looks_past_the_window(line):
    return sum(worth(line[i : i + 5]) for i in range(len(line)) if "O" not in line[i:])


def wraps_round(points):
    return has_five(points + [(row, col - 15) for row, col in points])


def within(low, high, cells):
    return [cell for cell in cells if low <= min(cell) and max(cell) <= high]


RIGHT = [
    ("corner", lambda cell, size, ratio: [(n + 0.5) * size - ratio * size / 2 for n in cell[::-1]]),
    ("corner", lambda cell, size, ratio: [int(n) for n in corner(cell, size, ratio)]),
    ("count_line", lambda points, cell, axis: len(run_through(points, cell, axis))),
    ("has_five", lambda points: any(longest(points, cell) >= 5 for cell in points)),
    ("threats", lambda points, free: {c for c in free if has_five([*points, c])}),
    ("threats", lambda points, free: (list(c) for c in reversed(threats(points, free)))),
    ("worth", lambda line: sum(10 ** w.count("X") // 10 for w in windows(line))),
    ("best_value", negamax),
    ("exactly_five", lambda p: 5 in [count_line(p, c, a) for c in p for a in AXES.values()]),
    ("forks", forking),
    ("forks", tries_every_pair),
]
WRONG = [  # with the known mistake that each one makes, if any
    ("corner", lambda cell, size, ratio: corner(cell, size, ratio)[::-1], "swaps_x_and_y"),
    ("corner", lambda cell, size, ratio: corner(cell, 40, ratio), None),
    ("count_line", one_way, "counts_one_way"),
    ("count_line", lambda p, cell, axis: count_line(within(1, 14, p), cell, axis), None),
    ("count_line", lambda p, cell, axis: count_line(within(0, 13, p), cell, axis), None),
    ("count_line", lambda p, cell, axis: 1, None),
    ("has_five", lambda p: bool(p) and longest(p, p[0]) >= 5, "tries_only_the_first_stone"),
    ("has_five", lambda p: bool(p) and longest(p, p[-1]) >= 5, None),
    ("has_five", lambda p: any(longest(p, c, [(0, 1), (1, 0)]) >= 5 for c in p), None),
    ("has_five", lambda p: has_five(within(0, 13, p)), None),
    ("has_five", wraps_round, None),
    ("threats", lambda p, free: [c for c in free if longest(p, c) > 3], "takes_four_for_five"),
    ("threats", lambda p, free: threats(p, within(0, 13, free)), None),
    ("threats", lambda p, free: threats(p, free)[:2], None),
    (
        "worth",
        lambda line: sum(10 ** (w.count("X") - 1) for w in windows(line)),
        "values_empty_windows",
    ),
    ("worth", looks_past_the_window, None),
    ("worth", lambda line: worth(line[:14]), None),
    ("best_value", lambda tree, mine: negamax(tree, not mine), "swaps_max_and_min"),
    ("best_value", lambda tree, mine: negamax(tree, True), None),
    ("best_value", two_branches, None),
    ("best_value", starts_from_999, None),
    ("exactly_five", has_five, "six_wins"),
    ("exactly_five", lambda p: any(longest(p, c) == 5 for c in p[:1]), None),
    ("forks", lambda p, free: forking(p, free, [2]), "wants_exactly_two_threats"),
    ("forks", lambda p, free: forks(p, within(0, 8, free)), None),
    ("forks", threats, None),
]


@pytest.mark.parametrize(("name", "function"), RIGHT)
def test_other_right_answers_pass(name, function):
    result = getattr(exercises, name).check(function)
    assert result.status == "passed", result.message


@pytest.mark.parametrize(("name", "function", "mistake"), WRONG)
def test_wrong_answers_fail_and_are_blamed_only_for_what_they_do(name, function, mistake):
    result = getattr(exercises, name).check(function)
    assert (result.status, result.mistake) == ("failed", mistake)


def test_the_picture_names_a_cell_as_the_feedback_does():
    result = exercises.threats.check(lambda points, free: [(3, 6)])
    assert result.message == "(3, 6) makes no five."
    labels = [shape for shape in result.picture.backdrop if isinstance(shape, Text)]
    left, bottom = min(label.x for label in labels), max(label.y for label in labels)
    rows = sorted((label.y, label.text) for label in labels if label.x == left)
    cols = sorted((label.x, label.text) for label in labels if label.y == bottom)
    assert [text for _, text in rows] == [text for _, text in cols] == list("0123456")
