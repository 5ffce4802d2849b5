"""Sokoban's exercises: a push, the win, and a search over whole states."""

import random
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from gamekit.game import DIRECTIONS, Cell, step
from gamekit.picture import Circle, Picture, Rect, Shape
from gamekit.teach import Exercise, value_case
from gamekit.teach.cases import Case

Cells = frozenset[Cell]
Position = tuple[Cell, Cells]  # the player, and the boxes

# --- The answers ---


def push(state: Position, direction: str, walls: Cells) -> Position:
    player, boxes = state
    ahead = step(player, direction)
    beyond = step(ahead, direction)
    if ahead in walls:
        return state
    if ahead not in boxes:
        return ahead, boxes
    if beyond in walls or beyond in boxes:
        return state
    return ahead, (boxes - {ahead}) | {beyond}


def solved(state: Position, goals: Cells) -> bool:
    boxes = state[1]
    return boxes <= goals


def search(
    start: Any, next_states: Callable[[Any], list[Any]], is_goal: Callable[[Any], bool]
) -> list[Any]:
    frontier = deque([start])
    came_from = {start: None}
    while frontier:
        here = frontier.popleft()
        if is_goal(here):
            path = [here]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1]
        for state in next_states(here):
            if state not in came_from:
                came_from[state] = here
                frontier.append(state)
    return []


# --- Known mistakes ---


def pushes_into_boxes(state: Position, direction: str, walls: Cells) -> Position:
    """A box cannot be pushed into another box. Look for a box beyond it, as well as a wall."""
    ahead = step(state[0], direction)
    if ahead not in state[1]:
        return push(state, direction, walls)
    player, moved = push((state[0], frozenset([ahead])), direction, walls)
    return player, (state[1] - {ahead}) | moved


def leaves_the_box(state: Position, direction: str, walls: Cells) -> Position:
    """The player moves, but the box stays where it was. Return a new set of boxes."""
    return push(state, direction, walls)[0], state[1]


def one_box_is_enough(state: Position, goals: Cells) -> bool:
    """One box on a goal is not enough. Every box must be on one."""
    return bool(state[1] & goals)


# --- The cases ---


def read(text: str) -> tuple[Position, Cells, Cells]:
    """The state, the walls and the goals of a room that has "/" between its rows."""
    signs = {(r, c): sign for r, row in enumerate(text.split("/")) for c, sign in enumerate(row)}
    players, boxes, walls, goals = (
        frozenset(cell for cell in signs if signs[cell] in kind)
        for kind in ("@+", "$*", "#", ".*+")
    )
    return (min(players), boxes), walls, goals


def picture(text: str) -> Picture:
    (player, boxes), walls, goals = read(text)
    width, height = 40 * len(text.split("/")[0]), 40 * len(text.split("/"))
    shapes: list[Shape] = [Rect(0, 0, width, height, "wheat")]
    shapes += [Rect(40 * c + 1, 40 * r + 1, 38, 38, "slategray", 4) for r, c in sorted(walls)]
    shapes += [Rect(40 * c + 5, 40 * r + 5, 30, 30, "peru", 4) for r, c in sorted(boxes)]
    shapes.append(Circle(40 * player[1] + 20, 40 * player[0] + 20, 15, "royalblue"))
    shapes += [Circle(40 * c + 20, 40 * r + 20, 6, "seagreen") for r, c in sorted(goals)]
    return Picture(width, height, shapes)


def random_rooms(count: int, signs: str) -> Iterator[str]:
    """Walled rooms, with the player and these `signs` on the twelve squares inside."""
    rng = random.Random(0)
    for _ in range(count):
        inside = "".join(rng.sample(f"@{signs}".ljust(12), 12))
        yield "/".join(["######", *(f"#{inside[i : i + 4]}#" for i in (0, 4, 8)), "######"])


def push_cases() -> Iterator[Case]:
    chosen = [(room, "right") for room in ["#@ #", "# @#", "#@$ #", "#@$#", "#@$$ #"]]
    others = [(room, way) for room in random_rooms(15, "$$$#") for way in DIRECTIONS]
    for room, way in chosen + others:
        state, walls, _ = read(room)
        wanted, shown = push(state, way, walls), partial(shown_as, room)
        yield value_case((state, way, walls), wanted, picture=shown, labels=("player", "boxes"))


def solved_cases() -> Iterator[Case]:
    others = [room for signs in ("**", "**$.", "*$$..") for room in random_rooms(4, signs)]
    for room in ["#@*#", "#@$.#", "#@*$.#", "#+$ #", *others]:
        state, _, goals = read(room)
        yield value_case((state, goals), solved(state, goals), picture=partial(shown_as, room))


def shown_as(room: str, _answer: object) -> Picture:
    return picture(room)


def search_case(room: str) -> Case:
    start, walls, goals = read(room)

    def next_states(state: Position) -> list[Position]:
        return [push(state, way, walls) for way in DIRECTIONS]

    def is_goal(state: Position) -> bool:
        return solved(state, goals)

    best = search(start, next_states, is_goal)

    def fault(path: Any) -> str | None:
        if not best or not path:
            if path != [] and not best:
                return "This level cannot be solved, so the answer is an empty list."
            return f"This level can be solved, with a path of {len(best)}." if best else None
        if path[0] != start or not is_goal(path[-1]):
            return "The path must begin with `start`, and end with a state that is a goal."
        if any(after not in next_states(before) for before, after in pairwise(path)):
            return "Your path jumps: one of its states is not among the `next_states` of the last."
        if len(path) > len(best):
            return f"Your path has {len(path)} states, and the shortest has {len(best)}."
        return None

    return Case((start, next_states, is_goal), best, fault, partial(shown_as, room))


def search_cases() -> Iterator[Case]:
    rooms = ["#####/#@$.#/#####", "####/#@*#/####", "#####/#@.$#/#####"]
    rooms += ["######/#    #/# $. #/#   @#/######", "######/#.   #/#  $ #/#@   #/######"]
    return map(search_case, [*rooms, *random_rooms(25, "$.")])


PUSH = Exercise(
    "A step, or a push",
    push,
    push_cases,
    [
        "Two squares matter: the one ahead of the player, and the one beyond that.",
        "A wall ahead: nothing changes. No box ahead: the player steps. A box ahead: both move, "
        "unless there is a wall or a box beyond it.",
    ],
    mistakes=[pushes_into_boxes, leaves_the_box],
    blanks=["ahead in walls", "beyond in walls or beyond in boxes", "{beyond}"],
)
SOLVED = Exercise(
    "The win",
    solved,
    solved_cases,
    ["Where the player stands does not matter.", "Is any box on a square that is not a goal?"],
    mistakes=[one_box_is_enough],
    blanks=["boxes <= goals"],
)
SEARCH = Exercise(
    "Search over whole states",
    search,
    search_cases,
    [
        "It is the maze's `breadth_first`, with a whole state wherever that has a square.",
        "Keep a queue, and a dict `came_from`. Take the oldest state. If it is a goal, follow "
        "`came_from` back to the start. If not, add each of its next states that is new.",
    ],
    blanks=["frontier.popleft()", "state not in came_from", "frontier.append(state)"],
)
