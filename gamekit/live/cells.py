"""Stages on which the user picks cells, by mouse, by touch or with a keyboard cursor."""

from collections.abc import Callable

from gamekit.game import Cell, step
from gamekit.live.stage import ARROWS, Stage
from gamekit.picture import Picture, Shape, Squares, palette, ring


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


class Probe(CellStage):
    """Point at a cell to learn about it: `look(cell)` gives a picture and a few words."""

    title = "Point at a cell"

    def __init__(
        self, cells: Squares, start: Cell, look: Callable[[Cell], tuple[Picture, str]]
    ) -> None:
        super().__init__(hovers=True)
        self.cells, self.cursor, self.look = cells, start, look
        self.lay_out(help="Point at a cell or tap it, or click the board and use the arrow keys.")

    def on_move(self, x: float, y: float, dragging: bool) -> None:
        self.on_press(x, y)

    def picture(self) -> Picture:
        return self.look(self.cursor)[0]

    def status(self) -> str:
        return self.look(self.cursor)[1]
