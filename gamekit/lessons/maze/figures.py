"""The maze lesson's live figures."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from gamekit.game import Cell
from gamekit.games.maze import draw, players
from gamekit.games.maze.draw import DETAILED, MARGIN
from gamekit.games.maze.maps import FLOOR, MUD, WALL
from gamekit.games.maze.players import Search
from gamekit.games.maze.rules import Maze, Route
from gamekit.games.maze.solver import Record, Solution, prepared, run, search_for, solve
from gamekit.games.maze.storage import as_maze
from gamekit.games.maze.view import Trail
from gamekit.live.timeline import Timeline
from gamekit.picture import Circle, Grid, Line, Picture, Shape, markup, palette, ring, side_by_side
from gamekit.picture.core import with_axes
from gamekit.picture.palette import BLUE, BROWN, INK, ORANGE, RED, rgba
from gamekit.picture.shapes import place
from gamekit.running.failures import trouble
from gamekit.running.guard import name_of
from gamekit.teach.data_table import DataTable
from gamekit.teach.probe import Probe
from gamekit.validation import WrongArgument, checked, counted

Mask = NDArray[np.bool_]  # true for some of a maze's cells

NEVER = np.iinfo(np.int32).max
USUAL_RACE = ("bfs", "dijkstra", "greedy", "astar")
GROUND_NAMES = {FLOOR: "floor", MUD: "mud", WALL: "wall"}


class Film:
    """One search on one maze. It is run and recorded first, and can then be shown at any step."""

    def __init__(self, m: Maze, name: str, search: Search) -> None:
        self.m, self.name = m, name
        self.solution: Solution | None = None
        self.report = ""  # HTML, if there is something to say
        record: Record = []
        try:
            self.solution = run(m, search, record)
        except Exception as error:
            self.report = trouble(error, name)
            del record[4 * m.shape[0] * m.shape[1] :]  # enough to show an endless loop
        if self.solution and not record and not m.over:
            silent = f"`{name}` never called `m.neighbors`, so there are no steps to show."
            self.report = markup.box(ORANGE, markup.words(silent))
        self.asked = record
        self.visited_at, self.found_at = (np.full(m.shape, NEVER, np.int32) for _ in range(2))
        used = players.fastest_for(m) if search is players.fastest else search
        for step, cell in reversed(list(enumerate(record, 1))):  # so that the earliest step stays
            if m.holds(cell):
                self.visited_at[cell] = step
            if used is not players.jump:  # which leaps, and never looks at a cell's neighbours
                for neighbor in m.neighbors(cell):
                    self.found_at[neighbor] = step
        self.found_at[m.hero] = 0

    def at(self, step: int) -> tuple[Mask, Mask]:
        """Which cells are visited, and which are on the frontier, after `step` steps."""
        visited = self.visited_at <= step
        return visited, (self.found_at <= step) & ~visited

    def picture(self, step: int) -> Picture:
        ended = step >= len(self.asked)
        current = self.asked[step - 1] if step and not ended else None
        path = self.solution.path if self.solution and ended else []
        return exploration(self.m, path, *self.at(step), current)

    def outcome(self, step: int) -> str:
        if step < len(self.asked):
            return "searching"
        if self.solution is None:
            return "no result"
        path, cost = self.solution.path, self.solution.cost
        return f"{counted(len(path) - 1, 'step')}, cost {round(cost, 2):g}" if path else "no path"


class Animation(Timeline):
    """Films side by side, on one time line."""

    title = "Search animation"

    def __init__(self, m: Maze, methods: Sequence[str | Search]) -> None:
        searches = [search_for(method) for method in methods]
        super().__init__()
        self.films: list[Film] = []
        with self.reporting():  # so that what a search prints is kept short
            for name, search in zip(distinct([name_of(one) for one in methods]), searches):
                self.films.append(Film(m, name, search))
        last = max(len(film.asked) for film in self.films)
        if m.shape[0] * m.shape[1] * len(self.films) > 20_000:
            self.shortest_frame = 0.2  # big pictures take longer to send
        self.backdrop = self.together([film.picture(0) for film in self.films]).backdrop
        self.link.show_html("table", "")
        self.link.show_html("reports", "".join(film.report for film in self.films))
        self.lay_out(
            *self.time_controls(last, speed=max(10, last / 10)),
            help="Shaded: visited. Dotted: the frontier. Ring: the current square. "
            "On the board, Space plays and ← → step.",
        )

    def picture(self) -> Picture:
        # The mazes stay as they are, so only what lies on them is laid out again.
        panels = [replace(film.picture(self.step), backdrop=()) for film in self.films]
        return replace(self.together(panels), backdrop=self.backdrop)

    def still_picture(self) -> Picture:
        """Half of the quickest search, which shows the idea and not the end."""
        step = min(len(film.asked) for film in self.films) // 2
        return self.together([film.picture(step) for film in self.films])

    def together(self, panels: list[Picture]) -> Picture:
        if len(panels) == 1:
            return with_axes(panels[0])
        named = {film.name: panel for film, panel in zip(self.films, panels)}
        return side_by_side(named, columns=2 if len(panels) <= 4 else 3, width=560)

    def status(self) -> str:
        if len(self.films) > 1:
            progress = f"Step {self.step} of {self.last}"
            return progress if self.step else f"{progress}\nPress Play."
        film = self.films[0]
        if self.step == 0 < self.last:
            return f"{film.name}: ready\nPress Play."
        visited, frontier = film.at(self.step)
        counts = f"Visited: {visited.sum()}. Frontier: {frontier.sum()}."
        current = f"Now at: {film.asked[self.step - 1]}." if 0 < self.step < self.last else ""
        return f"{film.name}: {film.outcome(self.step)}\n{counts}\n{current}"

    def update_controls(self) -> None:
        super().update_controls()
        if len(self.films) > 1:
            rows = [(f.name, f.at(self.step)[0].sum(), f.outcome(self.step)) for f in self.films]
            table = DataTable(["Search", "Expanded", "Path"], rows)
            self.link.show_html("table", table._repr_html_())


def distinct(names: list[str]) -> list[str]:
    """Number the names that repeat, such as a student's bfs beside the kit's."""
    return [f"{name} ({i + 1})" if names.count(name) > 1 else name for i, name in enumerate(names)]


@checked
def animate(
    m: object,
    search: str | Search = "astar",
    start: Cell | None = None,
    goal: Cell | None = None,
    diagonal: bool = False,
) -> Animation:
    """Watch a search, your own or the kit's, one call to `m.neighbors` at a time."""
    return Animation(prepared(m, start, goal, diagonal), [search])


