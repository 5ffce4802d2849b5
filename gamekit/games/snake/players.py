"""Who steers: a person's keys, and then the autopilots, weakest first."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from gamekit import search
from gamekit.game import DIRECTIONS, Cell, direction, moves_of, rng_for, step
from gamekit.games.snake import tour
from gamekit.games.snake.expert import expert_plan
from gamekit.games.snake.rules import OPPOSITE, Snake
from gamekit.validation import checked

Pilot = Callable[[Snake], str]
SMALLEST_LOOP = 4  # cells. A shorter snake cannot get in its own way


def steer(heading: str, planned: str, key: str) -> str:
    """The next direction, once `key` has been pressed."""
    if key == OPPOSITE[heading]:
        return planned
    return key


def turns(heading: str, keys: list[str]) -> list[str]:
    """The keys that are worth queueing."""
    queue = []
    direction = heading  # after the keys queued so far
    for key in keys:
        if key != direction and key != OPPOSITE[direction]:
            queue.append(key)
            direction = key
    return queue


def safe_moves(state: Snake) -> list[str]:
    """The moves that the snake survives."""
    safe = []
    for move in state.moves():
        if state.is_safe(move):
            safe.append(move)
    return safe


def toward_food(state: Any, moves: list[str]) -> str:
    """Of `moves`, one that ends nearest to the food; the heading, if there are none."""
    food_row, food_col = state.food
    best: str = state.heading
    least = math.inf  # infinity, which is farther than any cell
    for move in moves:
        row, col = step(state.body[0], move)
        distance = abs(row - food_row) + abs(col - food_col)
        if distance < least:
            best, least = move, distance
    return best


@checked
def greedy(state: Snake) -> str:
    """The safe move that ends nearest to the food."""
    return toward_food(state, safe_moves(state) or moves_of(state))


def neighbors_in(state: Snake) -> Callable[[Cell], list[Cell]]:
    """A `neighbors` function for searches that go round the body as it lies now."""
    head, taken = state.body[0], set(state.body[:-1])

    def neighbors(cell: Cell) -> list[Cell]:
        beside = (step(cell, move) for move in (state.moves() if cell == head else DIRECTIONS))
        return [other for other in beside if state.holds(other) and other not in taken]

    return neighbors


def path_to(state: Snake, goal: Cell | None) -> list[Cell]:
    return search.bfs(state.body[0], {goal}, neighbors_in(state)) if goal else []


def can_follow_tail(state: Snake) -> bool:
    """A snake that can reach its tail can follow it for ever."""
    return not state.crash and (
        state.over or len(state.body) < SMALLEST_LOOP or bool(path_to(state, state.body[-1]))
    )


@lru_cache(maxsize=1)
def careful_plan(state: Snake) -> list[Cell]:
    """The shortest way to the food, if the tail will be in reach from there; otherwise []."""
    path = path_to(state, state.food)[1:]
    if not path:
        return []
    fills_the_field = len(state.body) + 1 == state.shape[0] * state.shape[1]
    return path if fills_the_field or can_follow_tail(fed(state, path)) else []


def fed(state: Snake, path: list[Cell]) -> Snake:
    """The snake as it will lie once it has taken `path` to the food."""
    body = (*reversed(path), *state.body)[: len(state.body) + 1]
    return replace(state, body=body, heading=direction(body[1], body[0]))


def careful_reason(state: Snake) -> tuple[list[Cell], str]:
    """The path from the end of `careful`'s plan to its tail, and a sentence that explains it."""
    if path := careful_plan(state):
        later, words = fed(state, path), "From the food, the dots lead to where its tail will be."
        if len(later.body) < SMALLEST_LOOP:
            return [], "It is too short to get in its own way."
    else:
        later = state.after(careful(state))
        words = "It sees no safe way to the food, so it keeps its tail in reach, along the dots."
    to_tail = [] if later.over else path_to(later, later.body[-1])
    if to_tail:
        return to_tail, words
    return [], "" if path or can_follow_tail(later) else "It sees no way to its tail."


@checked
def careful(state: Snake) -> str:
    """Take the shortest way to the food if the tail stays in reach. Otherwise, stay alive."""
    moves = safe_moves(state) or moves_of(state)
    if path := careful_plan(state):
        return direction(state.body[0], path[0])
    rng_for(state).shuffle(moves)  # always the same way round could repeat for ever
    for move in moves:
        if can_follow_tail(state.after(move)):
            return move
    head, neighbors = state.body[0], neighbors_in(state)
    return max(moves, key=lambda move: len(search.distances([step(head, move)], neighbors)))


@checked
def cycle(state: Snake) -> str:
    """Follow a fixed tour of the whole field."""
    return along_tour(state, skip_to=0)


@checked
def shortcuts(state: Snake) -> str:
    """Follow the tour, but skip ahead, never past the food or the tail."""
    half_full = 2 * len(state.body) >= tour.lap(state)  # from then on, skipping does not pay
    return along_tour(state, tour.ahead(state, state.food) if state.food and not half_full else 0)


def along_tour(state: Snake, skip_to: int) -> str:
    """The move that goes furthest along the tour: to the next place, or short of `skip_to`."""
    cells = {move: step(state.body[0], move) for move in safe_moves(state)}
    gain = {move: tour.ahead(state, cell) for move, cell in cells.items()}
    to_tail, lap = tour.ahead(state, state.body[-1]), tour.lap(state)

    def fits(move: str) -> bool:
        eats = cells[move] == state.food
        furthest_skip = skip_to if eats else skip_to - 1  # that place itself is only for eating
        tail_stays = eats and len(state.body) < lap
        room = to_tail - 1 if tail_stays else to_tail
        backward = gain[move] == lap - 1  # the way on from there would be a reversal
        skips_safely = gain[move] <= furthest_skip and gain[move] < to_tail - 1
        return (gain[move] == 1 or skips_safely) and not backward and gain[move] <= room

    if tour.in_order(state) and (fitting := list(filter(fits, gain))):
        return max(fitting, key=lambda move: (gain[move], cells[move] == state.food))
    # The body is not on the tour. Lay it there if the way is clear; until then, be careful.
    onward = [move for move in gain if gain[move] == 1 and can_follow_tail(state.after(move))]
    return onward[0] if onward and tour.is_clear(state) else careful(state)


@checked
def expert(state: Snake) -> str:
    """Follow the plan of `expert.py`. Where it has none, play like `shortcuts`."""
    path = expert_plan(state)
    return direction(state.body[0], path[0]) if path else shortcuts(state)


LADDER: list[Pilot] = [greedy, careful, cycle, shortcuts, expert]


def plan_of(pilot: Pilot, state: Snake, steps: int = 16) -> list[Cell]:
    """The cells that one of the kit's autopilots means to take next."""
    if pilot is careful and not state.over:
        return careful_plan(state) or [step(state.body[0], careful(state))]
    if pilot is expert and expert_plan(state):
        return expert_plan(state)
    path: list[Cell] = []
    length = len(state.body)
    while len(path) < steps and len(state.body) == length and not state.over:
        state = state.after((shortcuts if pilot is expert else pilot)(state))
        path.append(state.body[0])
    return path
