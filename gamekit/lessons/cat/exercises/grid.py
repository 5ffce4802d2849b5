"""Exercises that build the game: the hexagonal grid, the original's cat, and who has won."""

import math
import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from gamekit.game import Cell, as_cell
from gamekit.games.cat import draw, measures
from gamekit.games.cat.boards import LARGEST, new, parse
from gamekit.games.cat.draw import cell_at
from gamekit.games.cat.measures import ray
from gamekit.games.cat.players import best_ray
from gamekit.games.cat.rules import DIRECTIONS, Board, Steps, at_edge, judge, step, touching
from gamekit.lessons.cat.figures import marked, numbered, tap
from gamekit.picture import Picture, palette
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, cells_case, sketch, value_case

SHAPES = [(5, 7), (8, 5), (10, 10), (11, 11), (LARGEST, LARGEST)]


def empty(shape: tuple[int, int], cat: Cell) -> Board:
    return Board(shape, cat, frozenset())


def edge_cases() -> list[Case]:
    rng, boards = random.Random(2), []
    for rows, cols in [(3, 3), (3, 5), (5, 4), *SHAPES]:
        # Each side, the line just inside it, and one more line.
        some_rows = sorted({0, 1, rng.randrange(rows), rows - 2, rows - 1})
        some_cols = sorted({0, 1, rng.randrange(cols), cols - 2, cols - 1})
        boards += [empty((rows, cols), cell) for cell in product(some_rows, some_cols)]
    return [value_case((b.cat, *b.shape), b.on_edge(b.cat), board=b) for b in boards]


def misses_the_far_sides(cell: Cell, rows: int, cols: int) -> bool:
    """You miss the last row and column. Counting from 0, they are `rows - 1` and `cols - 1`."""
    return at_edge(cell, rows + 1, cols + 1)


def swaps_rows_and_cols(cell: Cell, rows: int, cols: int) -> bool:
    """`cell` is `(row, col)`. Compare its row with `rows`, and its column with `cols`."""
    return at_edge(cell, cols, rows)


def finds_only_corners(cell: Cell, rows: int, cols: int) -> bool:
    """You find only the corners. One side is enough, so join all four tests with `or`."""
    return cell[0] in (0, rows - 1) and cell[1] in (0, cols - 1)


AT_EDGE = Exercise(
    "The edge",
    at_edge,
    edge_cases,
    [
        "There are four sides, and being on any one of them is enough.",
        "Write `row, col = cell`. Compare `row` with the first and last row, and `col` with "
        "the first and last column. Counting starts at 0, so what is the last?",
    ],
    mistakes=[misses_the_far_sides, swaps_rows_and_cols, finds_only_corners],
    blanks=["row == 0", "row == rows - 1", "col == 0", "col == cols - 1"],
)


def pixel_case(x: float, y: float, size: int, shape: tuple[int, int]) -> Case:
    board, expected = empty(shape, (1, 1)), cell_at(x, y, size, *shape)
    missed = [(None, f"That pixel is on the circle {expected}, but you return `None`.")]
    message = "" if expected else "That pixel is outside the board, so return `None`."

    def picture(got: Any) -> Picture:
        return marked(tap(board, x, y, size), [got] if got else [], [expected] if expected else [])

    args, labels = (x, y, size, *shape), ("The row", "The column")
    case = value_case(args, expected, missed, picture, board=board, message=message, labels=labels)
    return replace(case, none_is_an_answer=True)  # a wrong None is not a forgotten return


def pixel_cases() -> list[Case]:
    inside = [(20, 20), (100, 20), (50, 60), (130, 60), (175, 55), (5, 100), (0, 0), (20, 40)]
    beside = [(12, 46), (170, 20), (50, 125), (-5, 20), (50, -5), (185, 60), (160, 20), (50, 120)]
    rng, cases = random.Random(3), [pixel_case(x, y, 40, (3, 4)) for x, y in inside + beside]
    for (rows, cols), size, _ in product(SHAPES, [20, 36, 54], range(8)):
        x, y = rng.uniform(-1, cols + 1.5) * size, rng.uniform(-1, rows + 1) * size
        cases.append(pixel_case(round(x, 1), round(y, 1), size, (rows, cols)))
    return cases


def rounds_toward_zero(x: float, y: float, size: float, rows: int, cols: int) -> Cell | None:
    """Just left of the board or above it, you round up to 0, as `int` does. Round down."""
    row = int(y / size)
    col = int((x - row % 2 * size / 2) / size)
    return (row, col) if 0 <= row < rows and 0 <= col < cols else None


