"""Why one hand beats another, in words."""

from gamekit.zhajinhua.cards import RANKS, Hand, Kind, Rules, rank
from gamekit.zhajinhua.dealer import DEALER, Dealer

COURT = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def rank_name(number: int) -> str:
    letter = RANKS[number - 2]
    return COURT.get(letter, letter)


def describe(hand: Hand, rules: Rules, dealer: Dealer = DEALER) -> str:
    """Such as "a pair of 10s", or "a flush (K-9-4)"."""
    sort, (_, middle, top) = dealer.kind(hand, rules), sorted(map(rank, hand))
    ranks = "-".join(RANKS[rank(card) - 2] for card in hand)
    match sort:
        case Kind.TRIPS:
            return f"three {rank_name(top)}s"
        case Kind.PAIR:
            return f"a pair of {rank_name(middle)}s"
        case Kind.SPECIAL:
            return "the special 2-3-5"
        case Kind.HIGH_CARD:
            return f"{rank_name(top)} high ({ranks})"
    return f"a {sort} ({ranks})"


def odd_card(pair: Hand) -> str:
    low, middle, high = sorted(map(rank, pair))
    return rank_name(high if low == middle else low)


def versus(winner: Hand, loser: Hand, rules: Rules, dealer: Dealer = DEALER) -> str:
    """Such as "a pair of 10s beats a pair of 8s". The hands may tie."""
    first, second = describe(winner, rules, dealer), describe(loser, rules, dealer)
    grounds = dealer.grounds(winner, loser, rules)
    if dealer.compare(winner, loser, rules) == 0:
        return f"{first} ties with {second}{grounds}"
    if first == second:  # the same pair
        high, low = odd_card(winner), odd_card(loser)
        return f"both have {first}, and the odd {high} beats the odd {low}{grounds}"
    return f"{first} beats {second}{grounds}"


def showdown(winner: Hand, others: list[Hand], rules: Rules, dealer: Dealer = DEALER) -> str:
    """How the winning hand stands to the best of the `others`."""
    kinds = {dealer.kind(hand, rules) for hand in [winner, *others]}
    upset = ""
    if {Kind.SPECIAL, Kind.TRIPS} <= kinds and len(others) > 1:
        upset = "the special 2-3-5 knocks out trips"
        others = [hand for hand in others if dealer.kind(hand, rules) != Kind.TRIPS]
        if not others:
            return upset
        upset += ", and then "
    second = max(others, key=lambda hand: dealer.strength(hand, rules))
    return upset + versus(winner, second, rules, dealer)
