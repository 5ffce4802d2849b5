"""The game tree of the lesson's minimax, beside the board."""

import math
from functools import cache, partial

import ipywidgets as widgets

from gamekit.game import GAME_OVER, IllegalMove, as_state, whole_number
from gamekit.gomoku import draw
from gamekit.gomoku.reading import parse
from gamekit.gomoku.rules import Board
from gamekit.gomoku.view.game_tree import searched_tree, size_of
from gamekit.live.stepping.tree import TALL, Node, Tree
from gamekit.live.timeline import Timeline
from gamekit.picture import Picture, place

WIDTH, HEIGHT, BOARD = 780, 340, 330  # pixels
DEEPEST = 4


def explore(state: Board, depth: int = 2, prune: bool = True) -> "Explorer":
    """Watch minimax look `depth` moves ahead, with alpha-beta pruning or without."""
    board = as_state(state, Board, parse)
    if board.over:
        raise IllegalMove(GAME_OVER)
    return Explorer(board, whole_number("depth", depth, 1, DEEPEST), bool(prune))


class Explorer(Timeline):
    title = "Game tree"

    def __init__(self, board: Board, depth: int, prune: bool) -> None:
        super().__init__()
        self.board, self.depth, self.whole_size = board, depth, size_of(board, depth)
        self.search = cache(partial(searched_tree, board, depth))
        self.pruning = widgets.Checkbox(prune, description="Alpha-beta pruning", indent=False)
        self.chosen: tuple[Node, int] | None = None  # by the user, and at which step
        self.plant()
        buttons, sliders = self.time_controls(self.tree.root.ended or 0, speed=2 * depth)
        self.add_class("gamekit-wide")
        self.lay_out(
            [*buttons, self.watch(self.pruning, self.search_again), *sliders],
            help=f"Values are {board.turn.title()}'s. Choose a node to see its position and open "
            "its branches. On the board, Space plays, ← → step, and n, b, i, o choose the next "
            "node, the one before, the one inside and the one outside.",
        )

    def plant(self) -> None:
        turns = [f"{self.board.turn.title()}: max", f"{self.board.waiting.title()}: min"]
        levels = [*(turns * DEEPEST)[: self.depth], "Judged"]
        self.tree = Tree(self.search(self.pruning.value), WIDTH - BOARD - 20, HEIGHT, levels)

    def search_again(self) -> None:
        self.pause()
        try:
            with self.thinking_shown():
                self.plant()
        except KeyboardInterrupt:
            self.pruning.value = not self.pruning.value  # the old tree is still the one shown
            raise
        self.chosen, self.last = None, self.tree.root.ended or 0
        self.slider.max = self.last
        self.slider.value = self.last

    def path(self) -> list[Node]:
        """From the top to the node that is shown on the board."""
        if self.chosen and self.chosen[1] == self.step:
            return self.tree.path_to(self.chosen[0])
        root = self.tree.root
        return root.best_line() if root.is_done(self.step) else root.path_at(self.step)

    def choose(self, node: Node) -> None:
        if node.began <= self.step:
            self.pause()
            self.chosen = node, self.step

    def on_press(self, x: float, y: float) -> None:
        places, at = self.tree.places(self.path()), (x - BOARD - 15, y)
        nearest = min(places, key=lambda node: math.dist(places[node], at))
        if math.dist(places[nearest], at) < 1.5 * TALL:
            self.choose(nearest)

    def on_key(self, key: str) -> None:
        node = self.path()[-1]
        parent = self.tree.parents.get(node, node)
        row = parent.children if node in parent.children else [node]
        at = row.index(node)
        targets = {"n": row[at + 1 :], "b": row[:at][::-1], "i": node.children, "o": [parent]}
        if targets.get(key):
            self.choose(targets[key][0])
        super().on_key(key)

    def picture(self) -> Picture:
        path = self.path()
        moves = path[-1].subject.board.history[len(self.board.history) :]
        position = draw.picture(self.board).plus(draw.expected(self.board, moves))
        put = partial(place, at=(5, 5), scale=BOARD / position.width)
        tree = place(self.tree.shapes(self.step, path), (BOARD + 15, 0))
        return Picture(WIDTH, HEIGHT, put(position.shapes) + tree, put(position.backdrop), "A tree")

    def status(self) -> str:
        if self.thinking:  # the switch has moved, but the tree and its counts are the old ones
            return "Searching…"
        seen = sum(n.began <= self.step and not n.is_cut for n in self.tree.root.everyone())
        count = f"Looked at {seen:,} of {self.whole_size:,} positions"
        if self.step == self.last and self.pruning.value:
            count += f": pruning saved {self.whole_size - seen:,}"
        return f"{count}.\n{self.about(self.path())}"

    def about(self, path: list[Node]) -> str:
        node, moves = path[-1], " ".join(one.label for one in path[1:])
        where, value = f"After {moves}" if moves else "At the start", node.value_at(self.step)
        if not node.is_done(self.step):
            return f"{where}: {node.subject.board.turn.title()}'s moves are being tried."
        if node.is_cut:
            return f"{where}: never looked at. {node.subject.why_cut}"
        if node.subject.why_cut:
            return f"{where}, the other moves are cut: {node.subject.why_cut}"
        if self.step == self.last and path == self.tree.root.best_line():
            return f"The best line is {moves}, and its value is {value}."
        return f"{where}, the value is {value}."
