"""What the lesson claims, held against its own code."""

import math
from unittest.mock import Mock

import pytest

from gamekit import gomoku
from gamekit.gomoku import exercises, judgement, players, predictions
from gamekit.gomoku.exercises.evaluation import best_value, worth
from gamekit.gomoku.exercises.pruning import alpha_beta
from tests.gomoku import compete
from tests.test_lessons import read

CELLS = {cell.id: cell.source for cell in read("04_gomoku.ipynb").cells}
BOARD = gomoku.parse("h8 i9 h9 h10")


def run(*ids):
    names = {}
    for name in ("imports", *ids):
        exec(CELLS[f"04-{name}"], names)
    return names


def test_the_predictions_about_the_originals_check():
    names = run("original", "play-the-bug", "six", "imports-2", "random-games")
    check, start = names["original_check"], names["almost"]
    assert str(check(start.after("b5").points("black"))) == predictions.far_stone.right
    assert abs(sum(names["noticed"]) / 100 - int(predictions.wins_noticed.right)) < 5
    assert check(names["end_first"]) and not check(names["middle_first"])
    assert "depends" in predictions.six_stones.right


def test_the_predictions_about_search():
    assert str(best_value([[3, 5], [2, 9]], True)) == predictions.tempting_nine.right
    names = run("imports-2")
    exec(CELLS["04-count-judged"].split("\n\n\n")[0], names)  # the function, without its chart
    judged, start = names["positions_judged"], gomoku.new(opening=4, seed=0)
    assert 0.03 < judged(start, 5, True) / judged(start, 5, False) < 0.1
    assert predictions.saving.right == "A twentieth"


def test_worth_over_the_lines_is_the_kits_evaluation():
    for board in (gomoku.new(size, opening=8, seed=size) for size in (5, 9, 15)):
        assert compete.judge(board) == judgement.evaluate(board)
    assert sum(map(worth, judgement.lines(gomoku.parse("h8"), "black"))) == 20


@pytest.mark.parametrize("depth", [1, 2, 3])
def test_trees_have_the_value_that_minimax_finds(depth):
    trees = judgement.trees(BOARD, depth).values()
    assert best_value(list(trees), True) == players.look_ahead(BOARD, depth)[0]


def test_what_is_cut_is_never_judged():
    def count(search, *limits):
        seen = []
        trees = judgement.trees(BOARD, 3, lambda b: seen.append(b) or judgement.evaluate(b))
        search(list(trees.values()), True, *limits)
        return len(seen)

    assert count(alpha_beta, -math.inf, math.inf) < count(best_value) / 2


def test_the_compete_steps_lead_up_to_the_kits_minimax():
    starter = run("player")["player"]
    assert sum(gomoku.match(compete.judging, starter, games=6)) >= 5
    for board in (gomoku.new(opening=6, seed=seed) for seed in range(3)):
        assert compete.four_ahead(board) == players.minimax(board, 4)


def test_the_pruning_step_finds_the_same_move_with_far_less_judging(monkeypatch):
    judge = Mock(wraps=compete.judge)
    monkeypatch.setattr(compete, "judge", judge)
    move, plain = compete.without_pruning(BOARD), judge.call_count
    judge.reset_mock()
    assert compete.four_ahead(BOARD) == move and judge.call_count < plain / 4


def test_the_table_of_axes_is_the_kits():
    for name, step in gomoku.AXES.items():
        assert f'`"{name}"`' in CELLS["04-rules"] and f"`{step}`" in CELLS["04-rules"]


def fail_soft(tree, mine, alpha, beta):
    if not isinstance(tree, list):
        return tree
    best = -math.inf if mine else math.inf
    for i in range(len(tree)):
        best = (max if mine else min)(best, fail_soft(tree[i], not mine, alpha, beta))
        if best > beta if mine else best < alpha:
            break
        alpha, beta = (max(alpha, best), beta) if mine else (alpha, min(beta, best))
    return best


def cuts_only_near(tree, mine, alpha, beta):
    if not isinstance(tree, list):
        return tree
    best = -math.inf if mine else math.inf
    for branch in tree:
        limits = (best, math.inf) if mine else (-math.inf, best)
        best = (max if mine else min)(best, cuts_only_near(branch, not mine, *limits))
        if best >= beta if mine else best <= alpha:
            break
    return best


def plain_lists_only(tree, *rest):
    return alpha_beta(tree, *rest) if type(tree) is list else tree


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (fail_soft, "is right in all"),
        (lambda tree, mine, alpha, beta: best_value(tree, mine), "Nothing is skipped"),
        (cuts_only_near, "you looked at the 9"),
        (plain_lists_only, "isinstance"),
    ],
)
def test_the_check_of_alpha_beta_sees_the_cuts(function, words):
    assert words in exercises.alpha_beta.check(function).message


@pytest.mark.parametrize("exercise", [exercises.threats, exercises.forks])
def test_a_right_answer_can_be_stepped_to_its_end(exercise, tmp_path):
    file, names = tmp_path / "answer.py", {}
    file.write_text(exercise.solution().code, encoding="utf-8")
    exec(compile(exercise.solution().code, str(file), "exec"), names)
    recording = exercise.step(names[exercise.name]).recording
    assert recording.result and not recording.cut_short


def test_alpha_beta_is_stepped_through_on_a_case_with_a_cut():
    tree = exercises.alpha_beta.step(fail_soft).scene.tree
    assert any(node.is_cut for node in tree.root.everyone())
