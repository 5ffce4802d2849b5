"""Four ways to measure how easily the cat can reach the edge from a cell."""

from collections import Counter, deque
from typing import Annotated

from gamekit import search
from gamekit.game import Cell, IllegalMove
from gamekit.games.cat.rules import DIRECTIONS, Board, step
from gamekit.validation import checked, one_of

__all__ = ["distances", "ray", "rays", "routes", "two_distances"]

Direction = Annotated[str, one_of(*DIRECTIONS)]


@checked
def ray(board: Board, cell: Cell, direction: Direction) -> int:
    """Steps in a straight line to the edge, or minus those to a block."""
    if not board.holds(cell):
        raise IllegalMove(f"{cell} is off the board.")
    if board.on_edge(cell):
        return 1
    steps = 0
    while not board.on_edge(cell):
        cell = step(cell, direction)
        if cell in board.blocks:
            return -steps
        steps += 1
    return steps


@checked
def rays(board: Board) -> dict[Cell, int]:
    """The score of each free cell beside the cat, looking on in the same direction."""
    beside = {step(board.cat, direction): direction for direction in DIRECTIONS}
    free = board.neighbors(board.cat)
    return {cell: ray(board, cell, direction) for cell, direction in beside.items() if cell in free}


@checked
def distances(board: Board) -> dict[Cell, int]:
    """The steps to the edge, for each cell that has a way there."""
    return search.distances(board.exits(), board.neighbors)


@checked
def routes(board: Board) -> dict[Cell, int]:
    """How many different shortest ways lead from each cell to the edge."""
    steps = distances(board)
    ways: dict[Cell, int] = {}
    for cell in steps:  # nearest first, so the cells that it leads to are counted already
        nearer = [other for other in board.neighbors(cell) if steps[other] < steps[cell]]
        ways[cell] = sum(ways[other] for other in nearer) if nearer else 1
    return ways


@checked
def two_distances(board: Board) -> dict[Cell, int]:
    """0 on the edge; elsewhere 1 + the second-best neighbour, since the best will be blocked."""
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
