"""The card lesson's exercises, with their hints."""

from gamekit.teach import Exercise
from gamekit.zhajinhua.exercises import answers, checks

rank_and_suit = Exercise(
    "Rank and suit",
    answers.rank_and_suit,
    checks.card_cases,
    [
        "Each rank takes up four numbers in a row. How many whole fours come before the card?",
        "`card // 4` counts the ranks from 0, and `card % 4` is what is left over.",
    ],
)
bubble_sort = Exercise(
    "Bubble sort",
    answers.bubble_sort,
    checks.sort_cases,
    [
        "`a[i], a[i + 1] = a[i + 1], a[i]` swaps two neighbours.",
        "Loop `while True`. Set `swapped = False`, make one pass over `range(len(ranks) - 1)`, and "
        "leave the loop if `swapped` is still false.",
    ],
)
fair_shuffle = Exercise(
    "A fair shuffle",
    answers.fair_shuffle,
    checks.shuffle_cases,
    [
        "Only one line of the original changes: the range that `j` is drawn from.",
        "`random.randrange(i, len(cards))` picks among the places that are not settled yet.",
    ],
)
pair_key = Exercise(
    "Compare pairs",
    answers.pair_key,
    checks.pair_cases,
    [
        "Sort the three ranks. Which of them is sure to be one of the pair?",
        "The middle one is. The odd card is whichever end differs from it.",
    ],
)
is_straight = Exercise(
    "Straights",
    answers.is_straight,
    checks.straight_cases,
    [
        "`low, middle, high = sorted(ranks)` makes the order stop mattering.",
        "Each must be one more than the one before; or else they must be 2, 3 and 14.",
    ],
)
chance = Exercise(
    "Estimate a chance",
    answers.chance,
    checks.chance_cases,
    [
        "`zhajinhua.compare(mine, rival)` is 1, 0 or -1.",
        "Add up 1 for each win and 0.5 for each tie, and divide by `len(rivals)`.",
    ],
)
call_gain = Exercise(
    "Is a call worth it?",
    answers.call_gain,
    checks.gain_cases,
    [
        "There are two outcomes. Multiply each one's gain by its chance, and add.",
        "With `chance` you gain `pot`. With `1 - chance` you lose `price`.",
    ],
    stretch=True,
)
bluff_share = Exercise(
    "How often to bluff",
    answers.bluff_share,
    checks.bluff_cases,
    [
        "The caller wins `pot + bet` against a bluff, and loses `bet` against a real hand.",
        "Solve `share * (pot + bet) == (1 - share) * bet` for `share`.",
    ],
    stretch=True,
)

ALL = [
    rank_and_suit,
    bubble_sort,
    fair_shuffle,
    pair_key,
    is_straight,
    chance,
    call_gain,
    bluff_share,
]

__all__ = ["ALL", *(exercise.answer.__name__ for exercise in ALL)]
