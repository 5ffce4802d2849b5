"""Exercises that put a value on a position: by its windows, and by looking ahead."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from gamekit.lessons.gomoku.exercises.diagrams import FULL, from_letters
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, value_case

# --- An evaluation ---

WINDOW_WORTH = [0, 1, 10, 100, 1000, 10000]  # by how many of its cells hold an X


def worth(line: str) -> int:
    """The total worth of the windows of five that have no O in them."""
    total = 0
    for start in range(len(line) - 4):
        window = line[start : start + 5]
        if "O" not in window:
            total += WINDOW_WORTH[window.count("X")]
    return total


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
        "A line of 8 cells has 4 windows. Where does the first start, and where does the last?",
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


def follows_the_first_branch(tree: Any) -> Any:
    """You use only the first branch of each list. Is `return` inside the loop?"""
    return follows_the_first_branch(tree[0]) if isinstance(tree, list) else tree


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
    mistakes=[never_below_zero, follows_the_first_branch],
)

# --- Minimax ---


def best_value(tree: Any, my_turn: bool) -> Any:
    """The value of a game tree, if I take the highest and my opponent the lowest."""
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
    """The same player chooses at every level. The branches belong to `not my_turn`."""
    if not isinstance(tree, list):
        return tree
    return best_value([never_swaps_turns(branch, my_turn) for branch in tree], my_turn)


def swaps_max_and_min(tree: Any, my_turn: bool) -> Any:
    """The players are swapped: take the highest on my turn, and the lowest on yours."""
    return best_value(tree, not my_turn)


def starts_from_zero(tree: Any, my_turn: bool) -> Any:
    """You treat 0 as one of the choices. Does your best so far start at 0? All may be worse."""
    if not isinstance(tree, list):
        return tree
    return best_value([0] + [starts_from_zero(branch, not my_turn) for branch in tree], my_turn)


BEST_VALUE = Exercise(
    "Minimax",
    best_value,
    tree_cases,
    [
        "Start from your `largest`. What is different when it is not my turn?",
        "A number is its own value. For a list, find the value of each branch, where the turn has "
        "passed to the other side. Then pick the value that the side to move likes best.",
    ],
    blanks=["best_value(branch, not my_turn)", "max(values)", "min(values)"],
    mistakes=[never_swaps_turns, swaps_max_and_min, starts_from_zero],
)
