"""The card lesson's exercises, in order."""

from gamekit.lessons.zhajinhua.exercises import betting, deck, hands
from gamekit.teach import Exercise

rank_and_suit = deck.RANK_AND_SUIT
fair_shuffle = deck.FAIR_SHUFFLE
bubble_sort = hands.BUBBLE_SORT
is_straight = hands.IS_STRAIGHT
hand_kind = hands.HAND_KIND
pair_key = hands.PAIR_KEY
chance = betting.CHANCE
call_gain = betting.CALL_GAIN
bluff_share = betting.BLUFF_SHARE

ALL = [value for value in globals().values() if isinstance(value, Exercise)]
__all__ = ["ALL", *(exercise.name for exercise in ALL)]
