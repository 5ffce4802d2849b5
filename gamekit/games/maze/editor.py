"""The maze editor: paint, drag the ends, watch the path follow, and save."""

import hashlib
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from gamekit.game import Cell, FormatError, IllegalMove
from gamekit.games.maze import draw
from gamekit.games.maze.generate import new
from gamekit.games.maze.maps import FLOOR, MUD, WALL
from gamekit.games.maze.rules import Maze
from gamekit.games.maze.solver import Solution, solve
from gamekit.games.maze.storage import as_maze, from_bytes, hides_level, load, save
from gamekit.live import CellStage, controls
from gamekit.live.cleanup import running_cell
from gamekit.live.link import MOST_MEGABYTES, Upload
from gamekit.picture import Picture
from gamekit.text.files import naming, write_whole
from gamekit.validation import WrongArgument, counted

TOOLS = {"Wall": WALL, "Mud": MUD, "Floor": FLOOR, "Start": "start", "Goal": "goal"}
BIG = 5000  # cells. Searching a bigger maze at every stroke would make painting lag
REST = 0.25  # seconds for which the brush must rest before a big maze is searched
FOLDER = ".maze_drafts"  # unsaved drawings are files, so that they outlast the kernel

cheapest = lru_cache(maxsize=2)(solve)


class Editor(CellStage):
    keeps_errors = False  # a file that could not be opened is forgotten at the next stroke
    title = "Maze editor"
    brush_moved = False  # since the latest tick

    def __init__(self, m: Maze) -> None:
        super().__init__(drags=True)
        self.history: list[Maze] = []
        self.tool = WALL
        self.brush = ""  # what the stroke under way does; usually the tool
        self.may_replace: Path | None = None
        self.first, self.notebook_cell = m, running_cell()
        self.draft = Path.cwd() / FOLDER / fingerprint(self.notebook_cell) / f"{fingerprint(m)}.txt"
        self.restore_draft()
        self.shortcuts["undo"] = self.undo
        self.tools = [
            self.button(name, partial(setattr, self, "tool", tool), str(i))
            for i, (name, tool) in enumerate(TOOLS.items(), 1)
        ]
        self.name = controls.Text("my_maze.txt", description="File")
        self.upload = Upload("Open", lambda *file: self.act(lambda: self.open_upload(*file)))
        self.lay_out(
            self.tools,
            self.name,
            [
                self.button("Save", self.save_file),
                self.upload,
                self.button("Undo", self.undo, "u", repeats=True),
                self.button("Start afresh", self.start_afresh),
            ],
            help="Click or drag to paint, and again to erase. Drag the hero and the flag. "
            "Keys: arrows, Space to paint, 1 to 5 for the tools.",
        )

    def restore_draft(self) -> None:
        """Go on with what was drawn before this cell was run again."""
        drawing = read_draft(self.draft)
        self.change(drawing or self.first)
        drafts = sorted(self.draft.parent.glob("*.txt"), key=lambda file: file.stat().st_mtime)
        if drawing:
            self.history = [self.first]
            self.extra_status = "This is your drawing, as you left it."
        elif drafts and (earlier := read_draft(drafts[-1])) and earlier != self.first:
            self.history = [earlier]
            self.extra_status = "This is another maze. Undo brings back your last drawing."

    def switch_to(self, m: Maze) -> None:
        self.history.append(self.state)
        self.change(m)
        self.cursor = (0, 0)

    def start_afresh(self) -> None:
        if self.state != self.first:
            self.switch_to(self.first)
            self.extra_status = "Undo brings your drawing back."

    def change(self, m: Maze) -> None:
        self.state, self.cells = m, draw.cells_of(m)
        if not self.notebook_cell:  # outside a notebook there is no cell to come back to
            return
        try:
            if m == self.first:
                self.draft.unlink(missing_ok=True)
            else:
                self.draft.parent.mkdir(parents=True, exist_ok=True)
                write_whole(self.draft, f"{m}\n".encode())
        except OSError:
            self.extra_status = "This folder cannot keep your drawing. Save it somewhere else."

    @property
    def solution(self) -> Solution | None:
        return cheapest(self.state) if self.state.start and self.state.goals else None

    def on_tick(self) -> None:
        """Stop the clock once the brush has rested for a whole tick. The search then runs."""
        if not self.brush_moved:
            self.pause()
        self.brush_moved = False

    def undo(self) -> None:
        """Take back a whole stroke. One that changed nothing does not count."""
        self.brush = ""
        while self.history and self.history[-1] == self.state:
            self.history.pop()
        if self.history:
            self.change(self.history.pop())
            self.cursor = self.cursor if self.cells.holds(self.cursor) else (0, 0)

    def on_press(self, x: float, y: float) -> None:
        self.brush = ""  # a stroke that starts beside the board paints nothing
        super().on_press(x, y)

    def on_choose(self, cell: Cell) -> None:
        m = self.state
        self.history.append(m)
        if cell == m.start or cell in m.goals:
            self.brush = "start" if cell == m.start else "goal"
        else:
            self.brush = FLOOR if m.grid[cell[0]][cell[1]] == self.tool else self.tool
        self.held = cell if cell in m.goals else m.goals[0] if m.goals else None
        self.stroke([cell])

    def on_move(self, x: float, y: float, dragging: bool) -> None:
        cell = self.cells.cell_at(x, y)
        if cell and cell != self.cursor and self.brush:
            self.stroke(line(self.cursor, cell))  # a quick drag skips cells
            self.cursor = cell

    def stroke(self, cells: list[Cell]) -> None:
        m, last = self.state, cells[-1]
        if m.shape[0] * m.shape[1] > BIG:
            self.brush_moved = True
            self.start(REST)
        if self.brush not in ("start", "goal"):
            free = [cell for cell in cells if cell != m.start and cell not in m.goals]
            self.change(m.painted(dict.fromkeys(free, self.brush)))
        elif not m.is_open(last):
            self.extra_status = f"The {self.brush} cannot stand in a wall."
        elif self.brush == "start":
            self.change(m.between(start=last))
        elif last not in m.goals:
            self.change(replace(m, goals=tuple(sorted({*m.goals, last} - {self.held}))))
            self.held = last

    def open_upload(self, name: str, data: bytes | None) -> None:
        """Take the uploaded maze. Undo brings back the one before."""
        if data is None:
            raise IllegalMove(
                f"{name:.80} is over {MOST_MEGABYTES} MB, too big for Open. Shrink it, or put it "
                "beside the notebook and give its name to maze.edit."
            )
        with naming(name):
            self.switch_to(from_bytes(data))
        self.name.value = f"{Path(name).stem}.txt"
        self.extra_status = f"Opened {self.state.title or name:.80}."

    def save_file(self) -> None:
        name = self.name.value.strip()
        if not Path(name).name:
            raise IllegalMove("Type a file name first, such as my_maze.txt.")
        file = Path(name if Path(name).suffix else f"{name}.txt")
        if hides_level(file):
            raise IllegalMove(f"The lessons use a level of that name. Try my_{file.name}.")
        confirmed, self.may_replace = file == self.may_replace, None
        try:
            save(self.state, file, overwrite=confirmed)
        except WrongArgument as refusal:
            self.extra_status = str(refusal)
        except FileExistsError:
            self.may_replace = file
            self.extra_status = (
                f"{file} exists. Press Save again to replace it, or change the name."
            )
        else:
            self.extra_status = f"Saved. Open it with maze.load({str(file)!r})."

    def update_controls(self) -> None:
        if not self.extra_status:  # the question about replacing a file has gone
            self.may_replace = None
        for (name, tool), button in zip(TOOLS.items(), self.tools):
            button.description = f"✓ {name}" if tool == self.tool else name
            button.button_style = "primary" if tool == self.tool else ""

    def picture(self) -> Picture:
        path = self.solution.path if not self.running and self.solution else []
        return draw.picture(self.state, path).plus(self.cursor_shapes())

    def status(self) -> str:
        if self.running:
            return "The path follows when you stop drawing."
        if self.solution is None:
            return "Place a start and a goal."
        if not self.solution.path:
            return "No path: the goal is cut off."
        steps = counted(len(self.solution.path) - 1, "step")
        return f"Cheapest path: {steps}, cost {self.solution.cost:g}."


def line(a: Cell, b: Cell) -> list[Cell]:
    """The cells on a straight line from `a`, left out, to `b`."""
    n = max(abs(b[0] - a[0]), abs(b[1] - a[1]))
    return [(round(row), round(col)) for row, col in np.linspace(a, b, n + 1)[1:].tolist()]


def edit(m: object = None) -> Editor:
    """Edit a maze, or an empty field. The widget's `.state` is the maze so far."""
    return Editor(new(11, 15, "scattered", walls=0, seed=0) if m is None else as_maze(m))


def fingerprint(value: object) -> str:
    """A short name for `value`, fit for a file."""
    return hashlib.blake2s(str(value).encode(), digest_size=6).hexdigest()


def read_draft(file: Path) -> Maze | None:
    try:
        return load(file)
    except (OSError, FormatError):  # a missing or damaged draft must not stop the editor
        return None
