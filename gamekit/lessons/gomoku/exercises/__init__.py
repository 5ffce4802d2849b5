"""The gomoku lesson's exercises, in order."""

from gamekit.lessons.gomoku.exercises import evaluation, pruning, stones, tactics, winning
from gamekit.teach import Exercise

corner = stones.CORNER
count_line = stones.COUNT_LINE
has_five = winning.HAS_FIVE
threats = tactics.THREATS
worth = evaluation.WORTH
largest = evaluation.LARGEST
best_value = evaluation.BEST_VALUE
worst_reply = pruning.WORST_REPLY
alpha_beta = pruning.ALPHA_BETA
exactly_five = winning.EXACTLY_FIVE
forks = tactics.FORKS

ALL = [value for value in globals().values() if isinstance(value, Exercise)]
__all__ = ["ALL", *(exercise.name for exercise in ALL)]
