"""Every way that two shuffles of three cards can run, as trees, with the count of each order."""

from collections.abc import Iterator
from itertools import count, permutations

from gamekit.live.stepping.tree import Node, Tree
from gamekit.live.timeline import Timeline
from gamekit.picture import Picture, Point, Rect, Shape, Text, place
from gamekit.picture.palette import BLUE, INK, ORANGE, WHITE

CARDS = "ABC"
ORDERS = ["".join(order) for order in permutations(CARDS)]
WIDTH, HEIGHT, HALF, HEADING = 700, 500, 275, 16  # pixels
NAMES = ["The original", "Fisher–Yates"]


def grow(order: str, i: int, fair: bool, clock: Iterator[int], label: str = "") -> Node:
    """All the ways on from `order`, where place `i` is the next to swap. Each takes one step."""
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
            Staggered(grow(CARDS, 0, False, clock), WIDTH - 20, height),
            Tree(grow(CARDS, 0, True, clock), 0.47 * WIDTH, height),
        ]
        self.ways = [(name, t, leaf) for name, t in zip(NAMES, self.trees) for leaf in t.leaves]
        for tree in self.trees:
            tree.root.began, tree.node_width = 0, 36
        self.lay_out(
            *self.time_controls(len(self.ways), speed=2),
            help="Each row is one swap: place 0, then 1, then 2. The number over a box is the "
            "place j that it swapped with. On the board, Space plays and ← → step.",
        )

    def counts(self, tree: Tree) -> list[int]:
        """How many ways so far have ended in each order."""
        ends = [leaf.subject for leaf in tree.leaves if leaf.is_done(self.step)]
        return [ends.count(order) for order in ORDERS]

    def picture(self) -> Picture:
        shapes = place(self.tally(), (0.53 * WIDTH, HALF))
        for row, (name, tree) in enumerate(zip(NAMES, self.trees)):
            now = [leaf for leaf in tree.leaves if leaf.began == self.step]
            path = tree.path_to(now[0]) if now else [Node("", 0)]
            heading = [Text(0, HEADING, name, INK, 15, "left")]
            heading.append(Text(0, HEADING + 19, f"{len(tree.leaves)} ways", INK, 15, "left"))
            shapes += place([*heading, *tree.shapes(self.step, path)], (10, row * HALF))
        paper: list[Shape] = [Rect(0, 0, WIDTH + 1, HEIGHT + 1, WHITE)]
        return Picture(WIDTH, HEIGHT, shapes, paper, "Every way to shuffle three cards")

    def tally(self) -> list[Shape]:
        """A row for each order, with a block for each way that ends in it."""
        shapes: list[Shape] = [
            Text(0, 58 + 29 * row, order, INK, 15, "left") for row, order in enumerate(ORDERS)
        ]
        for name, tree, left, color in zip(NAMES, self.trees, (50, 205), (ORANGE, BLUE)):
            shapes.append(Text(left, HEADING + 12, name, INK, 15, "left"))
            for row, ways in enumerate(self.counts(tree)):
                y = 58 + 29 * row
                shapes.append(Text(left, y, str(ways), INK, 15, "left"))
                shapes += [Rect(left + 18 + 22 * n, y - 9, 18, 18, color, 3) for n in range(ways)]
        return shapes

    def status(self) -> str:
        if self.step == 0:
            return f"The cards start as {CARDS}. Press Play."
        name, tree, leaf = self.ways[self.step - 1]
        heading = f"{name}: way {tree.leaves.index(leaf) + 1} of {len(tree.leaves)}."
        if self.step == self.last:
            biased, fair = (", ".join(map(str, self.counts(tree))) for tree in self.trees)
            return f"That is every way.\n{NAMES[0]}: {biased}.\n{NAMES[1]}: {fair}."
        return f"{heading}\n{' → '.join(node.subject for node in tree.path_to(leaf))}"


def shuffles() -> Shuffles:
    """Watch the 27 ways of the original's shuffle of three cards, and the 6 of a fair one."""
    return Shuffles()
