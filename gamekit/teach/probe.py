"""A picture that tells about the cell under the pointer."""

from collections.abc import Callable

from gamekit.game import Cell
from gamekit.live.match import CellStage
from gamekit.picture import Picture, Squares, with_axes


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
        return with_axes(self.look(self.cursor)[0])

    def status(self) -> str:
        return self.look(self.cursor)[1]
