"""The alpha-beta exercise. Its check sees that branches are really cut."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any, NoReturn

from gamekit.gomoku.branches import Branches
from gamekit.gomoku.exercises.evaluation import best_value, random_tree
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, Fault, close, value_case

TELLING = [[6, 4], [3, 8, 9], [7, 5]]  # to step through: it has a cut, and goes on after it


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
        raise Fault(f"The value is right, but you looked at the {self}, which cannot change it.")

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


def pruning_trial(function: Callable[..., Any], tree: Any, *rest: Any) -> Any:
    """The value first; then whether it was found the right way."""
    needed: set[int] = set()

    def note(leaf: int) -> int:
        needed.add(leaf)
        return leaf

    wanted = alpha_beta(as_in_a_game(tree, note), *rest)
    value = function(with_each_leaf(tree, int), *rest)
    if not isinstance(value, int | float) or not close(value, wanted):
        return value
    with suppress(TypeError):  # it may take a needless number for a list: that is looking too
        function(with_each_leaf(tree, lambda n: n if n in needed else Needless(n)), *rest)
    with suppress(TypeError):
        if function(as_in_a_game(tree, int), *rest) == wanted:
            return value
    raise Fault("A real game's trees are a special kind of list. Use `isinstance(tree, list)`.")


def all_different(tree: Any, random: Random) -> Any:
    """With no ties, `>` and `>=` cut the same branches."""
    numbers = iter(random.sample(range(-5000, 5000), len(str(tree))))
    return with_each_leaf(tree, lambda _: next(numbers))


def pruning_cases() -> Iterator[Case]:
    trees = [
        4,
        [1, 3],
        [[3, 5], [2, 9]],
        [[5, 3], [9, 2]],
        [[-3, -5], -4],
        TELLING,
        [[[1, 4], [6, 9]], [[2, 3], [7, 8]]],
        [5, [[[2, 9], 7], 6]],  # the 5 cuts the 9, three levels below it
    ]
    random = Random(0)
    grown = [all_different(random_tree(random, depth, 9), random) for depth in [2, 3, 4, 5] * 5]
    for tree in trees + sorted(grown, key=lambda tree: len(str(tree))):
        for my_turn in (True, False):
            case = value_case((tree, my_turn, -math.inf, math.inf), best_value(tree, my_turn))
            yield replace(case, trial=pruning_trial, telling=tree == TELLING)


def never_cuts(tree: Any, my_turn: bool, alpha: float, beta: float) -> Any:
    """Nothing is skipped. Pass the new `alpha` and `beta` down, and stop once `alpha >= beta`."""
    return best_value(tree, my_turn)


def swaps_the_players(tree: Any, my_turn: bool, alpha: float, beta: float) -> Any:
    """The players are swapped: my turn raises `alpha`, and yours lowers `beta`."""
    return alpha_beta(tree, not my_turn, alpha, beta)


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
        "Start from your `best_value`. Hand the latest `alpha` and `beta` to each call.",
        "After each branch: `alpha = max(alpha, value)` on my turn, or `beta = min(beta, value)` "
        "on yours. Then `if alpha >= beta: break`.",
    ],
    mistakes=[never_cuts, swaps_the_players, returns_the_other_limit],
)
