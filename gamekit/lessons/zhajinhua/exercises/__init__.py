"""The card lesson's exercises."""

from gamekit.zhajinhua.exercises import betting, deck, hands

rank_and_suit = deck.RANK_AND_SUIT
bubble_sort = hands.BUBBLE_SORT
fair_shuffle = deck.FAIR_SHUFFLE
pair_key = hands.PAIR_KEY
is_straight = hands.IS_STRAIGHT
chance = betting.CHANCE
call_gain = betting.CALL_GAIN
bluff_share = betting.BLUFF_SHARE

ALL = [
    rank_and_suit, bubble_sort, fair_shuffle, pair_key, is_straight, chance, call_gain, bluff_share,
]  # fmt: skip

__all__ = ["ALL", *(exercise.name for exercise in ALL)]
