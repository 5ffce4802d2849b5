"""The lesson's figures, and its small widget that counts stones."""

from collections.abc import Iterable
from typing import Annotated

from gamekit.game import Cell, as_state
from gamekit.games.gomoku import draw, judgement
from gamekit.games.gomoku.draw import *  # noqa: F403  (users know this module as `gomoku.draw`)
from gamekit.games.gomoku.formats import SIZES, parse
from gamekit.games.gomoku.grid import AXES, run_through
from gamekit.games.gomoku.rules import Board
from gamekit.lessons.gomoku.exercises.diagrams import Diagram, numbered
from gamekit.picture import Line, Picture, Rect, Shape, Text
from gamekit.picture.palette import BLUE, RED, WHITE, mix
from gamekit.teach.probe import Probe
from gamekit.validation import between, checked

SketchSize = Annotated[int, between(1, SIZES[-1])]


@checked
def sketch(black: Iterable[Cell], white: Iterable[Cell] = (), size: SketchSize = 9) -> Picture:
    """Any stones at all, whether or not a game could lead to them."""
    return numbered(Diagram(size, black=tuple(black), white=tuple(white)))


@checked
def windows(board: Board) -> dict[str, Picture]:
    """A picture of each window across that holds a black stone. Its key is its caption."""
    cells, pictures = draw.cells_of(board), {}
    near = [one for one in judgement.all_windows(board.size) if {*one} & {*board.points("black")}]
    live = judgement.windows(board, "black")
    for window in sorted(one for one in near if one[0][0] == one[-1][0]):
        (x, y), size = cells.center(window[0]), cells.size
        color, words = (BLUE, f"live, with {live[window]}") if window in live else (RED, "dead")
        frame = Rect(x - size / 2, y - 0.6 * size, 5 * size, 1.2 * size, mix(color, WHITE, 0.4), 6)
        name = f"{board.name(window[0])} to {board.name(window[-1])}"
        pictures[f"{name}: {words}"] = draw.picture(board, [frame])
    return pictures


def probe(board: Board | str) -> Probe:
    """Point at a stone, or at an empty cell for the side to move, to count along each axis."""
    board = as_state(board, Board, parse)
    cells, black, white = draw.cells_of(board), board.history[::2], board.history[1::2]
    picture = numbered(Diagram(board.size, black=black, white=white))

    def look(cell: Cell) -> tuple[Picture, str]:
        side = board.stones.get(cell, board.turn)
        runs = {name: run_through(board.points(side), cell, axis) for name, axis in AXES.items()}
        shapes: list[Shape] = []
        for run in runs.values():
            color = RED if len(run) >= 5 else BLUE
            shapes.append(Line([cells.center(run[0]), cells.center(run[-1])], color, 4))
        longest = max(map(len, runs.values()))
        at, (ink, _) = cells.center(cell), draw.COLORS[side]
        shapes += [*draw.stones({cell: side}, {cell: at}, cells.size), draw.mark(board, cell)]
        shapes.append(Text(*at, str(longest), ink, 0.5 * cells.size))
        counts = [f"{name}: {len(run)}" for name, run in runs.items()]
        return picture.plus(shapes), "\n".join([f"{side.title()} at {cell}", *counts])

    return Probe(cells, board.history[0] if board.history else (0, 0), look)
