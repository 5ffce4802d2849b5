"""What a tournament keeps of each entrant, and of each match in its final."""

from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from gamekit.teach.contest import Contest, Game

Record = dict[str, Any]  # of one game: its `start` as text, a `side`, and the `moves`


@dataclass(frozen=True)
class Entry:
    number: int  # 0 for one of the kit's players
    name: str
    points: list[float] = field(default_factory=list)  # for each seed
    steps: float = 0  # the contest's effort in a game, on average
    replays: list[Record] = field(default_factory=list)
    forfeit: str = ""
    note: str = ""

    @property
    def label(self) -> str:
        """For the projector, where a student is only a number."""
        return f"student {self.number}" if self.number else f"{self.name} (kit)"


@dataclass(frozen=True)
class Match:
    """The games between two students. The `points`, and each replay's side, are the first's."""

    first: int
    second: int
    points: list[float] = field(default_factory=list)  # for each seed
    replays: list[Record] = field(default_factory=list)
    forfeit: str = ""
    culprit: int = 0  # the student who forfeited; 0 if it was nobody's fault


def states_of(contest: Contest, record: Record) -> Game:
    start = contest.parse(record["start"])
    return list(accumulate(record["moves"], lambda state, move: state.after(move), initial=start))
