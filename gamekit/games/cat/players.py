"""The players, weakest first. `original` plays only the cat, and the rest play either side."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache

from gamekit.game import Cell, IllegalMove, moves_of, require_a_move, rng_for
from gamekit.games.cat import measures
from gamekit.games.cat.expert.solver import Solver, bits_for
from gamekit.games.cat.rules import Board
from gamekit.validation import Seconds, checked

SECONDS = 1.4  # the solver's time limit, chosen so that `expert` answers within two seconds
TRAP_DEPTH = 2  # how many of the blocker's replies a losing cat looks ahead


def best_ray(scores: dict[Cell, int]) -> Cell:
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


def best_step(board: Board, numbers: Mapping[Cell, float]) -> Cell:
    """The free cell beside the cat that has the lowest number."""
    choices = board.neighbors(board.cat)
    best = choices[0]
    for cell in choices:
        if numbers.get(cell, math.inf) < numbers.get(best, math.inf):
            best = cell
    return best


@checked
def original(board: Board) -> Cell:
    """Step along the shortest clear straight line to the edge; if all are blocked, the longest."""
    if board.over or board.turn != "cat":
        raise IllegalMove("The original plays only the cat, on the cat's turn.")
    scores = measures.rays(board)
    if max(scores.values()) <= 0:  # of equal blocked rays, it takes the last
        scores = dict(reversed(scores.items()))
    return best_ray(scores)


@checked
def random(board: Board) -> Cell:
    """Any legal move."""
    moves: list[Cell] = moves_of(board)
    return rng_for(board).choice(moves)


@checked
def breadth_first(board: Board) -> Cell:
    """The cat takes a shortest way out; the blocker makes that as long as it can."""
    return by_measure(board, measures.distances)


@checked
def most_routes(board: Board) -> Cell:
    """Like `breadth_first`, but of equally short ways it values the one with more routes."""

    def measure(board: Board) -> dict[Cell, float]:
        steps, ways = measures.distances(board), measures.routes(board)
        return {cell: steps[cell] + 1 / (1 + ways[cell]) for cell in steps}

    return by_measure(board, measure)


def by_measure(board: Board, measure: Callable[[Board], Mapping[Cell, float]]) -> Cell:
    """The cat steps to the neighbour with the lowest `measure`. The blocker maximizes that."""
    require_a_move(board)
    if board.turn == "cat":
        return best_step(board, measure(board))

    def cats_best(block: Cell) -> float:
        later = board.after(block)
        value, beside = measure(later), later.neighbors(later.cat)
        return min((value.get(cell, math.inf) for cell in beside), default=math.inf)

    return max(on_shortest_routes(board), key=cats_best)


def on_shortest_routes(board: Board) -> list[Cell]:
    """The cells on the cat's shortest ways out, nearest to the cat first."""
    steps, cells = measures.distances(board), [board.cat]
    for cell in cells:  # the list grows as it is read
        cells += [n for n in board.neighbors(cell) if steps[n] < steps[cell] and n not in cells]
    return cells[1:]


@checked
def two_distance(board: Board) -> Cell:
    """The cat minimizes `measures.two_distances` for its next cell; the blocker maximizes it."""
    return ranked(board)[0]


@lru_cache(maxsize=4096)  # the same boards come up again in look-ahead and in repeated games
def ranked(board: Board) -> Sequence[Cell]:
    """Every legal move, best first by two-distance. Plain distance settles ties."""
    moves = moves_of(board)
    if board.turn == "cat":
        two, steps = measures.two_distances(board), measures.distances(board)
        return sorted(moves, key=lambda cell: (two.get(cell, math.inf), steps[cell]))
    bits, in_the_way = bits_for(board.shape), on_shortest_routes(board)
    free, beside_cat = bits.free(board), bits.around[bits.bit[board.cat]]
    support = bits.support(free, beside_cat)  # a block anywhere else changes nothing

    @cache
    def cats_best(block: int) -> list[float]:
        """The two lowest two-distances beside the cat, if `block` were blocked."""
        values: list[float] = []
        for value, layer in enumerate(bits.layers(free - block)):
            values += [value] * (layer & beside_cat).bit_count()
            if len(values) >= 2:
                break
        return [*values, math.inf, math.inf][:2]

    blocks = dict.fromkeys(in_the_way + moves)
    return sorted(blocks, key=lambda cell: cats_best(bits.bit[cell] & support), reverse=True)


def analyze(board: Board, seconds: Seconds = SECONDS) -> tuple[Cell, str | None]:
    """The best move, and the side that wins with best play: None if time ran out first."""
    solver, moves = Solver(board.shape, seconds), ranked(board)
    try:
        winner = solver.winner(board)
        if winner == board.turn:
            return next(move for move in moves if solver.wins(board, move)), winner
    except TimeoutError:
        return moves[0], None
    if board.turn == "cat":
        with suppress(TimeoutError):  # the loss is proved, even if there is no time for a trap
            return trap(board, solver) or moves[0], winner
    return moves[0], winner


def trap(board: Board, solver: Solver, depth: int = TRAP_DEPTH) -> Cell | None:
    """A step that loses to best play, but escapes from a blocker that uses two-distance."""
    hopeful = measures.two_distances(board)
    for move in ranked(board):
        if move not in hopeful:
            break
        stepped = board.after(move)
        blocked = stepped.after(two_distance(stepped))
        if solver.winner(blocked) == "cat":
            return move
        if depth > 1 and not blocked.over and trap(blocked, solver, depth - 1):
            return move
    return None


@checked
def expert(board: Board, seconds: Seconds = SECONDS) -> Cell:
    """A proved win if there is one. Otherwise a `trap`, or the best move by two-distance."""
    return analyze(board, seconds)[0]


LADDER = [original, breadth_first, most_routes, two_distance, expert]
BLOCKERS = [random, breadth_first, most_routes, two_distance, expert]
