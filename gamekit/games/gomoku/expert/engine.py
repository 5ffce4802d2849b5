"""The expert: alpha-beta search that looks at few moves, and follows threats a long way.

- Threats limit the choice. Against a four there is one move, and against an open three a few.
- Where the search ends, it still looks for a win by a chain of fours, each forcing its reply.
  It does so for whoever is to move, so it serves both attack and defence.
- It searches one move deep, then two, and so on until time runs out. A transposition table of
  the positions seen so far tells each round which moves to try first.

A set of cells is the bits of an integer. `once` and `twice` hold many such sets, end to end: for
each side and pattern, the cells where a stone makes it along one axis, or along two. So
`once >> mine[FOUR] & every` reads "the cells where I would make a four".
"""

import math
import time
from contextlib import suppress
from dataclasses import dataclass

from gamekit.game import Cell, moves_of
from gamekit.games.gomoku.expert import patterns
from gamekit.games.gomoku.expert.patterns import FIVE, FOUR, OPEN_FOUR, OPEN_THREE, OPEN_TWO, THREE
from gamekit.games.gomoku.rules import Board
from gamekit.validation import Seconds, checked

WIN = 100_000  # less one for each stone that it takes
DECIDED = WIN - 1000
PLY = 2  # depth counts half moves, since answering a three uses up only a half
ROOT_WIDTH, WIDTH = 24, 10  # quiet moves tried
CHAIN = 8  # fours in a row, at the end of a line of search
TEMPO = 1.3  # patterns are worth this much more to the side that moves next
FORK = 40  # the worth of a cell that makes two open threes; double for the side to move
LIKELY = 4  # moves that get the full depth. Later ones get a shallower search first
DEEPEST, LONGEST_LINE = 30, 9  # the most moves that it searches, and that it reports
CLOCK_EVERY = 16  # nodes between looks at the clock, which is slow to read
THINKING = 0.95  # the share of its time that it searches for; the rest is for answering
NO_MOVE = -1
TWO_APPEAL = 3  # of making or spoiling an open two
# How promising a move is: (pattern, along two axes?, for making it, for spoiling it).
APPEAL = [
    (FOUR, False, 2, 2), (OPEN_THREE, False, 8, 6), (OPEN_THREE, True, 40, 25),
    (THREE, False, 2, 1), (THREE, True, 8, 5), (OPEN_TWO, True, 6, 4),
]  # fmt: skip

Window = tuple[float, float]  # alpha and beta
Entry = tuple[int, float, float, int]  # of the table: depth, least and most score, best move
UNSEEN: Entry = 0, -WIN, WIN, NO_MOVE


class OutOfTime(Exception):
    """The search has used up its seconds or its nodes."""


@dataclass(frozen=True)
class Analysis:
    line: list[Cell]  # the move, and the replies that the engine expects
    score: float  # for the side to move; beyond ±DECIDED it sees the end
    depth: int
    nodes: int


