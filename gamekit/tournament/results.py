"""A tournament's results: as a table, a plot, a spreadsheet, and games to replay."""

import json
import math
import statistics
from dataclasses import asdict, dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import Any

from gamekit.game import FormatError, whole_number
from gamekit.live.timeline import Replay
from gamekit.picture.markup import DataTable
from gamekit.teach import bar_chart
from gamekit.text.files import naming, write_whole
from gamekit.text.tables import printable, write_csv
from gamekit.tournament.contests import CONTESTS

FORMAT = 1


@dataclass(frozen=True)
class Entry:
    number: int  # 0 for one of the kit's players
    name: str
    points: list[float] = field(default_factory=list)  # for each seed
    steps: float = 0  # moves in a game, on average
    replays: list[dict[str, Any]] = field(default_factory=list)
    forfeit: str = ""
    note: str = ""

    @property
    def label(self) -> str:
        """For the projector, where a student is only a number."""
        return f"student {self.number}" if self.number else self.name


@dataclass(frozen=True, repr=False)
class Results:
    """They display themselves as a table."""

    game: str
    seed: int
    entries: list[Entry]

    def _merit(self, entry: Entry) -> tuple[float, ...]:
        if entry.forfeit:
            return (-math.inf, 0)
        haste = -entry.steps if CONTESTS[self.game].tie_break else 0
        return round(statistics.fmean(entry.points), 9), haste  # rounded, so that ties are seen

    def ranked(self) -> list[Entry]:
        return sorted(
            sorted(self.entries, key=lambda e: (e.number, e.name)), key=self._merit, reverse=True
        )

    def table(self) -> DataTable:
        contest = CONTESTS[self.game]
        rows: list[list[object]] = []
        for entry in self.ranked():
            who: list[object] = [entry.number or "kit", printable(entry.name)]
            note = printable(entry.note)
            if entry.forfeit:
                rows.append(["", *who, "", "", "", printable(entry.forfeit), note])
            else:
                place = 1 + sum(self._merit(other) > self._merit(entry) for other in self.entries)
                mean = contest.interval(entry.points)
                figures = round(mean.value, 2), round(mean.margin, 2), round(entry.steps, 1)
                rows.append([place, *who, *figures, "", note])
        effort = contest.tie_break or "Moves"
        header = ["Place", "Number", "Player", contest.measure, "±", effort, "Forfeit", "Notes"]
        return DataTable(header, rows, f"Seed {self.seed}. A gap well within the ± may be luck.")

    def __repr__(self) -> str:
        return repr(self.table())

    def _repr_html_(self) -> str:
        return self.table()._repr_html_()

    def plot(self, file: str | Path | None = None) -> None:
        """Show a bar for each player that finished, or write that to a `file`."""
        contest = CONTESTS[self.game]
        bars = {e.label: contest.interval(e.points) for e in self.ranked() if not e.forfeit}
        bar_chart({contest.measure: bars}, file=file)

    def to_csv(self, file: str | Path) -> None:
        write_csv(self.table(), Path(file))

    def save(self, file: str | Path) -> None:
        """Write everything, for `tournament.load`."""
        write_whole(Path(file), json.dumps({"format": FORMAT} | asdict(self)).encode())

    def replay(self, who: int | str, game: int = 1) -> Replay:
        """One of the games of a student, by number, or of one of the kit's players, by name."""
        entry = next((e for e in self.entries if who in (e.number or None, e.name)), None)
        if entry is None:
            raise ValueError(f"Nobody here is {who!r}. Give a Number or a Player from the table.")
        if not entry.replays:
            raise ValueError(f"{entry.label.capitalize()} played no game. {entry.forfeit}")
        record = entry.replays[whole_number("game", game, 1, len(entry.replays)) - 1]
        start = CONTESTS[self.game].parse(record["start"])
        states = accumulate(record["moves"], lambda state, move: state.after(move), initial=start)
        heading = f"{entry.label.capitalize()} as {record['side']}, game {game}"
        return Replay([CONTESTS[self.game].projected(state) for state in states], lambda _: heading)


def load(file: str | Path) -> Results:
    """The results that `save` or the `gamekit tournament` command wrote."""
    with naming(file):
        try:
            saved = json.loads(Path(file).read_bytes())
            if saved["format"] != FORMAT or saved["game"] not in CONTESTS:
                raise KeyError("format")
            return Results(saved["game"], saved["seed"], [Entry(**one) for one in saved["entries"]])
        except (ValueError, KeyError, TypeError):
            raise FormatError(
                "This is no tournament's .json file, or it needs a newer kit."
            ) from None
