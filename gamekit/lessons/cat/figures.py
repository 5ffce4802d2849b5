"""The pictures that only the lesson uses, and its two widgets for pointing at a cell."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, cast

from gamekit.game import Cell, as_cell, as_state
from gamekit.games.cat import players
from gamekit.games.cat.boards import parse
from gamekit.games.cat.draw import *  # noqa: F403  (users know this module as `cat.draw`)
from gamekit.games.cat.draw import cells_of, labels, mark, picture
from gamekit.games.cat.rules import DIRECTIONS, Board, step
from gamekit.games.cat.view import reasoning
from gamekit.picture import Circle, Picture, Squares
from gamekit.picture.palette import INK, RED
from gamekit.picture.shapes import place
from gamekit.teach.cases import marks
from gamekit.teach.probe import Probe
from gamekit.validation import Size, checked


@checked
def numbered(board: Board, values: Mapping[Cell, object]) -> Picture:
    """The board with a value written on each of some cells."""
    return picture(board).plus(labels(board, values))


@checked
def tap(board: Board, x: float, y: float, size: Size) -> Picture:
    """The board with a dot where a finger came down, were its cells `size` pixels wide."""
    cells = cells_of(board)
    at = cells.margin + x * cells.size / size, cells.margin + y * cells.size / size
    return picture(board).plus([Circle(*at, 7, INK), Circle(*at, 5, RED)])


def marked(plain: Picture, got: Any, expected: Collection[Cell]) -> Picture:
    """`plain` with the right and wrong cells marked, and a border if one is off the board."""
    cells = cast(Squares, plain.cells)
    found = marks(cells, got, expected)
    if all(cells.holds(as_cell(cell)) for cell in [*(got or []), *expected]):
        return plain.plus(found)
    # It has no `cells`, and so gets no axes: their numbers would cover the marks.
    corner, border = (cells.size, cells.size), 2 * cells.size
    shapes = place([*plain.backdrop, *plain.shapes, *found], corner)
    return Picture(plain.width + border, plain.height + border, shapes, caption=plain.caption)


def probe_neighbors(board: Board | str) -> Probe:
    """Point at a circle to see its six neighbours."""
    board = as_state(board, Board, parse)

    def look(cell: Cell) -> tuple[Picture, str]:
        around = {step(cell, name): name for name in DIRECTIONS if board.holds(step(cell, name))}
        shapes = [mark(board, other) for other in around] + labels(board, around)
        lines = [f"{name}: {other}" for other, name in around.items()]
        heading = f"{cell} is in an {'odd' if cell[0] % 2 else 'even'} row"
        return picture(replace(board, cat=cell)).plus(shapes), "\n".join([heading, *lines])

    return Probe(cells_of(board), board.cat, look)


def probe_rays(board: Board | str) -> Probe:
    """Point at a circle to see the rays of a cat there, and the original's choice."""
    board = as_state(board, Board, parse)

    def look(cell: Cell) -> tuple[Picture, str]:
        moved = replace(board, cat=cell, blocks=board.blocks - {cell}, turn="cat")
        if moved.over:
            fate = "out" if moved.on_edge(cell) else "trapped"
            return picture(moved), f"A cat at {cell} is {fate}."
        shapes, legend = reasoning(moved, players.original)
        words = f"A cat at {cell} steps to {players.original(moved)}.\n{legend}"
        return picture(moved).plus(shapes), words

    return Probe(cells_of(board), board.cat, look)
