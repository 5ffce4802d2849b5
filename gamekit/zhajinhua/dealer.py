"""Who shuffles, lays out and judges the cards. A built game has a dealer of its own."""

import random
from collections.abc import Sequence

from gamekit.zhajinhua.cards import DECK, Hand, Kind, Rules, Strength, meeting, strength


class Dealer:
    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def for_next_hand(self) -> "Dealer":
        return self

    def shuffled(self, seed: int, number: int) -> tuple[int, ...]:
        return tuple(random.Random(f"deck {seed} {number}").sample(DECK, len(DECK)))

    def laid_out(self, cards: Hand) -> Hand:
        """Three cards from the deck, as their owner holds them."""
        return tuple(sorted(cards, reverse=True))

    def strength(self, hand: Hand, rules: Rules) -> Strength:
        return strength(hand, rules)

    def grounds(self, a: Hand, b: Hand, rules: Rules) -> str:
        """What settled a meeting, in words, where the cards do not speak for themselves."""
        return ""

    def kind(self, hand: Hand, rules: Rules) -> Kind:
        return self.strength(hand, rules)[0]

    def compare(self, a: Hand, b: Hand, rules: Rules) -> int:
        return meeting(self.strength(a, rules), self.strength(b, rules))

    def best(self, hands: Sequence[Hand], rules: Rules) -> list[int]:
        """Which of several hands win. A special first knocks out all trips; the best left wins."""
        strengths = dict(enumerate(self.strength(one, rules) for one in hands))
        if any(one[0] == Kind.SPECIAL for one in strengths.values()):
            strengths = {i: one for i, one in strengths.items() if one[0] != Kind.TRIPS}
        return [i for i in strengths if strengths[i] == max(strengths.values())]


DEALER = Dealer()
