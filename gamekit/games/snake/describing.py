"""How a snake describes itself: as text, in errors, and by the direction of each segment."""

from itertools import pairwise
from typing import Any

from gamekit.game import DIRECTIONS, Cell

ARROWS = {"up": "^", "down": "v", "left": "<", "right": ">"}
WAYS = {offset: name for name, offset in DIRECTIONS.items()}


def way(cell: Cell, other: Cell) -> str:
    """The direction from `cell` to `other`, or "" if they are not next to each other."""
    return WAYS.get((other[0] - cell[0], other[1] - cell[1]), "")


class Described:
    """The methods of `Snake` that are no part of the rules."""

    _in_words = "a state of snake, such as snake.new()"

    def directions(self: Any) -> list[str]:
        """For each segment, head first, the way that it was moving when it entered its cell."""
        entered = [way(behind, cell) or self.heading for cell, behind in pairwise(self.body)]
        return [*entered, entered[-1] if entered else self.heading]  # the tail has nothing behind

    def _why_illegal(self: Any, move: object) -> str:
        if self.over:
            return "The game is over."
        if isinstance(move, str) and move in DIRECTIONS:
            return f"The snake is heading {self.heading}, so it cannot reverse and go {move}."
        return f"A move is 'up', 'down', 'left' or 'right', not {move!r}."

    def __repr__(self: Any) -> str:
        stage = "crashed" if self.crash else "full" if self.over else f"heading {self.heading}"
        return "<Snake on {}×{}: length {}, {}>".format(*self.shape, len(self.body), stage)

    def __str__(self: Any) -> str:
        """The field, with `H` for the head, `*` for food, and arrows that lead to the head."""
        letters = {cell: ARROWS.get(way(cell, ahead), "?") for ahead, cell in pairwise(self.body)}
        letters |= {self.body[0]: "H", self.food: "*"}
        rows, cols = map(range, self.shape)
        lines = ["".join(letters.get((row, col), ".") for col in cols) for row in rows]
        settings = {"heading": self.heading, "seed": self.seed, "crash": self.crash}
        lines += [f"{name}: {value}" for name, value in settings.items() if value is not None]
        return "\n".join(lines)
