"""The tree that `players.look_ahead` really searches, shown beside the board.

It is built from a recording of that function's calls, each of which scores a position for the side
to move. Here every value is for the side at the top, who takes the highest. The other side takes
the lowest.
"""

import math
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Annotated, Any

from gamekit.game import GAME_OVER, IllegalMove, as_state
from gamekit.games.gomoku import draw, judgement, players
from gamekit.games.gomoku.formats import parse
from gamekit.games.gomoku.rules import Board
from gamekit.live import controls
from gamekit.live.stepping.recorder import Call, record_calls
from gamekit.live.stepping.tree import TALL, Node, Tree
from gamekit.live.timeline import Timeline
from gamekit.picture import Picture, place
from gamekit.validation import between, checked

WIDTH, HEIGHT, BOARD = 780, 340, 330  # pixels
DEEPEST = 4
Depth = Annotated[int, between(1, DEEPEST)]


@dataclass
class Position:
    """What a node stands for."""

    board: Board
    why_cut: str = ""  # why it, or some of its moves, went unsearched


def searched_tree(board: Board, depth: int, prune: bool) -> Node:
    below: dict[Call | None, list[Call]] = {}
    for call in record_calls(players.look_ahead, board, depth, judgement.evaluate, prune):
        below.setdefault(call.caller, []).append(call)

    def grow(call: Call) -> Node:
        here: Board = call.arguments["board"]
        sign = 1 if here.turn == board.turn else -1
        label = "" if here is board else here.name(here.history[-1])
        node = Node(label, call.began, ended=call.ended, subject=Position(here))
        best, end = -math.inf, call.ended or 0
        for later in below.get(call, []):
            node.children.append(child := grow(later))
            if -value_of(later) > best:
                best, node.best = -value_of(later), child
                # At or below alpha, a child's value may be only an upper limit.
                if best > call.arguments["alpha"] or not is_bound(later, child):
                    node.values.append((later.ended or 0, at_least(best, sign)))
        moves = judgement.best_cells(here, judgement.WIDTH) if node.children else []
        for move in moves[len(node.children) :]:
            node.subject.why_cut = why = cut_reason(board, call, sign)
            cut = Node(here.name(move), end, [(0, "cut")], end, is_cut=True)
            node.children.append(replace(cut, subject=Position(here.after(move), why)))
        node.values.append((end, final_value(call, node, sign)))
        return node

    return grow(below[None][0])


def value_of(call: Call) -> float:
    return float(call.result.items[0])


def as_text(value: float) -> str:
    if abs(value) >= judgement.WON:
        return "win" if value > 0 else "loss"
    return f"{value + 0:.0f}"  # adding 0 turns -0.0 into 0.0


def at_least(value: float, sign: int) -> str:
    """What the side to move is sure of. To the other side, that is at most so much."""
    return f"{'≥' if sign > 0 else '≤'}{as_text(sign * value)}"


def is_bound(call: Call, node: Node) -> bool:
    """After a cut, a value outside the range that matters is known only as a limit."""
    matters = call.arguments["alpha"] < value_of(call) < call.arguments["beta"]
    return not matters and any(other.is_cut for other in node.everyone())


def final_value(call: Call, node: Node, sign: int) -> str:
    value = value_of(call)
    if not is_bound(call, node):
        return as_text(sign * value)
    return at_least(value, sign) if value >= call.arguments["beta"] else at_least(-value, -sign)


def cut_reason(top: Board, call: Call, sign: int) -> str:
    me, rival = top.turn.title(), top.waiting.title()
    limit, value = as_text(sign * call.arguments["beta"]), as_text(sign * value_of(call))
    if sign < 0:
        return f"{me} is already sure of {limit}; this gives {value} at most."
    return f"{rival} can already hold {me} to {limit}; this gives {value} at least."


def size_of(board: Board, depth: int) -> int:
    """The positions in the whole tree, with nothing cut."""
    if board.over or depth == 0:
        return 1
    moves = judgement.best_cells(board, judgement.WIDTH)
    return 1 + sum(size_of(board.after(move), depth - 1) for move in moves)


@checked
def explore(state: Any, depth: Depth = 2, prune: bool = True) -> "Explorer":
    """Watch minimax look `depth` moves ahead, with alpha-beta pruning or without."""
    board = as_state(state, Board, parse)
    if board.over:
        raise IllegalMove(GAME_OVER)
    return Explorer(board, depth, bool(prune))


class Explorer(Timeline):
    title = "Game tree"

    def __init__(self, board: Board, depth: int, prune: bool) -> None:
        super().__init__()
        self.board, self.depth, self.whole_size = board, depth, size_of(board, depth)
        self.search = cache(partial(searched_tree, board, depth))
        self.pruning = controls.Checkbox(prune, description="Alpha-beta pruning", indent=False)
        self.chosen: tuple[Node, int] | None = None  # the user's choice, and its step
        self.build_tree()
        buttons, sliders = self.time_controls(self.tree.root.ended or 0, speed=2 * depth)
        self.add_class("gamekit-wide")
        self.lay_out(
            [*buttons, self.watch(self.pruning, self.search_again), *sliders],
            help=f"Values are {board.turn.title()}'s. Choose a node to see its position and open "
            "its branches. On the board, Space plays, ← → step, and n, b, i, o choose the next "
            "node, the one before, the one inside and the one outside.",
        )

    def build_tree(self) -> None:
        turns = [f"{self.board.turn.title()}: max", f"{self.board.waiting.title()}: min"]
        levels = [*(turns * DEEPEST)[: self.depth], "Judged"]
        self.tree = Tree(self.search(self.pruning.value), WIDTH - BOARD - 20, HEIGHT, levels)

    def search_again(self) -> None:
        self.pause()
        try:
            with self.thinking_shown():
                self.build_tree()
        except KeyboardInterrupt:
            self.pruning.value = not self.pruning.value  # the old tree is still the one shown
            raise
        was_done = self.step == self.last  # then the two results are there to compare
        self.chosen, self.last = None, self.tree.root.ended or 0
        self.slider.max = self.last
        self.slider.value = self.last if was_done else 0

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
        return self.picture_at(self.step, self.path())

    def still_picture(self) -> Picture:
        """Halfway through the search: at the first step there is no tree yet."""
        return self.picture_at(self.last // 2, self.tree.root.path_at(self.last // 2))

    def picture_at(self, step: int, path: list[Node]) -> Picture:
        moves = path[-1].subject.board.history[len(self.board.history) :]
        position = draw.picture(self.board).plus(draw.expected(self.board, moves))
        put = partial(place, at=(5, 5), scale=BOARD / position.width)
        tree = place(self.tree.shapes(step, path), (BOARD + 15, 0))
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
        if self.step == 0:
            return "Press Play to watch the search, or Step to follow it slowly."
        if not node.is_done(self.step):
            return f"{where}: {node.subject.board.turn.title()}'s moves are being tried."
        if node.is_cut:
            return f"{where}: never looked at. {node.subject.why_cut}"
        if node.subject.why_cut:
            return f"{where}, the other moves are cut: {node.subject.why_cut}"
        if self.step == self.last and path == self.tree.root.best_line():
            return f"The best line is {moves}, and its value is {value}."
        return f"{where}, the value is {value}."