@checked
def race(
    m: object,
    *searches: str | Search | list[str | Search],
    start: Cell | None = None,
    goal: Cell | None = None,
    diagonal: bool = False,
) -> Animation:
    """Watch several searches side by side, with a table of how each did."""
    methods: list[str | Search] = []
    for one in searches:
        methods += one if isinstance(one, list | tuple) else [one]
    return Animation(prepared(m, start, goal, diagonal), methods or USUAL_RACE)


# --- A path that draws itself, and a probe from cells to pixels ---


class Trace(Trail):
    def __init__(self, m: Maze, path: Route) -> None:
        super().__init__()
        self.state, self.path = m, path
        forward = self.button("Forward", lambda: self.draw_way(path), "f")
        backward = self.button("Backward", lambda: self.draw_way(path[::-1]), "b")
        self.lay_out([forward, backward], help="The page stays live while the line grows.")

    def status(self) -> str:
        if self.way:
            return "Drawing…" if self.time < len(self.way) - 1 else "Erasing…"
        return f"Steps: {len(self.path) - 1}. Press Forward." if self.path else "There is no path."


@checked
def trace(m: object, path: Solution | Sequence[Cell] | None = None) -> Trace:
    """Animate `path`, by default a cheapest one: a line grows behind an arrowhead, then goes."""
    if path is None:
        path = m if isinstance(m, Solution) else solve(m)
    m = as_maze(m)
    cells = path.path if isinstance(path, Solution) else list(path)
    if outside := [cell for cell in cells if not m.holds(cell)]:
        raise WrongArgument(f"The path visits {outside[0]}, off this map. Pass its own maze.")
    return Trace(m, cells)


def probe(m: object) -> Probe:
    """Point at a cell to see what it is, and which pixel is its centre."""
    m = as_maze(m)
    cells = draw.cells_of(m)

    def look(cell: Cell) -> tuple[Picture, str]:
        (row, col), (x, y) = cell, draw.center(cell, cells.size)
        marks: list[Shape] = [Line([(0, y), (x, y), (x, 0)], ORANGE, 2), Circle(x, y, 5, RED)]
        kind = "goal" if cell in m.goals else GROUND_NAMES[m.grid[row][col]]
        where = f"Its centre is x = {x:g}, y = {y:g}, for squares of {cells.size:g} pixels."
        picture = draw.picture(m).plus(place(marks, (MARGIN, MARGIN)))
        return picture, f"Row {row}, column {col}: {kind}\n{where}"

    return Probe(cells, m.goals[0] if m.goals else (0, 0), look)


def exploration(
    m: Maze, path: Sequence[Cell], visited: Mask, frontier: Mask, current: Cell | None
) -> Picture:
    """A search so far: visited cells shaded, the frontier dotted, the current cell ringed."""
    cells = draw.cells_of(m)
    colors = np.zeros((*m.shape, 4), np.uint8)
    colors[visited] = rgba(BLUE + "55")
    colors[frontier] = rgba(palette.YELLOW + "aa" if cells.size >= DETAILED else ORANGE)
    shapes: list[Shape] = [Grid(cells.margin, cells.margin, cells.size, colors)]
    if cells.size >= DETAILED:
        for row, col in np.argwhere(frontier).tolist():
            shapes.append(Circle(*cells.center((row, col)), 0.13 * cells.size, BROWN))
    if current:
        shapes.append(ring(cells.center(current), max(4, 0.36 * cells.size), INK, 2.5))
    return draw.picture(m, path, shapes)
