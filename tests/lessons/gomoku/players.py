"""The players that the lesson's Compete steps lead to."""

import math

from gamekit.gomoku import judgement
from gamekit.gomoku.exercises.evaluation import best_value, worth
from gamekit.gomoku.exercises.pruning import alpha_beta


def judge(board):
    mine = sum(worth(line) for line in judgement.lines(board, board.turn))
    theirs = sum(worth(line) for line in judgement.lines(board, board.waiting))
    return 3 * mine - theirs


def judging(board):
    score = judgement.trees(board, 1, judge)
    return max(score, key=score.get)


def without_pruning(board):
    trees = judgement.trees(board, 4, judge)
    return max(trees, key=lambda move: best_value(trees[move], False))


def four_ahead(board):
    trees, score, sure = judgement.trees(board, 4, judge), {}, -math.inf
    for move in trees:
        score[move] = alpha_beta(trees[move], False, sure, math.inf)
        sure = max(sure, score[move])
    return max(score, key=score.get)
