"""What the lesson says will happen does happen."""

import copy
import dataclasses
import json

import pytest

from gamekit import maze, search
from gamekit.lessons.maze.contest import CONTEST
from gamekit.lessons.maze.metering import Meter
from gamekit.maze import exercises, predictions
from gamekit.picture import Text
from gamekit.teach.scoring import watched
from tests.lessons.test_notebooks import read

CELLS = {cell.id: cell.source for cell in read("01_maze.ipynb").cells}


def after_running(*ids):
    names = {}
    for one in ("imports", *ids):
        exec(CELLS[f"01-{one}"], names)
    return names


def test_the_predictions_are_right():
    names = after_running("step-copy", "bug-line", "tiny-maze", "room-maze")
    assert predictions.copy.right == json.dumps(names["mark_one_square"]([".", "."], ["#", "."]))
    size = round(maze.draw.cells_of(maze.build().state).size)
    assert f"to pixel {size} " in predictions.line.question
    assert predictions.line.right == f"At {names['stepwise'](0, size, 25)[-1]}"
    assert predictions.optimizer.right == f"{maze.solve(names['tiny'], 'optimized').cost:g}"
    steps = maze.solve(names["room"], exercises.depth_first.answer).cost
    assert steps > 10
    assert predictions.room.right == "More than 10"
    assert f"has {steps:g}." in predictions.room.why
    astar, dijkstra = (maze.solve("labyrinth", name).expanded for name in ("astar", "dijkstra"))
    assert predictions.estimate.right == f"About {round(10 * astar / dijkstra)}"


def test_the_compass_and_the_optimiser_shorten_the_path_in_their_races():
    names = {one.name: one.answer for one in exercises.ALL}
    for one in ("imports", "namespace", "with-compass", "optimized"):
        exec(CELLS[f"01-{one}"], names)
    searches = ("backtrack", "with_compass", "optimized")
    assert [maze.solve(names["field"], names[one]).cost for one in searches] == [18, 8, 6]


def test_a_star_wins_the_race_and_depth_first_does_not():
    names = {one.name: one.answer for one in exercises.ALL}
    depth, _, cheapest, a_star = (
        film.solution for film in eval(CELLS["01-race-own"], names | {"maze": maze}).films
    )
    assert a_star.cost == cheapest.cost < depth.cost
    assert a_star.expanded < min(depth.expanded, cheapest.expanded)


def test_the_project_states_the_contests_levels():
    for level in CONTEST.levels:
        assert f"| {level.effort} or fewer" in CELLS["01-compete"]


@pytest.mark.parametrize(
    "look",
    [lambda m: m.grid, str, copy.deepcopy, vars, lambda m: m.between((0, 0)), dataclasses.replace],
)
def test_every_way_of_seeing_the_whole_map_is_counted(look):
    meter = Meter()
    look(meter.watching(maze.parse("S..\n..G")))
    assert meter.looks == 6


def test_a_cost_is_free_only_for_a_square_that_has_been_seen():
    m = (meter := Meter()).watching(maze.parse("S~.\n..G"))
    assert (m.start, m.goals, m.shape, meter.looks) == ((0, 0), ((1, 2),), (2, 3), 0)
    assert (sorted(map(m.cost, m.neighbors(m.start))), meter.looks) == ([1, 5], 1)
    assert (m.cost((0, 2)), m.is_open((1, 1)), m.neighbors(m.start) != [], meter.looks) == (
        1,
        True,
        True,
        4,
    )


@pytest.mark.parametrize(
    "player",
    [
        lambda m: exercises.a_star.answer(m),
        lambda m: maze.players.optimized(m),
        lambda m: search.bfs(m.start, m.goals, m.neighbors),
    ],
)
def test_a_player_that_borrows_a_search_is_noticed(player):
    with watched(CONTEST, player) as (player, asked):
        CONTEST.outcomes(player, None, 1, 0)
    assert asked


