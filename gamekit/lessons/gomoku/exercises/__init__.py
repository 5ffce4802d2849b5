"""The gomoku lesson's exercises, in order."""

from gamekit.lessons.gomoku.exercises import playing, searching, stones
from gamekit.teach import Exercise

corner = stones.CORNER
draw = playing.DRAW
whose_turn = playing.WHOSE_TURN
on_click = playing.ON_CLICK
count_line = stones.COUNT_LINE
has_five = stones.HAS_FIVE
threats = stones.THREATS
worth = searching.WORTH
largest = searching.LARGEST
best_value = searching.BEST_VALUE
worst_reply = searching.WORST_REPLY
alpha_beta = searching.ALPHA_BETA
exactly_five = stones.EXACTLY_FIVE
forks = stones.FORKS

ALL = [value for value in globals().values() if isinstance(value, Exercise)]
