import re

from gamekit.gomoku import AXES, run_through
from gamekit.lessons.gomoku.exercises.playing import SIZE, draw, on_click, whose_turn
from gamekit.lessons.gomoku.exercises.searching import worth
from gamekit.lessons.gomoku.exercises.stones import corner, count_line, forks, has_five, threats
from gamekit.picture import Circle, Picture, Rect


def longest(points, cell, axes=None):
    return max(count_line(points, cell, axis) for axis in axes or AXES.values())


def one_way(points, cell, axis):
    return len([c for c in run_through(points, cell, axis) if (c[1], c[0]) >= (cell[1], cell[0])])


def negamax(tree, my_turn):
    if isinstance(tree, int):
        return tree
    sign = 1 if my_turn else -1
    return sign * max(sign * negamax(branch, not my_turn) for branch in tree)


def two_branches(tree, mine):
    if not isinstance(tree, list):
        return tree
    return (max if mine else min)(two_branches(branch, not mine) for branch in tree[:2])


def starts_from_999(tree, mine):
    if not isinstance(tree, list):
        return tree
    values = [starts_from_999(branch, not mine) for branch in tree]
    return max(-999, *values) if mine else min(999, *values)


def forking(points, free, enough=range(2, 99)):
    return {c for c in free if len(threats([*points, c], [f for f in free if f != c])) in enough}


def tries_every_pair(points, free):
    return [c for c in free if sum(has_five([*points, c, d]) for d in free if d != c) > 1]


def numbers(tree):
    return [int(number) for number in re.findall(r"-?\d+", str(tree))]


def windows(line):
    return re.findall("(?=([X.]{5}))", line)


def looks_past_the_window(line):
    return sum(worth(line[i : i + 5]) for i in range(len(line)) if "O" not in line[i:])


def wraps_round(points):
    return has_five(points + [(row, col - 15) for row, col in points])


def within(low, high, cells):
    return [cell for cell in cells if low <= min(cell) and max(cell) <= high]


def returns_in_the_loop(tree):
    if not isinstance(tree, list):
        return tree
    values = []
    for branch in tree:
        values.append(returns_in_the_loop(branch))
        return max(values)


def returns_after_one_square(points, free):
    found = []
    for cell in free:
        if longest(points, cell) >= 5:
            found.append(cell)
        return found


def discs(state, colors=("navy", "gold"), middle=0.5, width=270):
    shapes = [Rect(0, 0, 268, 268, "teal")]
    for side, color in zip(["black", "white"], colors):
        shapes += [Circle((c + middle) * 30, (r + middle) * 30, 13, color) for r, c in state[side]]
    return Picture(width, 270, shapes)


def placing(state, cell, side=None, blocked_by=("black", "white")):
    if any(cell in state[one] for one in blocked_by):
        return state
    side = side or whose_turn(state)
    return {**state, side: [cell, *state[side]], "last": cell}


