"""The gomoku lesson's exercises."""

from gamekit.gomoku.exercises import evaluation, pruning, stones, tactics, winning

corner = stones.CORNER
count_line = stones.COUNT_LINE
has_five = winning.HAS_FIVE
threats = tactics.THREATS
worth = evaluation.WORTH
best_value = evaluation.BEST_VALUE
alpha_beta = pruning.ALPHA_BETA
exactly_five = winning.EXACTLY_FIVE
forks = tactics.FORKS

ALL = [corner, count_line, has_five, threats, worth, best_value, alpha_beta, exactly_five, forks]

__all__ = ["ALL", *(exercise.name for exercise in ALL)]
