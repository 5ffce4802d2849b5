"""Exercises on the student's own game: its picture, and what a click does."""

import random
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any

from gamekit.games.cat.draw import BLOCK, cat_face, cell_at
from gamekit.picture import Cell, Circle, Picture, Rect, Shape, place
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, Fault
from gamekit.teach.drawings import Thing, Verdict, drawing_cases

State = dict[str, Any]
ROWS, COLS, SIZE = 5, 6, 40  # small, so that a check is quick, and not square, so that a swap shows
GRASS, FREE, CAT = "#2f6b4f", [Circle(0, 0, 0.44, "#a9d6a0")], cat_face(None)


def draw(state: State) -> Picture:
    """The picture of the board. Odd rows are shifted right."""
    width, height = COLS * SIZE + SIZE / 2, ROWS * SIZE
    shapes: list[Shape] = [Rect(0, 0, width, height, GRASS, 16)]
    for row in range(ROWS):
        shift = SIZE / 2 if row % 2 == 1 else 0
        for col in range(COLS):
            center = ((col + 0.5) * SIZE + shift, (row + 0.5) * SIZE)
            if (row, col) == state["cat"]:
                shapes += place(CAT, center, SIZE)
            elif (row, col) in state["blocks"]:
                shapes += place(BLOCK, center, SIZE)
            else:
                shapes += place(FREE, center, SIZE)
    return Picture(width, height, shapes)


def globals_of(function: Any) -> dict[str, Any]:
    """The names that `function` sees. The search for slips passes it inside a `partial`."""
    inner = function.args[0] if isinstance(function, partial) else function
    return getattr(inner, "__globals__", {})


def on_the_small_board(trial: Any, function: Any, state: State) -> Any:
    """Run `trial` with the student's ROWS and COLS set to ours, and then put theirs back."""
    names = globals_of(function)
    ours = {"ROWS": ROWS, "COLS": COLS}
    theirs = {name: names[name] for name in ours if name in names}
    try:
        names.update({name: ours[name] for name in theirs})
        return trial(function, state)
    finally:
        names.update(theirs)


def draw_cases() -> Iterator[Case]:
    def thing(name: str, cell: Cell, **change: Any) -> Thing:
        return Thing(name, cell, empty | change, shift=cell[0] % 2 / 2)

    empty, cells = {"cat": (2, 2), "blocks": []}, [(0, 0), (0, 5), (4, 0), (1, 1), (3, 5)]
    blocks = [thing("a block", cell, blocks=[cell]) for cell in cells]
    # A block takes the cat's old place, so that a cat which looks like a block is noticed.
    cats = [thing("the cat", cell, cat=cell, blocks=[(2, 2)]) for cell in [(1, 1), (4, 3)]]
    crowd = {"cat": (4, 3), "blocks": cells}, [*blocks, cats[1]]
    for case in drawing_cases(draw, empty, blocks + cats, [crowd]):
        yield replace(case, trial=partial(on_the_small_board, case.trial), fault=with_the_rule)


def with_the_rule(verdict: Verdict) -> str | None:
    """The corners fix the even rows, so a misplaced thing is usually a fault in the shift."""
    if verdict.problem and "should be near" in verdict.problem:
        return f"{verdict.problem} Odd rows belong half a circle to the right of even rows."
    return verdict.problem


DRAW = Exercise(
    "Draw the board",
    draw,
    draw_cases,
    [
        "Put the loop of `draw_one_row` inside a loop over the rows. What changes in each row?",
        "For each row and column, find the centre. In an odd row, add `SIZE / 2` to its x. Place "
        "`CAT`, `BLOCK` or `FREE` there. Make the picture `SIZE / 2` wider, for the shifted rows.",
    ],
    blanks=["row % 2 == 1", "(row + 0.5) * SIZE", '(row, col) in state["blocks"]'],
    stands_alone=False,
)


def on_click(state: State, x: float, y: float) -> State:
    """Block the circle under the pixel, if it is free. Return the state."""
    cell = cell_at(x, y, SIZE, ROWS, COLS)
    if cell is not None and cell != state["cat"] and cell not in state["blocks"]:
        state["blocks"].append(cell)
    return state


def try_a_click(function: Callable[..., Any], state: State, x: float, y: float) -> Any:
    """Click the same place on a board of the student's own size, and see what is blocked."""
    names = {"SIZE": 40, "ROWS": 10, "COLS": 10} | globals_of(function)
    x, y = int(x * names["SIZE"] / SIZE), int(y * names["SIZE"] / SIZE)
    cell = cell_at(x, y, names["SIZE"], names["ROWS"], names["COLS"])
    got = function(deepcopy(state), x, y)
    if not isinstance(got, dict) or not got.get("blocks") or got.get("cat") != state["cat"]:
        raise Fault("Return the whole state in every case, with all its blocks and the same cat.")
    if any(isinstance(block, list) for block in got["blocks"]):
        raise Fault("A block must be a tuple, not a list. Make `cell_at` return `(row, col)`.")
    taken = {None: "outside the board", state["cat"]: "on the cat"}
    taken |= {block: f"on the block at {block}" for block in state["blocks"]}
    where = taken.get(cell, f"on the free circle {cell}")
    expected = state["blocks"] + ([] if cell in taken else [cell])
    if len(got["blocks"]) != len(expected) or set(got["blocks"]) != set(expected):
        raise Fault(
            f"With a SIZE of {names['SIZE']}, a click at x = {x}, y = {y} is {where}. "
            f"So the blocks should be `{expected}`. Yours are `{got['blocks']}`."
        )
    return got


def click_cases() -> Iterator[Case]:
    free = [(20, 20), (100, 20), (50, 60), (180, 100), (380, 380), (410, 60)]
    not_free = [(100, 100), (60, 20), (80, 140), (5, 60), (410, 20)]
    rng = random.Random(0)
    cells = [(rng.randrange(10), rng.randrange(10)) for _ in range(20)]
    anywhere = [
        (SIZE * col + SIZE // 2 * (1 + row % 2), SIZE * row + SIZE // 2) for row, col in cells
    ]
    for x, y in free + not_free + anywhere:
        state = {"cat": (2, 2), "blocks": [(0, 1), (3, 1)]}
        yield Case((state, x, y), state, lambda _: None, trial=try_a_click, shows_values=False)


ON_CLICK = Exercise(
    "A click",
    on_click,
    click_cases,
    [
        "Your `cell_at` finds the circle. Which three kinds of click must change nothing?",
        "Call `cell_at` with `SIZE`, `ROWS` and `COLS`. If the result is not `None`, not the cat "
        "and not a block, append it to the blocks. Return the state in every case.",
    ],
    blanks=["cell is not None", 'cell != state["cat"]', 'cell not in state["blocks"]'],
    stands_alone=False,
)
