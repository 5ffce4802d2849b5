"""Exercises that skip what cannot matter: in one list, and then in a whole tree."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import permutations, product
from random import Random
from typing import Any, NoReturn

from gamekit.games.gomoku.judgement import Branches
from gamekit.lessons.gomoku.exercises.evaluation import best_value, random_tree
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, Fault, close, value_case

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
    """You go on after a reply that equals `alpha`. That move is no better for me, so stop."""
    return worst_reply(replies, alpha - 0.5)


WORST_REPLY = Exercise(
    "One cut",
    worst_reply,
    reply_cases,
    [
        "There are two ways to finish: early, inside the loop, or after you have seen every reply.",
        "Go through the replies in order. Return one at once if it is no better for me than "
        "`alpha`. If the loop ends, return the lowest of them all.",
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


def with_each_leaf(tree: Any, change: Callable[[int], Any]) -> Any:
    if isinstance(tree, list):
        return [with_each_leaf(branch, change) for branch in tree]
    return change(tree)


def as_in_a_game(tree: Any, look: Callable[[int], Any]) -> Any:
    """`tree` in the kind of list that `judgement.trees` gives. Each leaf goes through `look`."""
    if isinstance(tree, list):
        return Branches(tree, lambda branch: as_in_a_game(branch, look))
    return look(tree)


def pruning_case(tree: Any, my_turn: bool) -> Case:
    needed: set[int] = set()

    def note(leaf: int) -> int:
        needed.add(leaf)
        return leaf

    expected = alpha_beta(as_in_a_game(tree, note), my_turn, -math.inf, math.inf)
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
        if function(as_in_a_game(tree, int), *rest) == expected:
            return value
    raise Fault("A real game's trees are a special kind of list. Use `isinstance(tree, list)`.")


def all_different(tree: Any, random: Random) -> Any:
    """`tree` with no two leaves equal, so that `>` and `>=` cut the same branches."""
    numbers = iter(random.sample(range(-5000, 5000), len(str(tree))))
    return with_each_leaf(tree, lambda _: next(numbers))


def pruning_cases() -> Iterator[Case]:
    trees = [
        4,
        [1, 3],
        [[3, 5], [2, 9]],
        [[5, 3], [9, 2]],
        [[-3, -5], -4],
        WITH_A_CUT,
        [[[1, 4], [6, 9]], [[2, 3], [7, 8]]],
        [5, [[[2, 9], 7], 6]],  # the 5 cuts the 9, three levels below it
    ]
    random = Random(0)
    grown = [all_different(random_tree(random, depth, 9), random) for depth in [2, 3, 4, 5] * 5]
    for tree in trees + sorted(grown, key=lambda tree: len(str(tree))):
        yield from (pruning_case(tree, my_turn) for my_turn in (True, False))


def never_cuts(tree: Any, my_turn: bool, alpha: float, beta: float) -> Any:
    """Nothing is skipped. Pass the new `alpha` and `beta` down, and stop once `alpha >= beta`."""
    return best_value(tree, my_turn)


def returns_the_other_limit(tree: Any, my_turn: bool, alpha: float, beta: float) -> Any:
    """You return the other side's limit. Return `alpha` on my turn, and `beta` on yours."""
    if not isinstance(tree, list):
        return tree
    return beta if my_turn else alpha


ALPHA_BETA = Exercise(
    "Alpha-beta",
    alpha_beta,
    pruning_cases,
    [
        "On your turn, do what `worst_reply` does, with a call to find each branch's value. "
        "My turn is its mirror image.",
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
