"""How far a search has got, drawn over its maze."""

import numpy as np
from numpy.typing import NDArray

from gamekit.game import Cell
from gamekit.games.maze.draw import DETAILED, cells_of
from gamekit.games.maze.rules import Maze
from gamekit.picture import Circle, Grid, Shape, palette, ring
from gamekit.picture.palette import BLUE, BROWN, INK, ORANGE, rgba


def exploration(
    m: Maze, visited: NDArray[np.bool_], frontier: NDArray[np.bool_], current: Cell | None
) -> list[Shape]:
    """Visited cells shaded, the frontier dotted, and a ring round the current cell."""
    cells = cells_of(m)
    colors = np.zeros((*m.shape, 4), np.uint8)
    colors[visited] = rgba(BLUE + "55")
    colors[frontier] = rgba(palette.YELLOW + "aa" if cells.size >= DETAILED else ORANGE)
    shapes: list[Shape] = [Grid(cells.margin, cells.margin, cells.size, colors)]
    if cells.size >= DETAILED:
        for row, col in np.argwhere(frontier).tolist():
            shapes.append(Circle(*cells.center((row, col)), 0.13 * cells.size, BROWN))
    if current:
        shapes.append(ring(cells.center(current), max(4, 0.36 * cells.size), INK, 2.5))
    return shapes