def forgets_to_return(state, x, y):
    if (y // SIZE, x // SIZE) not in state["black"] + state["white"]:
        return on_click(state, x, y)


def clicking_with(**constants):
    """An answer in a notebook that has another SIZE, and a key of its own in the state."""
    code = """def on_click(state, x, y):
        state["clicks"] += 1
        return placing(state, (y // SIZE, x // SIZE))"""
    names = {"placing": placing, "START": {"black": [], "white": [], "clicks": 0}, **constants}
    exec(code, names)
    return names["on_click"]


PLAIN = "The answer"  # said only when no known mistake is blamed

RIGHT = {
    "draw": [discs],
    "whose_turn": [lambda s: ["black", "white"][len(s["black"] + s["white"]) % 2]],
    "on_click": [
        lambda s, x, y: placing(s, (int(y / SIZE), int(x / SIZE))),
        clicking_with(SIZE=20),
        clicking_with(SIZE=75),
    ],
    "corner": [
        lambda cell, size, ratio: [(n + 0.5) * size - ratio * size / 2 for n in cell[::-1]],
        lambda cell, size, ratio: [int(n) for n in corner(cell, size, ratio)],
    ],
    "count_line": [lambda points, cell, axis: len(run_through(points, cell, axis))],
    "has_five": [lambda points: any(longest(points, cell) >= 5 for cell in points)],
    "threats": [
        lambda points, free: {c for c in free if has_five([*points, c])},
        lambda points, free: (list(c) for c in reversed(threats(points, free))),
    ],
    "worth": [lambda line: sum(10 ** w.count("X") // 10 for w in windows(line))],
    "largest": [lambda tree: max(numbers(tree))],
    "best_value": [negamax],
    "worst_reply": [lambda replies, alpha: next((n for n in replies if n <= alpha), min(replies))],
    "exactly_five": [lambda p: 5 in [count_line(p, c, a) for c in p for a in AXES.values()]],
    "forks": [forking, tries_every_pair],
}
WRONG = {
    "draw": [
        (lambda s: draw(s | {"white": []}), "does not show a white stone"),
        (lambda s: draw({side: s[side][:1] for side in s}), "With several things"),
        (lambda s: draw({side: [cell[::-1] for cell in s[side]] for side in s}), "to the right"),
        (lambda s: discs(s, colors=["navy", "navy"]), "looks the same as a black stone"),
        (lambda s: discs(s, middle=0), "cuts off"),
        (lambda s: discs(s, width=240), "does not show a black stone at (0, 8)"),
        (lambda s: draw(s).shapes, "must return Picture"),
    ],
    "whose_turn": [
        (lambda s: "black" if len(s["black"]) > len(s["white"]) else "white", "must wait"),
        (lambda s: "white" if len(s["black"]) % 2 else "black", PLAIN),
        (lambda s: whose_turn(s).title(), PLAIN),
    ],
    "on_click": [
        (lambda s, x, y: on_click(s, y, x), "row and the column are swapped"),
        (lambda s, x, y: placing(s, (y // SIZE, x // SIZE), side="black"), "white's turn"),
        (lambda s, x, y: placing(s, (y // SIZE, x // SIZE), blocked_by=["black"]), "has a stone"),
        (lambda s, x, y: placing(s, (round(y / SIZE), round(x / SIZE))), "should be `[(1, 3)]`"),
        (lambda s, x, y: placing(s, [y // SIZE, x // SIZE]), "Yours is `[[1, 3]]`"),
        (forgets_to_return, "Every branch"),
    ],
    "corner": [
        (lambda cell, size, ratio: corner(cell, size, ratio)[::-1], "x and y are swapped"),
        (lambda cell, size, ratio: corner(cell, 40, ratio), "x should be"),
    ],
    "count_line": [
        (one_way, "count one way"),
        (lambda p, cell, axis: count_line(within(1, 14, p), cell, axis), PLAIN),
        (lambda p, cell, axis: count_line(within(0, 13, p), cell, axis), PLAIN),
        (lambda p, cell, axis: 1, PLAIN),
    ],
    "has_five": [
        (lambda p: bool(p) and longest(p, p[0]) >= 5, "only lines through the first"),
        (lambda p: bool(p) and longest(p, p[-1]) >= 5, PLAIN),
        (lambda p: any(longest(p, c, [(0, 1), (1, 0)]) >= 5 for c in p), PLAIN),
        (lambda p: any(longest(p, c, [(0, 1), (1, 0), (1, 1)]) >= 5 for c in p), PLAIN),
        (lambda p: any(longest(p, c, [(0, 1), (1, 0), (1, -1)]) >= 5 for c in p), PLAIN),
        (lambda p: any(longest(p, c) > 5 for c in p), "> 5"),
        (lambda p: has_five(within(0, 13, p)), PLAIN),
        (wraps_round, PLAIN),
    ],
    "threats": [
        (lambda p, free: [c for c in free if longest(p, c) > 3], "make only four"),
        (lambda p, free: [c for c in free if longest(p, c) > 5], "> 5"),
        (lambda p, free: threats(p, within(0, 13, free)), "is missing"),
        (lambda p, free: threats(p, free)[:2], "is missing"),
        (returns_after_one_square, "the loop runs only once"),
    ],
    "worth": [
        (lambda line: sum(10 ** (w.count("X") - 1) for w in windows(line)), "0.1 for a window"),
        (looks_past_the_window, PLAIN),
        (lambda line: worth(line[:14]), PLAIN),
    ],
    "largest": [
        (lambda tree: max(-999, *numbers(tree)), PLAIN),
        (lambda tree: numbers(tree)[-1], PLAIN),
        (returns_in_the_loop, "the loop runs only once"),
    ],
    "worst_reply": [
        (lambda replies, alpha: min(replies), "always return the lowest"),
        (lambda replies, alpha: next((n for n in replies if n < alpha), min(replies)), "equals"),
        (lambda replies, alpha: next((n for n in replies if n <= alpha), replies[-1]), PLAIN),
        (lambda replies, alpha: max(alpha, min(replies)), PLAIN),
    ],
    "best_value": [
        (lambda tree, mine: negamax(tree, not mine), "players are swapped"),
        (lambda tree, mine: negamax(tree, True), PLAIN),
        (two_branches, PLAIN),
        (starts_from_999, PLAIN),
    ],
    "exactly_five": [
        (has_five, "six or more win"),
        (lambda p: any(longest(p, c) == 5 for c in p[:1]), PLAIN),
    ],
    "forks": [
        (lambda p, free: forking(p, free, [2]), "is missing"),
        (lambda p, free: forks(p, within(0, 8, free)), "is missing"),
        (threats, "is missing"),
    ],
}
