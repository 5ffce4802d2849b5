"""The cells in a function's variables, drawn on the board, with a legend below it."""

from itertools import cycle
from typing import Any

from gamekit.game import State
from gamekit.live.stepping.recorder import Recording
from gamekit.live.stepping.roles import Role, cells_in, in_view, pairs_in, roles, table_of, tip
from gamekit.live.stepping.snapshots import Box, is_cell
from gamekit.picture import Picture, Squares, picture_of
from gamekit.picture.core import with_axes
from gamekit.picture.palette import BLUE, BROWN, GREEN, INK, ORANGE, PURPLE, RED, WHITE, YELLOW, mix
from gamekit.picture.shapes import Circle, Line, Rect, Shape, Text, arrow, place, ring

WIDTH, TALLEST, ROW = 400, 330, 24  # pixels: the picture, its board, and a row of its legend
MOST_DRAWN, IN_A_STRIP = 7, 5  # variables, and entries of a queue
COLORS = {  # for each look, from the lowest on the board to the highest
    "shading": [BLUE, PURPLE],
    "arrows": [BROWN],
    "path": [RED, PURPLE],
    "waiting": [YELLOW, ORANGE],
    "dots": [PURPLE, GREEN, RED],
    "order": [PURPLE, BROWN],
    "numbers": [INK, RED],
    "ring": [INK, PURPLE, GREEN, RED],
}
LAYERS = list(COLORS)


class OnBoard:
    """Called with the number of a step, it gives that step's picture."""

    def __init__(self, recording: Recording, board: Any) -> None:
        self.steps, self.board = recording.steps, board
        self.plain = board if isinstance(board, Picture) else picture_of(board)
        found = roles(recording, self.plain.cells.shape) if self.plain.cells else {}
        chosen = sorted(list(found)[:MOST_DRAWN], key=lambda name: LAYERS.index(found[name].look))
        self.roles = {name: found[name] for name in chosen}
        self.scale = min(WIDTH / self.plain.width, TALLEST / self.plain.height, 1.4)
        self.corner = round((WIDTH - self.plain.width * self.scale) / 2), 0
        self.backdrop = place(self.plain.backdrop, self.corner, self.scale)

    def __call__(self, number: int) -> Picture:
        values = in_view(self.steps[number]) | pairs_in(self.steps[number]) if self.steps else {}
        top, colors = self.plain.height * self.scale, {look: cycle(COLORS[look]) for look in COLORS}
        shapes, legend = list(with_axes(self.position(values)).shapes), []
        for row, (name, role) in enumerate(self.roles.items()):
            # Two of a kind differ in size or place too, and not by colour alone.
            rank = [other.look for other in self.roles.values()][:row].count(role.look)
            color, value = next(colors[role.look]), values.get(name)
            assert self.plain.cells
            drawn = marks(self.plain.cells, value, role.look, color, rank)
            shapes = drawn + shapes if role.look == "shading" else shapes + drawn
            legend += place(key(name, value, role, color, rank), (0, top + ROW * (row + 0.7)))
        height = top + ROW * (len(self.roles) + 0.4) if self.roles else top
        shapes = place(shapes, self.corner, self.scale) + legend
        return Picture(WIDTH, round(height), shapes, self.backdrop, self.plain.caption)

    def position(self, values: dict[str, Any]) -> Picture:
        """A search through a game's positions shows the one that it has reached."""
        for value in reversed(values.values()):
            if isinstance(value, State) and type(value) is type(self.board):
                picture = self.plain if value is self.board else picture_of(value)
                return picture if picture.backdrop == self.plain.backdrop else self.plain
        return self.plain


