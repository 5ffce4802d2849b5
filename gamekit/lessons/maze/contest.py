"""The maze's contest: find the cheapest path, and look at as few cells as you can."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Self

import numpy as np

from gamekit.game import Cell, IllegalMove, Player, State, as_cell
from gamekit.maze import draw, players
from gamekit.maze.formats.reading import parse
from gamekit.maze.generate import new
from gamekit.maze.players import Search
from gamekit.maze.rules import Maze
from gamekit.maze.solver import Record, as_path, run
from gamekit.picture import Picture, picture_of
from gamekit.picture.markup import DataTable
from gamekit.teach.contest import Contest
from gamekit.teach.result import Result

SIZE, MUD = 21, 0.1
STYLES = ["scattered", "braided"]


@dataclass(frozen=True)
class Hunt(State):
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
def picture(hunt: Hunt) -> Picture:
    m, visited = hunt.maze, np.zeros(hunt.maze.shape, bool)
    asked = [cell for cell in hunt.asked if m.holds(cell)]
    for cell in asked:
        visited[cell] = True
    current = asked[-1] if asked and not hunt.over else None
    shading = draw.exploration(m, visited, np.zeros_like(visited), current)
    return draw.picture(m, hunt.path or (), shading)


def hunter(search: Search) -> Player[Hunt]:
    def your_search(hunt: Hunt) -> tuple[list[Cell], Record]:
        record: Record = []
        return run(hunt.maze, search, record).path, list(dict.fromkeys(record))

    return your_search


CONTEST = Contest(
    "maze",
    start=lambda seed: Hunt(new(SIZE, SIZE, STYLES[seed % 2], mud=MUD, seed=seed)),
    sides=["hero"],
    players=players.LADDER,
    seeds=30,
    measure="Percent of cheapest paths",
    points=lambda last, side: 100 if last.winner else 0,
    tie_break="Cells expanded",
    effort=lambda game: len(game[-1].asked),
    entrant=hunter,
    parse=lambda text: Hunt(parse(text)),
)


def ladder(player: Search, games: int = 30, seed: int = 0) -> DataTable | Result:
    """Rank a search among the kit's: by cheapest paths found, then by fewest cells expanded."""
    return CONTEST.ladder(player, games, seed)


hand_in = CONTEST.hand_in