def test_a_missing_neighbour_is_the_only_cell_marked_as_missing():
    case = exercises.neighbors.all_cases()[0]
    shapes = case.picture([(2, 1), (1, 0), (1, 2)]).shapes
    marked = [(s.x, s.y) for s in shapes if isinstance(s, Text) and s.text == "?"]
    assert marked == [maze.draw.cells_of(case.board).center((0, 1))]


@pytest.mark.parametrize(
    "exercise, right, slip, advice",
    [
        (exercises.depth_first, "in m.goals", "== m.goals[0]", "only for the first goal"),
        (exercises.a_star, " or cost < best[cell]", "", "keeps the first way"),
    ],
)
def test_a_slip_in_following_the_text_is_named_on_a_small_maze(exercise, right, slip, advice):
    names = {"steps_left": exercises.steps_left.answer}
    exec(exercise.solution().code.replace(right, slip), names)
    report = repr(exercise.check(names[exercise.answer.__name__]))
    assert advice in report
    assert "<Maze 1×5" in report or "<Maze 2×5" in report


@pytest.mark.parametrize(
    ("name", "right", "slip", "words"),
    [
        ("backtrack", "visited = {m.start}", "visited = set()", "repeated squares"),
        ("backtrack", "path.pop()", "visited.remove(path.pop())", "again and again"),
        ("backtrack", "path.pop()", "return []", "first dead end"),
        ("backtrack", "not in m.goals", "!= m.goals", "`m.goals` is a list"),
        ("shortcut", " or a[1] == b[1]", "", "in one column"),
        ("shortcut", "a[0] == b[0] or ", "", "a shortcut exists"),
        ("shortcut", "path[j + 1 :]", "path[j:]", "must still lead"),
        ("shortcut", "path[:i]", "path[: i + 1]", "must still lead"),
        ("shortcut", "< j - i + 1", "<= j - i + 1", "a shortcut exists"),
        ("shortcut", "range(i + 1, len(path))", "range(i + 1, len(path) - 1)", "a shortcut exists"),
        ("shortcut", "range(len(path))", "range(1, len(path))", "a shortcut exists"),
        ("cheaper_ways", "best[here] + ", "", "(0, 2)"),
        ("cheaper_ways", "m.cost(cell)", "m.cost(here)", "(0, 2)"),
        ("cheaper_ways", "cost < best", "cost <= best", "(0, 2)"),
        ("cheaper_ways", "best[here]", "best[m.start] + 3", "(0, 2)"),
    ],
)
def test_a_slip_in_an_answer_fails(name, right, slip, words):
    names, exercise = {}, getattr(exercises, name)
    exec(exercise.solution().code.replace(right, slip), names)
    result = exercise.check(names[name])
    assert result.status == "failed"
    assert words in result.message


@pytest.mark.parametrize(
    ("before", "old", "new", "after"),
    [
        ("depth_first", "pop()", "pop(0)", "shortest"),
        ("cheapest", "((cost,", "((cost + steps_left(cell, m.goals),", "a_star"),
    ],
)
def test_a_search_is_one_change_from_the_one_before(before, old, new, after):
    names, exercise = {"steps_left": exercises.steps_left.answer}, getattr(exercises, after)
    assert exercise.check(getattr(exercises, before).answer).mistake
    exec(getattr(exercises, before).solution().code.replace(old, new), names)
    assert exercise.check(names[before]).status == "passed"


def test_a_search_may_use_the_rules_but_an_answer_may_not_call_itself_through_them():
    names = {}
    exec(exercises.shortest.solution().code, names)

    def shortest(m):
        for move in m.moves():
            m.after(move)
        maze.players.estimate(m)(m.start)
        return names["shortest"](m)

    honest = exercises.shortest.check(shortest)
    assert (honest.status, honest.borrowed) == ("passed", "")
    through_a_maze = exercises.neighbors.check(lambda grid, cell: maze.Maze(grid).neighbors(cell))
    assert through_a_maze.borrowed == "neighbors"


def test_judging_an_honest_a_star_does_not_count_as_borrowing():
    names = {"steps_left": exercises.steps_left.answer}
    exec(exercises.a_star.solution().code, names)
    result = exercises.a_star.check(names["a_star"])
    assert (result.status, result.borrowed) == ("passed", "")
