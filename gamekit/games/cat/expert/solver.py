"""Perfect play. Trying every block at every turn is hopeless; four ideas make it quick.

1. A cat on a cell with no two-distance is lost: the blocker takes its one good neighbour, turn
   after turn. So such cells may as well be blocked.
2. The cat never gains by entering a neighbour of a cell that it has left. It could have gone
   there at once, when there were fewer blocks.
3. An escape comes with a *proof*: the cells that it needs. A block elsewhere cannot stop it, so
   the blocker need try only cells that are in every proof found so far.
4. A proof holds for as long as all its cells are free, so keep it. A failure likewise holds
   wherever no other cells are free.
"""

import math
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from gamekit.game import Cell, as_cell
from gamekit.games.cat.rules import Board, adjacent, edge_of
from gamekit.picture.squares import Dimensions
from gamekit.validation import Seconds, checked


class Bits:
    """Sets of cells as the bits of one integer, so that one operation handles the whole board.

    Each row starts half a place earlier than a plain grid's would. That straightens out the shifted
    rows: for every cell inside the edge, its six neighbours are the same six distances away.
    """

    def __init__(self, shape: tuple[int, int]) -> None:
        self.stride = shape[1] + 1
        self.bit = {(r, c): 1 << (r * self.stride + c - r // 2) for r, c in adjacent(shape)}
        self.all = self.of(self.bit)
        self.edge = self.of(edge_of(shape))
        self.around = {self.bit[cell]: self.of(near) for cell, near in adjacent(shape).items()}

    def of(self, cells: Iterable[Cell]) -> int:
        return sum(self.bit[cell] for cell in cells)

    def cells(self, bits: int) -> list[Cell]:
        return [cell for cell, bit in self.bit.items() if bit & bits]

    def free(self, board: Board) -> int:
        """The cells that hold neither a block nor the cat."""
        return self.all - self.of(board.blocks) - self.bit[board.cat]

    def layers(self, free: int) -> Iterator[int]:
        """The `free` cells of two-distance 0, then those of two-distance 1, and so on."""
        far, near = self.stride, self.stride - 1
        layer = reached = free & self.edge
        free &= ~self.edge
        while layer:
            yield layer
            a, b, c = reached << 1, reached << near, reached << far
            d, e, f = reached >> 1, reached >> near, reached >> far
            ab, cd = a | b, c | d
            # The cells in at least two of these six: those with two reached neighbours.
            twice = a & b | c & d | e & f | ab & cd | (ab | cd) & (e | f)
            layer = twice & free
            free ^= layer
            reached |= layer

    def support(self, free: int, cells: int) -> int:
        """Every cell that the two lowest two-distances among `cells` rest on."""
        layers = []
        for layer in self.layers(free):
            layers.append(layer)
            if (sum(layers) & cells).bit_count() >= 2:
                break
        lower = sum(layers)
        found = cells & lower
        for layer in reversed(layers):
            lower -= layer
            for cell in single_cells(found & layer):
                found |= self.around[cell] & lower
        return found


bits_for = cache(Bits)


def single_cells(bits: int) -> Iterator[int]:
    """Each cell of a set, as a set of its own."""
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest


class Solver:
    """Searches boards of one shape, for `seconds` or `nodes` positions in all."""

    @checked
    def __init__(self, shape: Dimensions, seconds: Seconds, nodes: float = math.inf) -> None:
        self.shape = as_cell(shape)
        self.bits = bits_for(self.shape)
        self.deadline, self.nodes_left = time.perf_counter() + seconds, nodes
        self.proofs: defaultdict[int, list[int]] = defaultdict(list)  # by the cat's cell
        self.failures: defaultdict[int, list[int]] = defaultdict(list)

    @checked
    def winner(self, board: Board) -> str:
        return board.winner or ("cat" if self.proof(board) else "blocker")

    @checked
    def wins(self, board: Board, move: Cell) -> bool:
        """Does `move` win for the side that makes it?"""
        return self.winner(board.after(move)) == board.turn

    @checked
    def proof(self, board: Board) -> int:
        """The cells that the cat needs to escape from a game in progress; 0 if it cannot."""
        if board.shape != self.shape:
            raise ValueError("This solver is for another size of board. Give it board.shape.")
        search = self.cat_to_move if board.turn == "cat" else self.blocker_to_move
        return search(self.bits.bit[board.cat], self.bits.free(board))

    def cat_to_move(self, cat: int, free: int) -> int:
        steps = self.bits.around[cat] & free
        if out := steps & self.bits.edge:
            return next(single_cells(out))
        blocked = ~free
        for proof in self.proofs[cat]:  # idea 4
            if not proof & blocked:
                return proof
        self._count_node()
        layers = list(self.bits.layers(free & ~steps))  # idea 2
        beyond = sum(layers)  # idea 1
        useful = beyond | steps
        for failure in self.failures[cat]:
            if useful & failure == useful:
                return 0
        for step in self._promising(steps, layers):
            if proof := self.blocker_to_move(step, beyond):
                self.proofs[cat].append(proof | step)
                return proof | step
        self.failures[cat].append(useful)
        return 0

    def blocker_to_move(self, cat: int, free: int) -> int:
        """Each number is a set of cells: | is union, & intersection, and 0 the empty set."""
        needed = self.cat_to_move(cat, free)  # as if the blocker passed
        worth_blocking = needed
        while worth_blocking:
            beside_cat = worth_blocking & self.bits.around[cat]  # the likeliest to stop it
            block = next(single_cells(beside_cat or worth_blocking))
            proof = self.cat_to_move(cat, free & ~block)  # free, less the block
            if not proof:
                return 0
            needed |= proof
            worth_blocking &= proof  # idea 3
        return needed

    def _promising(self, steps: int, layers: list[int]) -> Iterator[int]:
        """The `steps` that have a two-distance, lowest first."""
        reached = 0
        for layer in layers:
            reached |= layer
            for step in single_cells(steps):
                if (self.bits.around[step] & reached).bit_count() > 1:
                    steps ^= step
                    yield step

    def _count_node(self) -> None:
        self.nodes_left -= 1
        if self.nodes_left < 0 or time.perf_counter() > self.deadline:
            raise TimeoutError("Not solved in time. Allow more seconds, or use more blocks.")


@checked
def solve(state: Board, seconds: Seconds = 10) -> str:
    """The side that wins with best play. It raises `TimeoutError` rather than guess."""
    return Solver(state.shape, seconds).winner(state)
