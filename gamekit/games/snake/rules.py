"""Snake: move one cell at a time, eat food to grow, and do not hit a wall or yourself."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise, product
from typing import Annotated, Self

from gamekit.game import DIRECTIONS, Cell, Direction, IllegalMove, State, pick_seed, step
from gamekit.picture.squares import Rectangular
from gamekit.validation import between, checked

OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
ARROWS = {"up": "^", "down": "v", "left": "<", "right": ">"}
WAYS = {offset: name for name, offset in DIRECTIONS.items()}
LARGEST = 100
POINTS = 10  # for each segment

Side = Annotated[int, between(2, LARGEST)]


@dataclass(frozen=True, repr=False)
class Snake(Rectangular, State):
    _in_words = "a state of snake, such as snake.new()"

    shape: tuple[int, int]
    body: tuple[Cell, ...]  # head first
    heading: str  # the direction the snake faces; a move that crashes does not change it
    food: Cell | None  # None once the board is full
    seed: int  # decides where later food falls
    crash: str | None = None  # the fatal move, if there has been one

    def moves(self) -> list[str]:
        """Every direction but backward, fatal or not."""
        return [] if self.over else [move for move in DIRECTIONS if move != OPPOSITE[self.heading]]

    def is_safe(self, move: str) -> bool:
        """Would the snake survive `move`? The cell that the tail is leaving is safe."""
        head = step(self.body[0], move)
        return self.holds(head) and head not in self.body[:-1]

    def after(self, move: str) -> Self:
        """The state of the game after the snake makes `move`."""
        if not isinstance(move, str) or move not in self.moves():
            raise IllegalMove(self._refusal(move))
        if not self.is_safe(move):
            return replace(self, crash=move)
        head = step(self.body[0], move)
        if head == self.food:  # the tail stays, so the snake grows
            grown = replace(self, body=(head, *self.body), heading=move)
            return grown._with_new_food()
        return replace(self, body=(head, *self.body[:-1]), heading=move)

    @property
    def turn(self) -> str:
        return "snake"

    @property
    def winner(self) -> str | None:
        return "snake" if self.food is None else None

    @property
    def over(self) -> bool:
        return self.food is None or self.crash is not None

    @property
    def score(self) -> int:
        return POINTS * len(self.body)

    def _refusal(self, move: object) -> str:
        if self.over:
            return "The game is over."
        if isinstance(move, str) and move == OPPOSITE[self.heading]:
            return f"The snake is heading {self.heading}, so it cannot reverse and go {move}."
        return f"A move is 'up', 'down', 'left' or 'right', not {move!r}."

    def _with_new_food(self) -> Self:
        cells, taken = product(range(self.shape[0]), range(self.shape[1])), set(self.body)
        return replace(self, food=pick_food(self, (cell for cell in cells if cell not in taken)))

    def directions(self) -> list[str]:
        """For each segment, head first, the way that it was moving when it entered its cell."""
        entered = [way(behind, cell) or self.heading for cell, behind in pairwise(self.body)]
        return [*entered, entered[-1] if entered else self.heading]  # the tail has nothing behind

    def __repr__(self) -> str:
        stage = "crashed" if self.crash else "full" if self.over else f"heading {self.heading}"
        return "<Snake on {}×{}: length {}, {}>".format(*self.shape, len(self.body), stage)

    def __str__(self) -> str:
        """The field, with `H` for the head, `*` for food, and arrows that lead to the head."""
        links = pairwise(self.body)
        letters = {cell: ARROWS.get(way(cell, ahead), "?") for ahead, cell in links}
        letters |= {self.body[0]: "H"} | ({self.food: "*"} if self.food else {})
        rows, cols = map(range, self.shape)
        lines = ["".join(letters.get((row, col), ".") for col in cols) for row in rows]
        lines += [f"heading: {self.heading}", f"seed: {self.seed}"]
        if self.crash:
            lines.append(f"crash: {self.crash}")
        return "\n".join(lines)


def way(cell: Cell, other: Cell) -> str:
    """The direction from `cell` to `other`, or "" if they are not next to each other."""
    return WAYS.get((other[0] - cell[0], other[1] - cell[1]), "")


def pick_food(state: Snake, free: Iterable[Cell]) -> Cell | None:
    """One of the `free` cells, by the state's seed; None if there are none."""
    cells, rng = sorted(free), random.Random(f"{state.seed} {len(state.body)}")
    return rng.choice(cells) if cells else None


@checked
def new(
    rows: Side = 56,
    cols: Side = 60,
    body: Iterable[Cell] | None = None,
    heading: Direction | None = None,
    food: Cell | None = None,
    seed: int | None = None,
) -> Snake:
    """A field with a snake of one cell that has room ahead, or with the given `body`."""
    shape, seed = (rows, cols), pick_seed(seed)
    cells = (start(shape, heading or "right", seed),) if body is None else tuple(body)
    state = Snake(shape, cells, heading or "right", None, seed)
    if not cells or len(set(cells)) < len(cells) or not all(map(state.holds, cells)):
        raise ValueError("A body is one or more different cells on the field, head first.")
    for cell, behind in pairwise(cells):
        if not way(behind, cell):
            raise ValueError(f"The body has a gap: {cell} is not next to {behind}.")
    implied = state.directions()[0]
    if heading not in (None, implied):
        raise ValueError(f"This body is heading {implied}, not {heading}. Its head comes first.")
    state = replace(state, heading=implied)
    if food is None:
        return state._with_new_food()
    if not state.holds(food) or food in cells:
        raise ValueError(f"The food at {food} must be on the field, and not on the snake.")
    return replace(state, food=food)


def start(shape: tuple[int, int], heading: str, seed: int) -> Cell:
    """A random cell with at least half of the field ahead of it."""
    rng = random.Random(seed)

    def along(size: int, change: int) -> int:
        half = size // 2
        return rng.choice({1: range(half), 0: range(size), -1: range(size - half, size)}[change])

    down, right = DIRECTIONS[heading]
    return along(shape[0], down), along(shape[1], right)
