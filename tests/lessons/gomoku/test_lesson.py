"""What the lesson claims, held against its own code."""

import math
from unittest.mock import Mock

import pytest

from gamekit import gomoku
from gamekit.gomoku import exercises, judgement, players, predictions
from gamekit.lessons.gomoku.exercises.searching import alpha_beta, best_value, worth
from gamekit.lessons.gomoku.lesson import CONTEST
from gamekit.picture import Circle, Text
from gamekit.teach.scoring import watched
from tests.lessons.gomoku import players as compete
from tests.lessons.test_notebooks import read

CELLS = {cell.id: cell.source for cell in read("04_gomoku.ipynb").cells}
BOARD = gomoku.parse("h8 i9 h9 h10")


def run(*ids):
    names = {}
    for name in ("imports", *ids):
        exec(CELLS[f"04-{name}"], names)
    return names


def test_the_predictions_about_the_originals_check():
    names = run("axes", "original", "play-the-bug", "six", "imports-5", "random-games")
    check, start = names["original_check"], names["almost"]
    assert str(check(start.after("b5").points("black"))) == predictions.far_stone.right
    assert abs(sum(names["noticed"]) / 100 - int(predictions.wins_noticed.right)) < 5
    assert check(names["end_first"])
    assert not check(names["middle_first"])
    assert "depends" in predictions.six_stones.right


def test_the_predictions_about_search():
    assert str(best_value([[3, 5], [2, 9]], True)) == predictions.tempting_nine.right
    names = run("imports-3")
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


def test_the_projects_hints_lead_up_to_the_kits_minimax():
    starter = run("player")["player"]
    assert sum(gomoku.match(compete.judging, starter, games=6)) >= 5
    for board in (gomoku.new(opening=6, seed=seed) for seed in range(3)):
        assert compete.four_ahead(board) == players.minimax(board, 4)


def test_the_pruning_step_finds_the_same_move_with_far_less_judging(monkeypatch):
    judge = Mock(wraps=compete.judge)
    monkeypatch.setattr(compete, "judge", judge)
    move, plain = compete.without_pruning(BOARD), judge.call_count
    judge.reset_mock()
    assert compete.four_ahead(BOARD) == move
    assert judge.call_count < plain / 4


def test_the_chain_of_fours_is_one():
    game = run("imports-5", "chain")["game"]
    before_white = (game.at_move(len(game.history) - back) for back in (2, 4, 6))
    assert game.winner == "black"
    assert all(judgement.winning_cells(board, "black") for board in before_white)


def test_the_starter_reaches_no_level_on_a_default_ladder():
    note = gomoku.ladder(run("player")["player"]).note
    assert [line[0] for line in note.splitlines()[1:]] == ["○", "○", "○"]


def test_a_ladder_of_six_games_judges_the_levels_on_all_of_theirs():
    seeds = set()
    gomoku.ladder(lambda board: seeds.add(board.seed) or board.moves()[0])
    assert len(seeds) == CONTEST.games / 2  # each opening is played with both colours


def test_the_table_of_levels_is_the_contests():
    for number, level in enumerate(CONTEST.levels, 1):
        assert f"| {number} | {level.points * CONTEST.games / 100:.0f} |" in CELLS["04-compete"]


@pytest.mark.parametrize(
    ("ask", "noticed"),
    [
        (judgement.scores, ["scores"]),
        (gomoku.built.reply, ["reply"]),
        (lambda board: players.quiet_move(board, worth), ["quiet_move"]),
        (lambda board: judgement.best_cells(board, 1), ["best_cells"]),
        (lambda board: players.look_ahead(board, 1), ["look_ahead"]),
        (lambda board: gomoku.analyze(board, nodes=1), ["analyze"]),
        (lambda board: judgement.trees(board, 2), []),
        (lambda board: players.greedy(board.after("a1")), []),
    ],
)
def test_a_player_may_use_the_trees_but_not_ask_for_its_move(ask, noticed):
    with watched(CONTEST, ask) as (player, asked):
        player(BOARD)
    assert asked == noticed


def test_the_probe_numbers_its_rows_and_columns_as_its_status_does():
    labels = [
        one.text for one in gomoku.probe("gomoku 5 c3").picture().backdrop if isinstance(one, Text)
    ]
    assert sorted(labels) == sorted("01234" * 2)


def test_the_pages_axes_are_the_kits():
    assert run("axes")["AXES"] == gomoku.AXES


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
    needed = dict.fromkeys([exercises.count_line, exercises.threats, exercise])
    code, file, names = "\n".join(one.solution().code for one in needed), tmp_path / "answer.py", {}
    file.write_text(code, encoding="utf-8")
    exec(compile(code, str(file), "exec"), names)
    recording = exercise.step(names[exercise.name]).recording
    assert recording.result
    assert not recording.cut_short


def test_alpha_beta_is_stepped_through_on_a_case_with_a_cut():
    tree = exercises.alpha_beta.step(fail_soft).scene.tree
    assert any(node.is_cut for node in tree.root.everyone())


def test_the_picture_names_a_cell_as_the_feedback_does():
    result = exercises.threats.check(lambda points, free: [(3, 6)])
    assert result.message == "(3, 6) makes no five."
    labels = [shape for shape in result.picture.backdrop if isinstance(shape, Text)]
    left, bottom = min(label.x for label in labels), max(label.y for label in labels)
    rows = sorted((label.y, label.text) for label in labels if label.x == left)
    cols = sorted((label.x, label.text) for label in labels if label.y == bottom)
    assert [text for _, text in rows] == [text for _, text in cols] == list("0123456")


def test_a_misplaced_stone_is_drawn_beside_the_wanted_one():
    picture = exercises.corner.check(lambda cell, size, ratio: (0, 0)).picture
    centres = [(one.x, one.y) for one in picture.shapes if isinstance(one, Circle)]
    assert centres == [(150, 150), (125, 125)]
