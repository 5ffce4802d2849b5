"""The cat's contest: everyone meets `two_distance`, on the same boards."""

import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from gamekit.game import Cell, Player, as_state, moves_of
from gamekit.games.cat import players
from gamekit.games.cat.boards import new, parse
from gamekit.games.cat.coach import winning_moves
from gamekit.games.cat.expert.solver import Solver, solve
from gamekit.games.cat.rules import Board
from gamekit.teach.contest import Contest
from gamekit.teach.data_table import DataTable
from gamekit.teach.result import Result
from gamekit.teach.scoring import Fixture, Level
from gamekit.validation import checked, one_of

RESULTS = Path(__file__).with_name("results.json")
BLOCKS = 15  # at the start of each game
GAMES = 100  # for a level: more than on the ladder, so that luck seldom decides


@checked
def sleepy(board: Board) -> Cell:
    """On a ladder's board, it wastes two blocks in the top left corner, and then plays well."""
    moves: list[Cell] = moves_of(board)
    blocks_placed = len(board.blocks) - BLOCKS
    return moves[0] if 0 <= blocks_placed < 2 else players.two_distance(board)


def level(wins: int) -> Level:
    """With a head start, good cats lie further apart than on the ladder, so luck matters less."""
    goal = f"Escape from `sleepy` on {wins} boards in {GAMES}."
    return Level(goal, 100 * wins / GAMES, rival=sleepy)


CONTEST = Contest(
    "cat",
    start=lambda seed: new(blocks=BLOCKS, seed=seed),
    sides=["cat"],
    players=players.LADDER,
    rival=players.two_distance,
    games=GAMES,
    fewest_games=60,
    seeds=60,
    measure="Percent of escapes",
    parse=parse,
    caption=lambda board, *_: {"cat": "escaped", "blocker": "trapped"}.get(board.winner, ""),
    levels=[level(44), level(62), level(77)],
    solvers=[
        *players.BLOCKERS, players.by_measure, players.ranked, players.analyze, players.trap,
        sleepy, winning_moves, solve, Solver.wins, Solver.proof,
    ],
)  # fmt: skip
# The expert takes minutes over a ladder's games, so it is only met in a tournament.
ESCAPING = replace(CONTEST, players=[one for one in players.LADDER if one is not players.expert])
BLOCKING = replace(
    CONTEST, sides=["blocker"], players=players.BLOCKERS, measure="Percent trapped", levels=[]
)


def ladder(
    player: Player[Board], games: int = 60, seed: int = 0, side: str = "cat"
) -> DataTable | Result:
    """Rank a cat or a blocker among the kit's."""
    contest = ESCAPING if one_of("cat", "blocker").check("side", side) == "cat" else BLOCKING
    return contest.ladder(player, games, seed)


def escapes(cat: Player[Board], blocker: Player[Board], boards: list[Board]) -> list[bool]:
    """For each board, whether the cat got out."""
    starts = boards if isinstance(boards, Iterable) and not isinstance(boards, str) else [boards]
    fixtures = [Fixture(as_state(board, Board, parse), "cat", blocker) for board in starts]
    return [CONTEST.play(cat, fixture, []).points > 0 for fixture in fixtures]


def results() -> Any:
    """Experiments too long for a lesson. `python -m benchmarks.cat_experiments` makes them."""
    return json.loads(RESULTS.read_text(encoding="utf-8"))
