"""A game's contest, said once. Its ladder and its tournament follow from it."""

from dataclasses import dataclass
from typing import Any

from gamekit.teach.contest_rules import MOST_GAMES, ContestRules
from gamekit.teach.data_table import DataTable
from gamekit.teach.ladder import climb
from gamekit.teach.result import Result
from gamekit.validation import SEED, between


@dataclass(frozen=True, eq=False)
class Contest(ContestRules):
    """The rules of a contest, with what a student does with them."""

    def ladder(self, player: Any, games: int | None = None, seed: int = 0) -> DataTable | Result:
        """Rank `player` among the kit's players, on the same games."""
        games = between(1, MOST_GAMES).check("games", self.games if games is None else games)
        return climb(self, player, games, SEED.check("seed", seed))
