"""The editor's unsaved drawings. They are files, so that they outlast the kernel."""

import hashlib
from pathlib import Path

from gamekit.game import FormatError
from gamekit.live.tidying import running_cell
from gamekit.maze.formats.storage import load
from gamekit.maze.rules import Maze
from gamekit.text.files import write_whole

FOLDER = ".maze_drafts"


class Draft:
    """What has been drawn over the maze `first`, in the editor of the cell that is running."""

    def __init__(self, first: Maze) -> None:
        self.first, self.cell = first, running_cell()
        self.file = Path.cwd() / FOLDER / fingerprint(self.cell) / f"{fingerprint(first)}.txt"

    def drawing(self) -> Maze | None:
        return read(self.file)

    def latest_drawing(self) -> Maze | None:
        """The cell's newest drawing, over whichever maze."""
        files = list(self.file.parent.glob("*.txt"))
        return read(max(files, key=lambda file: file.stat().st_mtime)) if files else None

    def keep(self, m: Maze) -> None:
        if not self.cell:  # outside a notebook there is no cell to come back to
            return
        if m == self.first:
            self.file.unlink(missing_ok=True)
        else:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.file, f"{m}\n".encode())


def fingerprint(value: object) -> str:
    """A short name for `value`, fit for a file."""
    return hashlib.blake2s(str(value).encode(), digest_size=6).hexdigest()


def read(file: Path) -> Maze | None:
    try:
        return load(file)
    except (OSError, FormatError):  # a missing or damaged draft must not keep the editor shut
        return None
