"""Exercises that put a value on a position: by its windows, by looking ahead, and by pruning."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import permutations, product
from random import Random
from typing import Any, NoReturn

from gamekit.games.gomoku.judgement import Branches, worth
from gamekit.lessons.gomoku.exercises.diagrams import FULL, from_letters
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, Fault, close, value_case

# --- An evaluation ---


def worth_cases() -> Iterator[Case]:
    lines = ["X....", ".....", "XX...", "XXXXO", "X.X.X", "XXX", "..XX..", "X....O", ".XXXXX."]
    random = Random(0)
    for length in range(1, FULL + 1):  # the board's diagonals have every length
        lines += ["".join(random.choices("XXX....O", k=length)) for _ in range(6)]
    for line in lines:
        board = from_letters(len(line), {(len(line) // 2, i): one for i, one in enumerate(line)})
        yield value_case((line,), worth(line), board=board)


def misses_the_last_window(line: str) -> int:
    """The last window is missing. It starts at `len(line) - 5`."""
    return worth(line[:-1])


def counts_dead_windows(line: str) -> int:
    """You count windows with an O in them. Those can never be filled, so they are worth 0."""
    return worth(line.replace("O", "."))


def counts_short_windows(line: str) -> int:
    """You count slices that run off the end of the line. Only whole windows of five count."""
    return worth(line + "....")


def ten_times_too_much(line: str) -> int:
    """Each window gets the worth of one stone more, as with `10**count`. One stone is worth 1."""
    return 10 * worth(line) + sum(line.startswith(".....", i) for i in range(len(line)))


def values_empty_windows(line: str) -> float:
    """You give 0.1 for a window with no stones, as `10 ** -1` would. It is worth 0."""
    return worth(line) + 0.1 * sum(line.startswith(".....", i) for i in range(len(line)))


WORTH = Exercise(
    "An evaluation",
    worth,
    worth_cases,
    [
        "A line of 8 squares has 4 windows. Where does the first start, and where does the last?",
        "For each place where a window can start, cut out its five letters. Skip it if it is "
        "dead. If it is live, count your stones, and add the worth from the table to a total.",
    ],
    blanks=["len(line) - 4", "start : start + 5", '"O" not in window', 'window.count("X")'],
    mistakes=[
        misses_the_last_window,
        counts_dead_windows,
        counts_short_windows,
        ten_times_too_much,
        values_empty_windows,
    ],
)

# --- A first recursion ---


def largest(tree: Any) -> Any:
    """The largest number anywhere in a tree."""
    if not isinstance(tree, list):
        return tree
    values = []
    for branch in tree:
        values.append(largest(branch))
    return max(values)


def random_tree(random: Random, depth: int, limit: int) -> Any:
    """Up to six moves from each position, and some lines of play end sooner than others."""
    if depth == 0:
        return random.randint(-limit, limit)
    depths = random.choices([0, depth - 1], weights=[1, 2], k=random.randint(1, 6))
    return [random_tree(random, below, limit) for below in depths]


def sample_trees() -> list[Any]:
    small = [4, [1, 3], [7], [2, 1, 3], [[3, 5], [2, 9]], [[-3, -5], -4], [-20_000, [-30_000]]]
    random, shapes = Random(0), product([1, 2, 3, 4, 5], [9, 99, 50_000], range(3))
    grown = [random_tree(random, depth, limit) for depth, limit, _ in shapes]
    return [*small, [[[1, 8], 6], [[7, 2]], 5], *sorted(grown, key=lambda tree: len(str(tree)))]


def never_below_zero(tree: Any) -> Any:
    """You give 0 when every number is negative. Does your largest so far start at 0?"""
    return max(0, largest(tree)) if isinstance(tree, list) else tree


LARGEST = Exercise(
    "A first recursion",
    largest,
    lambda: [value_case((tree,), largest(tree)) for tree in sample_trees()],
    [
        "Suppose that a friend tells you the largest number in each branch. What is left to do?",
        "The base case is a number, which is its own answer. For a list, call `largest` on each "
        "branch, collect the answers, and return the highest of them.",
    ],
    blanks=["return tree", "largest(branch)", "max(values)"],
    mistakes=[never_below_zero],
)

# --- Minimax ---


def best_value(tree: Any, my_turn: bool) -> Any:
    """The value of a game tree, if MAX takes the highest and MIN the lowest."""
    if not isinstance(tree, list):
        return tree
    values = []
    for branch in tree:
        values.append(best_value(branch, not my_turn))
    if my_turn:
        return max(values)
    return min(values)


def tree_cases() -> Iterator[Case]:
    for tree, my_turn in product(sample_trees(), [True, False]):
        yield value_case((tree, my_turn), best_value(tree, my_turn))


def never_swaps_turns(tree: Any, my_turn: bool) -> Any:
    """The same player chooses every time. Pass `not my_turn` to each branch."""
    if not isinstance(tree, list):
        return tree
    return best_value([never_swaps_turns(branch, my_turn) for branch in tree], my_turn)


def swaps_max_and_min(tree: Any, my_turn: bool) -> Any:
    """The players are swapped: take the highest if `my_turn` is True, and the lowest if not."""
    return best_value(tree, not my_turn)


def starts_from_zero(tree: Any, my_turn: bool) -> Any:
    """You treat 0 as one of the choices. Does your best value so far start at 0?"""
    if not isinstance(tree, list):
        return tree
    return best_value([0] + [starts_from_zero(branch, not my_turn) for branch in tree], my_turn)


BEST_VALUE = Exercise(
    "Minimax",
    best_value,
    tree_cases,
    [
        "Start from your `largest`. What is different when it is MIN's turn?",
        "A number is its own value. For a list, find the value of each branch, where the turn has "
        "passed to the other side. Then pick the value that the side to move likes best.",
    ],
    blanks=["best_value(branch, not my_turn)", "max(values)", "min(values)"],
    mistakes=[never_swaps_turns, swaps_max_and_min, starts_from_zero],
)


# --- One cut ---


def worst_reply(replies: list[int], alpha: float) -> int:
    """The first reply that is `alpha` or less. If there is none, the lowest reply."""
    for value in replies:
        if value <= alpha:
            return value
    return min(replies)


def reply_cases() -> Iterator[Case]:
    lists = [(6, 4), *permutations([3, 8, 1]), (-2, -5, -9), (20_000, 70_000, 10_000, 50_000)]
    for replies, alpha in product(map(list, lists), [-math.inf, 4, 3, 0, -5]):
        yield value_case((replies, alpha), worst_reply(replies, alpha))


def never_stops(replies: list[int], alpha: float) -> int:
    """You always return the lowest reply. Stop at the first one that is `alpha` or less."""
    return min(replies)


def goes_on_after_a_tie(replies: list[int], alpha: float) -> int:
    """You go on after a reply that equals `alpha`. MAX has as good a move already, so stop."""
    return worst_reply(replies, alpha - 0.5)


WORST_REPLY = Exercise(
    "One cut",
    worst_reply,
    reply_cases,
    [
        "There are two ways to finish: early, inside the loop, or after you have seen every reply.",
        "Go through the replies in order. Return one at once if it is `alpha` or less. "
        "If the loop ends, return the lowest of them all.",
    ],
    blanks=["value <= alpha", "return value", "min(replies)"],
    mistakes=[never_stops, goes_on_after_a_tie],
)

# --- Alpha-beta. Its check sees that branches are really cut ---

WITH_A_CUT = [[6, 4], [3, 8, 9], [7, 5]]  # to step through: the search goes on after the cut


def alpha_beta(tree: Any, my_turn: bool, alpha: float, beta: float) -> Any:
    """The value of a game tree, skipping the branches that cannot change it."""
    if not isinstance(tree, list):
        return tree
    for branch in tree:
        value = alpha_beta(branch, not my_turn, alpha, beta)
        if my_turn:
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        if alpha >= beta:
            break
    if my_turn:
        return alpha
    return beta


class Needless(int):
    """A number that alpha-beta skips. To compare it with anything is a fault."""

    def used(self, *other: Any) -> NoReturn:
        raise Fault(
            f"The value is right, but you looked at the {self}, which cannot change it. "
            "Do you pass both limits down, and stop even when they are only equal?"
        )

    __lt__ = __le__ = __gt__ = __ge__ = __neg__ = __mul__ = __rmul__ = used


def with_each_leaf(tree: Any, change: Callable[[int], Any], lazy: bool = False) -> Any:
    """`tree` with each leaf changed. If `lazy`, its lists are the kind that a real game gives."""
    if not isinstance(tree, list):
        return change(tree)
    branches = Branches(tree, lambda branch: with_each_leaf(branch, change, lazy))
    return branches if lazy else list(branches)


def pruning_case(tree: Any, my_turn: bool) -> Case:
    needed: set[int] = set()

    def note(leaf: int) -> int:
        needed.add(leaf)
        return leaf

    expected = alpha_beta(with_each_leaf(tree, note, lazy=True), my_turn, -math.inf, math.inf)
    case = value_case((tree, my_turn, -math.inf, math.inf), expected)
    return replace(case, trial=partial(pruning_trial, expected, needed), telling=tree == WITH_A_CUT)


def pruning_trial(
    expected: int, needed: set[int], function: Callable[..., Any], tree: Any, *rest: Any
) -> Any:
    """Check the value, and then that `function` looks only at the leaves that are `needed`."""
    value = function(with_each_leaf(tree, int), *rest)
    if not isinstance(value, int | float) or not close(value, expected):
        return value
    with suppress(TypeError):  # it may take a needless number for a list: that is looking too
        function(with_each_leaf(tree, lambda n: n if n in needed else Needless(n)), *rest)
    with suppress(TypeError):
        if function(with_each_leaf(tree, int, lazy=True), *rest) == expected:
            return value
    raise Fault("A real game's trees are a special kind of list. Use `isinstance(tree, list)`.")


def all_different(tree: Any, random: Random) -> Any:
    """`tree` with no two leaves equal, so that `>` and `>=` cut the same branches."""
    numbers = iter(random.sample(range(-5000, 5000), len(str(tree))))
    return with_each_leaf(tree, lambda _: next(numbers))


def pruning_cases() -> Iterator[Case]:
    small = [4, [1, 3], [[3, 5], [2, 9]], [[5, 3], [9, 2]], [[-3, -5], -4], WITH_A_CUT]
    # In the second of these, the 5 cuts the 9, three levels below it.
    deep = [[[[1, 4], [6, 9]], [[2, 3], [7, 8]]], [5, [[[2, 9], 7], 6]]]
    random = Random(0)
    grown = [all_different(random_tree(random, depth, 9), random) for depth in [2, 3, 4, 5] * 5]
    for tree in [*small, *deep, *sorted(grown, key=lambda tree: len(str(tree)))]:
        yield from (pruning_case(tree, my_turn) for my_turn in (True, False))


def never_cuts(tree: Any, my_turn: bool, alpha: float, beta: float) -> Any:
    """Nothing is skipped. Pass the new `alpha` and `beta` down, and stop once `alpha >= beta`."""
    return best_value(tree, my_turn)


def returns_the_other_limit(tree: Any, my_turn: bool, alpha: float, beta: float) -> Any:
    """You return the other side's limit. Return `alpha` on MAX's turn, and `beta` on MIN's."""
    if not isinstance(tree, list):
        return tree
    return beta if my_turn else alpha


ALPHA_BETA = Exercise(
    "Alpha-beta",
    alpha_beta,
    pruning_cases,
    [
        "On MIN's turn, do what `worst_reply` does, with a call to find each branch's value. "
        "MAX's turn is the same, with high and low swapped.",
        "A number is its own value. For a list, find each branch's value with the latest two "
        "limits, and let the side to move improve its own limit. Stop when the limits meet or "
        "cross. Return the limit of the side to move.",
    ],
    blanks=[
        "branch, not my_turn, alpha, beta",
        "max(alpha, value)",
        "min(beta, value)",
        "alpha >= beta",
    ],
    mistakes=[never_cuts, returns_the_other_limit],
)