class Engine:
    def __init__(self, board: Board, seconds: float, nodes: float) -> None:
        self.deadline, self.budget, self.nodes = time.perf_counter() + seconds, nodes, 0
        self.position = patterns.Position(board)
        area = self.position.area
        self.all = (1 << area) - 1
        # For each side and pattern, where its set of cells begins in `once` and `twice`.
        kinds = patterns.PATTERNS
        self.at = [[(side * len(kinds) + kind) * area for kind in kinds] for side in (0, 1)]
        self.table: dict[int, Entry] = {}
        self.no_chain: set[int] = set()
        self.best = NO_MOVE, 0.0  # the best first move of the round under way, and its score
        self.trying = NO_MOVE  # the first move that is being searched

    def count_node(self) -> None:
        self.nodes += 1
        is_late = self.nodes % CLOCK_EVERY == 0 and time.perf_counter() > self.deadline
        if is_late or self.nodes > self.budget:
            raise OutOfTime

    def search(self, side: int, depth: int, alpha: float, beta: float, ply: int) -> float:
        """The score for `side`, which is to move; exact only between `alpha` and `beta`."""
        self.count_node()
        position, every, mine, theirs = self.position, self.all, self.at[side], self.at[1 - side]
        once, twice = position.planes()
        if once >> mine[FIVE] & every:
            return WIN - ply
        if fives := once >> theirs[FIVE] & every:
            if fives.bit_count() > 1:  # only one can be blocked
                return ply + 1 - WIN
            return self.after(fives.bit_length() - 1, side, depth, alpha, beta, ply)
        if (once >> mine[OPEN_FOUR] | twice >> mine[FOUR]) & every:
            return WIN - ply - 2  # my unstoppable four, their block, my five
        if depth <= 0:
            return self.evaluate(side, once, twice, ply)
        seen, low, high, first = self.table.get(position.key, UNSEEN)
        if seen >= depth and (low >= beta or high <= alpha or low == high):
            return high if high <= alpha else low
        moves, forced = self.candidates(side, once, twice, WIDTH)
        if first in moves:
            moves.insert(0, moves.pop(moves.index(first)))
        return self.best_of(moves, side, depth, PLY // 2 if forced else PLY, (alpha, beta), ply)

    def best_of(
        self, moves: list[int], side: int, depth: int, cost: int, window: Window, ply: int
    ) -> float:
        """The best score among `moves`, each of which uses up `cost` of the `depth`."""
        alpha, beta = window
        if not moves:
            return 0
        best, choice, left = -math.inf, NO_MOVE, depth - cost
        may_reduce = cost == PLY and left > PLY  # never when answering a threat
        for i, move in enumerate(moves):
            floor = max(alpha, best)
            if ply == 0:
                self.trying = move
            if i == 0:
                score = self.after(move, side, left, floor, beta, ply)
            else:  # it is probably worse, and a cheap search is enough to confirm that
                reduced = may_reduce and i >= LIKELY
                trial_depth = left - PLY if reduced else left
                score = self.after(move, side, trial_depth, floor, floor + 1, ply)
                if score > floor and (score < beta or reduced):
                    score = self.after(move, side, left, floor, beta, ply)
            if score > best:
                best, choice = score, move
                if ply == 0:
                    self.best = move, score
                if best >= beta:
                    break
        least = best if best > alpha else -WIN
        most = best if best < beta else WIN
        self.table[self.position.key] = depth, least, most, choice
        return best

    def after(self, move: int, side: int, depth: int, alpha: float, beta: float, ply: int) -> float:
        self.position.flip(move, side)
        try:
            return -self.search(1 - side, depth, -beta, -alpha, ply + 1)
        finally:
            self.position.flip(move, side)

    def evaluate(self, side: int, once: int, twice: int, ply: int) -> float:
        every, mine, theirs, worth = self.all, self.at[side], self.at[1 - side], self.position.worth
        may_chain = (once >> mine[FOUR]) & (twice >> mine[THREE]) & every
        if may_chain and self.position.key not in self.no_chain:
            if chain := self.chain(side, CHAIN, every):
                return WIN - ply - len(chain) - 1
            self.no_chain.add(self.position.key)
        my_forks = (twice >> mine[OPEN_THREE] & every).bit_count()
        their_forks = (twice >> theirs[OPEN_THREE] & every).bit_count()
        return round(TEMPO * worth[side] - worth[1 - side] + FORK * (2 * my_forks - their_forks))

    def chain(self, side: int, fours: int, near: int) -> list[int]:
        """A win by at most `fours` fours in a row, with their replies, starting `near`; or []."""
        self.count_node()
        position, every, mine = self.position, self.all, self.at[side]
        once, twice = position.planes()
        must = once >> self.at[1 - side][FIVE] & every  # the last reply made a four of its own
        if must.bit_count() > 1:
            return []
        if wins := (once >> mine[OPEN_FOUR] | twice >> mine[FOUR]) & (must or every):
            return [wins.bit_length() - 1]
        if fours == 0:
            return []
        # A four leads on only if it also builds something along another axis.
        useful = must or (twice >> mine[THREE] & near)
        # Each four is near the one before; early in a long chain, near any before.
        still_near = near if fours > CHAIN else 0
        for move in patterns.ones(once >> mine[FOUR] & useful):
            position.flip(move, side)
            reply = self.fives(side).bit_length() - 1
            position.flip(reply, 1 - side)
            try:
                rest = self.chain(side, fours - 1, position.stars[move] | still_near)
            finally:
                position.flip(reply, 1 - side)
                position.flip(move, side)
            if rest:
                return [move, reply, *rest]
        return []

    def candidates(self, side: int, once: int, twice: int, width: int) -> tuple[list[int], bool]:
        """The moves worth trying, best first, and whether a threat has forced the choice."""
        every, mine, theirs = self.all, self.at[side], self.at[1 - side]
        allowed = every
        if threats := (once >> theirs[OPEN_FOUR] | twice >> theirs[FOUR]) & every:
            # Only a cell that spoils every threat will do, or else a four of my own.
            allowed &= once >> theirs[FOUR]
            for threat in patterns.ones(threats):
                allowed &= self.position.stars[threat]
            allowed |= once >> mine[FOUR] & every
        appeal: dict[int, int] = {}
        for pattern, forks, making, spoiling in APPEAL:
            planes = twice if forks else once
            for at, points in ((mine, making), (theirs, spoiling)):
                for cell in patterns.ones(planes >> at[pattern] & allowed):
                    appeal[cell] = appeal.get(cell, 0) + points
        own_twos, their_twos = once >> mine[OPEN_TWO] & allowed, once >> theirs[OPEN_TWO] & allowed
        twos = own_twos & their_twos if len(appeal) >= width else own_twos | their_twos
        for cell in patterns.ones(twos):
            appeal[cell] = appeal.get(cell, 0) + TWO_APPEAL
        moves = sorted(appeal, key=appeal.__getitem__, reverse=True)
        if threats:
            return moves or [threats.bit_length() - 1], True
        return moves[:width], False

    def fives(self, side: int) -> int:
        """The cells where `side` would make five."""
        return self.position.planes()[0] >> self.at[side][FIVE] & self.all

    def obvious_move(self, side: int) -> list[int]:
        """A list of one move that makes five, blocks five or makes an unstoppable four; or []."""
        (once, twice), mine = self.position.planes(), self.at[side]
        sure = once >> mine[OPEN_FOUR] | twice >> mine[FOUR]
        for cells in (once >> mine[FIVE], once >> self.at[1 - side][FIVE], sure):
            if cells & self.all:
                return [next(patterns.ones(cells & self.all))]
        return []

    def deepen(self, side: int, moves: list[int]) -> tuple[list[int], float, int]:
        """The expected line, its score, and how many moves deep the last finished round was."""
        choice, score, depth = moves[0], 0.0, 0
        self.best = choice, score
        try:
            if chain := self.chain(side, 2 * CHAIN, self.all):
                return chain, WIN - len(chain) - 1, len(chain)
            moves += [cell for cell in self.chain(1 - side, CHAIN, self.all) if cell not in moves]
            while abs(score) < DECIDED and depth < DEEPEST:
                self.best_of(moves, side, PLY * (depth + 1), PLY, (-WIN, WIN), 0)
                (choice, score), depth = self.best, depth + 1
                moves.insert(0, moves.pop(moves.index(choice)))
        except OutOfTime:
            if self.best[1] > -DECIDED:  # the unfinished round began with the old choice
                choice, score = self.best
            else:  # every move searched so far loses, and the one under way may not
                choice = self.trying
        return self.expected(side, choice), score, depth

    def expected(self, side: int, move: int) -> list[int]:
        """The line of best moves that the table holds, after `move`."""
        line = [move]
        self.position.flip(move, side)
        while len(line) < LONGEST_LINE:
            side = 1 - side
            *_, remembered = self.table.get(self.position.key, UNSEEN)
            reply = (self.obvious_move(side) or [remembered])[0]
            if reply == NO_MOVE:
                break
            line.append(reply)
            if self.fives(side):
                break
            self.position.flip(line[-1], side)
        return line


@checked
def analyze(board: Board, seconds: Seconds = 1.0, nodes: int | None = None) -> Analysis:
    """Search for `seconds`. For a result that repeats, give a number of `nodes` instead."""
    engine = Engine(board, math.inf if nodes else THINKING * seconds, nodes or math.inf)
    legal, side = moves_of(board), len(board.history) % 2
    line, score, depth = engine.obvious_move(side), 0.0, 0
    if line:
        with suppress(OutOfTime):  # only to learn the score
            score = engine.search(side, 0, -WIN, WIN, 0)
    elif moves := engine.candidates(side, *engine.position.planes(), ROOT_WIDTH)[0]:
        line, score, depth = engine.deepen(side, moves)
    middle = (board.size - 1) / 2
    central = min(legal, key=lambda cell: math.dist(cell, (middle, middle)))
    cells = [divmod(number, board.size) for number in line]
    return Analysis(cells or [central], score, depth, engine.nodes)
