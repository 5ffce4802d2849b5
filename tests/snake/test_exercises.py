from collections import deque
from itertools import pairwise, product

import numpy as np
import pytest

from gamekit import search
from gamekit.game import DIRECTIONS, step
from gamekit.snake import OPPOSITE, Snake, exercises, tour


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


def queued(heading, keys):
    for key in keys:
        if {key, heading} not in ({key}, {"up", "down"}, {"left", "right"}):
            yield (heading := key)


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


RIGHT = [
    ("safe_moves", lambda state: {m for m in state.moves() if not state.after(m).crash}),
    ("toward_food", nearest),
    ("roomiest", most_room),
    ("ahead", lambda p, a, b: p[b] - p[a] + len(p) * (p[b] < p[a])),
    ("slither", in_place),
    ("slither", lambda body, head: np.array([head, *body[:-1]])),
    ("steer", lambda heading, planned, key: key if OPPOSITE[key] != heading else planned),
    ("advance", lambda body, head, food: (head, *body)[: len(body) + (head == food)]),
    ("crashes", lambda body, head, rows, cols: head not in field(rows, cols) - set(body[:-1])),
    ("crashes", lambda body, head, r, c: np.bool_(head not in field(r, c) - set(body[:-1]))),
    ("free_cells", lambda body, rows, cols: field(rows, cols) - set(body)),
    ("free_cells", lambda body, r, c: (list(cell) for cell in field(r, c) - set(body))),
    ("room", region),
    ("room", recursive),
    ("room", sweeps),
    ("turns", queued),
    ("turns", lambda h, keys: [b for a, b in pairwise([h, *keys]) if b not in (a, OPPOSITE[a])]),
    ("make_tour", lambda rows, cols: [*tour.zigzag(rows, cols), (0, 0)]),
    ("make_tour", lambda rows, cols: np.roll(tour.zigzag(rows, cols), 3, axis=0)),
]
KNOWN = [
    ("safe_moves", lambda state: state.moves()[::-1], "keeps_every_move"),
    ("toward_food", lambda state, moves: nearest(state, moves, pick=max), "takes_the_farthest"),
    ("roomiest", lambda state, moves: set(moves), "keeps_them_all"),
    ("ahead", lambda p, a, b: max(p[a], p[b]) - min(p[a], p[b]), "goes_either_way"),
    ("slither", lambda body, head: (head, *body), "keeps_the_tail"),
    ("steer", lambda h, plan, key: h if OPPOSITE[key] == h else key, "forgets_the_plan"),
    ("advance", eats_if(lambda body, head, food: head is food), "does_not_grow_on_arrival"),
    ("advance", eats_if(lambda body, head, food: body[0] == food), "does_not_grow_on_arrival"),
    ("crashes", lambda body, head, r, c: head not in field(r, c) - set(body), "fears_the_tail"),
    ("crashes", lambda body, head, r, c: head not in field(r, c), "ignores_the_body"),
    ("free_cells", lambda body, r, c: field(r, c) - set(body[:-1]), "frees_the_tail"),
    ("free_cells", lambda body, r, c: field(c, r) - set(body), "swaps_rows_and_cols"),
    ("room", lambda state, cell: region(state, cell) - 1, "leaves_out_the_start"),
    ("room", lambda state, cell: region(state, cell, state.moves()), "spreads_three_ways"),
    ("steer", lambda h, plan, key: plan if OPPOSITE[key] in (h, plan) else key, "judges_by_both"),
    ("advance", lambda b, h, f: (*b, h) if h == f else (h, *b[:-1]), "grows_at_the_wrong_end"),
    ("turns", lambda heading, keys: tuple(keys), "keeps_every_key"),
    ("make_tour", lambda rows, cols: sorted(field(rows, cols)), "reads_row_by_row"),
    ("make_tour", mows, "leaves_no_way_home"),
]
UNKNOWN = [
    ("safe_moves", lambda state: [m for m in DIRECTIONS if state.is_safe(m)], "not in"),
    ("toward_food", lambda state, moves: nearest(state, state.moves()), "not one of"),
    ("roomiest", lambda state, moves: most_room(state, moves, at_the_tail=99), "the tail's"),
    ("roomiest", lambda state, moves: moves[1:], "is missing"),
    ("ahead", lambda p, a, b: (p[b] - p[a]) % 6, "not the right"),
    ("slither", lambda body, head: [head, *body[:-1][:100]], "not the right"),
    ("slither", lambda body, head: [head, *(c for c in body[:-1] if c[0] < 9)], "not the right"),
    ("steer", lambda heading, planned, key: planned, "not the right"),
    ("advance", eats_if(lambda body, head, food: head[0] == food[0]), "not the right"),
    ("advance", eats_if(lambda body, head, food: head == food or head in body), "not the right"),
    ("crashes", lambda body, head, r, c: head not in field(r + 1, c) - set(body[:-1]), "off the"),
    ("crashes", lambda body, head, r, c: head not in field(r, c + 1) - set(body[:-1]), "off the"),
    ("crashes", lambda body, head, r, c: head not in field(r, c) - set(body[:-2]), "the body"),
    ("crashes", lambda body, head, r, c: head not in field(r, c) - set(body[:-1][:9]), "the body"),
    ("free_cells", lambda body, r, c: field(r, c) - set(body[1:]), "part of the snake"),
    ("free_cells", lambda body, r, c: field(min(r, 50), c) - set(body), "missing"),
    ("room", lambda state, cell: min(region(state, cell), 100), "not the right"),
    ("room", lambda state, cell: 1 + len(beside(state, cell)), "not the right"),
    ("room", marks_too_late, "only once"),
    ("turns", lambda heading, keys: list(queued(heading, keys))[:3], "not the right"),
    ("make_tour", lambda rows, cols: tour.zigzag(rows, cols)[1:], "(0, 0) is missing"),
    ("make_tour", lambda rows, cols: tour.zigzag(rows, cols) * 2, "twice"),
    ("make_tour", lambda rows, cols: mows(rows, cols)[::-1], "back to its start"),
]


@pytest.mark.parametrize(("name", "function"), RIGHT)
def test_other_right_answers_pass(name, function):
    assert getattr(exercises, name).check(function).status == "passed"


@pytest.mark.parametrize(("name", "function", "mistake"), KNOWN)
def test_a_known_mistake_is_named_however_it_is_written(name, function, mistake):
    assert getattr(exercises, name).check(function).mistake == mistake


@pytest.mark.parametrize(("name", "function", "words"), UNKNOWN)
def test_other_wrong_answers_are_told_what_is_wrong_and_not_why(name, function, words):
    result = getattr(exercises, name).check(function)
    assert (result.status, result.mistake) == ("failed", None)
    assert words in result.message


@pytest.mark.parametrize("exercise", exercises.ALL, ids=lambda exercise: exercise.name)
def test_every_case_has_its_board(exercise):
    assert all(isinstance(case.board, Snake) for case in exercise.all_cases())