def forgets_the_shift(x: float, y: float, size: float, rows: int, cols: int) -> Cell | None:
    """An odd row is shifted right. There, subtract `size / 2` from `x` to find the column."""
    return cell_at(x + math.floor(y / size) % 2 * size / 2, y, size, rows, cols)


CELL_AT = Exercise(
    "From pixel to circle",
    cell_at,
    pixel_cases,
    [
        "`tapped` has two faults. What does it do with a pixel left of the board, or above it?",
        "Find the row, undo its shift, and find the column, rounding down both times. Return the "
        "pair only if the row and the column are neither too small nor too big.",
    ],
    mistakes=[rounds_toward_zero, forgets_the_shift],
    blanks=[
        "math.floor(y / size)",
        "math.floor((x - shift) / size)",
        "0 <= row < rows and 0 <= col < cols",
    ],
)


def touching_case(board: Board) -> Case:
    cell, expected = board.cat, touching(board.cat)

    def picture(got: Any) -> Picture:
        return marked(draw.picture(board), got, expected)

    return cells_case((cell,), expected, lambda _: f"is not a neighbour of {cell}", picture, board)


def touching_cases() -> list[Case]:
    rng = random.Random(1)
    inside, edge = [(2, 2), (1, 2), (3, 1), (2, 3)], [(0, 2), (2, 0), (3, 0), (0, 0), (5, 5)]
    boards = [empty((6, 6), cell) for cell in inside + edge]
    for (rows, cols), _ in product(SHAPES, range(8)):
        boards.append(empty((rows, cols), (rng.randrange(rows), rng.randrange(cols))))
    return [touching_case(board) for board in boards]


def shifts_the_even_rows(cell: Cell) -> list[Cell]:
    """Your rules for odd and even rows are swapped. It is the odd rows that are shifted right."""
    return [(row - 1, col) for row, col in touching((cell[0] + 1, cell[1]))]


def treats_every_row_as_even(cell: Cell) -> list[Cell]:
    """That is the rule for an even row. An odd row is shifted right, so it needs its own."""
    return [(cell[0] + down, col) for down, col in touching((0, cell[1]))]


def treats_every_row_as_odd(cell: Cell) -> list[Cell]:
    """That is the rule for an odd row. An even row is not shifted, so it needs its own."""
    return [(cell[0] + row - 1, col) for row, col in touching((1, cell[1]))]


def drops_negative_cells(cell: Cell) -> list[Cell]:
    """You leave out circles with a negative row or column. Return all six, even at the edge."""
    return [other for other in touching(cell) if min(other) >= 0]


TOUCHING = Exercise(
    "Six neighbours",
    touching,
    touching_cases,
    [
        "Write down the neighbours of (2, 2) and of (3, 2). Four of the six follow the same rule.",
        "Two are in the same row. The rows above and below each have two, side by side. The left "
        "one is in the same column for an odd row, and a column to the left for an even row.",
    ],
    mistakes=[
        shifts_the_even_rows,
        treats_every_row_as_even,
        treats_every_row_as_odd,
        drops_negative_cells,
    ],
    blanks=["col + 1", "col - 1", "row - 1", "row + 1"],
)


def ray_boards() -> list[Board]:
    """Boards with a cat in the middle, smallest first."""
    kinds = [(3, 5, 2), (6, 7, 8), (7, 7, 20), (10, 10, 15), (10, 10, 40), (15, 12, 50)]
    return [new(*kind, seed=seed) for kind, seed in product(kinds, range(6))]


def ray_case(board: Board, direction: str) -> Case:
    args = board, step(board.cat, direction), direction

    def picture(got: Any) -> Picture:
        return draw.picture(board).plus(draw.ray(*args))

    return value_case(args, ray(*args), picture=picture, board=board)


def ray_cases() -> list[Case]:
    every = product([new(7, 7, blocks=[(3, 6), (1, 2)]), *ray_boards()], DIRECTIONS)
    return [ray_case(b, way) for b, way in every if step(b.cat, way) not in b.blocks]


def steps_onto_the_block(board: Board, cell: Cell, direction: str) -> int:
    """You count the step onto the block. Count only the steps that the cat could take."""
    score = ray(board, cell, direction)
    return score if score > 0 else score - 1


def misses_a_block_on_the_edge(board: Board, cell: Cell, direction: str) -> int:
    """This ray has a block on the edge. Test for a block before you test for the edge."""
    inside = frozenset(block for block in board.blocks if not board.on_edge(block))
    return ray(replace(board, blocks=inside), cell, direction)


def scores_the_edge_zero(board: Board, cell: Cell, direction: str) -> int:
    """This circle is already on the edge, so it scores 1. A score of 0 would mean "blocked"."""
    return 0 if board.on_edge(cell) else ray(board, cell, direction)


