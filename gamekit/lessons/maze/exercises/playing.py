"""Exercises on the student's own game: the win, the growing line, and a search on the clock."""

import math
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from itertools import pairwise, product
from typing import Any

from gamekit.games.maze import draw
from gamekit.games.maze.draw import MARGIN, center, glide
from gamekit.games.maze.rules import Maze, Route, neighbors
from gamekit.lessons.maze.exercises.mazes import sketches
from gamekit.picture import Line, Picture, Polygon, Shape, arrow, place
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, Fault, value_case
from gamekit.teach.differences import difference
from gamekit.teach.drawings import Verdict

State = dict[str, Any]
SIZE, FRAMES = 48, 6  # as in the notebook. A check follows the student's own values
START = {"hero": (0, 0), "goal": (2, 1), "path": [], "frame": 0}
PATH = [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1)]
FIELD = Maze(("...",) * 3)


def constant(function: Any, name: str) -> Any:
    """The value of `name` in the student's notebook, or else ours."""
    return getattr(function, "__globals__", {}).get(name, globals()[name])


def require_same(got: Any, expected: State) -> None:
    """A handler's state must have the `expected` values. It may have other keys too."""
    if not isinstance(got, dict):
        raise Fault("Return the whole `state`, which is a dict. Every branch needs a `return`.")
    for key, value in expected.items():
        if key not in got:
            raise Fault(f'The state that you return has lost its "{key}".')
        if got[key] != value:
            raise Fault(f'`state["{key}"]` is wrong. {difference(got[key], value)}')


def won(state: State) -> Any:
    """Is the hero on the goal?"""
    return state["hero"] == state["goal"]


def won_cases() -> Iterator[Case]:
    for hero, goal in product([*PATH[2:], (2, 0)], repeat=2):
        state = START | {"hero": hero, "goal": goal}
        yield value_case((state,), won(state), board=Maze(FIELD.grid, hero, (goal,)))


WON = Exercise(
    "The win",
    won,
    won_cases,
    [
        'The state is a dict. `state["hero"]` is where the hero is. Where is the goal?',
        "Compare the two with `==`, which gives `True` or `False`. Return that result.",
    ],
    blanks=['state["hero"]', 'state["goal"]'],
    stands_alone=False,
)


def growing_line(path: Route, frame: int) -> list[Shape]:
    """The shapes of the line along `path`, after `frame` frames."""
    points: list[Any] = []
    for i in range(len(path) - 1):
        x, y = center(path[i], SIZE)
        next_x, next_y = center(path[i + 1], SIZE)
        points += zip(glide(x, next_x, FRAMES), glide(y, next_y, FRAMES))
    return arrow(points[:frame], "tomato", 6)


def try_line(function: Callable[..., Any], path: Route, frame: int) -> Verdict:
    shapes, size = function(list(path), frame), constant(function, "SIZE")
    if not isinstance(shapes, list) or not all(isinstance(one, Shape) for one in shapes):
        raise Fault("Return a list of shapes. `arrow(points, color, width)` gives such a list.")
    scaled = place(shapes, (MARGIN, MARGIN), draw.cells_of(FIELD).size / size)
    problem = line_fault(shapes, path, frame, size, constant(function, "FRAMES"))
    return Verdict(draw.picture(FIELD).plus(scaled), problem)


def line_fault(shapes: list[Shape], path: Route, frame: int, size: int, frames: int) -> str | None:
    """Any colour, width and arrowhead will do."""
    tips: list[Any] = []
    for (x, y), (to_x, to_y) in pairwise(center(cell, size) for cell in path):
        tips += zip(glide(x, to_x, frames), glide(y, to_y, frames))
    tips = tips[:frame]
    drawn = [point for one in shapes if isinstance(one, Line) for point in one.points]
    if len(tips) < 2:  # one point makes no line, so a line is then allowed but not needed
        return "There should be no line yet." if not tips and len(drawn) > 1 else None
    for x, y in [*tips[frames - 1 :: frames], tips[-1]]:
        if all(math.dist((x, y), point) > 1.5 for point in drawn):
            return f"After {frame} frames, the line should reach x = {x:g}, y = {y:g}."
    for x, y in drawn:
        if all(math.dist((x, y), tip) > size / 2 for tip in [center(path[0], size), *tips]):
            return f"After {frame} frames, the line should not be at x = {x:g}, y = {y:g}."
    barbs = [point for point in drawn if all(abs(n % size - size / 2) > 1 for n in point)]
    has_head = barbs or any(isinstance(one, Polygon) for one in shapes)
    return None if has_head else "The line has no arrowhead. `arrow` draws a line with one."


