"""What a tournament keeps of each entrant, and of each match in its final."""

from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from gamekit.teach.contest import Contest
from gamekit.teach.scoring import Fixture, Game, unchanged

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


def record_of(contest: Contest, seed: int, fixture: Fixture, moves: list[Any]) -> Record:
    """A contest that cannot `parse` a position keeps the seed of its start."""
    start = seed if contest.parse is unchanged else fixture.start
    return {"start": str(start), "side": fixture.side, "moves": moves}


def from_json(move: Any) -> Any:
    """JSON has no tuples, and a move such as a cell is one."""
    return tuple(map(from_json, move)) if isinstance(move, list) else move


def states_of(contest: Contest, record: Record) -> Game:
    text, moves = record["start"], from_json(record["moves"])
    start = contest.start(int(text)) if contest.parse is unchanged else contest.parse(text)
    return list(accumulate(moves, lambda state, move: state.after(move), initial=start))


def frames_of(contest: Contest, record: Record) -> Game:
    """A recorded game as an audience sees it."""
    return [contest.projected(state) for state in contest.frames(states_of(contest, record))]
