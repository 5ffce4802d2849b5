"""One right answer to each exercise of the gomoku lesson."""

from typing import Any

from gamekit.game import Cell
from gamekit.gomoku.rules import run_through
from gamekit.picture import Point


def corner(cell: Cell, size: float, ratio: float) -> Point:
    """The top left pixel (x, y) of a stone's picture."""
    row, col = cell
    gap = (1 - ratio) / 2
    return (col + gap) * size, (row + gap) * size


def count_line(points: list[Cell], cell: Cell, axis: Cell) -> int:
    """The length of the unbroken line through `cell`, which itself counts as one."""
    count = 1
    for sign in (1, -1):
        down, right = sign * axis[0], sign * axis[1]
        row, col = cell[0] + down, cell[1] + right
        while (row, col) in points:
            count += 1
            row, col = row + down, col + right
    return count


def has_five(points: list[Cell]) -> bool:
    """Are five or more of `points` in an unbroken line?"""
    for row, col in points:
        for down, right in [(0, 1), (1, 0), (1, 1), (-1, 1)]:
            if all((row + i * down, col + i * right) in points for i in range(5)):
                return True
    return False


def threats(points: list[Cell], free: list[Cell]) -> list[Cell]:
    """The `free` cells on which one more stone would make five or more."""
    axes = [(0, 1), (1, 0), (1, 1), (-1, 1)]
    return [c for c in free if any(len(run_through(points, c, axis)) >= 5 for axis in axes)]


def worth(line: str) -> int:
    """The sum over each window of five that has stones of X and none of O."""
    total = 0
    for start in range(len(line) - 4):
        window = line[start : start + 5]
        if "X" in window and "O" not in window:
            total += 10 ** (window.count("X") - 1)
    return total


def best_value(tree: Any, my_turn: bool) -> Any:
    """The value of a game tree, if I take the highest and my opponent the lowest."""
    if not isinstance(tree, list):
        return tree
    values = [best_value(branch, not my_turn) for branch in tree]
    return max(values) if my_turn else min(values)


def exactly_five(points: list[Cell]) -> bool:
    """Is there a line of five that is not part of a longer one?"""
    axes = [(0, 1), (1, 0), (1, 1), (-1, 1)]
    return any(len(run_through(points, cell, axis)) == 5 for cell in points for axis in axes)


def forks(points: list[Cell], free: list[Cell]) -> list[Cell]:
    """The `free` cells that would leave two or more ways to make five."""
    axes = [(0, 1), (1, 0), (1, 1), (-1, 1)]

    def ways(cell: Cell) -> int:
        later = {*points, cell}
        return sum(any(len(run_through(later, c, a)) >= 5 for a in axes) for c in free if c != cell)

    return [cell for cell in free if ways(cell) >= 2]
