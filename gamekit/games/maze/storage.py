"""Mazes in files: the kit's levels, the user's own, Moving AI's scenarios, and PNG pictures."""

import io
import re
from dataclasses import replace
from itertools import groupby, product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from gamekit.game import Cell, FormatError, require_brackets
from gamekit.games.maze.formats import Legend, OwnLegend, parse
from gamekit.games.maze.layout import check_area
from gamekit.games.maze.maps import FLOOR, WALL
from gamekit.games.maze.rules import Maze
from gamekit.text import files
from gamekit.text.files import bundled, decode, naming, read_bytes
from gamekit.validation import WrongArgument, between, checked, short_repr

LEVELS = (
    "first_steps", "detour", "warehouse", "mud", "two_goals", "open_field", "loops", "spiral",
    "labyrinth",
)  # fmt: skip
NOT_FOR_TEXT = {
    ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg", ".tif", ".tiff", ".pdf", ".doc",
    ".docx", ".xls", ".xlsx", ".zip", ".ipynb",
}  # fmt: skip
# A bucket, (a map), (its width) (and height), (x) (y) of the start, (x) (y) of the goal, (a length)
SCENARIO = re.compile(r"[0-9]+\s+(\S.*?)" + r"\s+([0-9]{1,9})" * 6 + r"\s+([0-9]+\.?[0-9]*)")
SCENARIO_LIST = re.compile(r"\s*version\s+[0-9.]+\s+[0-9]+\s+\S.*\.map\s", re.IGNORECASE)


class Scenario(NamedTuple):
    map: str
    start: Cell
    goal: Cell
    length: float  # of the shortest path, with diagonals
    shape: tuple[int, int]  # of the map that it was made for


@checked
def load(
    name_or_path: str | Path,
    start: Cell | None = None,
    goal: Cell | None = None,
    legend: OwnLegend | None = None,
    scenario: int = 0,
) -> Maze:
    """The maze in a file, or the level of that name. `start` and `goal` replace the map's own.

    A .scen file gives the map beside it, with diagonals, and the ends of that `scenario`.
    """
    file = locate(name_or_path)
    with naming(file):
        data = read_bytes(file)
        m = from_scenario(file, scenario) if lists_scenarios(data) else from_bytes(data, legend)
    return m.between(start, goal)


def from_bytes(data: bytes, legend: Legend | None = None) -> Maze:
    """The maze in a file's contents. The format is told from those, not from the file's name."""
    files.check_size(len(data))
    if lists_scenarios(data):
        raise FormatError("This lists scenarios, and holds no map. Open its .map file.", 1, 1)
    return from_png(data) if data.startswith(SIGNATURE) else parse(decode(data), legend)


def lists_scenarios(data: bytes) -> bool:
    opening = data[:1000].replace(b"\0", b"").decode("ascii", "ignore")  # in any encoding
    return bool(SCENARIO_LIST.match(opening))


@checked
def scenarios(path: str | Path) -> list[Scenario]:
    """The searches that a Moving AI .scen file lists, with their published lengths."""
    found = []
    with naming(path):
        for number, line in enumerate(files.lines_of(decode(read_bytes(Path(path)))), 1):
            if fields := SCENARIO.fullmatch(line.strip()[:1000]):
                cols, rows, x0, y0, x1, y1 = map(int, fields.groups()[1:7])
                length = float(fields[8])
                found.append(Scenario(fields[1], (y0, x0), (y1, x1), length, (rows, cols)))
            elif line.strip() and (found or not line.strip().lower().startswith("version")):
                problem = "A scenario is a bucket, a map, its size, two ends and a length."
                raise FormatError(f"{problem} Correct this line, or remove it.", number, 1)
    return found


def from_scenario(file: Path, index: int) -> Maze:
    listed = scenarios(file)
    chosen = listed[between(-len(listed), len(listed) - 1).check("scenario", index)]
    beside = file.parent / re.split(r"[/\\]", chosen.map)[-1]
    if not beside.is_file():
        raise FormatError(f"Its map, {beside.name}, is missing. Put that in the same folder.")
    with naming(beside):
        m = from_bytes(read_bytes(beside))
    misfit = f"Scenario {index} does not fit {beside.name}."
    if chosen.shape != m.shape:
        sizes = "It is for a {}×{} map, and this is {}×{}.".format(*chosen.shape, *m.shape)
        raise FormatError(f"{misfit} {sizes} Use the map that it was made for.")
    try:
        return replace(m.between(chosen.start, chosen.goal), diagonal=True)
    except ValueError as error:
        raise FormatError(f"{misfit} {error} To the kit, trees and water are walls.") from None


def locate(name: str | Path) -> Path:
    """Find a map's file. The user's own files come before the built-in levels."""
    folders = [Path(), Path("maps"), bundled("maps")]
    for folder, suffix in product(folders, ["", ".txt"]):
        if (file := folder / Path(f"{name}{suffix}").expanduser()).is_file():
            return file
    problem = f"There is no file {str(name)!r} in {Path.cwd()}."
    raise FileNotFoundError(f"{problem} The levels are {', '.join(level_names())}.")


def level_names() -> list[str]:
    return sorted(file.stem for file in bundled("maps").glob("*.txt"))


def hides_level(file: Path) -> bool:
    """Would `locate` find `file` in place of one of the kit's levels?"""
    searched = file.parent.resolve() in (Path.cwd().resolve(), Path("maps").resolve())
    return searched and file.name.lower().removesuffix(".txt") in level_names()


def as_maze(value: object) -> Maze:
    """The maze that `value` stands for: a level's name, a file, its text, a board or a solution."""
    if isinstance(value, str) and "\n" in value:
        return parse(value)
    if isinstance(value, str | Path):
        return load(value)
    for m in (value, getattr(value, "state", None), getattr(value, "maze", None)):
        if isinstance(m, Maze):
            return m
    require_brackets(value)
    raise WrongArgument(f"A maze is needed, not {short_repr(value)}. Use maze.load or maze.new.")


@checked
def save(m: object, path: str | Path, overwrite: bool = False) -> Path:
    """Write `m` as text that `load` reads. A file or a level is replaced only on request."""
    m, file = as_maze(m), Path(path).expanduser()
    if file.is_dir():
        raise IsADirectoryError(f"{file} is a folder. Add a file's name, such as mine.txt.")
    if file.suffix.lower() in NOT_FOR_TEXT:
        raise WrongArgument(
            f"A maze is saved as text, and a {file.suffix} file is something else. "
            f"Name it {file.stem}.txt."
        )
    if hides_level(file) and not overwrite:
        raise FileExistsError(
            f"{file} would replace the lessons' level of that name. "
            f"Choose another, such as my_{file.name}, or pass overwrite=True."
        )
    if file.exists() and not overwrite:
        raise FileExistsError(f"{file} exists already. Use another name, or pass overwrite=True.")
    if not file.parent.is_dir():
        raise FileNotFoundError(f"There is no folder {file.parent}. Make it, or choose another.")
    files.write_whole(file, f"{m}\n".encode())
    return file


# --- A black-and-white PNG as a maze, at any whole number of pixels to a cell ---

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
