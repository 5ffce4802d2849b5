"""The maze's contest: find the cheapest path, and look at as few cells as you can."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Self

import numpy as np

from gamekit.game import Cell, IllegalMove, Player, State, as_cell
from gamekit.games.maze import players
from gamekit.games.maze.formats import parse
from gamekit.games.maze.generate import new
from gamekit.games.maze.players import Search
from gamekit.games.maze.rules import Maze
from gamekit.games.maze.solver import Record, as_path, run
from gamekit.lessons.maze import exercises
from gamekit.lessons.maze.exercises.mazes import READY_MADE
from gamekit.lessons.maze.figures import exploration
from gamekit.picture import Picture, picture_of
from gamekit.teach.contest import Contest
from gamekit.teach.data_table import DataTable
from gamekit.teach.result import Result
from gamekit.teach.scoring import Level
from gamekit.validation import counted

SIZE, MUD = 21, 0.1
STYLES = ["scattered", "braided"]


@dataclass(frozen=True)
class Attempt(State):
    """A search as a game of one move: the path, with the cells that were asked about."""

    maze: Maze
    path: tuple[Cell, ...] | None = None
    asked: tuple[Cell, ...] = ()

    @property
    def turn(self) -> str:
        return "hero"

    @property
    def over(self) -> bool:
        return self.path is not None

    @property
    def winner(self) -> str | None:
        cost, best = (self.maze.path_cost(p) for p in (self.path or (), players.astar(self.maze)))
        return "hero" if math.isclose(cost, best) else None

    def moves(self) -> list[Any]:
        return []  # far too many to list

    def after(self, move: Any) -> Self:
        path, asked = as_path(self.maze, move[0]), dict.fromkeys(map(as_cell, move[1]))
        if not all(a in asked or b in asked for a, b in pairwise(path)):
            raise IllegalMove("Calls to m.neighbors are counted, so find every step through it.")
        return replace(self, path=tuple(path), asked=tuple(asked))

    def __str__(self) -> str:
        return str(self.maze)


@picture_of.register
def picture(attempt: Attempt) -> Picture:
    m, visited = attempt.maze, np.zeros(attempt.maze.shape, bool)
    asked = [cell for cell in attempt.asked if m.holds(cell)]
    for cell in asked:
        visited[cell] = True
    current = asked[-1] if asked and not attempt.over else None
    return exploration(m, attempt.path or (), visited, np.zeros_like(visited), current)


def as_player(search: Search) -> Player[Attempt]:
    def your_search(attempt: Attempt) -> tuple[list[Cell], Record]:
        record: Record = []
        return run(attempt.maze, search, record).path, list(dict.fromkeys(record))

    return your_search


def frames(game: list[Attempt]) -> list[Attempt]:
    """A search is a single move. Show it a cell at a time, and then its path."""
    attempt = game[-1]
    m, path, asked = attempt.maze, attempt.path or (), attempt.asked
    spreading = [Attempt(m, None, asked[:n]) for n in range(len(asked) + 1)]
    walking = [replace(attempt, path=path[:n]) for n in range(2, len(path))]
    return [*spreading, *walking, attempt] if attempt.over else spreading


def caption(attempt: Attempt, moves: int, is_last: bool) -> str:
    cells = counted(len(attempt.asked), "square")
    if not is_last:
        return cells
    if not attempt.path:
        return f"{cells}, no path"
    cost = attempt.maze.path_cost(attempt.path)
    return f"{cells}, cost {cost:g}{', cheapest' if attempt.winner else ''}"


CONTEST = Contest(
    "maze",
    start=lambda seed: Attempt(new(SIZE, SIZE, STYLES[seed % 2], mud=MUD, seed=seed)),
    sides=["hero"],
    players=players.LADDER,
    games=30,
    seeds=30,
    measure="Percent of cheapest paths",
    points=lambda last, side: 100 if last.winner else 0,
    tie_break="Squares expanded",
    effort=lambda game: len(game[-1].asked),
    entrant=as_player,
    parse=lambda text: Attempt(parse(text)),
    frames=frames,
    caption=caption,
    levels=[
        Level("a cheapest path in half the mazes, for 200 squares or fewer on average", 50, 200),
        Level("a cheapest path in half the mazes, for 100 squares or fewer on average", 50, 100),
        Level("a cheapest path in every maze, for 60 squares or fewer on average", 100, 60),
    ],
    solvers=[*READY_MADE, *(one.answer for one in exercises.ALL if one.ready_made is READY_MADE)],
)


def ladder(player: Search, games: int = 30, seed: int = 0) -> DataTable | Result:
    """Rank a search among the kit's: by cheapest paths found, then by fewest cells expanded."""
    return CONTEST.ladder(player, games, seed)
