"""Snake, run by the student's own functions."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

from gamekit.game import DIRECTIONS, Cell, as_state, step
from gamekit.games.snake import draw, players
from gamekit.games.snake.formats import parse
from gamekit.games.snake.players import Pilot
from gamekit.games.snake.rules import LARGEST, OPPOSITE, Snake, new, pick_food
from gamekit.games.snake.view import LiveGame, Speed, is_full
from gamekit.lessons.snake import exercises
from gamekit.lessons.snake.figures import Box
from gamekit.picture import Picture, Rect, Shape, Squares
from gamekit.picture.core import with_axes
from gamekit.teach.built import CELLS, TRUTH, Part, Parts, in_any_order, near, position
from gamekit.validation import Validator, checked, one_of

__all__ = ["tick"]

FIELD = (14, 18)
LONGEST = LARGEST**2


def as_body(value: Any) -> list[Cell]:
    body: list[Cell] = CELLS.read(islice(value, LONGEST + 1))
    if not 1 <= len(body) <= LONGEST:
        raise ValueError
    return body


def as_box(value: Any) -> Box:
    x, y, width, height = map(near, value)
    if min(width, height) < 0:
        raise ValueError
    return x, y, width, height


BOX = Validator("(x, y, width, height), with no size below 0", as_box)
BODY = Validator(f"a list of 1 to {LONGEST:,} cells", as_body)
PARTS = [
    Part(exercises.piece, "draws each segment", BOX),
    Part(exercises.steer, "turns the snake", one_of(*DIRECTIONS)),
    Part(exercises.advance, "moves and grows it", BODY),
    Part(exercises.crashes, "ends the game", TRUTH),
    Part(exercises.free_cells, "places the food", CELLS, agrees=in_any_order),
]


def tick(state: Snake, planned: str, parts: Parts) -> Snake:
    """The game one tick later."""
    rows, cols = state.shape
    body = list(state.body)
    head = step(body[0], planned)
    if parts.crashes(body, head, rows, cols):
        return replace(state, crash=planned)
    new_body = parts.advance(body, head, state.food)
    state = replace(state, body=tuple(new_body), heading=planned)
    if len(new_body) > len(body):  # it has eaten
        free = parts.free_cells(new_body, rows, cols)
        state = replace(state, food=pick_food(state, free))
    return state


def is_possible(state: Snake) -> bool:
    """Is the body one that the real rules allow, with the food somewhere on the field?"""
    try:
        new(*state.shape, state.body, state.heading, seed=0)
    except ValueError:
        return False
    return state.food is None or state.holds(state.food)


class BuiltGame(LiveGame):
    """It keeps one planned direction, since a queue of keys would hide a bug in `steer`."""

    def __init__(self, state: Snake, parts: Parts, speed: float) -> None:
        self.parts = parts
        super().__init__(state, None, speed, "steer", "smooth")

    def begin(self, state: Snake) -> None:
        super().begin(state)
        self.planned = state.heading
        if "piece" in self.parts.own:
            self.skin = self.own_pieces

    def own_pieces(self, state: Snake, cells: Squares) -> list[Shape]:
        @cache  # a long snake repeats a few pieces many times
        def piece(entered: str, leaves: str) -> Rect:
            if leaves == OPPOSITE[entered]:  # another part's bug, which `piece` need not handle
                return draw.piece(entered, leaves)
            x, y, width, height = self.parts.piece(entered, leaves)
            return Rect(x - 5, y - 5, width, height, draw.SKIN)

        return draw.pieces(state, cells, piece)

    def picture(self) -> Picture:
        return with_axes(super().picture())

    def fresh_field(self) -> Snake:
        state = super().fresh_field()
        free = self.parts.free_cells(list(state.body), *state.shape)
        return replace(state, food=pick_food(state, free))

    def take_key(self, key: str) -> None:
        before = self.planned
        self.planned = self.parts.steer(self.state.heading, before, key)
        ignored = self.planned == before != key
        if self.key_design.value == "move" and not ignored:
            self.one_move()

    def one_move(self) -> None:
        if pilot := self.pilot_for(self.state):
            self.planned = self.parts.steer(self.state.heading, self.planned, pilot(self.state))
        self.advance(tick(self.state, self.planned, self.parts))

    def pilot_for(self, state: Snake) -> Pilot | None:
        """Only `greedy` can steer in a position that the real rules never give."""
        pilot = self.pilot.player
        return pilot if pilot is None or is_possible(state) else players.greedy

    def reason(self, state: Snake) -> tuple[list[Cell], str]:
        if self.pilot_for(state) is not self.pilot.player and not state.over:
            return [], "The real rules never give this position, so greedy steers."
        return super().reason(state)

    def happening(self, state: Snake) -> str:
        if state.crash:
            cell = step(state.body[0], state.crash)
            if state.holds(cell) and cell not in state.body[:-1]:
                return f"Game over: crashes says that {cell} is fatal."
        elif state.over and not is_full(state):
            return "Game over: free_cells gave no cell for the food."
        words = super().happening(state)
        if state.over or self.rewound:
            return words
        if not self.speed.value and not self.pilot.player:
            words = "Press Step for one tick."
        plan = f"Heading {state.heading}, planned {self.planned}."
        return f"{words}\n{plan}\n{hidden_problem(state)}".strip()


def hidden_problem(state: Snake) -> str:
    """What a wrong part has done that is hard to see in the picture."""
    if not state.holds(state.body[0]):
        return f"The head is off the field, at {state.body[0]}."
    if state.food and not state.holds(state.food):
        return f"The food is off the field, at {state.food}."
    return "The food is under the snake." if state.food in state.body else ""


@checked
def build(state: Any = None, *, speed: Speed = 7, **functions: Callable[..., Any]) -> BuiltGame:
    """The live game, run by your `piece`, `steer`, `advance`, `crashes` and `free_cells`.

    Any that you leave out is the kit's. With `speed=0`, the Step button is the clock.
    """
    first = new(*FIELD) if state is None else as_state(position(state), Snake, parse)
    parts = Parts(PARTS, functions)
    game = parts.shown_on(BuiltGame(first, parts, speed))
    if state is None:
        game.act(game.restart)  # so that even the first food is theirs to place
    return game
