"""The maze's ladder: find the cheapest path, and look at as few cells as you can."""

import math
from itertools import pairwise

from gamekit.maze import players
from gamekit.maze.generate import new
from gamekit.maze.players import Search
from gamekit.maze.rules import Maze
from gamekit.maze.solver import Record, Solution, run
from gamekit.picture.markup import DataTable
from gamekit.teach import mean_interval
from gamekit.teach.handing_in import Saved, save_player
from gamekit.teach.ladder import Score, climb
from gamekit.teach.result import Result


def ladder(player: Search, games: int = 30, seed: int = 0) -> DataTable | Result:
    """Rank a search among the kit's: by cheapest paths found, then by fewest cells expanded."""
    styles = ["scattered", "braided"]
    mazes = [new(21, 21, styles[i % 2], mud=0.1, seed=seed + i) for i in range(games)]
    cheapest = [m.path_cost(players.astar(m)) for m in mazes]

    def score(search: Search) -> Score:
        solutions = [counted(m, search) for m in mazes]
        best = sum(math.isclose(one.cost, cost) for one, cost in zip(solutions, cheapest))
        expanded = mean_interval(one.expanded for one in solutions)
        return Score((best, -expanded.value), [f"{best} of {games}", f"{expanded:.1f}"])

    return climb(
        player, players.LADDER, score, ["Cheapest path found", "Cells expanded"], (games, seed)
    )


def counted(m: Maze, search: Search) -> Solution:
    record: Record = []
    solution = run(m, search, record)
    asked = set(record)
    if not all(a in asked or b in asked for a, b in pairwise(solution.path)):
        raise ValueError("The ladder counts calls to m.neighbors, so find every step through it.")
    return solution


def hand_in(player: Search, name: str = "me") -> Saved | Result:
    """Save the cell that defines a search as a file, and offer it for download."""
    return save_player(player, name, "maze", lambda search: run(new(seed=0), search, []))
