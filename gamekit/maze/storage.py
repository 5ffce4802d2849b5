"""Mazes in files: the kit's levels, and the user's own."""

from pathlib import Path

from gamekit.files import bundled, load_file, write_whole
from gamekit.game import Cell
from gamekit.maze.reading import Legend, parse
from gamekit.maze.rules import Maze

LEVELS = (
    "first_steps", "detour", "warehouse", "mud", "two_goals", "open_field", "loops", "spiral",
    "labyrinth",
)  # fmt: skip


def load(
    name_or_path: str | Path,
    start: Cell | None = None,
    goal: Cell | None = None,
    legend: Legend | None = None,
) -> Maze:
    """The maze in a file, or the level of that name. `start` and `goal` replace the map's own."""
    return load_file(locate(name_or_path), lambda text: parse(text, legend)).between(start, goal)


def locate(name: str | Path) -> Path:
    """A file of the user's comes before a level of the kit's."""
    folders = [Path(), Path("maps"), bundled("maps")]
    for file in (
        folder / Path(f"{name}{end}").expanduser() for folder in folders for end in ("", ".txt")
    ):
        if file.is_file():
            return file
    levels = ", ".join(sorted(file.stem for file in bundled("maps").glob("*.txt")))
    raise FileNotFoundError(
        f"There is no file {str(name)!r} in {Path.cwd()}. The levels are {levels}."
    )


def save(m: Maze, path: str | Path, overwrite: bool = False) -> Path:
    """Write `m` as text that `load` reads. An existing file is replaced only on request."""
    file = Path(path).expanduser()
    if file.exists() and not overwrite:
        raise FileExistsError(
            f"{file} exists already. Choose another name, or pass overwrite=True."
        )
    if not file.parent.is_dir():
        raise FileNotFoundError(f"There is no folder {file.parent}. Make it, or choose another.")
    write_whole(file, f"{m}\n".encode())
    return file
