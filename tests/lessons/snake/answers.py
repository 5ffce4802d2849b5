"""Right and wrong answers to the snake lesson, for tests/lessons/test_answers.py."""

import random
from collections import deque
from dataclasses import replace
from itertools import pairwise, product

import numpy as np

from gamekit import search
from gamekit.game import DIRECTIONS, step
from gamekit.snake import OPPOSITE, tour

ROWS, COLS = 20, 9  # this student has changed the field, and added a key to the state
START = {"ticks": 0}


def field(rows, cols):
    return set(product(range(rows), range(cols)))


def beside(state, cell, ways=DIRECTIONS):
    cells = [step(cell, move) for move in ways]
    return [other for other in cells if state.holds(other) and other not in state.body]


def in_place(body, head):
    body.insert(0, head)
    body.pop()
    return body


def region(state, cell, ways=DIRECTIONS):
    return len(search.distances([cell], lambda here: beside(state, here, ways)))


def recursive(state, cell, seen=None):
    seen = seen or set()
    seen.add(cell)
    return 1 + sum(recursive(state, one, seen) for one in beside(state, cell) if one not in seen)


def sweeps(state, cell):
    seen, size = {cell}, 0
    while len(seen) > size:
        size = len(seen)
        seen |= {other for here in seen for other in beside(state, here)}
    return size


def marks_too_late(state, cell):
    seen, todo = set(), deque([cell])
    while todo:
        seen.add(todo[0])
        todo += [other for other in beside(state, todo.popleft()) if other not in seen]
    return len(seen)


def asks_the_head(state, cell):
    def around(here):
        return [step(here, way) for way in DIRECTIONS if state.is_safe(way)]

    return len(search.distances([cell], around))


def best_so_far(state, moves):
    return [move for n, move in enumerate(moves, 1) if move in most_room(state, moves[:n])]


def queued(heading, keys):
    for key in keys:
        if {key, heading} not in ({key}, {"up", "down"}, {"left", "right"}):
            yield (heading := key)


def zigzag(rows, cols):
    return list(tour.places((rows, cols)))


def mows(rows, cols):
    return sorted(field(rows, cols), key=lambda cell: (cell[0], cell[1] * (-1) ** cell[0]))


def eats_if(test):
    return lambda body, head, food: [head, *(body if test(body, head, food) else body[:-1])]


def nearest(state, moves, power=1, pick=min):
    def far(move):
        return sum(abs(a - b) ** power for a, b in zip(step(state.body[0], move), state.food))

    return pick(reversed(moves), key=far, default=state.heading)


def most_room(state, moves, at_the_tail=0):
    cells = {move: step(state.body[0], move) for move in moves}
    rooms = {m: at_the_tail if c in state.body else region(state, c) for m, c in cells.items()}
    return {move for move in moves if rooms[move] == max(rooms.values())}


def by_sides(entered, leaves):
    x, y = (int(entered != a and leaves != b) for a, b in [("right", "left"), ("down", "up")])
    right = 10 if entered == "left" or leaves == "right" else 9
    bottom = 10 if entered == "up" or leaves == "down" else 9
    return [x, y, right - x, bottom - y]


def new_state(state):
    body, head = state["body"], step(state["body"][0], state["planned"])
    state = state | {"heading": state["planned"], "ticks": state["ticks"] + 1}
    if head not in field(ROWS, COLS) - set(body[:-1]):
        return state | {"ending": "Ouch"}
    if head != state["food"]:
        return state | {"body": (head, *body[:-1])}
    free = sorted(field(ROWS, COLS) - {head, *body})
    meal = {"food": random.choice(free)} if free else {"ending": "Full"}
    return state | {"body": (head, *body)} | meal


def tick_in_place(state):
    head = step(state["body"][0], state["planned"])
    if head not in field(ROWS, COLS) or head in state["body"][:-1]:
        state["ending"] = "Game over"
        return state
    state["heading"] = state["planned"]
    state["body"].insert(0, head)
    if head != state["food"]:
        state["body"].pop()
    elif len(state["body"]) == ROWS * COLS:
        state["ending"] = "Well done"
    else:
        while state["food"] in state["body"]:
            state["food"] = random.randrange(ROWS), random.randrange(COLS)
    return state


