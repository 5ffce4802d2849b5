"""Stages on which the user picks cells, by mouse, by touch or with a keyboard cursor."""

from gamekit.game import Cell, step
from gamekit.live.stage import ARROWS, Stage
from gamekit.picture import Shape, Squares, palette, ring


class CellStage(Stage):
    """A stage made of cells. A subclass sets `cells` and says what choosing one does."""

    cells: Squares
    cursor: Cell = (0, 0)
    cursor_shown = False  # only once the keyboard is in use

    def on_choose(self, cell: Cell) -> None:
        """The user clicked or tapped `cell`, or pressed Enter or Space on it."""

    def on_press(self, x: float, y: float) -> None:
        if cell := self.cells.cell_at(x, y):
            self.cursor, self.cursor_shown = cell, False
            self.on_choose(cell)

    def on_key(self, key: str) -> None:
        if key in ARROWS:
            self.cursor_shown = True
            if self.cells.holds(target := step(self.cursor, ARROWS[key])):
                self.cursor = target
        elif key in ("Enter", " "):
            self.cursor_shown = True
            self.on_choose(self.cursor)

    def cursor_shapes(self) -> list[Shape]:
        if not self.cursor_shown:
            return []
        at, radius = self.cells.center(self.cursor), max(5, 0.48 * self.cells.size)
        return [ring(at, radius, palette.WHITE, 6), ring(at, radius, palette.BLUE, 3)]
