"""Many games at once: experiments, and the ladder."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from gamekit.cat import players
from gamekit.cat.rules import Board, new
from gamekit.game import Player, play_out
from gamekit.picture.markup import DataTable
from gamekit.running.guard import ask, next_state
from gamekit.teach.handing_in import Saved, save_player
from gamekit.teach.ladder import Score, climb, win_rate
from gamekit.teach.result import Result

RESULTS = Path(__file__).with_name("results.json")


def escapes(cat: Player[Board], blocker: Player[Board], boards: list[Board]) -> list[bool]:
    """For each board, whether the cat got out."""
    sides = {"cat": partial(ask, cat), "blocker": partial(ask, blocker)}
    return [play_out(board, **sides).winner == "cat" for board in boards]


def ladder(
    player: Player[Board], games: int = 60, seed: int = 0, side: str = "cat"
) -> DataTable | Result:
    """Rank a cat or a blocker among the kit's. All meet `two_distance` on the same boards."""
    if side not in ("cat", "blocker"):
        raise ValueError(f"side is 'cat' or 'blocker', not {side!r}.")
    boards = [new(seed=seed + i) for i in range(games)]

    def score(one: Player[Board]) -> Score:
        cat, blocker = (one, players.two_distance) if side == "cat" else (players.two_distance, one)
        return win_rate([out == (side == "cat") for out in escapes(cat, blocker, boards)])

    rivals = players.LADDER if side == "cat" else players.BLOCKERS
    return climb(player, rivals, score, ["Won", "Percent"], (side, games, seed))


def results() -> Any:
    """Experiments too long for a lesson. `python -m benchmarks.cat_experiments` makes them."""
    return json.loads(RESULTS.read_text(encoding="utf-8"))


def hand_in(player: Player[Board], name: str = "me") -> Saved | Result:
    """Save the cell that defines a cat as a file, and offer it for download."""
    return save_player(
        player, name, "cat", partial(next_state, state=replace(new(seed=0), turn="cat"))
    )
