"""The cases that check the cat lesson's exercises, and the mistakes that they recognise."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from gamekit.cat import draw, measures
from gamekit.cat.exercises import answers
from gamekit.cat.expert.solver import solve
from gamekit.cat.reading import parse
from gamekit.cat.rules import Board, new
from gamekit.game import Cell
from gamekit.picture import Picture
from gamekit.teach.cases import Case, cells_case, marks, value_case


def sketch(rows: str) -> Board:
    return parse(rows.replace("/", "\n"))


def empty(rows: int, cols: int, cat: Cell) -> Board:
    return Board((rows, cols), cat, frozenset())


def touching_cases() -> Iterator[Case]:
    for cell in [(2, 2), (1, 2), (3, 1), (2, 3), (4, 2), (3, 4)]:
        board = empty(6, 6, cell)
        picture = partial(touching_picture, board)
        yield cells_case((cell,), board.neighbors(cell), partial(not_touching, cell), picture)


def not_touching(cell: Cell, other: Cell) -> str:
    lean = "odd, so it is shifted right" if cell[0] % 2 else "even, so it is not shifted"
    return f"does not touch {cell}. Row {cell[0]} is {lean}"


def touching_picture(board: Board, got: Any) -> Picture:
    return draw.picture(board).plus(marks(draw.cells_of(board), got, board.neighbors(board.cat)))


def edge_cases() -> Iterator[Case]:
    for rows, cols in [(3, 3), (3, 5), (5, 4)]:
        for cell in product(range(rows), range(cols)):
            board = empty(rows, cols, cell)
            cause = "Count from 0: the last row is `rows - 1`, and the last column `cols - 1`."
            if rows != cols:
                cause += " Is the row tested against `rows`, and the column against `cols`?"
            if 0 in cell:
                cause = "One of the four conditions is enough: join them with `or`."
            wanted = board.on_edge(cell)
            yield value_case((cell, rows, cols), wanted, [(not wanted, cause)], board=board)


def pixel_cases() -> Iterator[Case]:
    inside = [(20, 20), (100, 20), (50, 60), (130, 60), (175, 55), (5, 100)]
    outside = [(10, 60), (170, 20), (50, 130), (-5, 20), (50, -5), (190, 60)]
    for scale, (x, y) in product([1, 0.5], inside + outside):
        args = x * scale, y * scale, 40 * scale, 3, 4
        wanted, row = answers.cell_at(*args), int(y / 40)
        mistakes: list[tuple[object, str]] = [
            (
                (row, int((x - row % 2 * 20) / 40)),
                "That pixel is beside the board, so return `None`.",
            ),
            ((row, x // 40), "An odd row is shifted: take half a cell off x first."),
            (wanted and wanted[::-1], "A cell is (row, col): the row comes from y."),
        ]
        if min(x - row % 2 * 20, y) < 0:
            mistakes[0] = mistakes[0][0], "`int` rounds -0.25 up to 0. `math.floor` rounds down."
        mistakes.append((None, "That pixel is on a cell. Check your bounds, and your `return`."))
        case = value_case(args, wanted, mistakes, partial(pixel_picture, x / 40, y / 40))
        yield replace(case, none_is_an_answer=True)


def pixel_picture(x: float, y: float, got: Any) -> Picture:
    board = empty(3, 4, (1, 1))
    return draw.tap(board, x, y, 1).plus(marks(draw.cells_of(board), [got] if got else [], []))


def boards() -> Iterator[Board]:
    small = [".../.C./...", ".../C../...", ".##/#C#/.##", "####/#C.#/####", ".##./#C../.##."]
    yield from map(sketch, small)
    for size, seed in product([5, 7, 10], range(6)):
        yield new(size, size + 1, blocks=size * size // 4, seed=seed)


def steps_cases() -> Iterator[Case]:
    for board in boards():
        wanted = measures.distances(board)
        yield Case(
            (board,), wanted, partial(steps_fault, board, wanted), partial(steps_picture, board)
        )


def steps_fault(board: Board, wanted: dict[Cell, int], got: Any) -> str | None:
    if not isinstance(got, dict):
        return "Return a dict from each cell to its number of steps."
    if extra := sorted(got.keys() - wanted.keys()):
        return f"{extra[0]} is blocked or has no way out, so leave it out of the dict."
    for cell, steps in wanted.items():
        if cell not in got:
            return f"{cell} is missing. " + (
                "Did you queue each new cell?" if steps else "Exits count too, with 0."
            )
        if got[cell] != steps:
            cause = (
                "Take the oldest cell first, and never change a number."
                if steps
                else "An exit is 0."
            )
            return f"{cell} should be {steps}, not {got[cell]}. {cause}"
    return None


def steps_picture(board: Board, got: Any) -> Picture:
    return draw.numbered(board, dict(got or {}))


def judge_cases() -> Iterator[Case]:
    causes = {
        "cat": "The cat wins the moment that it stands on the edge, where its steps are 0.",
        "blocker": "The cat may have room to walk, but it has no way out: it is not in `steps`.",
        "nobody": "The cat has a way out but has not taken it yet, so the game goes on.",
    }
    for board in boards():
        wanted = board.winner or "nobody"
        mistakes = [(other, causes[wanted]) for other in causes]
        yield value_case((board, measures.distances(board)), wanted, mistakes, board=board)


def two_step_cases() -> Iterator[Case]:
    for values in ([0, 3], [4, 1, 2], [1, 5, 1], [2, 2], [3, math.inf, 0], [1, math.inf], [0], []):
        wanted = answers.two_step(list(values))
        mistakes = [
            (1 + min(values, default=0), "That uses the best neighbour, which will be blocked."),
            (wanted - 1, "Add 1, for the step to that neighbour."),
            (
                1 + [*sorted(set(values)), 9, 9][1],
                "Two equal neighbours count as best and second best.",
            ),
            (1 + [*values, 9, 9][1], "Sort the values first."),
        ]
        yield value_case((list(values),), wanted, mistakes)


def route_cases() -> Iterator[Case]:
    for board in [*boards(), new(blocks=0, seed=0)]:
        steps, ways = measures.distances(board), measures.routes(board)
        mistakes = [(len(board.neighbors(board.cat)), "Only a neighbour nearer the edge counts.")]
        yield value_case((board, steps), ways.get(board.cat, 0), mistakes, board=board)


def minimax_cases() -> Iterator[Case]:
    crowded = (new(5, 5, blocks=blocks, seed=seed) for blocks in (19, 18) for seed in range(8))
    for board in [
        *map(sketch, [".../C../...", ".##/#C#/.##", ".##/#C./.##", ".##/.C./.##"]),
        *crowded,
    ]:
        for position in (board, replace(board, turn="cat")):
            cause = "The side to move wins if any one of its moves leads to its own win."
            mistakes = [(side, cause) for side in ("cat", "blocker")]
            yield value_case((position,), solve(position), mistakes, board=position)
