import re

from gamekit.gomoku import AXES, exercises
from gamekit.gomoku.exercises import answers
from gamekit.gomoku.rules import run_through
from tests.exercise_checks import checks


def longest(points, cell, axes=None):
    return max(answers.count_line(points, cell, axis) for axis in axes or AXES.values())


def one_way(points, cell, axis):
    return len([c for c in run_through(points, cell, axis) if (c[1], c[0]) >= (cell[1], cell[0])])


def negamax(tree, my_turn):
    sign = 1 if my_turn else -1
    return (
        tree if isinstance(tree, int) else sign * max(sign * negamax(t, not my_turn) for t in tree)
    )


def forking(points, free, least=2):
    return {
        c for c in free if len(answers.threats([*points, c], [f for f in free if f != c])) >= least
    }


def windows(line):
    return re.findall("(?=([X.]{5}))", line)


test_other_right_answers_pass, test_wrong_answers_fail_with_the_likely_cause = checks(
    exercises,
    right=[
        (
            "corner",
            lambda cell, size, ratio: [(n + 0.5) * size - ratio * size / 2 for n in cell[::-1]],
        ),
        ("count_line", lambda points, cell, axis: len(run_through(points, cell, axis))),
        ("has_five", lambda points: any(longest(points, cell) >= 5 for cell in points)),
        ("threats", lambda points, free: {c for c in free if answers.has_five([*points, c])}),
        ("worth", lambda line: sum(10 ** w.count("X") // 10 for w in windows(line))),
        ("best_value", negamax),
        (
            "exactly_five",
            lambda p: 5 in [answers.count_line(p, c, a) for c in p for a in AXES.values()],
        ),
        ("forks", forking),
        (
            "forks",
            lambda p, free: [
                c for c in free if sum(answers.has_five([*p, c, d]) for d in free if d != c) > 1
            ],
        ),
    ],
    wrong=[
        (
            "forks",
            lambda points, free: [
                c
                for c in free
                if len(exercises.threats.answer([*points, c], [f for f in free if f != c])) == 2
            ],
            "is missing",
        ),
        ("corner", lambda cell, size, ratio: answers.corner(cell[::-1], size, ratio), "swapped"),
        ("corner", lambda cell, size, ratio: answers.corner(cell, size, 0), "centre"),
        ("count_line", one_way, "other way"),
        (
            "count_line",
            lambda points, cell, axis: answers.count_line(points, cell, axis) + 1,
            "twice",
        ),
        (
            "has_five",
            lambda points: any(longest(points, c) >= 5 for c in points[:1]),
            "Try them all",
        ),
        ("has_five", lambda points: any(longest(points, c) == 5 for c in points), "six"),
        (
            "has_five",
            lambda p: any(longest(p, c, [(0, 1), (1, 0), (1, 1)]) >= 5 for c in p),
            "rising",
        ),
        ("threats", lambda points, free: [c for c in free if longest(points, c) == 5], "missing"),
        ("threats", lambda points, free: [c for c in free if longest(points, c) >= 4], "no five"),
        (
            "threats",
            lambda p, free: [c for c in free for a in AXES.values() if longest(p, c, [a]) >= 5],
            "twice",
        ),
        ("worth", lambda line: answers.worth(line[:-1]), "last window"),
        ("worth", lambda line: answers.worth(line.replace("O", ".")), "an O"),
        ("worth", lambda line: sum(10 ** (w.count("X") - 1) for w in windows(line)), "no X"),
        ("best_value", lambda tree, my_turn: negamax(tree, True), "swap"),
        ("best_value", lambda tree, my_turn: negamax(tree, not my_turn), "swap"),
        ("exactly_five", lambda points: answers.has_five(points), "six"),
        ("exactly_five", lambda p: max((longest(p, c) for c in p), default=0) == 5, "as well"),
        ("forks", lambda points, free: forking(points, free, 1), "fewer than two"),
        ("forks", lambda points, free: answers.threats(points, free), "missing"),
    ],
)