def line_cases() -> list[Case]:
    def picture(got: Verdict | None) -> Picture:
        return got.picture if got else draw.picture(FIELD)

    calls = [(PATH[:2], 4), (PATH[:3], 2), (PATH[2:4], 5), (PATH[:3], 9), (PATH, 0), ([], 0)]
    calls += product([PATH, PATH[::-1]], [3, 16, 27, 30])
    return [
        Case(args, None, lambda got: got.problem, picture, trial=try_line, shows_values=False)
        for args in calls
    ]


GROWING_LINE = Exercise(
    "The growing line",
    growing_line,
    line_cases,
    [
        "First make a list of the tip's points for the whole path. Then use only the first ones.",
        "For each square and the next one, find both centres. Glide from x to the next x, and from "
        "y to the next y. Add those pairs to the list. Give its first `frame` points to `arrow`.",
    ],
    blanks=["center(path[i + 1], SIZE)", "glide(y, next_y, FRAMES)", "points[:frame]"],
    stands_alone=False,
)


def grow(state: State) -> State:
    """The state one tick later: the next frame, until the line is complete."""
    if state["frame"] < FRAMES * (len(state["path"]) - 1):
        state["frame"] += 1
    return state


def try_grow(function: Callable[[State], Any], state: State) -> State:
    """Run the clock until the line is complete, and one tick more."""
    last = constant(function, "FRAMES") * max(0, len(state["path"]) - 1)
    for tick in range(1, last + 2):
        got = function(deepcopy(state))
        if tick > last and isinstance(got, dict) and got.get("frame") == tick:
            raise Fault(f"This path needs {last} frames, so the count must stop at {last}.")
        require_same(got, state | {"frame": min(tick, last)})
        state = got
    return state


GROW = Exercise(
    "The clock",
    grow,
    [
        Case((START | {"path": PATH[:n]},), None, lambda _: None, trial=try_grow)
        for n in (2, 6, 0, 1, 3, 4, 5)
    ],
    [
        "A path of 3 squares has 2 steps. How many frames does the whole line need?",
        'If `state["frame"]` is below that number, add 1 to it. In both cases, return the state.',
    ],
    blanks=['FRAMES * (len(state["path"]) - 1)', "+= 1"],
    stands_alone=False,
)


def spread(state: State) -> State:
    """The state after one turn of breadth-first search."""
    if state["frontier"]:
        here = state["frontier"].pop(0)
        for cell in neighbors(state["grid"], here):
            if cell not in state["came_from"]:
                state["came_from"][cell] = here
                state["frontier"].append(cell)
    return state


def try_spread(function: Callable[[State], Any], state: State, expected: State) -> Any:
    """The new squares may join the frontier in any order."""
    got, right = function(deepcopy(state)), expected["frontier"]
    require_same(got, {"grid": state["grid"]})
    waiting, frontier = state["frontier"][1:], list(got.get("frontier", []))
    if frontier[: len(waiting)] != waiting:
        raise Fault("Take out only the oldest square, at index 0. Add new squares at the end.")
    require_same(got | {"frontier": right}, expected)
    if sorted(frontier) != sorted(right):
        raise Fault(f"The frontier should now be {right}. Yours is {frontier}.")
    return got


def spread_cases() -> Iterator[Case]:
    """Every turn of some searches, until the goal is found or the frontier is empty."""
    for m in sketches(["S.G", "S../..G", "S.#G", "..../.S#./...G"]):
        state: State = {"grid": list(m.grid), "hero": m.hero, "goal": m.goals[0]}
        state |= {"frontier": [m.hero], "came_from": {m.hero: None}}
        while state["goal"] not in state["came_from"]:
            expected = spread(deepcopy(state))
            trial = partial(try_spread, expected=expected)
            yield Case((state,), expected, lambda _: None, board=m, trial=trial)
            if not state["frontier"]:
                break
            state = expected


SPREAD = Exercise(
    "The spreading search",
    spread,
    spread_cases,
    [
        "This is one turn of the loop in `shortest`. `came_from` does the job of `seen`.",
        "If the frontier is not empty, take out its first square. For each neighbour that is not "
        "in `came_from`, record where it came from, and add it to the frontier. Return the state.",
    ],
    blanks=["pop(0)", 'cell not in state["came_from"]', "[cell] = here", "append(cell)"],
    stands_alone=False,
)
