"""The maze's contest: give many heroes their cheapest paths, with few looks at the map."""

import math
import random
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

import numpy as np

from gamekit.game import Cell, Player, State, as_cell
from gamekit.games.maze import players
from gamekit.games.maze.formats import parse
from gamekit.games.maze.generate import new
from gamekit.games.maze.players import Search
from gamekit.games.maze.rules import Maze
from gamekit.games.maze.solver import Record, as_path, run
from gamekit.lessons.maze import exercises
from gamekit.lessons.maze.exercises.mazes import READY_MADE
from gamekit.lessons.maze.figures import exploration
from gamekit.lessons.maze.metering import Meter
from gamekit.picture import Picture, picture_of
from gamekit.running.guard import guarded, name_of
from gamekit.search import distances
from gamekit.teach.contest import Contest
from gamekit.teach.data_table import DataTable
from gamekit.teach.result import Result
from gamekit.teach.scoring import Level
from gamekit.validation import counted

SIZE, MUD, HEROES = 21, 0.1, 8
STYLES = ["scattered", "braided"]


@dataclass(frozen=True)
class Attempt(State):
    """A game of one move: the first hero's path, the cells asked about, the other heroes' paths,
    and the number of looks. Results that were saved with one hero have only the first two.
    """

    maze: Maze
    path: tuple[Cell, ...] | None = None
    asked: tuple[Cell, ...] = ()
    others: tuple[tuple[Cell, ...], ...] = ()
    looks: int = 0

    @property
    def turn(self) -> str:
        return "hero"

    @property
    def over(self) -> bool:
        return self.path is not None

    @property
    def winner(self) -> str | None:
        paths = zip(heroes_in(self.maze), [self.path or (), *self.others])
        is_best = all(math.isclose(m.path_cost(path), least_cost(m)) for m, path in paths)
        return "hero" if is_best else None

    def moves(self) -> list[Any]:
        return []  # far too many to list

    def after(self, move: Any) -> Self:
        first, asked = move[:2]
        others, looks = move[2:] or ([], len(asked))
        paths = [tuple(as_path(m, p)) for m, p in zip(heroes_in(self.maze), [first, *others])]
        cells = tuple(map(as_cell, asked))
        return replace(self, path=paths[0], asked=cells, others=tuple(paths[1:]), looks=looks)

    def __str__(self) -> str:
        return str(self.maze)


@lru_cache(maxsize=100)
def heroes_in(m: Maze) -> list[Maze]:
    """The maze as each hero has it. They start in different places, and share the goal."""
    reachable = sorted(distances([m.hero], m.neighbors).keys() - {m.hero, *m.goals})
    starts = random.Random("".join(m.grid)).sample(reachable, min(HEROES - 1, len(reachable)))
    return [m, *map(m.between, starts)]


@lru_cache(maxsize=1000)
def least_cost(m: Maze) -> float:
    return m.path_cost(players.astar(m))


@picture_of.register
def picture(attempt: Attempt) -> Picture:
    m, visited = attempt.maze, np.zeros(attempt.maze.shape, bool)
    asked = [cell for cell in attempt.asked if m.holds(cell)]
    for cell in asked:
        visited[cell] = True
    current = asked[-1] if asked and not attempt.over else None
    return exploration(m, attempt.path or (), visited, np.zeros_like(visited), current)


def as_player(search: Search) -> Player[Attempt]:
    def your_search(attempt: Attempt) -> tuple[object, ...]:
        meter, paths = Meter(), []
        for m in heroes_in(attempt.maze):
            if search in players.LADDER:  # for speed ours read the grid, but only where they look
                paths.append(run(m, search, record := Record()).path)
                meter.looks += len(record)
                meter.asked |= dict.fromkeys(record)
            elif (path := guarded(search, meter.watching(m))) is None:
                raise ValueError(f"{name_of(search)} returned None. Did you forget return?")
            else:
                paths.append(as_path(m, path))
        return paths[0], list(meter.asked), paths[1:], meter.looks

    return your_search


def frames(game: list[Attempt]) -> list[Attempt]:
    """A search is a single move. Show it a cell at a time, and then its path."""
    attempt = game[-1]
    m, path, asked = attempt.maze, attempt.path or (), attempt.asked
    spreading = [Attempt(m, None, asked[:n], looks=n) for n in range(len(asked) + 1)]
    walking = [replace(attempt, path=path[:n]) for n in range(2, len(path))]
    return [*spreading, *walking, attempt] if attempt.over else spreading


def caption(attempt: Attempt, moves: int, is_last: bool) -> str:
    cells = counted(attempt.looks, "look")
    if not is_last:
        return cells
    if not attempt.path:
        return f"{cells}, no path"
    return f"{cells}, {'all' if attempt.winner else 'not all'} cheapest"


CONTEST = Contest(
    "maze",
    start=lambda seed: Attempt(new(SIZE, SIZE, STYLES[seed % 2], mud=MUD, seed=seed)),
    sides=["hero"],
    players=players.LADDER,
    games=30,
    seeds=30,
    measure="Percent of mazes all cheapest",
    points=lambda last, side: 100 if last.winner else 0,
    tie_break="Looks",
    effort_unit="looks",
    effort=lambda game: game[-1].looks,
    entrant=as_player,
    parse=lambda text: Attempt(parse(text)),
    frames=frames,
    caption=caption,
    levels=[
        Level(f"Cheapest paths for every hero, in {looks} looks a maze or fewer.", 100, looks)
        for looks in (1000, 400, 240)
    ],
    solvers=[*READY_MADE, *(one.answer for one in exercises.ALL if one.ready_made is READY_MADE)],
)


def ladder(player: Search, games: int = 30, seed: int = 0) -> DataTable | Result:
    """Rank a search among the kit's: by cheapest paths found, then by fewest looks at the map."""
    return CONTEST.ladder(player, games, seed)
