"""The card lesson's exercises. Some are defined in ordering.py and building.py."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import combinations_with_replacement, permutations
from typing import Any

from gamekit.games.zhajinhua import hands, players
from gamekit.games.zhajinhua.cards import compare, hand, rank, strength, suit
from gamekit.games.zhajinhua.hands import ACE, DECK, Hand
from gamekit.lessons.zhajinhua.building import DECK_CLASS, DRAW_FACE, NEXT_PHASE
from gamekit.lessons.zhajinhua.figures import card_face, cards_of, fan, rank_face, shown
from gamekit.lessons.zhajinhua.ordering import BUBBLE_SORT, FAIR_SHUFFLE, orders_of
from gamekit.picture import Picture, side_by_side
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, value_case

RANKS = range(2, ACE + 1)
ROUNDING = 0.005  # a share may be rounded to two places
RIVALS_DRAWN = 5


def ranks_case(ranks: list[int], expected: object, *mistakes: tuple[object, str]) -> Case:
    return value_case((ranks,), expected, mistakes, shown(cards_of(ranks)), board=rank_face)


# --- Rank and suit ---


def card_cases() -> Iterator[Case]:
    for card in dict.fromkeys([5, *DECK]):
        yield value_case(
            (card,),
            hands.rank_and_suit(card),
            picture=shown([card]),
            labels=("The rank", "The suit"),
        )


def counts_ranks_from_zero(card: int) -> tuple[int, int]:
    """Your ranks run from 0 to 12. The lowest rank is 2, so add that."""
    return card // 4, card % 4


def keeps_the_fraction(card: int) -> tuple[float, int]:
    """A rank is a whole number. Divide with `//`, which drops the fraction."""
    return card / 4 + 2, card % 4


def orders_by_suit(card: int) -> tuple[int, int]:
    """That fits a deck in order of suit. This one is in order of rank: four 2s, then four 3s."""
    return card % 13 + 2, card // 13


rank_and_suit = Exercise(
    "Rank and suit",
    hands.rank_and_suit,
    card_cases,
    [
        "Each rank takes up four numbers in a row. How many whole fours come before the card?",
        "Count the whole fours in the card's number. That count starts at 0, but ranks start at 2. "
        "What is left over is the suit.",
    ],
    mistakes=[counts_ranks_from_zero, keeps_the_fraction, orders_by_suit],
    blanks=["// 4 + 2", "% 4"],
    ready_made=[rank, suit],
)

fair_shuffle = FAIR_SHUFFLE
bubble_sort = BUBBLE_SORT
draw_face = DRAW_FACE
Deck = DECK_CLASS
next_phase = NEXT_PHASE

# --- Straights ---


def straight_cases() -> Iterator[Case]:
    """Every straight and some near misses in each order, and then every hand in some order."""
    rng = random.Random(0)
    runs = [(low + 2, low + 1, low) for low in RANKS[:-2]]
    for three in [runs[0], (9, 7, 6), (6, 4, 4), (ACE, 3, 2), (ACE, 13, 2), *runs[1:]]:
        for ranks in orders_of(three):
            yield ranks_case(ranks, hands.is_straight(ranks))
    for any_three in combinations_with_replacement(RANKS, 3):
        ranks = rng.sample(any_three, 3)
        yield ranks_case(ranks, hands.is_straight(ranks))


def forgets_the_low_ace(ranks: list[int]) -> bool:
    """A-3-2 is a straight too. The ace is 14, so it needs a test of its own."""
    return hands.is_straight(ranks) and sorted(ranks) != [2, 3, ACE]


def needs_highest_first(ranks: list[int]) -> bool:
    """You find a straight only when its highest card comes first. It may come in any order."""
    return hands.is_straight(ranks) and ranks == sorted(ranks, reverse=True)


def looks_only_at_the_ends(ranks: list[int]) -> bool:
    """A pair is not a straight, even if its highest and lowest ranks differ by 2."""
    return hands.is_straight(ranks) or max(ranks) - min(ranks) == 2


is_straight = Exercise(
    "Straights",
    hands.is_straight,
    straight_cases,
    [
        "Put the ranks in order first. Which straight does not look like one then?",
        "Sort the ranks. Test for A-3-2 by itself: its ace is 14. In every other straight, each "
        "rank is one more than the rank before it.",
    ],
    mistakes=[forgets_the_low_ace, needs_highest_first, looks_only_at_the_ends],
    blanks=["[2, 3, 14]", "middle == low + 1", "high == middle + 1"],
    ready_made=[strength],
)

# --- The kind of a hand ---


def kind_cases() -> Iterator[Case]:
    examples = [(13, 13, 13), (6, 6, 11), (9, 8, 7), (ACE, 10, 4), (ACE, 3, 2), (ACE, 13, 2)]
    for three in [*examples, *((pair, pair, kicker) for pair in RANKS for kicker in (pair, 7))]:
        for ranks in orders_of(three):
            for one_suit in [False, True] if len(set(ranks)) == 3 else [False]:
                args = ranks, one_suit, hands.is_straight(ranks)
                picture = shown(cards_of(ranks, one_suit))
                yield value_case(args, hands.hand_kind(*args), picture=picture, board=rank_face)


def needs_the_pair_together(ranks: list[int], one_suit: bool, in_a_row: bool) -> str:
    """You find a pair only when its cards are side by side. They may be the first and the last."""
    is_apart = ranks[0] == ranks[2] != ranks[1]
    return "high card" if is_apart else hands.hand_kind(ranks, one_suit, in_a_row)


def stops_at_flush(ranks: list[int], one_suit: bool, in_a_row: bool) -> str:
    """A straight flush is a flush too, but it is a better kind. Test for the better kind first."""
    return hands.hand_kind(ranks, one_suit, in_a_row and not one_suit)


hand_kind = Exercise(
    "The kind of a hand",
    hands.hand_kind,
    kind_cases,
    [
        "Some hands fit two kinds: trips also contain a pair. Which test must come first?",
        "Test for each kind, best first, and return the first that fits. Any two of the three "
        "ranks may be the pair. A hand that fits nothing is a high card.",
    ],
    mistakes=[needs_the_pair_together, stops_at_flush],
    blanks=[
        "len(set(ranks)) == 1",
        "one_suit and in_a_row",
        '"flush"',
        '"straight"',
        "len(set(ranks)) == 2",
    ],
    ready_made=[strength],
)

# --- Compare pairs ---


def pair_cases() -> Iterator[Case]:
    pair_first = "The pair's rank comes first, whether the kicker is higher or lower."
    for pair, kicker in dict.fromkeys([(2, 4), (3, 2), *permutations(RANKS, 2)]):
        for ranks in orders_of((kicker, pair, pair)):
            yield ranks_case(ranks, (pair, kicker), ((kicker, pair), pair_first))


def takes_lowest_as_kicker(ranks: list[int]) -> tuple[int, int]:
    """Your second number is always the lowest rank. But the kicker may be the highest."""
    return sorted(ranks)[1], min(ranks)


def takes_middle_as_pair(ranks: list[int]) -> tuple[int, int]:
    """You assume that the middle card is in the pair. That is only sure after sorting."""
    return ranks[1], ranks[2] if ranks[0] == ranks[1] else ranks[0]


pair_key = Exercise(
    "Compare pairs",
    hands.pair_key,
    pair_cases,
    [
        "Sort the three ranks. Which of them is sure to be one of the pair?",
        "Sort the ranks. The middle one is in the pair. If the lowest equals it, the highest is "
        "the kicker. If not, the lowest is.",
    ],
    mistakes=[takes_lowest_as_kicker, takes_middle_as_pair],
    blanks=["low == middle", "middle, kicker"],
    ready_made=[strength],
)

# --- Estimate a chance ---


def chance_cases() -> Iterator[Case]:
    meetings = [
        ["Qs 7h 4d", "9c 5d 2h"],
        ["Qs 7h 4d", "Kc 8d 2s"],
        ["Qs 7h 4d", "Qd 7c 4h"],
        ["3s 3h 2c", "4s 2h 2d"],
        ["5s 3h 2d", "Ks Kh Kd"],
        ["Qs 7h 4d", "9c 5d 2h", "Qd 7c 4h"],
        ["9h 6h 2h", "As Kd Qc", "4c 3c 2c", "Js Jd 5c"],
        ["Qs 7h 4d", "Jc 6s 3d", "Jc 6s 3d", "Kc 8d 2s", "Qd 7c 4h", "Qh 7d 4c"],
    ]
    deals = [[hand(cards) for cards in meeting] for meeting in meetings]
    rng = random.Random(0)
    for count in (2, 3, 4, 5, 5, 10, 20, 50, 200):
        mine = hand(rng.sample(DECK, 3))
        others = [card for card in DECK if card not in mine]
        deals.append([mine, *(hand(rng.sample(others, 3)) for _ in range(count))])
    for mine, *rivals in sorted(deals, key=len):
        picture = partial(face_to_face, mine, rivals)
        expected = players.chance(mine, rivals)
        yield value_case((mine, rivals), expected, (), picture, ROUNDING, board=card_face)


def face_to_face(mine: Hand, rivals: list[Hand], got: Any) -> Picture:
    outcomes = {1: "you win", 0: "a tie", -1: "you lose"}
    pictures = {"mine": fan(mine)}
    for i, rival in enumerate(rivals[:RIVALS_DRAWN]):
        pictures[f"rivals[{i}]: {outcomes[compare(mine, rival)]}"] = fan(rival)
    return side_by_side(pictures)


def ignores_ties(mine: Hand, rivals: list[Hand]) -> float:
    """A tie counts as half a win."""
    return [compare(mine, rival) for rival in rivals].count(1) / len(rivals)


def subtracts_losses(mine: Hand, rivals: list[Hand]) -> float:
    """A loss should count as 0, not as -1. A tie counts as half a win."""
    return sum(compare(mine, rival) for rival in rivals) / len(rivals)


chance = Exercise(
    "Estimate a chance",
    players.chance,
    chance_cases,
    [
        "Keep a total, and add to it for each rival. What must you divide it by, at the end?",
        "Compare `mine` with each rival. Add up 1 for each win and a half for each tie. After the "
        "loop, divide by the number of rivals.",
    ],
    mistakes=[ignores_ties, subtracts_losses],
    blanks=["result == 1", "result == 0", "0.5", "wins / len(rivals)"],
)

# --- Is a call worth it? ---


def pots_and_prices() -> list[tuple[int, int]]:
    """Some as small as the antes, and some as big as three raises make them."""
    rng = random.Random(0)
    drawn = [(rng.randint(2, 150), rng.choice([1, 2, 4, 8, 16])) for _ in range(15)]
    return [(6, 2), (2, 2), (2, 4), (3, 1), *sorted(drawn)]


def gain_cases() -> Iterator[Case]:
    for pot, price in pots_and_prices():
        for share in (0.5, 1, 0, 0.25, 0.9):
            yield value_case((share, pot, price), players.call_gain(share, pot, price))


def always_pays_the_price(chance: float, pot: int, price: int) -> float:
    """When you win, your own call comes back to you."""
    return chance * pot - price


def never_pays_the_price(chance: float, pot: int, price: int) -> float:
    """When you lose, you lose the price of the call. Subtract that."""
    return chance * pot


call_gain = Exercise(
    "Is a call worth it?",
    players.call_gain,
    gain_cases,
    [
        "There are two outcomes. Multiply each one's gain by its chance, and add.",
        "When you win, you gain the pot. The rest of the time, you lose the price. Take the "
        "average loss away from the average gain.",
    ],
    mistakes=[always_pays_the_price, never_pays_the_price],
    blanks=["chance * pot", "1 - chance"],
)

# --- How often to bluff ---


def bluff_cases() -> Iterator[Case]:
    for pot, bet in pots_and_prices():
        yield value_case((pot, bet), players.bluff_share(pot, bet), tolerance=ROUNDING)


def leaves_the_bet_out(pot: int, bet: int) -> float:
    """That share would be right if a caller who wins took only the pot. They take your bet too."""
    return bet / (pot + bet)


bluff_share = Exercise(
    "How often to bluff",
    players.bluff_share,
    bluff_cases,
    [
        "The rival who calls wins `pot + bet` from a bluff, and loses `bet` to a good hand.",
        "Solve `share * (pot + bet) == (1 - share) * bet` for `share`.",
    ],
    mistakes=[leaves_the_bet_out],
    blanks=["pot + 2 * bet"],
    stretch=True,
)

ALL = [rank_and_suit, draw_face, fair_shuffle, bubble_sort, is_straight, hand_kind, pair_key]
ALL += [Deck, next_phase, chance, call_gain, bluff_share]
