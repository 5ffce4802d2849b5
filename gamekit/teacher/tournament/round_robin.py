"""The final of a game for two: every finalist meets every other."""

import math
import statistics
from dataclasses import dataclass

from gamekit.teach.data_table import DataTable
from gamekit.teacher.catalog import find_contest
from gamekit.teacher.tables import printable
from gamekit.teacher.tournament.records import Match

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
