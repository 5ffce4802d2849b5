"""Exercises on the original's cat: it scores six straight rays, and follows the best."""

from dataclasses import replace
from itertools import product
from typing import Any

from gamekit.game import Cell, as_cell
from gamekit.games.cat import draw, measures
from gamekit.games.cat.rules import DIRECTIONS, Board, edge_of, new, step
from gamekit.lessons.cat.figures import one_ray
from gamekit.picture import Picture, palette
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, value_case

Scores = dict[Cell, int]


def boards() -> list[Board]:
    """Boards with a cat in the middle, smallest first."""
    kinds = [(3, 5, 2), (6, 7, 8), (7, 7, 20), (10, 10, 15), (10, 10, 40), (15, 12, 50)]
    return [new(*kind, seed=seed) for kind, seed in product(kinds, range(6))]


# --- Along one ray ---


def ray(board: Board, cell: Cell, direction: str) -> int:
    """The steps from `cell` to the edge, or minus those that fit before a block."""
    if board.on_edge(cell):
        return 1
    steps = 0
    while not board.on_edge(cell):
        cell = step(cell, direction)
        if cell in board.blocks:
            return -steps
        steps += 1
    return steps


def ray_case(board: Board, direction: str) -> Case:
    args = board, step(board.cat, direction), direction
    return value_case(args, measures.ray(*args), picture=lambda _: one_ray(*args), board=board)


def ray_cases() -> list[Case]:
    every = product([new(7, 7, blocks=[(3, 6), (1, 2)]), *boards()], DIRECTIONS)
    return [
        ray_case(board, way) for board, way in every if step(board.cat, way) not in board.blocks
    ]


def steps_onto_the_block(board: Board, cell: Cell, direction: str) -> int:
    """You count the step onto the block. Count only the steps that the cat could take."""
    score = ray(board, cell, direction)
    return score if score > 0 else score - 1


def misses_a_block_on_the_edge(board: Board, cell: Cell, direction: str) -> int:
    """The edge cell of this ray is blocked. Test for a block before you test for the edge."""
    return ray(replace(board, blocks=board.blocks - set(edge_of(board.shape))), cell, direction)


def scores_the_edge_zero(board: Board, cell: Cell, direction: str) -> int:
    """This cell is already on the edge, so it scores 1. A score of 0 would mean "blocked"."""
    return 0 if board.on_edge(cell) else ray(board, cell, direction)


RAY = Exercise(
    "Along one ray",
    ray,
    ray_cases,
    [
        "Walk along the ray, and count. Which two things can end the walk?",
        "First deal with a cell on the edge. Then, until you are on the edge, take a step. If the "
        "new cell is blocked, return minus the count. If it is not, add 1 to the count.",
    ],
    mistakes=[steps_onto_the_block, misses_a_block_on_the_edge, scores_the_edge_zero],
    blanks=["not board.on_edge(cell)", "step(cell, direction)", "cell in board.blocks", "-steps"],
    ready_made=[measures.ray],
)

# --- The best ray ---


def best_ray(scores: Scores) -> Cell:
    """The cell with the shortest clear ray, or if all are blocked the longest."""
    choices = []
    for cell in scores:
        if scores[cell] > 0:
            choices.append(cell)
    if not choices:
        choices = list(scores)
    best = choices[0]
    for cell in choices:
        if scores[cell] < scores[best]:
            best = cell
    return best


def choice_case(board: Board) -> Case:
    scores = measures.rays(board)
    best = best_ray(scores)

    def fault(got: Any) -> str | None:
        cell = as_cell(got)
        if cell not in scores:
            return f"{cell} is not one of the cells in `scores`."
        if scores[cell] == scores[best]:
            return None
        return f"{cell} scores {scores[cell]}, and {best} is better, with {scores[best]}."

    def picture(got: Any) -> Picture:
        marked = [draw.mark(board, as_cell(got), palette.RED)] if got else []
        return draw.picture(board).plus(draw.rays(board) + marked)

    return Case((scores,), best, fault, picture, board)


def choice_cases() -> list[Case]:
    ring = [(1, 1), (1, 2), (1, 3), (1, 4), (2, 1), (2, 5), (3, 1), (3, 5), (4, 1), (5, 2), (5, 4)]
    return [choice_case(b) for b in [*boards(), new(7, 7, ring), new(7, 7, [*ring, (2, 3)])]]


def takes_the_lowest_score(scores: Scores) -> Cell:
    """You choose a blocked ray although one is clear. Look at the scores above 0 first."""
    return min(scores, key=lambda cell: scores[cell])


def takes_the_highest_score(scores: Scores) -> Cell:
    """You choose the highest score. The best clear ray is the shortest, and -3 beats -1."""
    return max(scores, key=lambda cell: scores[cell])


BEST_RAY = Exercise(
    "The best ray",
    best_ray,
    choice_cases,
    [
        "Of 2 and 4 the cat likes 2. Of -3 and -1 it likes -3. What do the two rules share?",
        "List the cells that score above 0. If there are none, list them all. Then find the cell "
        "of that list with the lowest score.",
    ],
    mistakes=[takes_the_lowest_score, takes_the_highest_score],
    blanks=["scores[cell] > 0", "not choices", "scores[cell] < scores[best]"],
)
