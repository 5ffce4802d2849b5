"""A list that does no work for the items that a search skips, so that pruning really saves time."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any


class Branches(list[Any]):
    """It holds `moves`, and gives `grow(move)` for each, as that item is asked for."""

    def __init__(self, moves: Iterable[Any], grow: Callable[[Any], Any]) -> None:
        super().__init__(moves)
        self.grow = grow

    def __iter__(self) -> Iterator[Any]:
        return map(self.grow, super().__iter__())

    def __reversed__(self) -> Iterator[Any]:
        return map(self.grow, super().__reversed__())

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return Branches(found, self.grow) if isinstance(index, slice) else self.grow(found)

    def pop(self, index: Any = -1) -> Any:
        return self.grow(super().pop(index))

    def copy(self) -> Any:
        return self[:]

    def __repr__(self) -> str:
        return repr(list(self))
