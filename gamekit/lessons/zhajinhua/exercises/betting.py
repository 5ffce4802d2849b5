"""The exercises on chances, and on what they make a bet worth."""

import random
from collections.abc import Iterator
from functools import partial
from typing import Any

from gamekit.games.zhajinhua.cards import DECK, Hand, compare, hand
from gamekit.lessons.zhajinhua.figures import card_face, fan
from gamekit.picture import Picture, side_by_side
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, value_case

ROUNDING = 0.005  # a share may be rounded to two places
RIVALS_DRAWN = 5

# --- Estimate a chance ---


def chance(mine: Hand, rivals: list[Hand]) -> float:
    """The share of `rivals` that `mine` beats, with a tie as half."""
    wins = 0.0
    for rival in rivals:
        result = compare(mine, rival)
        if result == 1:
            wins += 1
        elif result == 0:
            wins += 0.5
    return wins / len(rivals)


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
        expected = chance(mine, rivals)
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
    """A loss counts as 0, not as -1; and a tie as a half."""
    return sum(compare(mine, rival) for rival in rivals) / len(rivals)


def returns_inside_the_loop(mine: Hand, rivals: list[Hand]) -> float:
    """Only the first rival is counted. Is your `return` inside the loop?"""
    return chance(mine, rivals[:1]) / len(rivals)


CHANCE = Exercise(
    "Estimate a chance",
    chance,
    chance_cases,
    [
        "Keep a total, and add to it for each rival. What must you divide it by, at the end?",
        "Compare `mine` with each rival. Add up 1 for each win and a half for each tie. After the "
        "loop, divide by the number of rivals.",
    ],
    mistakes=[ignores_ties, subtracts_losses, returns_inside_the_loop],
    blanks=["result == 1", "result == 0", "0.5", "wins / len(rivals)"],
)

# --- Is a call worth it? ---


def call_gain(chance: float, pot: int, price: int) -> float:
    """The chips that a last call gains on average, compared with folding."""
    return chance * pot - (1 - chance) * price


def pots_and_prices() -> list[tuple[int, int]]:
    """Some as small as the antes, and some as big as three raises make them."""
    rng = random.Random(0)
    drawn = [(rng.randint(2, 150), rng.choice([1, 2, 4, 8, 16])) for _ in range(15)]
    return [(6, 2), (2, 2), (2, 4), (3, 1), *sorted(drawn)]


def gain_cases() -> Iterator[Case]:
    for pot, price in pots_and_prices():
        for share in (0.5, 1, 0, 0.25, 0.9):
            yield value_case((share, pot, price), call_gain(share, pot, price))


def always_pays_the_price(chance: float, pot: int, price: int) -> float:
    """When you win, your own call comes back to you."""
    return chance * pot - price


def never_pays_the_price(chance: float, pot: int, price: int) -> float:
    """When you lose, the price is gone."""
    return chance * pot


CALL_GAIN = Exercise(
    "Is a call worth it?",
    call_gain,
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


def bluff_share(pot: int, bet: int) -> float:
    """The share of bets that are bluffs, at which a call gains nothing and loses nothing."""
    return bet / (pot + 2 * bet)


def bluff_cases() -> Iterator[Case]:
    for pot, bet in pots_and_prices():
        yield value_case((pot, bet), bluff_share(pot, bet), tolerance=ROUNDING)


def leaves_the_bet_out(pot: int, bet: int) -> float:
    """That share would be right if a caller who wins took only the pot. They take your bet too."""
    return bet / (pot + bet)


BLUFF_SHARE = Exercise(
    "How often to bluff",
    bluff_share,
    bluff_cases,
    [
        "The rival who calls wins `pot + bet` from a bluff, and loses `bet` to a good hand.",
        "Solve `share * (pot + bet) == (1 - share) * bet` for `share`.",
    ],
    mistakes=[leaves_the_bet_out],
    blanks=["pot + 2 * bet"],
    stretch=True,
)
