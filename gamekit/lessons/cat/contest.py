"""The cat's contest: everyone meets `two_distance`, on the same boards."""

import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from gamekit.cat import players
from gamekit.cat.reading import parse
from gamekit.cat.rules import Board, new
from gamekit.game import Player, as_state
from gamekit.picture.markup import DataTable
from gamekit.teach.contest import Contest, Fixture
from gamekit.teach.result import Result

RESULTS = Path(__file__).with_name("results.json")
CONTEST = Contest(
    "cat",
    start=lambda seed: new(seed=seed),
    sides=["cat"],
    players=players.LADDER,
    rival=players.two_distance,
    seeds=60,
    measure="Percent of escapes",
    parse=parse,
)
BLOCKING = replace(CONTEST, sides=["blocker"], players=players.BLOCKERS, measure="Percent trapped")


def ladder(
    player: Player[Board], games: int = 60, seed: int = 0, side: str = "cat"
) -> DataTable | Result:
    """Rank a cat or a blocker among the kit's."""
    if side not in ("cat", "blocker"):
        raise ValueError(f"side is 'cat' or 'blocker', not {side!r}.")
    return (CONTEST if side == "cat" else BLOCKING).ladder(player, games, seed)


def escapes(cat: Player[Board], blocker: Player[Board], boards: list[Board]) -> list[bool]:
    """For each board, whether the cat got out."""
    starts = boards if isinstance(boards, Iterable) and not isinstance(boards, str) else [boards]
    fixtures = [Fixture(as_state(board, Board, parse), "cat", blocker) for board in starts]
    return [CONTEST.play(cat, fixture, []).points > 0 for fixture in fixtures]


def results() -> Any:
    """Experiments too long for a lesson. `python -m benchmarks.cat_experiments` makes them."""
    return json.loads(RESULTS.read_text(encoding="utf-8"))


hand_in = CONTEST.hand_in
