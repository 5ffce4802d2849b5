"""What the lesson says is so: its predictions, and its project's levels."""

from functools import partial

import nbformat
import pytest

from gamekit import cat
from gamekit.cat import built, exercises, measures, players, predictions
from gamekit.lessons.cat.contest import CONTEST
from gamekit.lessons.cat.exercises.grid import touching_cases
from gamekit.picture import Text
from gamekit.teach.scoring import level_reached, watched
from gamekit.text.files import bundled
from tests.lessons.cat.answers import RIGHT
from tests.user import press

steps_out, best_step = exercises.steps_out.answer, exercises.best_step.answer


def source_of(cell_id):
    notebook = nbformat.read(bundled("notebooks") / "02_trap_the_cat.ipynb", as_version=4)
    (cell,) = (cell for cell in notebook.cells if cell.id == cell_id)
    return cell.source


def after_running(cell_id):
    names = {"cat": cat}
    exec(source_of(cell_id), names)
    return names


@pytest.mark.parametrize(
    ("name", "function", "borrowed"),
    [
        ("touching", RIGHT["touching"][0], ""),
        ("ray", RIGHT["ray"][0], ""),
        ("judge", lambda board, steps: "nobody" if board.moves() else board.winner, ""),
        ("steps_out", lambda b: [b.over, b.moves()] and RIGHT["steps_out"][1](b), ""),
        ("best_step", RIGHT["best_step"][0], ""),
        ("minimax", RIGHT["minimax"][0], ""),
        ("ray", lambda *args: measures.ray(*args), "ray"),
        ("judge", lambda *args: exercises.judge.answer(*args), "judge"),
        ("steps_out", lambda board: measures.distances(board), "distances"),
        ("count_routes", lambda b, steps: measures.routes(b).get(b.cat, 0), "routes"),
    ],
)
def test_asking_the_board_is_fair_and_calling_the_answer_is_not(name, function, borrowed):
    result = getattr(exercises, name).check(function)
    assert (result.status, result.borrowed) == ("passed", borrowed)


def test_the_tap_in_the_margin():
    cell = after_running("02-tapped")["tapped"](5, 60, 40, 5, 5)
    assert predictions.margin.right == f"It blocks {cell}"


def test_the_original_misses_a_closed_pen():
    names = after_running("02-original-judge")
    game = cat.build(names["small_pen"], judge=names["original_judge"])
    press(game, game.cells, (2, 3))
    assert names["small_pen"].after((2, 3)).winner == "blocker"
    assert not game.state.over
    assert "goes on" in predictions.small_pen.right


def test_the_original_paces_in_the_pen():
    board, visited = after_running("02-pen")["pen"], []
    assert steps_out(board)[board.cat] == 5
    for col in range(10):
        board = board.after((9, col))
        board = board.after(players.original(board))
        visited.append(board.cat)
    assert len(set(visited)) == 2
    assert "back and forth" in predictions.pen.right


def test_a_shortest_way_hardly_helps():
    wins = cat.results()["escapes"]
    assert predictions.shortest_way.right == f"About {round(wins['breadth_first'] / 100)} in 10"
    figures = f"{wins['breadth_first'] / 1000:.0%} against {wins['original'] / 1000:.0%}"
    assert figures in predictions.shortest_way.why


def test_a_shortest_way_reaches_no_level():
    def shortest_way(board):
        return best_step(board, steps_out(board))

    play = partial(CONTEST.outcomes, shortest_way, games=CONTEST.games, seed=0)
    assert level_reached(CONTEST, play) == 0


def test_the_notebook_gives_the_bars_of_the_levels():
    bars = [round(level.points * CONTEST.games / 100) for level in CONTEST.levels]
    assert "**{}**, **{}** and **{}** of 100".format(*bars) in source_of("02-compete")


def test_sleepy_wastes_two_blocks_and_no_more():
    board, wasted = cat.new(seed=4), []
    for _ in range(3):
        wasted.append(cat.sleepy(board) != players.two_distance(board))
        board = board.after(cat.sleepy(board))
        board = board.after(board.moves()[0])
    assert wasted == [True, True, False]


@pytest.mark.parametrize("ask", [players.expert, lambda board: players.analyze(board)[0]])
def test_a_cat_that_asks_the_expert_is_noticed(ask):
    with watched(CONTEST, lambda board: ask(board)) as (player, asked):
        player(cat.new(5, 5, blocks=0).after((0, 0)))
    assert asked


@pytest.mark.parametrize(("side", "shown"), [("cat", True), ("blocker", False)])
def test_only_the_cats_ladder_has_levels(side, shown):
    assert ("level" in cat.ladder(players.breadth_first, games=1, side=side).note) == shown


def test_a_ranking_is_not_remembered_across_a_change_of_rules():
    board = cat.new(5, 5, blocks=0).after((0, 0))
    for step in (2, 1), (2, 3):
        touching = {board.cat: [step], step: [(0, 1), board.cat], (0, 1): [step]}
        changed = built.BuiltBoard(
            board.shape, board.cat, board.blocks, "cat", 0, touching, [(0, 1)]
        )
        assert players.two_distance(changed) == step


@pytest.mark.parametrize("corner", [(0, 0), (5, 5)])
def test_a_missing_neighbor_off_the_board_is_inside_the_picture(corner):
    (case,) = (case for case in touching_cases()[:9] if case.args == (corner,))
    picture, outside = case.picture([]), []
    for shape in picture.shapes:
        if isinstance(shape, Text) and shape.text == "?":
            across, down = picture.width - shape.x, picture.height - shape.y
            outside.append(min(shape.x, shape.y, across, down) < shape.size)
    assert outside == [False] * 6
