"""The card lesson's figures: cards on their own, the two shuffles, and the hand picker."""

from collections.abc import Callable, Iterator
from itertools import count, permutations

import numpy as np
from numpy.typing import NDArray

from gamekit.game import Cell
from gamekit.games.zhajinhua.cards import RANKS, Cards, as_cards, hand, kind, odds
from gamekit.games.zhajinhua.draw import *  # noqa: F403  (users know this module as `zhajinhua.draw`)
from gamekit.games.zhajinhua.draw import BLANK, FELT, face, row
from gamekit.games.zhajinhua.hands import ACE, DECK, HOUSE, Rules
from gamekit.live import CellStage
from gamekit.live.stepping.tree import Node, Tree
from gamekit.live.timeline import Timeline
from gamekit.picture import Picture, Point, Rect, Shape, Squares, Text, place
from gamekit.picture.palette import BLUE, GREY, INK, ORANGE, SLATE, WHITE, YELLOW
from gamekit.validation import Count, checked

IN_A_LINE = 26  # cards: half of a deck


def fan(cards: Cards) -> Picture:
    """Cards spread out. More than eight overlap, so that each shows just its corner."""
    cards, width = as_cards(cards), 74
    gap = 1.08 if len(cards) <= 8 else 0.27
    lines = [cards[i : i + IN_A_LINE] for i in range(0, len(cards), IN_A_LINE)] or [cards]
    across, down = width * (1.3 + gap * (len(lines[0]) - 1)), 1.55 * width
    shapes: list[Shape] = []
    for i, line in enumerate(lines):
        shapes += row(line, (across / 2, 4 + (i + 0.5) * down), width, gap)
    height = len(lines) * down + 8
    return Picture(across, height, shapes, [Rect(0, 0, across + 1, height + 1, FELT)], "Some cards")


def shown(cards: list[int]) -> Callable[[object], Picture]:
    """The picture of a test case that shows these cards, whatever the answer was."""
    return lambda answer: fan(cards)


def cards_of(ranks: list[int], is_flush: bool = False) -> list[int]:
    """Cards of these ranks. Unless they are a flush, the suits take turns."""
    return [4 * (rank - 2) + (0 if is_flush else i % 4) for i, rank in enumerate(ranks)]


def card_face(item: object) -> list[Shape] | None:
    """For `live.step_through(..., board=card_face)`: a number in a list as the card that it is."""
    return face(item, small=True) if isinstance(item, int) and item in DECK else None


def rank_face(item: object) -> list[Shape] | None:
    """Like `card_face`, for a list of ranks, which have no suits."""
    if not isinstance(item, int) or not 2 <= item <= ACE:
        return None
    return [*BLANK, Text(0, -0.2, RANKS[item - 2], INK, 0.6), Text(0, 0.4, str(item), SLATE, 0.3)]


# --- Every way to shuffle three cards ---


CARDS = "ABC"
ORDERS = ["".join(order) for order in permutations(CARDS)]
ACROSS, DOWN, HALF, HEADING = 700, 500, 275, 16  # pixels
NAMES = ["The original", "Fisher–Yates"]


def grow(order: str, i: int, fair: bool, clock: Iterator[int], label: str = "") -> Node:
    """The tree of every way to finish shuffling `order`, where place `i` is the next to swap."""
    if i == len(order):
        now = next(clock)
        return Node(label, now, [(0, order)], now, subject=order)
    children = []
    for j in range(i if fair else 0, len(order)):
        cards = list(order)
        cards[i], cards[j] = cards[j], cards[i]
        children.append(grow("".join(cards), i + 1, fair, clock, str(j)))
    return Node(label, children[0].began, [(0, order)], children[-1].ended, children, subject=order)


class Staggered(Tree):
    """Every other leaf hangs lower, so that 27 of them are wide enough to read."""

    def places(self, path: list[Node]) -> dict[Node, Point]:
        found = super().places(path)
        for leaf in self.leaves[1::2]:
            found[leaf] = found[leaf][0], found[leaf][1] + 42
        return found


