"""Random mazes. The same seed always gives the same maze, and every maze can be solved."""

import math
import random
from itertools import product
from typing import Annotated

from gamekit.game import DIRECTIONS, Cell, pick_seed
from gamekit.games.maze.maps import FLOOR, LARGEST, MUD, WALL
from gamekit.games.maze.players import greedy
from gamekit.games.maze.rules import Maze
from gamekit.validation import Seed, between, checked, one_of, satisfying

STYLES = ("winding", "bushy", "braided", "scattered", "halls")
HALL = 20  # cells from one wall to the next
TRIES = 100

Share = Annotated[float, satisfying("a share from 0 to 1, such as 0.2", lambda x: 0 <= x <= 1)]


@checked
def new(
    rows: int = 15,
    cols: int = 21,
    style: Annotated[str, one_of(*STYLES)] = "winding",
    *,
    walls: Share = 0.25,
    mud: Share = 0,
    seed: Seed | None = None,
) -> Maze:
    """A maze from the top left to the bottom right, with a share `mud` of its floor muddy.

    "winding" and "bushy" have just one route between any two cells, by long corridors or with
    many short dead ends. "braided" has loops instead of dead ends. "scattered" is a field where a
    share `walls` of the cells are walls. "halls" has wide rooms, as in a computer game.
    """
    least = 1 if style == "scattered" else 3
    shape = between(least, LARGEST).check("rows", rows), between(least, LARGEST).check("cols", cols)
    seed = pick_seed(seed)
    rng = random.Random(seed)
    for _ in range(TRIES):
        if style == "halls":
            floor = halls(shape, rng)
        else:
            floor = scatter(shape, walls, rng) if style == "scattered" else dig(shape, style, rng)
        start, goal = min(floor), max(floor)
        ground = {cell: MUD if rng.random() < mud else FLOOR for cell in sorted(floor)}
        ground[start] = ground[goal] = FLOOR
        grid = ("".join(ground.get((row, col), WALL) for col in range(cols)) for row in range(rows))
        m = Maze(tuple(grid), start, (goal,), seed=seed)
        if style != "scattered" or greedy(m):
            return m
    raise ValueError(f"With walls={walls}, {TRIES} maps in a row had no way through. Use fewer.")


def scatter(shape: Cell, walls: float, rng: random.Random) -> set[Cell]:
    rows, cols = shape
    floor = {cell for cell in product(range(rows), range(cols)) if rng.random() >= walls}
    return floor | {(0, 0), (rows - 1, cols - 1)}


def halls(shape: Cell, rng: random.Random) -> set[Cell]:
    """A small braided maze, with each of its rooms stretched into a hall."""
    rows, cols = shape
    plan = dig((2 * math.ceil(rows / HALL), 2 * math.ceil(cols / HALL)), "braided", rng)

    def on_plan(place: int, size: int) -> int:
        is_wall = place % HALL == HALL - 1 and place < size - 1
        room = 2 * (place // HALL) + 1  # rooms lie on the plan's odd rows and columns
        return room + 1 if is_wall else room

    cells = product(range(rows), range(cols))
    return {(row, col) for row, col in cells if (on_plan(row, rows), on_plan(col, cols)) in plan}


def dig(shape: Cell, style: str, rng: random.Random) -> set[Cell]:
    """Rooms lie on odd rows and columns. Join each to the maze by one door."""
    floor, active = {(1, 1)}, [(1, 1)]
    while active:
        if style == "bushy":  # dig on from any room; the other styles take the newest
            i = rng.randrange(len(active))
            active[i], active[-1] = active[-1], active[i]
        ways = [(door, room) for door, room in doors(active[-1], shape) if room not in floor]
        if ways:
            door, room = rng.choice(ways)
            floor |= {door, room}
            active.append(room)
        else:
            active.pop()
    if style == "braided":
        open_dead_ends(floor, shape, rng)
    return floor


def open_dead_ends(floor: set[Cell], shape: Cell, rng: random.Random) -> None:
    for room in product(range(1, shape[0], 2), range(1, shape[1], 2)):
        every = [door for door, _ in doors(room, shape)]
        shut = [door for door in every if door not in floor]
        if shut and len(every) - len(shut) == 1:
            floor.add(rng.choice(shut))


def doors(room: Cell, shape: Cell) -> list[tuple[Cell, Cell]]:
    """Each cell that could be a door of `room`, with the room behind it."""
    row, col = room
    return [
        ((row + down, col + right), (row + 2 * down, col + 2 * right))
        for down, right in DIRECTIONS.values()
        if 0 < row + 2 * down < shape[0] and 0 < col + 2 * right < shape[1]
    ]
