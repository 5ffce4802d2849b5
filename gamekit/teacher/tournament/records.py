"""What a tournament keeps of each entrant and each match, and the standings of its final."""

import math
import statistics
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from gamekit.teach.contest import Contest
from gamekit.teach.data_table import DataTable
from gamekit.teach.scoring import Fixture, Game, unchanged
from gamekit.teacher.catalog import find_contest
from gamekit.teacher.tables import printable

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


MOST_FINALISTS = 16  # a larger cross table cannot be read on a projector


@dataclass(frozen=True)
class RoundRobin:
    game: str
    finalists: list[int]  # students' numbers, in the order of the first round
    matches: list[Match]

    def match(self, one: int, other: int) -> Match | None:
        return next((m for m in self.matches if {m.first, m.second} == {one, other}), None)

    def forfeits(self) -> dict[int, str]:
        return {match.culprit: match.forfeit for match in self.matches if match.culprit}

    def score(self, one: int, other: int) -> float | None:
        """The mean points of `one` against `other`, if their match was played to its end."""
        match = self.match(one, other)
        if match is None or match.forfeit:
            return None
        mean, whole = statistics.fmean(match.points), 100 if find_contest(self.game).is_rate else 0
        return mean if one == match.first else whole - mean

    def counts(self, one: int, other: int) -> bool:
        """No match of a bot that forfeited counts, so nobody gains by being there when it did."""
        return one != other and not {one, other} & self.forfeits().keys()

    def total(self, one: int) -> float:
        """The mean of the matches that count, rounded so that ties are seen."""
        if one in self.forfeits():
            return -math.inf
        scores = [self.score(one, other) for other in self.finalists if self.counts(one, other)]
        return round(statistics.fmean([s for s in scores if s is not None] or [0]), 9)

    def is_finished(self) -> bool:
        pairs = [(a, b) for a in self.finalists for b in self.finalists if self.counts(a, b)]
        return all(self.score(*pair) is not None for pair in pairs)

    def standings(self) -> list[int]:
        """An unfinished final ranks nobody."""
        if not self.is_finished():
            return self.finalists
        return sorted(self.finalists, key=self.total, reverse=True)

    def places(self) -> dict[int, int | str]:
        totals = {one: self.total(one) for one in self.finalists if self.is_finished()}
        places = {one: 1 + sum(t > totals[one] for t in totals.values()) for one in totals}
        return {**places, **dict.fromkeys(self.forfeits(), "out")}

    def figure(self, points: float) -> str:
        return f"{round(points, 1):g}" if find_contest(self.game).is_rate else f"{points:+.2f}"

    def cell(self, one: int, other: int) -> str:
        match, score = self.match(one, other), self.score(one, other)
        if score is not None:
            return self.figure(score) if self.counts(one, other) else f"({self.figure(score)})"
        if match and match.culprit:
            return "F" if match.culprit == one else "–"
        return "" if one == other else "?"

    def mean(self, one: int) -> str:
        has_matches = any(self.counts(one, other) for other in self.finalists)
        return self.figure(self.total(one)) if has_matches and self.is_finished() else ""

    def legend(self) -> list[str]:
        lines = [f"{find_contest(self.game).measure}, for the row against the column."]
        if self.forfeits():
            lines.append("F: forfeited, so none of its matches count.")
        if not self.is_finished():
            lines.append("?: not played, so there are no places.")
        return lines

    def table(self) -> DataTable:
        order, places = self.standings(), self.places()
        rows: list[list[object]] = []
        for one in order:
            cells = [self.cell(one, other) for other in order]
            rows.append([places.get(one, ""), f"student {one}", *cells, self.mean(one)])
        reasons = [f"Student {one}: {printable(why)}" for one, why in self.forfeits().items()]
        header = ["Place in the final", "Who", *(f"v {one}" for one in order), "Mean"]
        return DataTable(header, rows, "\n".join([*self.legend(), *reasons]))