class Shuffles(Timeline):
    title = "Every way to shuffle"

    def __init__(self) -> None:
        super().__init__()
        clock, height = count(1), 230
        self.trees = [
            Staggered(grow(CARDS, 0, False, clock), ACROSS - 20, height),
            Tree(grow(CARDS, 0, True, clock), 0.47 * ACROSS, height),
        ]
        self.ways = [(name, t, leaf) for name, t in zip(NAMES, self.trees) for leaf in t.leaves]
        for tree in self.trees:
            tree.root.began, tree.node_width = 0, 36
        self.lay_out(
            *self.time_controls(len(self.ways), speed=2),
            help="Each row is one swap: place 0, then 1, then 2. The number over a box is the "
            "place j that it swapped with. On the board, Space plays and ← → step.",
        )

    def counts(self, tree: Tree, step: int) -> list[int]:
        """How many ways have ended in each order, up to `step`."""
        ends = [leaf.subject for leaf in tree.leaves if leaf.is_done(step)]
        return [ends.count(order) for order in ORDERS]

    def picture(self) -> Picture:
        return self.moment(self.step)

    def still_picture(self) -> Picture:
        return self.moment(self.last // 3)

    def moment(self, step: int) -> Picture:
        shapes = place(self.tally(step), (0.53 * ACROSS, HALF))
        for i, (name, tree) in enumerate(zip(NAMES, self.trees)):
            now = [leaf for leaf in tree.leaves if leaf.began == step]
            path = tree.path_to(now[0]) if now else [Node("", 0)]
            heading = [Text(0, HEADING, name, INK, 15, "left")]
            heading.append(Text(0, HEADING + 19, f"{len(tree.leaves)} ways", INK, 15, "left"))
            shapes += place([*heading, *tree.shapes(step, path)], (10, i * HALF))
        paper: list[Shape] = [Rect(0, 0, ACROSS + 1, DOWN + 1, WHITE)]
        return Picture(ACROSS, DOWN, shapes, paper, "Every way to shuffle three cards")

    def tally(self, step: int) -> list[Shape]:
        """A row for each order, with a block for each way that ends in it."""
        shapes: list[Shape] = [
            Text(0, 58 + 29 * i, order, INK, 15, "left") for i, order in enumerate(ORDERS)
        ]
        for name, tree, left, color in zip(NAMES, self.trees, (50, 205), (ORANGE, BLUE)):
            shapes.append(Text(left, HEADING + 12, name, INK, 15, "left"))
            for i, ways in enumerate(self.counts(tree, step)):
                y = 58 + 29 * i
                shapes.append(Text(left, y, str(ways), INK, 15, "left"))
                shapes += [Rect(left + 18 + 22 * n, y - 9, 18, 18, color, 3) for n in range(ways)]
        return shapes

    def status(self) -> str:
        if self.step == 0:
            return f"The cards start as {CARDS}. Press Play."
        name, tree, leaf = self.ways[self.step - 1]
        heading = f"{name}: way {tree.leaves.index(leaf) + 1} of {len(tree.leaves)}."
        if self.step == self.last:
            biased, fair = (", ".join(map(str, self.counts(t, self.last))) for t in self.trees)
            return f"That is every way.\n{NAMES[0]}: {biased}.\n{NAMES[1]}: {fair}."
        return f"{heading}\n{' → '.join(node.subject for node in tree.path_to(leaf))}"


def shuffles() -> Shuffles:
    """Watch the 27 ways of the original's shuffle of three cards, and the 6 of a fair one."""
    return Shuffles()


@checked
def landing_chances(fair: bool, size: Count = 52) -> NDArray[np.float64]:
    """The exact chance, [start, end], that a shuffle takes a card from one place to another.

    Both shuffles swap each place with a random one: from there on if `fair`, or else with any.
    """
    chances = np.eye(size)
    for i in range(size):
        partners = chances[:, i if fair else 0 :]  # a view: to change it changes `chances`
        arriving = partners.mean(axis=1)
        partners += (chances[:, [i]] - partners) / partners.shape[1]
        chances[:, i] = arriving
    return chances


# --- Pick three cards, and see their odds ---


CELLS = Squares((4, 13), 41, margin=6)  # a row for each suit, a column for each rank
PICKER_HEIGHT = 320


def in_its_cell(card: int, *behind: Shape) -> list[Shape]:
    return place([*behind, *face(card, small=True)], CELLS.center((card % 4, card // 4)), 27)


class Picker(CellStage):
    title = "Hand picker"

    def __init__(self, cards: Cards, rules: Rules) -> None:
        super().__init__()
        self.cells, self.rules, self.chosen = CELLS, rules, list(hand(cards))
        self.deck: list[Shape] = [Rect(0, 0, CELLS.width + 1, PICKER_HEIGHT + 1, FELT)]
        self.deck += [shape for card in DECK for shape in in_its_cell(card)]
        self.lay_out(help="Tap a card to take it, or to put it back. Or use the arrows and Enter.")

    def on_choose(self, cell: Cell) -> None:
        card = 4 * cell[1] + cell[0]
        if card in self.chosen:
            self.chosen.remove(card)
        else:
            self.chosen = [*self.chosen, card][-3:]

    def picture(self) -> Picture:
        shapes = row([*self.chosen, None, None, None][:3], (145, 248), 80)
        for card in self.chosen:
            shapes += in_its_cell(card, Rect(-0.72, -0.76, 1.44, 1.52, YELLOW, 0.15))
        if len(self.chosen) == 3:
            chance = odds(self.chosen, self.rules).chance
            shapes += [
                Text(410, 222, str(kind(self.chosen, self.rules)), WHITE, 20),
                Rect(300, 245, 220, 28, GREY),
                Rect(300, 245, 220 * chance, 28, YELLOW),
                Text(410, 259, f"wins {chance:.1%}", INK, 15),
            ]
        return Picture(CELLS.width, PICKER_HEIGHT, shapes, self.deck).plus(self.cursor_shapes())

    def status(self) -> str:
        if len(self.chosen) < 3:
            return f"Pick {3 - len(self.chosen)} more."
        win, tie, lose = odds(self.chosen, self.rules)
        return f"Of 18,424 rival hands:\nIt beats {win:,}, ties with {tie:,} and loses to {lose:,}."


@checked
def pick(cards: Cards = "Qs 7h 4d", rules: Rules = HOUSE) -> Picker:
    """A widget to choose a hand and see its exact odds."""
    return Picker(cards, rules)
