"""The cases that check the gomoku lesson's exercises, and the mistakes that they recognise."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from random import Random
from typing import Any

from gamekit.game import Cell
from gamekit.gomoku import draw
from gamekit.gomoku.exercises import answers
from gamekit.gomoku.rules import AXES, Board
from gamekit.picture import Picture
from gamekit.teach.cases import Case, cells_case, marks, value_case

SIZE = 9
CELLS = draw.cells_of(Board(SIZE, "freestyle"))
STARTS = {"across": (4, 1), "down": (1, 4), "falling": (1, 1), "rising": (7, 1)}


def laid(pattern: str, axis: str, letter: str = "X") -> list[Cell]:
    """The cells of one letter of a `pattern` such as "XX.XO", laid along an axis."""
    (row, col), (down, right) = STARTS[axis], AXES[axis]
    return [(row + i * down, col + i * right) for i, one in enumerate(pattern) if one == letter]


def shown(black: list[Cell], white: list[Cell], ringed: list[Cell], got: Any) -> Picture:
    wrong = got if isinstance(got, list | set) else []
    return draw.sketch(black, white, SIZE).plus(marks(CELLS, wrong, ringed))


def corner_cases() -> Iterator[Case]:
    for (row, col), (size, ratio) in product(
        [(0, 0), (0, 2), (3, 1)], [(40, 0.5), (40, 0.75), (20, 1)]
    ):
        x, y = answers.corner((row, col), size, ratio)
        mistakes = [
            ((y, x), "x and y are swapped: x comes from the column."),
            (((col + 0.5) * size, (row + 0.5) * size), "That is the centre. Go back half a stone."),
            (
                (col * size, row * size),
                "That is the corner of the square, and the stone is smaller.",
            ),
        ]
        yield value_case(((row, col), size, ratio), (x, y), mistakes)


def count_cases() -> Iterator[Case]:
    for pattern, axis in product(["?", "?X", "X?", "XX?X", "X.X?X.X", "XXXXX?X"], AXES):
        (cell,) = laid(pattern, axis, "?")
        for points in (laid(pattern.replace("?", "X"), axis), laid(pattern, axis)):
            wanted = answers.count_line(points, cell, AXES[axis])
            mistakes = [
                (len(pattern.split("?")[1]) + 1, "Count the other way along the axis too."),
                (wanted + 1, "One too many. Is `cell` counted twice?"),
                (
                    wanted - 1,
                    "One too few. Do you count `cell`, look both ways, and look up tuples?",
                ),
                (pattern.count("X") + 1, "Stop at the first gap."),
            ]
            picture = partial(shown, points, [], [cell])
            yield value_case((list(points), cell, AXES[axis]), wanted, mistakes, picture)


def five_cases(judge: Callable[[list[Cell]], bool]) -> Iterator[Case]:
    causes = {
        "": "With no stones, there is no five.",
        "XXXX": "Four are not enough.",
        "XXXXX": "This is a five along the {axis} axis.",
        "XX.XXX": "A gap breaks the line.",
        "XXXXXX": "This is a line of six.",
        "X.XXXXX": "One stone here is in no five, but the others are. Try them all.",
    }
    for (pattern, cause), axis in product(causes.items(), AXES):
        for points in (laid(pattern, axis), laid(pattern, axis)[::-1]):
            mistakes = [(not judge(points), cause.format(axis=axis))]
            yield value_case(
                (list(points),), judge(points), mistakes, partial(shown, points, [], [])
            )
    both = sorted({*laid("XXXXXX", "across"), *laid("XXXXX", "down")})
    mistakes = [(False, "There is a six here, but a five as well.")]
    yield value_case((list(both),), True, mistakes, partial(shown, both, [], []))
    for seed in range(30):
        points = Random(seed).sample(list(product(range(SIZE), range(SIZE))), 36)
        yield value_case((list(points),), judge(points), picture=partial(shown, points, [], []))


def finder_cases(find: Callable[..., list[Cell]], patterns: list[str], why: str) -> Iterator[Case]:
    positions = [(laid(p, axis), laid(p, axis, "O")) for p, axis in product(patterns, AXES)]
    positions.append((laid("OXXX", "across") + laid("OXX.X", "down"), [(4, 1), (1, 4)]))
    positions.append((laid("XXX.X", "across") + laid("XXX.X", "down"), []))  # one cell, two fives
    positions.append((laid(".XX.X", "across") + laid(".XX.X", "down"), []))  # or four threats
    for black, white in positions:
        black = sorted(set(black))
        free = [cell for cell in product(range(SIZE), range(SIZE)) if cell not in black + white]
        if find is answers.forks and answers.threats(black, free):
            continue  # nobody forks who can win, so there is no need to say what that would mean
        wanted = find(black, free)
        picture = partial(shown, black, white, wanted)
        yield cells_case((list(black), free), wanted, partial(not_found, free, why), picture)


def not_found(free: list[Cell], why: str, cell: Cell) -> str:
    return why if cell in free else "is not one of the `free` cells"


def worth_cases() -> Iterator[Case]:
    for line in [
        "X....",
        ".....",
        "XX...",
        "XXXXO",
        "X.X.X",
        "XXX",
        "..XX..",
        "O.XXX..",
        "XO.XXXX.X",
        ".XXXXX.",
    ]:
        wanted = answers.worth(line)
        mistakes = [
            (answers.worth(line[:-1]), "The last window is missing: it starts at `len(line) - 5`."),
            (
                answers.worth(line.replace("O", ".")),
                "A window with an O in it can never be filled.",
            ),
            (answers.worth(line + "...."), "Only whole windows of five count."),
            (wanted + 0.1, "A window with no X is worth 0."),
        ]
        black, white = ([(4, i) for i in range(len(line)) if line[i] == one] for one in "XO")
        yield value_case((line,), wanted, mistakes, partial(shown, black, white, []))


def tree_cases() -> Iterator[Case]:
    trees: list[Any] = [
        4,
        [1, 3],
        [[3, 5], [2, 9]],
        [[-3, -5], -4],
        [[[1, 8], 6], [[7, 2], [9, 3]], 5],
    ]
    for tree, my_turn in product(trees, [True, False]):
        cause = "Do the turns swap at every level? Does it work when all values are below 0?"
        mistakes = [(value, cause) for value in range(-9, 10)]
        yield value_case((tree, my_turn), answers.best_value(tree, my_turn), mistakes)