def marks(cells: Squares, value: Any, look: str, color: str, rank: int) -> list[Shape]:
    """The shapes that show one variable. Cells that are off the board are left out."""
    size, table = cells.size, table_of(value, cells.shape)
    spots = [cell for cell in cells_in(value, cells.shape) if cells.holds(cell)]
    points = [cells.center(cell) for cell in spots]
    if look == "ring":
        radius, width = size * (0.44 - 0.08 * rank), max(1.5, size / 14)
        strokes = [(WHITE, 1.8 * width), (color, width)]  # the rim shows it on a dark piece
        return [ring(at, radius, *stroke) for at in points for stroke in strokes]
    if look == "shading":
        half = size * max(0.2, 0.46 - 0.14 * rank)
        side, tint = 2 * half, color + "55"
        return [Rect(x - half, y - half, side, side, tint, size / 8) for x, y in points]
    if look == "path":
        dots: list[Shape] = [Circle(*at, 0.12 * size, color) for at in points[:1]]
        return dots + arrow(points, color, max(1.5, 0.1 * size))
    if look == "waiting":
        rims = [Circle(*at, 0.28 * size, BROWN) for at in points]
        return [*rims, *(Circle(*at, 0.24 * size, color) for at in points)]
    if look == "dots":
        shift = (0.22 * rank - 0.22) * size
        return [Circle(x + shift, y - 0.27 * size, 0.09 * size, color) for x, y in points]
    if look == "arrows":
        links = [(cell, table[cell]) for cell in spots if is_cell(table.get(cell))]
        return [shape for a, b in links for shape in pointer(cells, a, b, color)]
    if look == "order":
        discs: list[Shape] = [Circle(*at, 0.27 * size, WHITE + "cc") for at in points]
        return discs + cells.labels({cell: i for i, cell in enumerate(spots)}, color)
    words = {cell: f"{table[cell]:.4g}" for cell in spots if type(table.get(cell)) in (int, float)}
    return place(cells.labels(words, color), (0.25 * size * rank, 0.28 * size * rank))


def pointer(cells: Squares, cell: Any, target: Any, color: str) -> list[Shape]:
    (x, y), (far_x, far_y) = cells.center(cell), cells.center(target)
    if cell == target or not cells.holds(target):
        return []
    return arrow([(x, y), (x + 0.6 * (far_x - x), y + 0.6 * (far_y - y))], color, cells.size / 16)


def key(name: str, value: Any, role: Role, color: str, rank: int) -> list[Shape]:
    """A row of the legend: a sample of the variable's look, and its name."""
    cells, pair = Squares((1, 2), 20), Box("list", 0, ((0, 0), (0, 1)), 2, False)
    samples = {
        "path": pair,
        "arrows": Box("dict", 0, pair.items, 1, True),
        "numbers": Box("dict", 0, ((0, 0), 3), 1, True),
    }
    sample = marks(cells, samples.get(role.look, (0, 0)), role.look, color, rank)
    room = 40 if role.look == "ring" else 12  # letters: a strip may follow
    shapes = [*place(sample, (6, -10)), Text(48, 0, name[:room], INK, 13, "left")]
    if (role.look == "waiting" or role.served) and isinstance(value, Box):
        shapes += strip(value, role.served, color)
    return shapes


def strip(queue: Box, served: str, color: str) -> list[Shape]:
    """The entries of a queue or a stack in their order, marking the end that is taken next."""
    words = [",".join(map(str, tip(item) or "?")) for item in queue.items]
    if queue.size > IN_A_STRIP:
        more, kept = f"+{queue.size - IN_A_STRIP + 1}", IN_A_STRIP - 1
        words = [more, *words[-kept:]] if served == "back" else [*words[:kept], more]
    if served and words:
        words = ["next", *words] if served == "front" else [*words, "next"]
    shapes: list[Shape] = []
    for i, word in enumerate(words or ["empty"]):
        x = 160 + 43 * i
        if word == "next":
            way = 1 if served == "front" else -1
            chevron = [(x + 13 * way, -4), (x + 17 * way, 0), (x + 13 * way, 4)]
            shapes += [Text(x - 5 * way, 0, word, INK, 11), Line(chevron, INK, 2)]
        else:
            fill = mix(color, WHITE, 0.3 if "," in word else 1)
            shapes += [Rect(x - 20, -10, 40, 20, fill, 4), Text(x, 0, word, INK, 12)]
    return shapes
