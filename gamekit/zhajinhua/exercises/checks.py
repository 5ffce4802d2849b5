"""The cases that check the card lesson's exercises, and the mistakes that they recognise."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement, permutations, product
from typing import Any

from gamekit.picture import Picture
from gamekit.teach.cases import Case, value_case
from gamekit.zhajinhua.cards import compare, hand
from gamekit.zhajinhua.exercises import answers
from gamekit.zhajinhua.faces import fan

SHUFFLES = 24_000
# A fair shuffle goes past this chi-square less than once in a billion checks. The original's
# comes to about 300.
UNFAIR = 100


def shown(cards: list[int], got: Any) -> Picture:
    return fan(cards)


def of_ranks(ranks: list[int]) -> Callable[[Any], Picture]:
    return partial(shown, [4 * (rank - 2) + i % 4 for i, rank in enumerate(ranks)])


def card_cases() -> Iterator[Case]:
    for card in dict.fromkeys([5, *range(52)]):
        rank, suit = answers.rank_and_suit(card)
        mistakes = [
            ((rank - 2, suit), "The lowest rank is 2, so add that."),
            ((suit, rank), "The rank comes first."),
            ((card / 4 + 2, suit), "Divide with `//`, to get a whole number."),
            ((card % 13 + 2, card // 13), "This deck is in order of rank: four 2s, then four 3s."),
        ]
        yield value_case((card,), (rank, suit), mistakes, partial(shown, [card]))


def in_place_or_returned(function: Callable[[list[int]], Any], items: list[int]) -> Any:
    copy = list(items)
    result = function(copy)
    return copy if result is None else result


def sort_cases() -> Iterator[Case]:
    for ranks in [
        [3, 9],
        [9, 3],
        *map(list, permutations([4, 9, 13])),
        [7, 2, 7],
        [2, 3, 5, 8, 13],
        [9, 2, 14, 3, 3, 12, 5, 14],
        [6],
        [],
    ]:
        mistakes = [
            (ranks, "Nothing moved. The highest comes first; and if you sort a copy, return it."),
            (sorted(ranks), "The highest should come first: swap when the left one is lower."),
        ]
        one_pass = list(ranks)
        for i in range(len(ranks) - 1):
            one_pass[i : i + 2] = sorted(one_pass[i : i + 2], reverse=True)
        mistakes.append((one_pass, "One pass is not enough. Repeat until a pass swaps nothing."))
        case = value_case((ranks,), sorted(ranks, reverse=True), mistakes, of_ranks(ranks))
        yield replace(case, trial=in_place_or_returned)


def tally(function: Callable[[list[int]], Any], cards: list[int]) -> dict[tuple[int, ...], int]:
    orders = Counter(tuple(in_place_or_returned(function, cards)) for _ in range(SHUFFLES))
    return dict(sorted(orders.items()))


def shuffle_cases() -> Iterator[Case]:
    for cards in ([0, 1], [0, 1, 2], [5, 6, 7, 8]):
        orders = list(permutations(cards))
        wanted = dict.fromkeys(orders, SHUFFLES // len(orders))
        yield Case((cards,), wanted, partial(shuffle_fault, wanted), trial=tally)


def shuffle_fault(wanted: dict[tuple[int, ...], int], got: Any) -> str | None:
    if strange := got.keys() - wanted.keys():
        return f"{list(strange.pop())} is not the same cards. A swap must keep both of them."
    if missing := sorted(wanted.keys() - got.keys()):
        return (
            f"The order {list(missing[0])} never came, in {SHUFFLES} shuffles. Can a card stay put?"
        )
    if sum((got[order] - fair) ** 2 / fair for order, fair in wanted.items()) > UNFAIR:
        return "Some orders came too often. Choose only among the places from `i` on."
    return None


def pair_cases() -> Iterator[Case]:
    for three in [(4, 2, 2), (3, 3, 2), (14, 14, 13), (14, 5, 5), (9, 9, 2), (2, 2, 14)]:
        for ranks in map(list, dict.fromkeys(permutations(three))):
            pair, odd = answers.pair_key(ranks)
            mistakes = [
                ((odd, pair), "The pair's rank comes first, even when the odd card is higher."),
                ((pair, pair), "The second number is the odd card, wherever it lies."),
            ]
            yield value_case((list(ranks),), (pair, odd), mistakes, of_ranks(ranks))


def straight_cases() -> Iterator[Case]:
    causes = {
        (4, 3, 2): "This is a straight, in whatever order it comes. Sort it first.",
        (9, 7, 6): "There is a gap.",
        (6, 4, 4): "A pair is no straight, even if its ends are two apart.",
        (14, 13, 12): "Q-K-A is the highest straight.",
        (14, 3, 2): "A-2-3 is a straight too. The ace is 14, so it needs a test of its own.",
        (14, 13, 2): "K-A-2 is no straight.",
        (8, 6, 4): "The steps must be of one.",
        (14, 4, 2): "Of the low aces, only A-2-3 counts.",
        (7, 7, 7): "These are trips.",
    }
    for three, cause in causes.items():
        for ranks in map(list, dict.fromkeys(permutations(three))):
            wanted = answers.is_straight(ranks)
            yield value_case((list(ranks),), wanted, [(not wanted, cause)], of_ranks(ranks))
    for low, middle, high in combinations_with_replacement(range(2, 15), 3):
        ranks = [middle, high, low]
        yield value_case((list(ranks),), answers.is_straight(ranks), picture=of_ranks(ranks))


def chance_cases() -> Iterator[Case]:
    mine = hand("Qs 7h 4d")
    rivals = [hand(h) for h in ("9c 5d 2h", "Jc 6s 3d", "10h 8s 3c", "Kc 8d 2s", "Qd 7c 4h")]
    for count in (1, 4, 5):  # so that each mistake gives a number of its own
        results = [compare(mine, rival) for rival in rivals[:count]]
        wanted = answers.chance(mine, rivals[:count])
        mistakes = [
            (100 * wanted, "Give a share from 0 to 1, not a percent."),
            (results.count(1) / count, "A tie counts as half a win."),
            (sum(results) / count, "A loss counts as 0, not as -1."),
            (1, "In an `if`, a loss of -1 counts as true. Test for `== 1`."),
            (wanted * count, "Divide by the number of rivals."),
            (1 - wanted, "That is the rivals' share: `compare(mine, rival)` is 1 when you win."),
        ]
        yield value_case(
            (mine, rivals[:count]), wanted, mistakes, partial(shown, list(mine)), 0.005
        )


def gain_cases() -> Iterator[Case]:
    for chance, (pot, price) in product([1, 0, 0.25], [(6, 2), (10, 4)]):
        mistakes = [
            (chance * pot - price, "When you win, your own call comes back to you."),
            (chance * pot, "When you lose, the price is gone."),
        ]
        yield value_case((chance, pot, price), answers.call_gain(chance, pot, price), mistakes)


def bluff_cases() -> Iterator[Case]:
    for pot, bet in [(2, 2), (6, 2), (2, 4)]:
        mistakes = [
            (bet / (pot + bet), "A caller who wins takes the pot and your bet as well."),
            (1 - answers.bluff_share(pot, bet), "That is the share of honest bets."),
        ]
        yield value_case((pot, bet), answers.bluff_share(pot, bet), mistakes, tolerance=0.005)
