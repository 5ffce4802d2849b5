"""Snake: move one cell at a time, eat food to grow, and do not hit a wall or yourself."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gamekit.game import DIRECTIONS, Cell, IllegalMove, Rule, State, step
from gamekit.games.snake.describing import Described
from gamekit.picture.squares import Rectangular

OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}


def slither(body: list[Cell], head: Cell) -> list[Cell]:
    """The body after one step to `head`."""
    return [head] + body[:-1]


def advance(body: list[Cell], head: Cell, food: Cell) -> list[Cell]:
    """The body after one step to `head`, one longer if the food is there."""
    if head == food:
        return [head] + body
    return slither(body, head)


def crashes(body: Sequence[Cell], head: Cell, rows: int, cols: int) -> bool:
    """Is a step to `head` fatal? The square that the tail is leaving is safe."""
    row, col = head
    on_field = 0 <= row < rows and 0 <= col < cols
    return not on_field or head in body[:-1]


def free_cells(body: Sequence[Cell], rows: int, cols: int) -> list[Cell]:
    """Every square on which food may fall."""
    taken = set(body)  # a set is much quicker to search than a list
    free = []
    for row in range(rows):
        for col in range(cols):
            if (row, col) not in taken:
                free.append((row, col))
    return free


@dataclass(frozen=True, repr=False)
class Snake(Described, Rectangular, State):
    """One moment of the game. It never changes: `after` gives the next one."""

    shape: tuple[int, int]  # the field's rows and columns
    body: tuple[Cell, ...]  # head first
    heading: str  # the last move that it survived
    food: Cell | None  # None once the field is full
    seed: int  # decides where later food falls
    crash: str | None = None  # the fatal move, if there has been one
    turn = "snake"  # the only side

    def moves(self) -> list[str]:
        """Every direction but backward, fatal or not."""
        return [] if self.over else [move for move in DIRECTIONS if move != OPPOSITE[self.heading]]

    def after(self, move: str) -> "Snake":
        """The state of the game after the snake makes `move`."""
        if not isinstance(move, str) or move not in self.moves():
            raise IllegalMove(self._why_illegal(move))
        return tick(self, move)

    def is_safe(self, move: str) -> bool:
        """Would the snake survive `move`?"""
        rows, cols = self.shape
        return not crashes(self.body, step(self.body[0], move), rows, cols)

    @property
    def winner(self) -> str | None:
        return "snake" if self.food is None else None

    @property
    def over(self) -> bool:
        return self.food is None or self.crash is not None

    @property
    def score(self) -> int:
        return 10 * len(self.body)


def tick(
    state: Snake,
    move: str,
    advance: Rule = advance,
    crashes: Rule = crashes,
    free_cells: Rule = free_cells,
) -> Snake:
    """The game one tick later. `snake.build` passes in your own three rules."""
    rows, cols = state.shape
    body = list(state.body)
    head = step(body[0], move)
    if crashes(body, head, rows, cols):
        return replace(state, crash=move)
    new_body = advance(body, head, state.food)
    state = Snake(state.shape, tuple(new_body), move, state.food, state.seed)
    if len(new_body) > len(body):  # it has eaten
        return drop_food(state, free_cells(new_body, rows, cols))
    return state


def drop_food(state: Snake, free: list[Cell]) -> Snake:
    """`state` with its food on one of the `free` cells. The same seed picks the same cell."""
    rng = random.Random(f"{state.seed} {len(state.body)}")
    return replace(state, food=rng.choice(free) if free else None)
