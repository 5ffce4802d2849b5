"""What the lesson says is so: its predictions, and what each step of Compete gains."""

import math
from functools import cache

import nbformat

from gamekit import cat
from gamekit.cat import built, draw, exercises, players, predictions
from gamekit.text.files import bundled
from tests.user import press

steps_out, best_step = exercises.steps_out.answer, exercises.best_step.answer
two_distances = exercises.two_distances.answer


def after_running(cell_id):
    notebook = nbformat.read(bundled("notebooks") / "02_trap_the_cat.ipynb", as_version=4)
    (cell,) = (cell for cell in notebook.cells if cell.id == cell_id)
    names = {"cat": cat, "draw": draw}
    exec(cell.source, names)
    return names


def test_the_tap_in_the_margin():
    cell = after_running("02-tapped")["tapped"](5, 60, 40, 5, 5)
    assert predictions.margin.right == f"It blocks {cell}"


def test_the_original_misses_a_closed_pen():
    names = after_running("02-original-judge")
    game = cat.build(names["small_pen"], judge=names["original_judge"])
    press(game, game.cells, (2, 3))
    assert names["small_pen"].after((2, 3)).winner == "blocker" and not game.state.over
    assert "goes on" in predictions.small_pen.right


def test_the_original_paces_in_the_pen():
    board, visited = after_running("02-pen")["pen"], []
    assert steps_out(board)[board.cat] == 5
    for col in range(10):
        board = board.after((9, col))
        board = board.after(players.original(board))
        visited.append(board.cat)
    assert len(set(visited)) == 2 and "to and fro" in predictions.pen.right


def test_a_shortest_way_hardly_helps():
    wins = cat.results()["escapes"]
    assert predictions.shortest_way.right == f"About {round(wins['breadth_first'] / 100)} in 10"
    figures = f"{wins['breadth_first'] / 1000:.0%} against {wins['original'] / 1000:.0%}"
    assert figures in predictions.shortest_way.why


def first_step(board):
    return best_step(board, steps_out(board))


def second_step(board):
    return best_step(board, two_distances(board))


def third_step(board):
    outlook = {}
    for cell in board.moves():
        stepped = board.after(cell)
        if stepped.over:
            return cell
        blocked = stepped.after(players.two_distance(stepped))
        if not blocked.over:
            numbers = two_distances(blocked)
            outlook[cell] = numbers.get(best_step(blocked, numbers), math.inf)
    return best_step(board, outlook)


def fourth_step(board):
    for cell in board.moves():
        game = board.after(cell)
        while not game.over:
            game = game.after(players.two_distance(game))
        if game.winner == "cat":
            return cell
    return second_step(board)


@cache
def escapes(player):
    boards = [cat.new(seed=seed) for seed in range(60)]
    return sum(cat.escapes(player, players.two_distance, boards))


def test_each_step_of_compete_gains_what_the_lesson_says():
    steps = [first_step, second_step, third_step, fourth_step]
    assert [escapes(step) for step in steps] == [5, 21, 30, 36]


def test_only_the_last_step_passes_the_expert():
    assert escapes(third_step) + 3 <= escapes(players.expert) < escapes(fourth_step)


def test_a_ranking_is_not_remembered_across_a_change_of_rules():
    board = cat.new(5, 5, blocks=0).after((0, 0))
    for step in (2, 1), (2, 3):
        touching = {board.cat: [step], step: [(0, 1), board.cat], (0, 1): [step]}
        assert players.two_distance(built.laid_out(board, touching, [(0, 1)])) == step
