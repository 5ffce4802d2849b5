"""The exercises that build the page's own game: a card's face, a class, and the phases."""

import random
from collections.abc import Iterator
from functools import cache, partial
from itertools import product
from typing import Any

from gamekit.games.zhajinhua.hands import DECK, rank_and_suit
from gamekit.picture import Picture, Rect, Text, place, side_by_side
from gamekit.picture.core import check_picture
from gamekit.picture.palette import rgba
from gamekit.running.patches import seeded
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, value_case
from gamekit.teach.drawings import Verdict
from gamekit.validation import short_repr

RANK_NAMES = {11: "J", 12: "Q", 13: "K", 14: "A"}
SUIT_SIGNS = ["♣", "♦", "♥", "♠"]


def draw_face(rank: int, suit: int) -> Picture:
    color = "crimson" if suit in [1, 2] else "black"
    name = Text(8, 20, str(RANK_NAMES.get(rank, rank)), color, 26, "left")
    sign = Text(40, 70, SUIT_SIGNS[suit], color, 60)
    return Picture(80, 112, [name, sign])


def same_colors(*pictures: Picture) -> bool:
    """Shape by shape if possible, since a design may have some red and black on every card."""
    a, b = ([rgba(getattr(shape, "color", "white")) for shape in one.shapes] for one in pictures)
    return a == b if len(a) == len(b) else set(a) == set(b)


def face_cases() -> Iterator[Case]:
    """Each card is drawn as the page's table draws it, and compared with the cards before it."""
    cards = [rank_and_suit(card) for card in DECK]
    names = {card: f"{RANK_NAMES.get(card[0], card[0])}{SUIT_SIGNS[card[1]]}" for card in cards}

    @cache
    def look(draw: Any, rank: int, suit: int) -> tuple[Picture, bytes]:
        face = check_picture(draw(rank, suit), draw)
        shapes = place(face.shapes, (0, 0), min(80 / face.width, 112 / face.height))
        picture = Picture(80, 112, [Rect(0, 0, 80, 112, "white"), *shapes])
        return picture, picture.image(1).tobytes()

    def trial(draw: Any, rank: int, suit: int) -> Verdict:
        picture, pixels = look(draw, rank, suit)
        for other in cards[: cards.index((rank, suit))]:
            other_picture, other_pixels = look(draw, *other)
            both = f"{names[other]} and {names[rank, suit]}"
            if pixels == other_pixels:
                return Verdict(picture, f"{both} look the same. Show both the rank and the suit.")
            one_is_red = (suit in [1, 2]) != (other[1] in [1, 2])
            if other[0] == rank and one_is_red and same_colors(picture, other_picture):
                return Verdict(picture, f"{both} have the same colours. Only one is a red suit.")
        return Verdict(picture, None)

    def beside_ours(card: tuple[int, int], got: Verdict | None) -> Picture:
        yours = {"yours": got.picture} if got else {}
        return side_by_side(yours | {"one right picture": draw_face(*card)})

    for card in cards:
        picture = partial(beside_ours, card)
        yield Case(card, None, lambda got: got.problem, picture, trial=trial, shows_values=False)


DRAW_FACE = Exercise(
    "A card's face",
    draw_face,
    face_cases,
    [
        "Two `Text` shapes are enough. What does each one say, and in which colour?",
        "Choose a colour: suits 1 and 2 are red. Make one `Text` for the rank, and one for the "
        "suit's sign. Return a `Picture` that has both in its list.",
    ],
    blanks=["suit in [1, 2]", "SUIT_SIGNS[suit]", "[name, sign]"],
    stands_alone=False,
)


class Deck:
    def __init__(self) -> None:
        self.cards: list[int] = []

    def deal(self, count: int) -> list[int]:
        if len(self.cards) < count:
            self.cards = list(range(52))
            random.shuffle(self.cards)
        return [self.cards.pop() for _ in range(count)]


def deal_from(deck_class: Any, counts: tuple[int, ...]) -> list[Any]:
    with seeded():  # the same "random" order in every check
        deck = deck_class()
        return [deck.deal(count) for count in counts]


def wrong_deal(counts: tuple[int, ...], deals: list[Any]) -> str | None:
    gone: list[int] = []  # since the deck was last full
    for number, (count, cards) in enumerate(zip(counts, deals), 1):
        if len(gone) + count > len(DECK):
            gone = []
        call = f"Deal number {number} is `deal({count})`, with {len(DECK) - len(gone)} cards left."
        if not isinstance(cards, list | tuple) or len(cards) != count:
            return f"{call} It should return a list of {count} cards, not `{short_repr(cards)}`."
        for card in cards:
            if card not in DECK:
                return f"{call} It gives `{short_repr(card)}`, but cards run from 0 to 51."
            if card in gone:
                return f"{call} It gives card {card} again. A dealt card must leave the deck."
            gone.append(card)
        if len(gone) > 12 and gone in (sorted(gone), sorted(gone, reverse=True)):
            return f"{call} The cards are coming in order. Shuffle whenever you fill the deck."
    return None


DECK_CLASS = Exercise(
    "A class for the deck",
    Deck,
    [
        Case((counts,), None, partial(wrong_deal, counts), trial=deal_from, shows_values=False)
        for counts in [(3, 3), (26, 25, 1), (6,) * 9, (50, 3, 49, 52), (6,) * 30]
    ],
    [
        "What must a deck remember from one deal to the next? Keep that in `self.cards`.",
        "In `__init__`, make `self.cards` an empty list. In `deal`, if it has fewer than `count` "
        "cards, make it all 52, and shuffle it. Then take `count` cards out, and return them.",
    ],
    blanks=["len(self.cards) < count", "list(range(52))", "self.cards.pop()"],
)


def next_phase(phase: str, event: str) -> str:
    changes = {
        ("deal", "tick"): "you",
        ("you", "play"): "computer",
        ("you", "fold"): "result",
        ("computer", "tick"): "result",
        ("result", "play"): "deal",
    }
    return changes.get((phase, event), phase)


def phase_cases() -> Iterator[Case]:
    for phase, event in product(["deal", "you", "computer", "result"], ["tick", "play", "fold"]):
        expected = next_phase(phase, event)
        waits = f'The phase "{phase}" does not end on "{event}". Return it as it is.'
        yield value_case((phase, event), expected, message=waits if expected == phase else "")


def forgets_to_wait(phase: str, event: str) -> str | None:
    """When an event changes nothing, you return `None`. Return the same phase instead."""
    return None if next_phase(phase, event) == phase else next_phase(phase, event)


NEXT_PHASE = Exercise(
    "The next phase",
    next_phase,
    phase_cases,
    [
        "Five pairs of a phase and an event change the phase. What do all the other pairs return?",
        "Write an `if` for each of the five changes, or keep them in a dict. Test both the phase "
        "and the event. If none of them fits, return `phase`.",
    ],
    mistakes=[forgets_to_wait],
    blanks=['("you", "fold")', '("computer", "tick")', "(phase, event), phase"],
)