RAY = Exercise(
    "Along one ray",
    ray,
    ray_cases,
    [
        "Walk along the ray, and count. Which two things can end the walk?",
        "If you start on the edge, return 1. Otherwise take steps until you are on the edge. If a "
        "step lands on a block, return the count, made negative. If not, add 1 to the count.",
    ],
    mistakes=[steps_onto_the_block, misses_a_block_on_the_edge, scores_the_edge_zero],
    blanks=["not board.on_edge(cell)", "step(cell, direction)", "cell in board.blocks", "-steps"],
)


def choice_case(args: tuple[Any, ...], board: Board, numbers: Steps, best: Cell) -> Case:
    """The answer is the cell `best` beside the cat, or any other that has the same number."""
    beside = board.neighbors(board.cat)
    expected = [cell for cell in beside if numbers.get(cell) == numbers.get(best)]

    def fault(got: Any) -> str | None:
        cell = as_cell(got)
        if cell not in beside:
            return f"{cell} is not a free circle beside the cat."
        if cell in expected:
            return None
        has = numbers.get(cell, "no number")
        return f"{cell} has {has}, and {best} is better, with {numbers[best]}."

    def picture(got: Any) -> Picture:
        wrong = [draw.mark(board, as_cell(got), palette.RED)] if got else []
        return numbered(board, numbers).plus(wrong + [draw.mark(board, cell) for cell in expected])

    return Case(args, best, fault, picture, board)


def best_ray_cases() -> Iterator[Case]:
    ring = [(1, 1), (1, 2), (1, 3), (1, 4), (2, 1), (2, 5), (3, 1), (3, 5), (4, 1), (5, 2), (5, 4)]
    for board in [*ray_boards(), new(7, 7, ring), new(7, 7, [*ring, (2, 3)])]:
        scores = measures.rays(board)
        yield choice_case((scores,), board, scores, best_ray(scores))


def takes_the_lowest_score(scores: dict[Cell, int]) -> Cell:
    """You choose a blocked ray although one is clear. Look at the scores above 0 first."""
    return min(scores, key=lambda cell: scores[cell])


def takes_the_highest_score(scores: dict[Cell, int]) -> Cell:
    """You choose the highest score. The best clear ray is the shortest, and -3 beats -1."""
    return max(scores, key=lambda cell: scores[cell])


BEST_RAY = Exercise(
    "The best ray",
    best_ray,
    best_ray_cases,
    [
        "The cat prefers 2 to 4, and it prefers -3 to -1. What do these two choices share?",
        "List the circles that score above 0. If there are none, list them all. Then find the one "
        "in that list with the lowest score.",
    ],
    mistakes=[takes_the_lowest_score, takes_the_highest_score],
    blanks=["scores[cell] > 0", "not choices", "scores[cell] < scores[best]"],
)


def boards() -> list[Board]:
    """Boards from open to crowded, smallest first. The cat may be free, out or trapped."""
    small = [".../.C./...", ".../C../...", ".##/#C#/.##", "####/#C.#/####", ".##./#C../.##."]
    small += ["###/C##/###", "#####/#C..#/#..../#####", "...../###../#C.#./###.."]
    rng, found = random.Random(4), [sketch(parse, rows) for rows in small]
    for shape, crowding in product([(5, 6), (8, 7), (10, 10), (11, 11)], [0, 0.15, 0.3, 0.45, 0.6]):
        cells, middle = empty(shape, (0, 0)).cells(), (shape[0] // 2, shape[1] // 2)
        for cat in [middle, rng.choice(cells)]:
            blocks = frozenset(cell for cell in cells if cell != cat and rng.random() < crowding)
            found.append(Board(shape, cat, blocks, rng.choice(["blocker", "cat"])))
    return found


def judge_cases() -> list[Case]:
    # Each board now keeps its `winner`, so a student who reads that does not call the kit's judge.
    return [value_case((b, measures.distances(b)), b.winner or "nobody", board=b) for b in boards()]


def waits_until_the_cat_is_stuck(board: Board, steps: Steps) -> str:
    """This cat has room to walk, but no way out: it is not in `steps`. The blocker has won."""
    winner = judge(board, steps)
    return "nobody" if winner == "blocker" and board.neighbors(board.cat) else winner


JUDGE = Exercise(
    "Who has won?",
    judge,
    judge_cases,
    [
        "Look up `board.cat` in `steps`. That tells you all that you need.",
        "The cat's circle is missing from `steps`, or has 0, or has more. Test for missing first.",
    ],
    mistakes=[waits_until_the_cat_is_stuck],
    blanks=["board.cat not in steps", "steps[board.cat] == 0"],
)
