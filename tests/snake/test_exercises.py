from itertools import product

from gamekit import search
from gamekit.game import DIRECTIONS, step
from gamekit.snake import OPPOSITE, exercises, tour
from gamekit.snake.exercises import answers
from tests.exercise_checks import checks


def in_place(body, head):
    body.insert(0, head)
    body.pop()
    return body


def region(state, cell, diagonal=False):
    def around(cell):
        beside = [step(cell, move) for move in DIRECTIONS]
        beside += [(cell[0] + r, cell[1] + c) for r, c in product((-1, 1), repeat=2) if diagonal]
        return [other for other in beside if state.holds(other) and other not in state.body]

    return len(search.distances([cell], around))


def queued(heading, keys):
    for key in keys:
        if {key, heading} not in ({key}, {"up", "down"}, {"left", "right"}):
            yield (heading := key)


def field(rows, cols):
    return set(product(range(rows), range(cols)))


test_other_right_answers_pass, test_wrong_answers_fail_with_the_likely_cause = checks(
    exercises,
    right=[
        ("slither", in_place),
        ("steer", lambda heading, planned, key: key if OPPOSITE[key] != heading else planned),
        ("advance", lambda body, head, food: (head, *body)[: len(body) + (head == food)]),
        ("crashes", lambda body, head, rows, cols: head not in field(rows, cols) - set(body[:-1])),
        ("free_cells", lambda body, rows, cols: field(rows, cols) - set(body)),
        ("room", region),
        ("turns", queued),
        ("make_tour", lambda rows, cols: [*tour.zigzag(rows, cols), (0, 0)]),
    ],
    wrong=[
        (
            "advance",
            lambda body, head, food: [head, *(body if head is food else body[:-1])],
            "tail stays",
        ),
        ("slither", lambda body, head: [head, *body], "Drop its tail"),
        ("slither", lambda body, head: [*body[1:], head], "first item"),
        (
            "steer",
            lambda h, planned, key: planned if key == OPPOSITE[planned] else key,
            "`heading`",
        ),
        (
            "steer",
            lambda heading, p, key: heading if key == OPPOSITE[heading] else key,
            "`planned`",
        ),
        (
            "advance",
            lambda body, head, food: [head, *body][: len(body) + (body[0] == food)],
            "stays",
        ),
        ("advance", lambda body, head, food: [head, *body], "tail goes"),
        (
            "crashes",
            lambda body, head, rows, cols: head not in field(rows, cols) - set(body),
            "tail",
        ),
        (
            "crashes",
            lambda body, head, rows, cols: answers.crashes(body, head, rows + 1, cols),
            "off",
        ),
        (
            "crashes",
            lambda body, head, rows, cols: answers.crashes(body, head, rows, cols + 1),
            "off",
        ),
        ("crashes", lambda body, head, rows, cols: head not in field(rows, cols), "the body"),
        ("free_cells", lambda body, rows, cols: field(rows, cols) - set(body[:-1]), "snake"),
        ("free_cells", lambda body, rows, cols: field(cols, rows) - set(body), "off the field"),
        ("room", lambda state, cell: region(state, cell) - 1, "itself"),
        ("room", lambda state, cell: len(field(*state.shape)) - len(state.body), "walled off"),
        ("room", lambda state, cell: region(state, cell, diagonal=True), "diagonal"),
        ("crashes", lambda body, head, r, c: head not in field(r, c) - set(body[:-2]), "the body"),
        ("turns", lambda heading, keys: keys, "repeat or reverse"),
        ("turns", lambda h, keys: [k for k in keys if k not in (h, OPPOSITE[h])], "last one"),
        ("make_tour", lambda rows, cols: sorted(field(rows, cols)), "jumps"),
        ("make_tour", lambda rows, cols: tour.zigzag(rows, cols)[1:], "every cell"),
    ],
)
