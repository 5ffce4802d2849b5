"""The tree that `players.look_ahead` really searches, from a recording of its calls.

That function scores a position for whoever is to move. Here every value is turned to the view
of the side at the top, who takes the highest, while the other side takes the lowest.
"""

import math
from dataclasses import dataclass

from gamekit.gomoku import players
from gamekit.gomoku.judgement import WIDTH, WON, best_cells, evaluate
from gamekit.gomoku.rules import Board
from gamekit.live.stepping.tree import Node
from gamekit.running.recorder import Call, record_calls


@dataclass
class Position:
    """What a node stands for."""

    board: Board
    why_cut: str = ""  # why it, or some of its moves, went unsearched


def searched_tree(board: Board, depth: int, prune: bool) -> Node:
    below: dict[Call | None, list[Call]] = {}
    for call in record_calls(players.look_ahead, board, depth, evaluate, prune):
        below.setdefault(call.caller, []).append(call)

    def grow(call: Call) -> Node:
        here: Board = call.arguments["board"]
        sign = 1 if here.turn == board.turn else -1
        label = "" if here is board else here.name(here.history[-1])
        node = Node(label, call.began, ended=call.ended, subject=Position(here))
        best = -math.inf
        for later in below.get(call, []):
            node.children.append(child := grow(later))
            if -value_of(later) > best:
                best, node.best = -value_of(later), child
                if best > call.arguments["alpha"] or not is_bound(later, child):  # it is sure
                    node.values.append((later.ended or 0, at_least(best, sign)))
        if node.children:
            add_cut_moves(node, reason(board, call, sign))
        node.values.append((call.ended or 0, final_value(call, node, sign)))
        return node

    return grow(below[None][0])


def value_of(call: Call) -> float:
    return float(call.result.items[0])


def number(value: float) -> str:
    if abs(value) >= WON:
        return "win" if value > 0 else "loss"
    return f"{value + 0:.0f}"  # adding 0 turns -0.0 into 0.0


def at_least(value: float, sign: int) -> str:
    """What the side to move is sure of. To the other side, that is at most so much."""
    return f"{'≥' if sign > 0 else '≤'}{number(sign * value)}"


def is_bound(call: Call, node: Node) -> bool:
    """After a cut, a value outside the range that matters is known only as a limit."""
    matters = call.arguments["alpha"] < value_of(call) < call.arguments["beta"]
    return not matters and any(other.is_cut for other in node.everyone())


def final_value(call: Call, node: Node, sign: int) -> str:
    value = value_of(call)
    if not is_bound(call, node):
        return number(sign * value)
    return at_least(value, sign) if value >= call.arguments["beta"] else at_least(-value, -sign)


def reason(top: Board, call: Call, sign: int) -> str:
    me, rival = top.turn.title(), top.waiting.title()
    limit, value = number(sign * call.arguments["beta"]), number(sign * value_of(call))
    if sign < 0:
        return f"{me} is already sure of {limit}; this gives {value} at most."
    return f"{rival} can already hold {me} to {limit}; this gives {value} at least."


def add_cut_moves(node: Node, why: str) -> None:
    board, time = node.subject.board, node.ended or 0
    for move in best_cells(board, WIDTH)[len(node.children) :]:
        node.subject.why_cut = why
        cut = Position(board.after(move), why)
        node.children.append(
            Node(board.name(move), time, [(0, "cut")], time, is_cut=True, subject=cut)
        )


def size_of(board: Board, depth: int) -> int:
    """The positions in the whole tree, with nothing cut."""
    if board.over or depth == 0:
        return 1
    return 1 + sum(size_of(board.after(m), depth - 1) for m in best_cells(board, WIDTH))
