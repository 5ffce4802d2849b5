"""Answers that are right in all but rare cases get no tick."""

import pytest

from gamekit import gomoku, maze, snake

WRAPS = """def has_five(points):
    ways = [(0, 1), (1, 0), (1, 1), (1, -1)]
    lines = ([(r + a * i, c + b * i) for i in range(5)] for r, c in points for a, b in ways)
    return any(all(%s in points for r, c in line) for line in lines)"""


def judged(exercise, code):
    exec(code, names := {"steps_left": maze.players.steps_left})
    return exercise.check(names[exercise.name]).status


@pytest.mark.parametrize(("weight", "status"), [(1, "passed"), (1.2, "failed"), (1.3, "failed")])
def test_an_estimate_that_is_too_high(weight, status):
    code = maze.exercises.a_star.solution().code.replace("+ steps_left", f"+ {weight} * steps_left")
    assert judged(maze.exercises.a_star, code) == status


@pytest.mark.parametrize("cell", ["(r, c % 15)", "(r % 15, c)", "divmod(15 * r + c, 15)"])
def test_a_line_that_wraps_round_the_edge(cell):
    assert judged(gomoku.exercises.has_five, WRAPS % "(r, c)") == "passed"
    assert judged(gomoku.exercises.has_five, WRAPS % cell) == "failed"


def test_a_crash_test_that_ignores_the_neck():
    code = snake.exercises.crashes.solution().code.replace("body[:-1]", "body[2:-1]")
    assert judged(snake.exercises.crashes, code) == "failed"
