"""A function's lists of numbers, drawn as rows of tiles or cards when there is no board."""

from collections.abc import Callable
from typing import Any

from gamekit.live.stepping.on_board import WIDTH
from gamekit.live.stepping.recorder import Recording, Step
from gamekit.live.stepping.roles import histories, in_view
from gamekit.live.stepping.snapshots import Box
from gamekit.picture import Picture, Rect, Shape, Text, place
from gamekit.picture.palette import BLUE, GREY, INK, ORANGE, WHITE

Face = Callable[[Any], list[Shape] | None]  # an item, 1 wide and 1.4 tall round (0, 0), if it fits
MOST_ROWS, MOST_ITEMS, IN_A_LINE, WIDEST = 3, 52, 13, 56
LABEL = 22  # pixels, above a row for its name and below for its indexes
NOTHING = Picture(1, 1, [])  # the source and the variables then take all the room


def tile(item: Any) -> list[Shape]:
    word = f"{item:.4g}"
    frame = [Rect(-0.5, -0.7, 1, 1.4, GREY, 0.1), Rect(-0.47, -0.67, 0.94, 1.34, WHITE, 0.08)]
    return [*frame, Text(0, 0, word, INK, min(0.5, 1.4 / len(word)))]


def is_numbers(value: Any) -> bool:
    if not isinstance(value, Box) or value.is_keyed or value.kind in ("set", "frozenset"):
        return False
    return bool(value.items) and all(type(item) in (int, float) for item in value.items)


class InRows:
    """Called with the number of a step, it gives that step's picture."""

    def __init__(self, recording: Recording, face: Face = tile) -> None:
        self.steps, self.face = recording.steps, face
        lists = {name: list(filter(is_numbers, h)) for name, h in histories(recording).items()}
        self.names = [name for name in lists if lists[name]][:MOST_ROWS]
        longest = max((box.size for name in self.names for box in lists[name]), default=1)
        self.width = min(WIDEST, (WIDTH - 16) / min(longest, IN_A_LINE) / 1.1)
        self.line = 1.6 * self.width + LABEL
        self.height = LABEL + self.line * (1 + (min(longest, MOST_ITEMS) - 1) // IN_A_LINE)

    def __call__(self, number: int) -> Picture:
        if not self.names:
            return NOTHING
        shapes: list[Shape] = []
        for row, name in enumerate(self.names):
            step, earlier = self.steps[number], self.steps[max(0, number - 1)]
            shapes += place(self.row(name, step, earlier), (8, row * self.height))
        return Picture(WIDTH, len(self.names) * self.height, shapes, caption="Some lists")

    def changes(self) -> list[int]:
        """The steps at which something has just moved in a row."""
        rows = [[in_view(step).get(name) for name in self.names] for step in self.steps]
        items = [[box.items for box in row if isinstance(box, Box)] for row in rows]
        return [number for number in range(1, len(items)) if items[number] != items[number - 1]]

    def row(self, name: str, step: Step, earlier: Step) -> list[Shape]:
        """What has just moved is lifted. An index that the code uses is named below its item."""
        values = in_view(step)
        box, before = values.get(name), in_view(earlier).get(name)
        if not isinstance(box, Box) or not is_numbers(box):
            return []
        if (first := next(other for other in values if values[other] is box)) != name:
            return [Text(0, LABEL / 2, f"{name} is {first}: one list, two names", INK, 13, "left")]
        old = before.items if isinstance(before, Box) else box.items
        indexes = sorted(index for owner, index in step.call.listing.indexes if owner == name)
        shapes: list[Shape] = [Text(0, LABEL / 2, name, INK, 13, "left")]
        for i, item in enumerate(box.items[:MOST_ITEMS]):
            x = (i % IN_A_LINE + 0.5) * 1.1 * self.width
            y = LABEL + i // IN_A_LINE * self.line + 0.85 * self.width
            here = ", ".join(index for index in indexes if step.variables.get(index) == i)
            shapes.append(Text(x, y + 0.7 * self.width + LABEL / 2, here, BLUE, 14))
            face = self.face(item) or tile(item)
            if old[i : i + 1] != (item,):
                face = place([Rect(-0.55, -0.75, 1.1, 1.5, ORANGE, 0.12), *face], (0, -0.1))
            shapes += place(face, (x, y), self.width)
        return shapes
