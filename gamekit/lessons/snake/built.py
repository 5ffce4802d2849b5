"""Snake, run by the student's own functions."""

from collections.abc import Callable
from functools import cache
from itertools import islice
from typing import Any

from gamekit.game import DIRECTIONS, Cell, as_state, step
from gamekit.games.snake import draw, players
from gamekit.games.snake.formats import LARGEST, new, parse
from gamekit.games.snake.players import Pilot
from gamekit.games.snake.rules import OPPOSITE, Snake, drop_food
from gamekit.games.snake.rules import tick as tick  # the lesson shows its source
from gamekit.games.snake.view import LiveGame, Speed, is_full
from gamekit.lessons.snake import exercises
from gamekit.picture import Picture, Shape, Squares
from gamekit.picture.core import with_axes
from gamekit.teach.built import CELLS, TRUTH, Part, Parts, in_any_order, near, position
from gamekit.validation import Validator, checked, one_of

FIELD = (14, 18)
LONGEST = LARGEST**2


def as_body(value: Any) -> list[Cell]:
    body: list[Cell] = CELLS.read(islice(value, LONGEST + 1))
    if not 1 <= len(body) <= LONGEST:
        raise ValueError
    return body


def as_box(value: Any) -> draw.Box:
    x, y, width, height = map(near, value)
    if min(width, height) < 0:
        raise ValueError
    return x, y, width, height


BOX = Validator("(x, y, width, height), with no size below 0", as_box)
BODY = Validator(f"a list of 1 to {LONGEST:,} cells", as_body)
# Sorted, so that a seed gives the same food whatever order the student lists the cells in.
FREE = Validator(CELLS.words, lambda value: sorted(CELLS.read(value)))
PARTS = [
    Part(exercises.piece, "draws each segment", BOX),
    Part(exercises.steer, "turns the snake", one_of(*DIRECTIONS)),
    Part(exercises.advance, "moves and grows it", BODY),
    Part(exercises.crashes, "ends the game", TRUTH),
    Part(exercises.free_cells, "places the food", FREE, agrees=in_any_order),
]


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
        def piece(entered: str, leaves: str) -> draw.Box:
            reverses = leaves == OPPOSITE[entered]  # another part's bug, which is not for `piece`
            return draw.piece(entered, leaves) if reverses else self.parts.piece(entered, leaves)

        return draw.pieces(state, cells, piece)

    def picture(self) -> Picture:
        return with_axes(super().picture())

    def restart(self) -> None:
        super().restart()
        if (state := self.state) is not self.first:  # a fresh field, so they place its food
            self.begin(drop_food(state, self.parts.free_cells(list(state.body), *state.shape)))

    def take_key(self, key: str) -> None:
        before = self.planned
        self.planned = self.parts.steer(self.state.heading, before, key)
        ignored = self.planned == before != key
        if self.key_design.value == "move" and not ignored:
            self.one_move()

    def one_move(self) -> None:
        if pilot := self.pilot_for(self.state):
            self.planned = self.parts.steer(self.state.heading, self.planned, pilot(self.state))
        rules = self.parts.advance, self.parts.crashes, self.parts.free_cells
        self.show_next(tick(self.state, self.planned, *rules))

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
