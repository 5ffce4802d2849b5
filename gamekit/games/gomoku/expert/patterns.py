"""What a stone would make on each empty cell, kept up to date as stones come and go.

A stone changes only the four lines through it, and the same lines turn up again and again. So
each line is studied once, and the answer is kept as bits: one *plane* of the board for each
pattern, all in a single integer. Adding up the lines of an axis gives that axis's planes, and a
few ANDs and ORs across the four axes find every fork on the board at once.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

from gamekit.games.gomoku.grid import whole_lines
from gamekit.games.gomoku.rules import Board

# What a stone makes along one axis. A cell is in the plane of its pattern and of all weaker ones.
OPEN_TWO, THREE, OPEN_THREE, FOUR, OPEN_FOUR, FIVE = PATTERNS = range(6)
NOTHING = -1
WORTH = {NOTHING: 0, OPEN_TWO: 2, THREE: 3, OPEN_THREE: 14, FOUR: 18, OPEN_FOUR: 80, FIVE: 120}
GROWS_FROM = {OPEN_FOUR: OPEN_THREE, FOUR: THREE, OPEN_THREE: OPEN_TWO}
REACH = 5  # cells each way that can matter to a stone: four for the five, and one for a sixth


@cache
def pattern(own: int, room: int, exact: bool) -> int:
    """The pattern of the middle stone of a window, given as bits of `own` stones and of `room`."""
    fives = [0b11111 << start for start in range(1, REACH + 1)]
    fives = [five for five in fives if five & room == five]
    if exact:
        fives = [five for five in fives if not own & (five << 1 | five >> 1) & ~five]
    if any(five & own == five for five in fives):
        return FIVE
    useful = {bit for five in fives for bit in ones(five & ~own)}
    later = [pattern(own | 1 << bit, room, exact) for bit in useful]
    if FIVE in later:
        return OPEN_FOUR if later.count(FIVE) > 1 else FOUR
    return GROWS_FROM.get(max(later, default=NOTHING), NOTHING)


@lru_cache(maxsize=20_000)
def study(own: int, length: int, stride: int, area: int, exact: bool) -> tuple[int, int]:
    """The planes and the worth of a stretch with no enemy stone, as if it began at cell 0."""
    planes = worth = 0
    window, room = (1 << (2 * REACH + 1)) - 1, (1 << length) - 1
    for i in ones(room & ~own):
        if around := (own << REACH >> i) & window:
            made = pattern(around | (1 << REACH), (room << REACH >> i) & window, exact)
            worth += WORTH[made]
            for plane in range(made + 1):
                planes |= 1 << (plane * area + i * stride)
    return planes, worth


def ones(bits: int) -> Iterator[int]:
    """The positions of the 1s in `bits`."""
    while bits:
        place = bits.bit_length() - 1
        yield place
        bits ^= 1 << place


class Lane:
    """One row, column or diagonal. `code` has a bit for each black stone, then each white one."""

    __slots__ = ("code", "first", "known", "length", "now", "stride")

    def __init__(self, first: int, stride: int, length: int) -> None:
        self.first, self.stride, self.length = first, stride, length
        self.code, self.now = 0, (0, 0, 0)  # the planes, black's worth and white's
        self.known = {self.code: self.now}

    def study(self, area: int, exact: bool) -> tuple[int, int, int]:
        stones = self.code & ((1 << self.length) - 1), self.code >> self.length
        planes, worths = 0, [0, 0]
        for side in (0, 1):
            end = self.length
            for block in (*ones(stones[1 - side]), -1):
                start = block + 1
                own = (stones[side] >> start) & ((1 << (end - start)) - 1)
                if own and end - start >= 5:
                    found, worth = study(own, end - start, self.stride, area, exact)
                    first_cell = self.first + start * self.stride
                    planes |= found << (side * len(PATTERNS) * area + first_cell)
                    worths[side] += worth
                end = block
        self.known[self.code] = planes, worths[0], worths[1]
        return self.known[self.code]


@cache
def stars_of(size: int) -> list[int]:
    """For each cell, as bits, the cells that could be in one five with it."""
    stars = [0] * size * size
    for _, cells in whole_lines(size):
        for i, cell in enumerate(cells):
            stars[cell] |= sum(1 << near for near in cells[max(0, i - 4) : i + 5])
    return stars


class Position:
    """A board that the engine changes in place. Black is side 0, and cells are numbered."""

    def __init__(self, board: Board) -> None:
        self.size, self.area, self.exact = board.size, board.size**2, board.rule == "exact"
        self.stars = stars_of(self.size)
        self.key = 0  # every stone, as bits
        self.axes = [0, 0, 0, 0]
        self.worth = [0, 0]
        self.through: list[list[tuple[int, Lane, int]]] = [[] for _ in range(2 * self.area)]
        for axis, cells in whole_lines(self.size):
            lane = Lane(min(cells), abs(cells[1] - cells[0]), len(cells))
            for (i, cell), side in product(enumerate(sorted(cells)), (0, 1)):
                bit = 1 << (side * len(cells) + i)
                self.through[side * self.area + cell].append((axis, lane, bit))
        for i, (row, col) in enumerate(board.history):
            self.flip(row * self.size + col, i % 2)

    def flip(self, cell: int, side: int) -> None:
        """Put a stone down, or take it back."""
        stone, axes, worth = side * self.area + cell, self.axes, self.worth
        self.key ^= 1 << stone
        for axis, line, bit in self.through[stone]:
            line.code ^= bit
            planes, black, white = line.now
            line.now = now = line.known.get(line.code) or line.study(self.area, self.exact)
            axes[axis] ^= planes ^ now[0]
            worth[0] += now[1] - black
            worth[1] += now[2] - white

    def planes(self) -> tuple[int, int]:
        """The planes of what a stone makes along at least one axis, and along at least two."""
        a, b, c, d = self.axes
        return a | b | c | d, a & b | c & d | (a | b) & (c | d)
