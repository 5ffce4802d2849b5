"""A tournament's results: as a table, a plot, a spreadsheet, a final, and games to replay."""

import io
import json
import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import cast

from gamekit.live.timeline import Replay
from gamekit.picture import palette
from gamekit.teach import Contest
from gamekit.teach.charts import INTERVAL, choose_fonts, draw_bars, show_plot
from gamekit.teach.data_table import DataTable
from gamekit.teach.measure import Mean
from gamekit.teacher.catalog import find_contest
from gamekit.teacher.tables import as_csv, printable, write_keeping
from gamekit.teacher.tournament.projector import CrossTable, Final, SideBySide
from gamekit.teacher.tournament.records import Entry, Match, RoundRobin, frames_of
from gamekit.validation import between

FORMAT = 3  # only the results of a lesson file need it: the others are saved as format 2
BOARDS = 4  # side by side


def by_label(entries: list[Entry]) -> dict[str, Entry]:
    return {printable(entry.label): entry for entry in entries}


@dataclass(frozen=True, repr=False)
class Results:
    """The results of a tournament, which display as a table, with another for any final."""

    game: str
    seed: int
    entries: list[Entry]
    finalists: list[int] = field(default_factory=list)  # of a round robin, by number
    matches: list[Match] = field(default_factory=list)
    interrupted: bool = False
    lesson_file: str = ""  # for a lesson that is not the kit's

    @property
    def _contest(self) -> Contest:
        return find_contest(self.lesson_file or self.game)

    @property
    def _round_robin(self) -> RoundRobin:
        return RoundRobin(self.lesson_file or self.game, self.finalists, self.matches)

    def _merit(self, entry: Entry) -> tuple[float, ...]:
        if entry.forfeit:
            return (-math.inf, 0)
        haste = -entry.steps if self._contest.tie_break else 0
        return round(statistics.fmean(entry.points), 9), haste  # rounded, so that ties are seen

    def ranked(self) -> list[Entry]:
        by_number = sorted(self.entries, key=lambda entry: (entry.number, entry.name))
        return sorted(by_number, key=self._merit, reverse=True)

    def _place(self, entry: Entry) -> int | str:
        """Their place among the students. The kit's players are only there to compare with."""
        if entry.forfeit or not entry.number:
            return ""
        return 1 + sum(self._merit(e) > self._merit(entry) for e in self.entries if e.number)

    def _headline(self) -> str:
        places = {entry.number: self._place(entry) for entry in self.entries}
        places = self._round_robin.places() if self.finalists else places
        winners = [f"student {number}" for number in sorted(places) if places[number] == 1]
        if len(winners) > 3:
            return f"{len(winners)} students share first place"
        if len(winners) > 1:
            return f"Joint winners: {' and '.join(winners)}"
        return f"The winner is {winners[0]}" if winners else "There is no winner"

    def table(self) -> DataTable:
        contest, finals = self._contest, self._round_robin.places()
        rows: list[list[object]] = []
        for entry in self.ranked():
            who: list[object] = [entry.number or "kit", printable(entry.name)]
            rest: list[object] = [printable(entry.forfeit), printable(entry.note)]
            rest += [finals.get(entry.number, "")] if self.finalists else []
            if entry.forfeit:
                rows.append(["", *who, "", "", "", *rest])
            else:
                mean = contest.interval(entry.points)
                figures = round(mean.value, 2), round(mean.margin, 2), round(entry.steps, 1)
                rows.append([self._place(entry), *who, *figures, *rest])
        header = ["Place in round 1" if self.finalists else "Place", "Number", "Player"]
        header += [contest.measure, "±", contest.tie_break or "Moves", "Forfeit", "Notes"]
        header += ["Place in the final"] if self.finalists else []
        return DataTable(header, rows, " ".join(self._notes()))

    def _notes(self) -> list[str]:
        notes = [f"{self._headline()}. Seed {self.seed}. A gap well within the ± may be luck."]
        if self.finalists:
            notes.append(
                "Round 1 was against the kit's players. The final, which decides the winner, was "
                f"among the best {len(self.finalists)} students, who all began it with no points."
            )
            places = {e.number: self._place(e) for e in self.ranked() if e.number and not e.forfeit}
            last = places.get(self.finalists[-1])
            if any(places[one] == last for one in places if one not in self.finalists):
                notes.append("A tie for the last seat in the final went to the lower number.")
        if self.interrupted:
            notes.append("The tournament was interrupted: this is what had finished.")
        return notes

    def __repr__(self) -> str:
        return repr(self.table()) + (f"\n\n{self._round_robin.table()}" if self.finalists else "")

    def _repr_html_(self) -> str:
        final = self._round_robin.table()._repr_html_() if self.finalists else ""
        return self.table()._repr_html_() + final

    def plot(self, file: str | Path | None = None) -> None:
        """Show bars for each player that finished, or write them to a `file`."""
        import matplotlib.pyplot as plt
        from matplotlib.figure import Figure

        contest, finished = self._contest, by_label([e for e in self.ranked() if not e.forfeit])
        if not finished:
            raise ValueError("Nobody finished, so there is nothing to plot.")
        means = {label: contest.interval(entry.points) for label, entry in finished.items()}
        panels = {contest.measure + INTERVAL: means}
        if contest.tie_break:
            steps = {label: Mean(e.steps, e.steps, e.steps) for label, e in finished.items()}
            panels[f"{contest.tie_break}\n(mean; fewer settles a tie)"] = steps
        draw_bars(figure := Figure() if file else plt.figure(), panels, digits=2)
        for axis in figure.axes:
            for bar, entry in zip(axis.patches, finished.values()):
                if not entry.number:
                    bar.set(facecolor=palette.WHITE, edgecolor=palette.SLATE, hatch="///")
        if not file:
            return show_plot()
        choose_fonts(figure)
        figure.savefig(image := io.BytesIO(), format=Path(file).suffix[1:] or "png", dpi=150)
        write_keeping(Path(file), image.getvalue())

    def to_csv(self, file: str | Path) -> None:
        write_keeping(Path(file), as_csv(self.table()))

    def save(self, file: str | Path) -> None:
        """Write everything, for `tournament.load`."""
        saved = {"format": FORMAT} | asdict(self)
        if not self.lesson_file:
            saved["format"] = 2
            del saved["lesson_file"]
        write_keeping(Path(file), json.dumps(saved).encode())

    def _entry(self, who: int | str) -> Entry:
        entry = next((e for e in self.entries if who in (e.number or e.name, e.name)), None)
        if entry is None:
            raise ValueError(f"Nobody here is {who!r}. Give a Number or a Player from the table.")
        return entry

    def replay(self, who: int | str, game: int = 1) -> Replay:
        """One of the games of a student, by number, or of one of the kit's players, by name."""
        entry = self._entry(who)
        if not entry.replays:
            raise ValueError(f"{entry.label.capitalize()} played no game. {entry.forfeit}")
        record = entry.replays[between(1, len(entry.replays)).check("game", game) - 1]
        heading = f"{entry.label.capitalize()} as {record['side']}, game {game}"
        return Replay(frames_of(self._contest, record), lambda _: heading)

    def final(self, who: Sequence[int | str] = (), game: int = 1) -> Final:
        """For the projector: the cross table with its games, or the top four side by side.

        `who` chooses the match to open on, or other players for the boards.
        """
        is_list = isinstance(who, Iterable) and not isinstance(who, str)
        chosen = [self._entry(one) for one in (who if is_list else [cast(int, who)])]
        if len(self._contest.sides) > 1:
            return self._cross_table(chosen, game)
        return self._side_by_side(chosen, game)

    def _side_by_side(self, chosen: list[Entry], game: int) -> Final:
        able = [entry for entry in self.ranked() if entry.replays and not entry.forfeit]
        if not able:
            raise ValueError("Nobody finished, so there is no final to show.")
        if len(chosen) > BOARDS or any(entry not in able for entry in chosen):
            raise ValueError(f"Choose up to {BOARDS} players who finished their games.")
        # The kit's players fill any boards that a small class leaves free.
        chosen = chosen or sorted(able, key=lambda entry: not entry.number)[:BOARDS]
        game = between(1, min(len(entry.replays) for entry in chosen)).check("game", game)
        return SideBySide(self._contest, by_label(chosen), game, self._headline())

    def _cross_table(self, chosen: list[Entry], game: int) -> Final:
        final, played = self._round_robin, [match for match in self.matches if match.replays]
        if not played:
            raise ValueError(
                "These results hold no game of a final. For one, run the tournament again, "
                "to its end, with two or more students whose bots do not forfeit."
            )
        pair = [entry.number for entry in chosen] or final.standings()[:2]
        match = next((m for m in played if sorted(pair) == sorted([m.first, m.second])), None)
        if chosen and match is None:
            raise ValueError(f"Choose two finalists who met, from {self.finalists}.")
        match = match or played[0]
        game = between(1, len(match.replays)).check("game", game)
        return CrossTable(final, played, match, game, self._headline())