def but(key, value):
    """A tick that is right but for one key, which gets `value(before, after)`."""

    def tick(state):
        after = new_state(state)
        return after | {key: value(state, after)}

    return tick


def any_free(state):
    return random.choice(sorted(field(ROWS, COLS) - set(state["body"])))


def first_free(before, after):
    free = field(ROWS, COLS) - set(after["body"])
    return min(free) if after["food"] != before["food"] else before["food"]


def returns_in_the_loop(state):
    safe = []
    for move in state.moves():
        if state.is_safe(move):
            safe.append(move)
        return safe


RIGHT = {
    "on_tick": [new_state, tick_in_place],
    "score_of": [lambda state: sum(10 for _ in state["body"])],
    "piece": [by_sides, lambda *ways: np.array(by_sides(*ways), float)],
    "safe_moves": [lambda state: {m for m in state.moves() if not state.after(m).crash}],
    "toward_food": [nearest],
    "roomiest": [most_room],
    "ahead": [lambda p, a, b: p[b] - p[a] + len(p) * (p[b] < p[a])],
    "slither": [in_place, lambda body, head: np.array([head, *body[:-1]])],
    "steer": [lambda heading, planned, key: key if OPPOSITE[key] != heading else planned],
    "advance": [lambda body, head, food: (head, *body)[: len(body) + (head == food)]],
    "crashes": [
        lambda body, head, rows, cols: head not in field(rows, cols) - set(body[:-1]),
        lambda body, head, r, c: np.bool_(head not in field(r, c) - set(body[:-1])),
    ],
    "free_cells": [
        lambda body, rows, cols: field(rows, cols) - set(body),
        lambda body, r, c: (list(cell) for cell in field(r, c) - set(body)),
    ],
    "room": [region, recursive, sweeps],
    "turns": [
        queued,
        lambda h, keys: [b for a, b in pairwise([h, *keys]) if b not in (a, OPPOSITE[a])],
    ],
    "make_tour": [
        lambda rows, cols: [*zigzag(rows, cols), (0, 0)],
        lambda rows, cols: np.roll(zigzag(rows, cols), 3, axis=0),
    ],
}
WRONG = {
    "on_tick": [
        (but("heading", lambda old, new: old["heading"]), "The heading never changes"),
        (but("food", lambda old, new: old["food"]), "The food stays where it was eaten"),
        (but("food", lambda old, new: any_free(old)), '`"food"` is wrong'),
        (
            but("food", lambda old, new: new["food"] if new["food"] == old["food"] else None),
            "free square",
        ),
        (but("food", first_free), "always falls on the same square"),
        (but("ending", lambda old, new: ""), 'crashes. So `"ending"` should be some words'),
        (but("ending", lambda old, new: new["ending"].replace("Full", "")), "fills the field"),
        (but("ending", lambda old, new: bool(new["ending"])), "should be empty"),
        (but("body", lambda old, new: old["body"]), '`"body"` is wrong'),
        (lambda state: new_state(state | {"planned": state["heading"]}), "is wrong"),
        (lambda state: {"body": new_state(state)["body"]}, "Return the whole state"),
        (lambda state: new_state(state)["body"], "should be a dict"),
    ],
    "score_of": [
        (lambda state: len(state["body"]), "Each one is worth 10 points"),
        (lambda state: 10 * len(state), "too high"),
        (lambda state: f"{10 * len(state['body'])}", "should be a number"),
    ],
    "piece": [
        (
            lambda entered, leaves: by_sides(OPPOSITE[entered], leaves),
            "left side, where the snake comes in",
        ),
        (lambda entered, leaves: by_sides(entered, entered), "and the top. So `y` should be 0"),
        (lambda entered, leaves: by_sides(leaves, entered), "So `x` should be 0, and yours is 1"),
        (lambda entered, leaves: by_sides(entered, leaves)[2:], "Return four numbers"),
        (lambda entered, leaves: (0, 0, 10, 10), "So `y` should be 1, and yours is 0"),
    ],
    "safe_moves": [
        (lambda state: state.moves()[::-1], "is fatal"),
        (returns_in_the_loop, "the loop runs only once"),
        (lambda state: [m for m in DIRECTIONS if state.is_safe(m)], "is not in"),
    ],
    "toward_food": [
        (
            lambda state, moves: nearest(state, moves, pick=max),
            "You choose the move that ends farthest from the food",
        ),
        (lambda state, moves: nearest(state, state.moves()), "not one of"),
    ],
    "roomiest": [
        (lambda state, moves: set(moves), "leads to"),
        (best_so_far, "a later one beats"),
        (lambda state, moves: most_room(state, moves, at_the_tail=99), "the tail's"),
        (lambda state, moves: moves[1:], "is missing"),
    ],
    "ahead": [
        (lambda p, a, b: max(p[a], p[b]) - min(p[a], p[b]), "The tour runs one way only"),
        (lambda p, a, b: (p[b] - p[a]) % 36, "This tour has 6 squares"),
        (lambda p, a, b: (p[b] - p[a]) % 6, "This tour has 16 squares"),
    ],
    "slither": [
        (lambda body, head: (head, *body), "The snake grows on every step"),
        (lambda body, head: [head, *body[:-1][:100]], "Yours has 101 items"),
        (lambda body, head: [head, *(c for c in body[:-1] if c[0] < 9)], "is missing"),
    ],
    "steer": [
        (
            lambda h, plan, key: h if OPPOSITE[key] == h else key,
            "An ignored key leaves the plan as it was",
        ),
        (
            lambda h, plan, key: plan if OPPOSITE[key] in (h, plan) else key,
            "You ignore the opposite of",
        ),
        (lambda heading, planned, key: planned, "The answer should be"),
    ],
    "advance": [
        (
            eats_if(lambda body, head, food: head is food),
            "The snake does not grow as it reaches the food",
        ),
        (
            eats_if(lambda body, head, food: body[0] == food),
            "The snake does not grow as it reaches the food",
        ),
        (lambda b, h, f: (*b, h) if h == f else (h, *b[:-1]), "order"),
        (eats_if(lambda body, head, food: head[0] == food[0]), "should not be there"),
        (eats_if(lambda body, head, food: head == food or head in body), "Yours has 5 items"),
    ],
    "crashes": [
        (
            lambda body, head, r, c: head not in field(r, c) - set(body),
            "You count the tail's square as fatal",
        ),
        (lambda body, head, r, c: head not in field(r, c), "is part of the body"),
        (lambda body, head, r, c: head not in field(r + 1, c) - set(body[:-1]), "off the"),
        (lambda body, head, r, c: head not in field(r, c + 1) - set(body[:-1]), "off the"),
        (lambda body, head, r, c: head not in field(r, c) - set(body[:-2]), "is part of the body"),
        (
            lambda body, head, r, c: head not in field(r, c) - set(body[:-1][:9]),
            "is part of the body",
        ),
    ],
    "free_cells": [
        (lambda body, r, c: field(r, c) - set(body[:-1]), "part of the snake"),
        (lambda body, r, c: field(c, r) - set(body), "Rows and columns are swapped"),
        (lambda body, r, c: field(r, c) - set(body[1:]), "part of the snake"),
        (lambda body, r, c: field(min(r, 50), c) - set(body), "missing"),
    ],
    "room": [
        (lambda state, cell: region(state, cell) - 1, "Your count is always one too few"),
        (
            lambda state, cell: region(state, cell, state.moves()),
            "Your fill spreads only three ways",
        ),
        (lambda state, cell: min(region(state, cell), 100), "too low"),
        (lambda state, cell: 1 + len(beside(state, cell)), "too low"),
        (marks_too_late, "only once"),
        (asks_the_head, "tests a move of the head"),
        (lambda state, cell: region(replace(state, body=state.body[:-1]), cell), "over the tail"),
    ],
    "turns": [
        (lambda heading, keys: tuple(keys), "Yours has"),
        (lambda heading, keys: list(queued(heading, keys))[:3], "Yours has 3 items"),
    ],
    "make_tour": [
        (lambda rows, cols: sorted(field(rows, cols)), "Every row runs left to right"),
        (mows, "A tour along whole rows ends far from the start"),
        (lambda rows, cols: zigzag(rows, cols)[1:], "(0, 0) is missing"),
        (lambda rows, cols: zigzag(rows, cols) * 2, "twice"),
        (lambda rows, cols: mows(rows, cols)[::-1], "back to its start"),
    ],
}
