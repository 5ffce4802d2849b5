"""The card table, run by the student's functions."""

from dataclasses import replace
from typing import Any, cast

from gamekit.game import as_state
from gamekit.games.zhajinhua.formats import new, parse
from gamekit.games.zhajinhua.hands import ACE, DECK, KINDS, TRUE_OR_FALSE
from gamekit.games.zhajinhua.hands import judge as judge
from gamekit.games.zhajinhua.players import pot_odds
from gamekit.games.zhajinhua.rules import SIDES, Table, deal
from gamekit.games.zhajinhua.view import LiveGame, Showdown
from gamekit.lessons.zhajinhua import exercises
from gamekit.live import Stage
from gamekit.running.patches import seeded
from gamekit.teach.built import NUMBER, TRUTH, Part, Parts, position
from gamekit.teach.differences import close
from gamekit.validation import Validator, between, one_of

FEWEST = 3 * len(SIDES)  # cards in a deck, for a full table


def numbers(values: Any, low: int, high: int, counts: range) -> list[int]:
    if len(values) not in counts:
        raise ValueError
    return [between(low, high).read(value) for value in values]


def as_face(value: Any) -> tuple[int, int]:
    its_rank, its_suit = value
    return between(2, ACE).read(its_rank), between(0, 3).read(its_suit)


def as_key(value: Any) -> tuple[float, ...]:
    if not isinstance(value, list | tuple) or not 1 <= len(value) <= 3:
        raise ValueError
    return tuple(map(NUMBER.read, value))


FACE = Validator("a rank from 2 to 14 and a suit from 0 to 3", as_face)
RANKS = Validator("three ranks from 2 to 14", lambda value: numbers(value, 2, ACE, range(3, 4)))
CARDS = Validator(
    f"a deck: {FEWEST} to {len(DECK)} cards, each from 0 to {DECK[-1]}",
    lambda value: numbers(value, 0, DECK[-1], range(FEWEST, len(DECK) + 1)),
)
KEY = Validator("ranks to compare, such as (2, 4)", as_key)


def same_cards(deck: list[int], expected: list[int], *args: Any) -> bool:
    """One deck cannot show that a shuffle is unfair, but it can show that a card is lost."""
    return sorted(deck) == sorted(expected)


def same_key(key: Any, expected: Any, ranks: list[int]) -> bool:
    """A wrong `hand_kind` may ask for the key of a hand with no pair. No key is right for that."""
    return len(set(ranks)) != 2 or close(key, expected)


PARTS = [
    Part(exercises.rank_and_suit, "reads a card", FACE),
    Part(exercises.fair_shuffle, "shuffles", CARDS, in_place=True, agrees=same_cards),
    Part(exercises.bubble_sort, "sorts a hand", RANKS, in_place=True),
    Part(exercises.is_straight, "finds straights", TRUTH),
    Part(exercises.hand_kind, "names a hand", one_of(*KINDS)),
    Part(exercises.pair_key, "ranks pairs", KEY, agrees=same_key),
]


class Dealer(Parts):
    """The student's functions, in the place of `hands.KIT`."""

    shuffled_by: object = None  # the version of the student's shuffle that made the latest deck

    def shuffler(self) -> object:
        return self.theirs("fair_shuffle") and self.version("fair_shuffle")

    def with_current_deck(self, table: Table) -> Table:
        """If the shuffle has changed, the rest of its deck goes, so the next hand has a new one."""
        if self.shuffled_by == self.shuffler() or not table.over:
            return table
        return replace(table, deck=table.deck[: 3 * len(table.dealt)])

    def shuffled(self, seed: int, number: int) -> tuple[int, ...]:
        self.shuffled_by = self.shuffler()
        with seeded(f"deck {seed} {number}"):
            return tuple(self.fair_shuffle(list(DECK)))

    def in_charge(self) -> list[object]:
        return [self.theirs(name) for name in self.offer]

    def __deepcopy__(self, memo: object) -> "Dealer":
        return self  # a copy of the table has the same dealer

    def shown_with_secrets(self, board: LiveGame | Showdown, secret: list[str]) -> Stage:
        """A disagreement of a `secret` part names hidden cards, so it waits for the hand's end."""
        untold: dict[str, str] = {}
        about: dict[str, object] = {}  # the version of each

        def hold_back() -> None:
            self.forget_old_code()
            untold.update(self.disagreements)
            about.update({name: self.versions[name] for name in self.disagreements})
            for name in [name for name in untold if about[name] != self.versions[name]]:
                del untold[name]
            ready = [name for name in untold if board.state.over or name not in secret]
            self.disagreements = {name: untold.pop(name) for name in ready}

        board.observers.append(hold_back)
        hold_back()
        return self.shown_on(board)


class BuiltShowdown(Showdown):
    def next_hand(self) -> None:
        self.state = cast(Dealer, self.state.parts).with_current_deck(self.state)
        super().next_hand()


class BuiltGame(LiveGame):
    def __init__(self, table: Table) -> None:
        self.dealt_by = table.parts.in_charge()
        super().__init__(table, [None, *(pot_odds for _ in table.sides[1:])])

    def next_hand(self) -> None:
        self.history[-1] = cast(Dealer, self.state.parts).with_current_deck(self.state)
        super().next_hand()
        self.dealt_by = self.state.parts.in_charge()

    def warnings(self) -> list[str]:
        found = super().warnings()
        if self.state.parts.in_charge() != self.dealt_by:
            found.append("This hand was dealt by the older functions. To restart, run build again.")
        return found


def build(state: Any = None, *, betting: bool = True, **functions: Any) -> Stage:
    """The live table, run by your own functions, as in `build(pair_key=pair_key)`.

    A `state` brings its own deck, which is dealt from until it runs out.
    Without `betting`, the table only deals hands and compares them.
    """
    dealer = Dealer(PARTS, functions)
    dealer.shuffled_by = dealer.shuffler()
    given = new() if state is None else as_state(position(state), Table, parse)
    deck = dealer.shuffled(given.seed, 0) if state is None else given.deck
    table = deal(given.rules, given.number, given.before, deck, given.seed, dealer)
    if not TRUE_OR_FALSE.check("betting", betting):
        return dealer.shown_with_secrets(
            BuiltShowdown(table), ["is_straight", "hand_kind", "pair_key"]
        )
    for side, move in given.log:
        if side != table.turn or move not in table.moves():  # a comparison went the other way
            break
        table = table.after(move)
    return dealer.shown_with_secrets(BuiltGame(table), list(dealer.offer))
