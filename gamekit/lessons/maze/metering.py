"""A maze that counts every look at its map, however it is made."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from gamekit.game import Cell, as_cell
from gamekit.games.maze.rules import Maze

FREE = {"start", "hero", "goals", "shape", "holds", "diagonal", "turn", "over", "winner"}


@dataclass
class Meter:
    """It serves all the heroes of one maze, who share its `memory`."""

    looks: int = 0
    asked: dict[Cell, None] = field(default_factory=dict)  # for `neighbors`, in order
    memory: dict[Any, Any] = field(default_factory=dict)
    seen: set[Cell] = field(default_factory=set)  # the squares whose costs a look has shown

    def watching(self, m: Maze) -> Maze:
        """A stand-in for `m`. Whatever shows the whole map, such as `grid`, costs every square."""
        has_paid = False

        def neighbors(cell: Cell) -> list[Cell]:
            found = m.neighbors(cell := as_cell(cell))
            self.looks, self.asked[cell] = self.looks + 1, None
            self.seen.update([cell, *found])
            return found

        def look_at(cells: Sequence[Cell]) -> None:
            new = set(map(as_cell, cells)) - self.seen
            self.looks += len(new)
            self.seen |= new

        def by_square(name: str) -> Any:
            def answer(*cells: Any) -> Any:
                look_at(cells[0] if name == "path_cost" else cells)
                return getattr(m, name)(*cells)

            return answer

        ours = {name: by_square(name) for name in ("cost", "is_open", "step_cost", "path_cost")}
        ours |= {"neighbors": neighbors, "memory": self.memory}

        def attribute(_: Maze, name: str) -> Any:
            nonlocal has_paid
            if name in ours:
                return ours[name]
            value = getattr(m, name)
            if not (name in FREE or has_paid or (name.startswith("__") and not shows_all(name))):
                self.looks, has_paid = self.looks + m.shape[0] * m.shape[1], True
            return value

        return cast(Maze, object.__new__(type("Maze", (Maze,), {"__getattribute__": attribute})))


def shows_all(name: str) -> bool:
    """Of Python's own attributes, these hand over the real maze, as a copy or a pickle does."""
    return name.startswith(("__dict", "__reduce", "__getstate", "__deepcopy", "__str", "__repr"))
