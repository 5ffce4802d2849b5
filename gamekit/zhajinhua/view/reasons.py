"""Why one hand beats another, in words."""

from gamekit.zhajinhua.cards import RANKS, Hand, Kind, Rules, compare, kind, rank, strength

COURT = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}


def rank_name(number: float) -> str:
    letter = RANKS[int(number) - 2]
    return COURT.get(letter, letter)


def describe(hand: Hand, rules: Rules) -> str:
    """Such as "a pair of 10s", or "a flush (K-9-4)"."""
    sort, top, _, _ = strength(hand, rules)
    ranks = "-".join(RANKS[rank(card) - 2] for card in hand)
    match sort:
        case Kind.TRIPS:
            return f"three {rank_name(top)}s"
        case Kind.PAIR:
            return f"a pair of {rank_name(top)}s"
        case Kind.SPECIAL:
            return "the special 2-3-5"
        case Kind.HIGH_CARD:
            return f"{rank_name(top)} high ({ranks})"
    return f"a {sort} ({ranks})"


def versus(winner: Hand, loser: Hand, rules: Rules) -> str:
    """Such as "a pair of 10s beats a pair of 8s". The hands may tie."""
    first, second = describe(winner, rules), describe(loser, rules)
    if compare(winner, loser, rules) == 0:
        return f"{first} ties with {second}"
    if first == second:  # the same pair
        high, low = (rank_name(strength(hand, rules)[2]) for hand in (winner, loser))
        return f"both have {first}, and the odd {high} beats the odd {low}"
    return f"{first} beats {second}"


def showdown(winner: Hand, others: list[Hand], rules: Rules) -> str:
    """How the winning hand stands to the best of the `others`."""
    kinds = {kind(hand, rules) for hand in [winner, *others]}
    upset = ""
    if {Kind.SPECIAL, Kind.TRIPS} <= kinds and len(others) > 1:
        upset = "the special 2-3-5 knocks out trips"
        others = [hand for hand in others if kind(hand, rules) != Kind.TRIPS]
        if not others:
            return upset
        upset += ", and then "
    return upset + versus(winner, max(others, key=lambda hand: strength(hand, rules)), rules)
