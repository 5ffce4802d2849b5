"""Players for the open project, as a student would write them from the lesson's hints."""

import math
from functools import cache

from gamekit.gomoku import exercises, judgement, players

worth = cache(exercises.worth.answer)  # most lines come up again and again
best_value, alpha_beta = exercises.best_value.answer, exercises.alpha_beta.answer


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


PLAN = {}  # the move for each position of a game that is known to be won
greedy = cache(players.greedy)


def imagined(board, moves):
    """The game so many `moves` later, if `greedy` plays both sides."""
    for _ in range(moves):
        if not board.over:
            board = board.after(greedy(board))
    return board


def best_future(board, width, moves):
    score = {}
    for cell in list(judgement.trees(board, 1, lambda board: 0))[:width]:
        game = imagined(board.after(cell), moves)
        if game.winner == board.turn:
            for count in range(len(board.history), len(game.history), 2):
                PLAN[game.at_move(count)] = game.history[count]
            return cell
        score[cell] = -math.inf if game.over else -judge(game)
    return max(score, key=score.get)


def playing_out(board):
    """Try each promising cell in an imagined game, and follow one that is won."""
    return PLAN.get(board) or best_future(board, 3, 12)


LEVELS = [judging, four_ahead, playing_out]
