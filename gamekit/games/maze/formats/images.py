"""A black-and-white PNG as a maze, at any whole number of pixels to a cell."""

import io
from itertools import groupby

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gamekit.game import Cell, FormatError
from gamekit.games.maze.formats.layout import check_area
from gamekit.games.maze.rules import FLOOR, WALL, Maze

SIGNATURE = b"\x89PNG\r\n\x1a\n"
WIDTH_BYTES, HEIGHT_BYTES = slice(16, 20), slice(20, 24)  # in the header
MOST_PIXELS = 25_000_000
DARK, LIGHT = 85, 170  # of 255. What lies between is neither wall nor floor


def from_png(data: bytes) -> Maze:
    floor = without_margin(white_pixels(data))
    # A cell is the largest square that divides the picture and every change of colour in it.
    changes = [np.flatnonzero((side[1:] != side[:-1]).any(axis=1)) + 1 for side in (floor, floor.T)]
    size = int(np.gcd.reduce(np.concatenate([*changes, floor.shape])))
    bands = np.concatenate([np.diff(places) for places in changes])
    if len(bands) > 2 and bands.min() > size:  # no wall or passage is as thin as that square
        raise FormatError(
            f"Cells of about {bands.min()} pixels do not divide this picture evenly. "
            "Was it cropped or resized? Save it with the same number of pixels to every cell."
        )
    floor = floor[::size, ::size]
    check_area(floor.size)
    letters = np.where(floor, np.uint8(ord(FLOOR)), np.uint8(ord(WALL)))
    m, gaps = Maze(tuple(row.tobytes().decode() for row in letters)), border_gaps(floor)
    return m.between(*sorted(gaps)) if len(gaps) == 2 else m


def without_margin(white: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """White outside a wall that runs round the maze is a margin, not floor."""
    rows, cols = (np.flatnonzero(~white.all(axis)) for axis in (1, 0))
    box = white[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1] if rows.size else white
    edge = np.concatenate([box[0], box[-1], box[:, 0], box[:, -1]])
    return box if box.any() and edge.mean() < 1 / 3 else white


def white_pixels(data: bytes) -> NDArray[np.bool_]:
    width, height = int.from_bytes(data[WIDTH_BYTES]), int.from_bytes(data[HEIGHT_BYTES])
    if width * height > MOST_PIXELS:
        raise FormatError(f"This is {width}×{height}, over {MOST_PIXELS:,} pixels. Shrink it.")
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG"])
        if image.mode.startswith("I"):  # 16 bits, which Pillow would clip rather than scale
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        if image.has_transparency_data:  # transparent pixels count as white
            paper = Image.new("RGBA", image.size, "white")
            image = Image.alpha_composite(paper, image.convert("RGBA"))
        image = image.convert("L" if image.mode in ("1", "L") else "RGB")
        channels = [np.asarray(band) for band in image.split()]
    except (OSError, SyntaxError, ValueError):
        raise FormatError("This PNG is damaged. Save or download it again.") from None
    white: NDArray[np.bool_] = np.minimum.reduce(channels) > LIGHT
    doubtful = ~white & (np.maximum.reduce(channels) >= DARK)
    if doubtful.any():
        y, x = divmod(int(doubtful.argmax()), width)
        problem = "This pixel is neither black nor white. Repaint it, with smoothing off."
        raise FormatError(problem, y + 1, x + 1)
    return white


def border_gaps(floor: NDArray[np.bool_]) -> list[Cell]:
    """The middle cell of each opening in the outer wall."""
    bottom, right = floor.shape[0] - 1, floor.shape[1] - 1
    ring = [(0, col) for col in range(right)] + [(row, right) for row in range(bottom)]
    ring += [(bottom - row, right - col) for row, col in ring]  # the opposite two sides
    a_wall = next((i for i, cell in enumerate(ring) if not floor[cell]), 0)
    runs = groupby(ring[a_wall:] + ring[:a_wall], lambda cell: bool(floor[cell]))
    gaps = [sorted(run) for is_open, run in runs if is_open]
    return [gap[(len(gap) - 1) // 2] for gap in gaps]
