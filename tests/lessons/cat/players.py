"""An honest cat for each level, written with the lesson's tools."""

import math

from gamekit.cat import exercises, players

best_step, two_distances = exercises.best_step.answer, exercises.two_distances.answer
OUTCOMES = {}  # for each board with the blocker to move, whether the cat gets out


def follows_two_distance(board):
    return best_step(board, two_distances(board))


def guesses_the_reply(board):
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


def gets_out(board):
    """Does the level 1 cat escape from here? It gives up where it has no two-distance."""
    if board.over:
        return board.winner == "cat"
    if board not in OUTCOMES:
        blocked = board.after(players.two_distance(board))
        numbers = two_distances(blocked)
        cell = None if blocked.over else best_step(blocked, numbers)
        OUTCOMES[board] = cell in numbers and gets_out(blocked.after(cell))
    return OUTCOMES[board]


def plays_to_the_end(board):
    numbers = two_distances(board)
    for cell in sorted(set(board.moves()) & set(numbers), key=numbers.get):
        if gets_out(board.after(cell)):
            return cell
    return best_step(board, numbers)


LEVELS = [follows_two_distance, guesses_the_reply, plays_to_the_end]
