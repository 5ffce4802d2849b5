"""The expert keeps the snake on a tour of the field, and chooses that tour anew at every step.

Split the field into 2×2 *blocks*, and drive on the right: even rows run left and odd rows right,
even columns down and odd columns up. Each cell then has two exits. One goes on round its block,
along one of the block's sides; the other goes through that side, as through a door.

If the doors join the blocks into a tree, then driving on the right visits every cell once. So
the snake is safe while its body is part of some such tour. That needs two things: the doors that
it has gone through make no loop, and the sides that it has driven past cut no block off.
"""

import heapq
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, pairwise, product

from gamekit.game import Cell, direction
from gamekit.games.snake.rules import Snake
from gamekit.search import path_to

# What a step costs. Going back the way it came keeps the body compact; new blocks spread it out.
BACK, WITHIN, ONWARD = 10, 15, 34
NOWHERE = -1


class Roads:
    """The one-way system of a field with even sides. Cells and blocks are numbered row by row."""

    def __init__(self, shape: tuple[int, int]) -> None:
        self.cells = list(product(range(shape[0]), range(shape[1])))
        self.number = {cell: i for i, cell in enumerate(self.cells)}
        self.across, self.blocks = shape[1] // 2, len(self.cells) // 4
        self.block = [row // 2 * self.across + col // 2 for row, col in self.cells]
        self.inner: list[int] = []  # each cell's exit within its block,
        self.outer: list[int] = []  # its exit through the door,
        self.side: list[int] = []  # and that door as a bit: east doors first, then south doors
        for i, (row, col) in enumerate(self.cells):
            exits = [(row, col + (1 if row % 2 else -1)), (row + (-1 if col % 2 else 1), col)]
            inner, outer = exits if (row + col) % 2 else exits[::-1]
            self.inner.append(self.number[inner])
            self.outer.append(door := self.number.get(outer, NOWHERE))
            place = min(self.block[i], self.block[door])
            if outer[0] != row:  # a south door
                place += self.blocks
            self.side.append(0 if door == NOWHERE else 1 << place)
        self.doors = sum(set(self.side))

    def parents(self, body: Sequence[int]) -> dict[int, int] | None:
        """For each block of `body` (tail first), the block it came from; None if it is no tree."""
        block, inner, outer = self.block, self.inner, self.outer
        parent = {block[body[0]]: NOWHERE}
        for here, there in pairwise(body):
            if there == inner[here]:
                continue
            if there != outer[here]:
                return None
            if block[there] not in parent:
                parent[block[there]] = block[here]
            elif parent[block[here]] != block[there]:
                return None
        return parent

    def cut_off(self, body: Sequence[int]) -> int:
        """The blocks, as bits, that the sides which `body` drove past cut off from its head."""
        doors, inner, side = self.doors, self.inner, self.side
        for here, there in pairwise(body):
            if there == inner[here]:
                doors &= ~side[here]
        everything, across = (1 << self.blocks) - 1, self.across
        east, south = doors & everything, doors >> self.blocks
        reached, before = 1 << self.block[body[-1]], 0
        while reached != before:
            before = reached
            reached |= (reached & east) << 1 | reached >> 1 & east
            reached |= (reached & south) << across | reached >> across & south
        return everything ^ reached

    def explore(
        self, body: Sequence[int], parent: dict[int, int], came_from: dict[int, int]
    ) -> Iterator[int]:
        """Dijkstra's search: yield the cells in reach, cheapest first, filling in `came_from`."""
        block, inner, outer = self.block, self.inner, self.outer
        cell_wait, block_wait = [0] * len(self.cells), [0] * self.blocks
        for steps, cell in enumerate(body):  # the steps before the tail is out of the way
            cell_wait[cell] = block_wait[block[cell]] = steps
        heap = [(0, 0, body[-1], body[-1])]
        while heap:
            cost, steps, here, previous = heapq.heappop(heap)
            if here in came_from:
                continue
            came_from[here] = previous
            yield here
            if cell_wait[inner[here]] <= steps:
                heapq.heappush(heap, (cost + WITHIN, steps + 1, inner[here], here))
            there = outer[here]
            if there == NOWHERE or there in came_from or cell_wait[there] > steps:
                continue
            if parent.get(block[here]) == block[there]:
                heapq.heappush(heap, (cost + BACK, steps + 1, there, here))
            elif block_wait[block[there]] <= steps:
                heapq.heappush(heap, (cost + ONWARD, steps + 1, there, here))

    def on_a_tour(self, body: Sequence[int]) -> bool:
        return self.parents(body) is not None and not self.cut_off(body)


roads_for = cache(Roads)


def best_path(roads: Roads, body: list[int], parent: dict[int, int], food: int) -> list[int]:
    """The cheapest way to the food; or, if that would cut blocks off, to the nearest of those."""
    came_from: dict[int, int] = {}
    cells = roads.explore(body, parent, came_from)
    if food not in cells:  # this reads the search only as far as the food
        return []
    path = path_to(food, came_from)[1:]
    if lost := roads.cut_off((body + path)[-len(body) - 1 :]):
        for cell in chain(list(came_from), cells):
            if lost >> roads.block[cell] & 1 and cell != body[-1]:
                return path_to(cell, came_from)[1:]
    return path


@lru_cache(maxsize=1)
def expert_plan(state: Snake) -> list[Cell]:
    """The expert's next cells; [] if the field has an odd side, or the snake is on no tour."""
    if state.shape[0] % 2 or state.shape[1] % 2 or state.food is None:
        return []
    roads = roads_for(state.shape)
    body, food = [roads.number[cell] for cell in reversed(state.body)], roads.number[state.food]
    parent = roads.parents(body)
    if parent is None:
        return []
    head = body[-1]
    for path in (best_path(roads, body, parent, food), [roads.inner[head]], [roads.outer[head]]):
        if path and path[0] not in (NOWHERE, *body[1:]):
            moved = [*body, path[0]] if path[0] == food else [*body[1:], path[0]]
            if roads.on_a_tour(moved):
                is_legal = direction(state.body[0], roads.cells[path[0]]) in state.moves()
                return [roads.cells[i] for i in path] if is_legal else []
    return []
