"""Four ways to measure how easily the cat can reach the edge from a cell."""

from collections import Counter, deque

from gamekit.game import Cell, Rule
from gamekit.games.cat.rules import DIRECTIONS, Board, Steps, step, steps_out
from gamekit.validation import checked


def ray(board: Board, cell: Cell, direction: str) -> int:
    """The steps from `cell` to the edge. If a block comes first, the free steps, made negative."""
    if board.on_edge(cell):
        return 1
    steps = 0
    while not board.on_edge(cell):
        cell = step(cell, direction)
        if cell in board.blocks:
            return -steps
        steps += 1
    return steps


def along_rays(board: Board, ray: Rule = ray) -> dict[Cell, int]:
    """Score each free cell beside the cat, by looking on in the same direction."""
    scores = {}
    for direction in DIRECTIONS:
        cell = step(board.cat, direction)
        if cell in board.neighbors(board.cat):
            scores[cell] = ray(board, cell, direction)
    return scores


def routes_from_each_cell(board: Board, steps: Steps) -> dict[Cell, int]:
    """How many shortest routes lead to the edge, from each cell that has a way there."""
    routes = {}
    for cell in sorted(steps, key=lambda cell: steps[cell]):  # nearest the edge first
        routes[cell] = 1 if steps[cell] == 0 else 0
        for neighbor in board.neighbors(cell):
            if steps[neighbor] == steps[cell] - 1:
                routes[cell] += routes[neighbor]
    return routes


def count_routes(board: Board, steps: Steps) -> int:
    """How many shortest routes lead from the cat to the edge."""
    return routes_from_each_cell(board, steps).get(board.cat, 0)


@checked
def rays(board: Board) -> dict[Cell, int]:
    """The score of the ray from each free cell beside the cat."""
    return along_rays(board)


@checked
def distances(board: Board) -> Steps:
    """The steps to the edge, for each cell that has a way there."""
    return steps_out(board)


@checked
def routes(board: Board) -> dict[Cell, int]:
    """How many different shortest ways lead from each cell to the edge."""
    return routes_from_each_cell(board, distances(board))


@checked
def two_distances(board: Board) -> dict[Cell, int]:
    """0 on the edge; elsewhere 1 + the second-best neighbour, since the best will be blocked."""
    # One pass does all the lesson's rounds: a cell gets its value when it is reached twice.
    value = dict.fromkeys(board.exits(), 0)
    queue, offers = deque(value), Counter[Cell]()
    while queue:
        cell = queue.popleft()
        for neighbor in board.neighbors(cell):
            offers[neighbor] += 1
            if offers[neighbor] == 2 and neighbor not in value:
                value[neighbor] = value[cell] + 1
                queue.append(neighbor)
    return value
