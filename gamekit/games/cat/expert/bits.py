"""Sets of cells as the bits of one integer, so that one operation handles the whole board.

Each row starts half a place earlier than a plain grid's would. That straightens out the shifted
rows: for every cell inside the edge, its six neighbours are the same six distances away.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from gamekit.game import Cell
from gamekit.games.cat.rules import Board, adjacent, edge_of


class Bits:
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
