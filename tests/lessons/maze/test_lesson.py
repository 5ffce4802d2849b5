"""What the lesson says will happen does happen."""

from statistics import mean

import pytest

from gamekit import maze
from gamekit.maze import exercises, predictions
from gamekit.maze.contest import CONTEST
from tests.test_lessons import read

CELLS = {cell.id: cell.source for cell in read("01_maze.ipynb").cells}
LOOK_AHEAD = """
def look_ahead(m, cell):
    if cell in m.goals:
        return 0
    row, col = cell
    sides = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    return min(m.cost(side) + steps_left(side, m.goals) for side in sides)
"""


def after_running(*ids):
    names = {}
    for one in ("imports", *ids):
        exec(CELLS[f"01-{one}"], names)
    return names


def test_the_predictions_are_right():
    names = after_running("step-copy", "bug-line", "tiny-maze", "room-maze")
    assert predictions.copy.right == str(names["mark_one_cell"]([5, 2, 2], [1, 1, 4]))
    size = round(maze.draw.cells_of(maze.build().state).size)
    assert f"to pixel {size} " in predictions.line.question
    assert predictions.line.right == f"At {names['stepwise'](0, size, 25)[-1]}"
    assert predictions.optimizer.right == f"{maze.solve(names['tiny'], 'optimized').cost:g}"
    steps = maze.solve(names["room"], exercises.depth_first.answer).cost
    assert steps > 10 and predictions.room.right == "More than 10"
    assert f"has {steps:g}." in predictions.room.why
    astar, dijkstra = (maze.solve("labyrinth", name).expanded for name in ("astar", "dijkstra"))
    assert predictions.estimate.right == f"About {round(10 * astar / dijkstra)}"


def a_star_with(estimate):
    names = {}
    code = exercises.a_star.solution().code.replace("+ steps_left(cell, m.goals)", f"+ {estimate}")
    exec(code + LOOK_AHEAD, names)
    return names["a_star"]


def score(search):
    """Cheapest paths found, and cells expanded, in the ladder's mazes."""
    runs = [maze.solve(CONTEST.start(seed).maze, search) for seed in range(30)]
    return sum(r.cost == maze.solve(r.maze).cost for r in runs), mean(r.expanded for r in runs)


def test_the_steps_of_compete_gain_what_they_say():
    assert score("dfs")[0] == 2 and score(exercises.shortest.answer)[0] == 10
    assert score(exercises.cheapest.answer) == pytest.approx((30, 250), abs=0.5)
    assert score(exercises.a_star.answer) == pytest.approx((30, 147), abs=0.5)
    assert score(a_star_with("1.001 * steps_left(cell, m.goals)")) == pytest.approx(
        (30, 138), abs=0.5
    )
    found, expanded = score(a_star_with("2 * steps_left(cell, m.goals)"))
    assert found < 30 and expanded < 138
    sharp = a_star_with("1.001 * look_ahead(m, cell)")
    found, expanded = score(sharp)
    assert found == 30 and round(expanded) == 134 < score("astar")[1]
    assert exercises.a_star.check(sharp).status == "passed"


@pytest.mark.parametrize(
    "exercise, right, slip, advice",
    [
        (exercises.depth_first, "in m.goals", "== m.goals[0]", "only for the first goal"),
        (exercises.a_star, " or cost < best[cell]", "", "keeps the first way"),
    ],
)
def test_a_slip_in_following_the_text_is_named_on_a_small_maze(exercise, right, slip, advice):
    names = {}
    exec(exercise.solution().code.replace(right, slip), names)
    report = repr(exercise.check(names[exercise.answer.__name__]))
    assert advice in report
    assert "<Maze 1×5" in report or "<Maze 2×5" in report
