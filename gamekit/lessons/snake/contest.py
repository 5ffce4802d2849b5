"""The snake's contest: grow as long as you can on a small field, in as few steps as you can."""

from collections.abc import Sequence
from dataclasses import replace

from gamekit import search
from gamekit.game import as_state
from gamekit.games.snake import expert, players
from gamekit.games.snake.formats import new, parse
from gamekit.games.snake.players import Pilot
from gamekit.games.snake.rules import Snake
from gamekit.running.patches import capped
from gamekit.teach.contest import Contest
from gamekit.teach.data_table import DataTable
from gamekit.teach.result import Result
from gamekit.teach.scoring import Fixture, Level

FIELD = (8, 8)
STALL_FACTOR = 4  # times the cells of the field: so many steps without food end the game


def starving(game: Sequence[Snake]) -> bool:
    """Has the snake gone so long without food that it may never eat again?"""
    rows, cols = game[0].shape
    limit = STALL_FACTOR * rows * cols
    return len(game) > limit and len(game[-limit].body) == len(game[-1].body)


def caption(snake: Snake, moves: int, is_last: bool) -> str:
    ending = "crashed" if snake.crash else "full" if snake.food is None else "starved"
    length = f"length {len(snake.body)}"
    return f"{length}, {ending} at move {moves}" if is_last else length


CONTEST = Contest(
    "snake",
    start=lambda seed: new(*FIELD, seed=seed),
    sides=["snake"],
    players=players.LADDER,
    measure="Final length",
    points=lambda last, side: len(last.body),
    is_rate=False,
    tie_break="Moves",
    tallies={"Filled": lambda game: game[-1].food is None, "Starved": starving},
    stalled=starving,
    shown=lambda state: replace(state, seed=0),  # the real seed says where food will fall
    parse=parse,
    caption=caption,
    levels=[
        Level("Reach a mean length of 23.", 23),
        Level("Reach a mean length of 50.", 50),
        Level("Fill every field, in a mean of 750 moves or fewer.", 64, effort=750),
    ],
    solvers=[
        players.along_tour, players.path_to, players.careful_plan, expert.expert_plan,
        search.dfs, search.bfs, search.best_first, search.dijkstra, search.greedy, search.astar,
        search.distances, players.toward_food,
    ],
)  # fmt: skip


def ladder(player: Pilot, games: int = 10, seed: int = 0) -> DataTable | Result:
    """Rank an autopilot among the kit's on 8×8 fields: by final length, then by fewest moves."""
    return CONTEST.ladder(player, games, seed)


def growth(pilot: Pilot, state: Snake) -> list[int]:
    """The snake's length at each step, until it crashes, fills the field or stops eating."""
    fixture = Fixture(as_state(state, Snake, parse), "snake", None)
    with capped():
        return [len(one.body) for one in CONTEST.states(pilot, fixture, [])]
