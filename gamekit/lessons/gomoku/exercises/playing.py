"""Exercises that make a game of the two lists of stones: the view, the turn and the controller."""

import random
from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import product
from typing import Any

from gamekit.game import Cell
from gamekit.games.gomoku.draw import STONES, WOOD, corner, grid
from gamekit.lessons.gomoku.exercises.diagrams import Diagram
from gamekit.live.program import notebook_names
from gamekit.picture import Picture, Point, Rect, Shape, Squares, place
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, value_case
from gamekit.teach.differences import contrast
from gamekit.teach.drawings import Thing, drawing_cases

Stones = dict[str, list[Cell]]
LINES, SIZE = 9, 46  # as in the notebook, which also has its own `empty_board` and `stone`
WIDTH = LINES * SIZE
MOVES = [(4, 4), (2, 5), (0, 8), (8, 0), (3, 1)]
STATES = [{"black": MOVES[:count:2], "white": MOVES[1:count:2]} for count in range(6)]


def empty_board() -> list[Shape]:
    return [Rect(0, 0, WIDTH, WIDTH, WOOD), *grid(Squares((LINES, LINES), SIZE))]


def stone(side: str, top_left: Point, width: float) -> list[Shape]:
    return place(STONES[side], (top_left[0] + width / 2, top_left[1] + width / 2), width)


def draw(state: Stones) -> Picture:
    """A picture of the board, with every stone on it."""
    shapes = empty_board()
    for side in ["black", "white"]:
        for cell in state[side]:
            shapes += stone(side, corner(cell, SIZE, 0.9), 0.9 * SIZE)
    return Picture(WIDTH, WIDTH, shapes)


def draw_cases() -> Iterator[Case]:
    stones = [*product(["black"], [(0, 0), *MOVES[2:]]), *product(["white"], [(3, 1), (8, 8)])]
    things = [Thing(f"a {side} stone", cell, STATES[0] | {side: [cell]}) for side, cell in stones]
    crowd = {"black": [(0, 0), (0, 8), (8, 0)], "white": [(3, 1), (8, 8)]}
    return drawing_cases(draw, STATES[0], things, [(crowd, things[:3] + things[4:])])


DRAW = Exercise(
    "Draw the game",
    draw,
    draw_cases,
    [
        "A picture is one list of shapes. Which shapes come first, and which go on top of them?",
        "Start with the empty board's shapes. For each stone of each side, find its corner, and "
        "add its shapes to the list with `+=`. After both loops, return a `Picture`.",
    ],
    blanks=["empty_board()", "state[side]", "corner(cell, SIZE, 0.9)", "WIDTH, WIDTH, shapes"],
    stands_alone=False,
)


def whose_turn(state: Stones) -> str:
    """The side that moves next: "black" or "white"."""
    if len(state["black"]) == len(state["white"]):
        return "black"
    return "white"


def random_games() -> list[Stones]:
    rng, points = random.Random(0), list(product(range(9), range(9)))
    games = [rng.sample(points, length) for length in sorted(rng.sample(range(6, 81), 15))]
    return [{"black": game[::2], "white": game[1::2]} for game in games]


def names_the_other_side(state: Stones) -> str:
    """You name the side that must wait. Black moves first, when both lists are empty."""
    return "white" if whose_turn(state) == "black" else "black"


WHOSE_TURN = Exercise(
    "Whose turn is it?",
    whose_turn,
    [value_case((state,), whose_turn(state)) for state in [*STATES, *random_games()]],
    [
        "Write down how many stones each side has after 0, 1, 2 and 3 moves. Who moves next?",
        "Compare the lengths of the two lists. Black moves when they are equal.",
    ],
    blanks=['len(state["black"]) == len(state["white"])'],
    mistakes=[names_the_other_side],
    stands_alone=False,
)


def on_click(state: Stones, x: int, y: int) -> Stones:
    """The state after a click on the pixel (x, y)."""
    cell = (y // SIZE, x // SIZE)
    if cell not in state["black"] and cell not in state["white"]:
        state[whose_turn(state)].append(cell)
    return state


def click_case(state: Stones, cell: Cell, across: float, down: float) -> Case:
    """A click that lies `across` and `down` the square `cell`, as fractions of its width."""
    size = notebook_names().get("SIZE", SIZE)  # so that a failure shows the true x and y

    def pixel(size: float) -> tuple[int, int]:
        return int((cell[1] + across) * size), int((cell[0] + down) * size)

    def trial(function: Callable[..., Any], state: Stones, *_: int) -> Any:
        theirs = getattr(function, "__globals__", {})
        with_their_keys = deepcopy(theirs.get("START", {}) | state)
        return function(with_their_keys, *pixel(theirs.get("SIZE", size)))

    def fault(got: Any) -> str | None:
        is_free = expected != state
        news = f"is free, and it is {whose_turn(state)}'s turn" if is_free else "has a stone"
        for side in expected:
            if sorted(got[side]) != sorted(expected[side]):
                difference = contrast(f"The {side} list", got[side], expected[side])
                return f"The click is on the square {cell}, which {news}. {difference}"
        return None

    expected = on_click(deepcopy(state), *pixel(SIZE))
    board = Diagram(LINES, black=tuple(state["black"]), white=tuple(state["white"]))
    return Case((state, *pixel(size)), expected, fault, board=board, trial=trial)


def click_cases() -> Iterator[Case]:
    places = [(0.5, 0.5), (0.1, 0.9), (0.9, 0.1)]
    for (across, down), state, cell in product(places, STATES, [(1, 3), (0, 0), (8, 8), *MOVES]):
        yield click_case(state, cell, across, down)


def swaps_row_and_column(state: Stones, x: int, y: int) -> Stones:
    """The row and the column are swapped. The row comes from y, and the column from x."""
    return on_click(state, y, x)


ON_CLICK = Exercise(
    "Place a stone",
    on_click,
    click_cases,
    [
        "If squares are 46 pixels wide, which column holds x = 100? Which row holds y = 50?",
        "Divide y and x by `SIZE` with `//`, to get the tuple `(row, col)`. If neither list holds "
        "it, add it to the list of the side whose turn it is. Return the state in both cases.",
    ],
    blanks=["y // SIZE, x // SIZE", 'cell not in state["white"]', "whose_turn(state)"],
    mistakes=[swaps_row_and_column],
    stands_alone=False,
)
