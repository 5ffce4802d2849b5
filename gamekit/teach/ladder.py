"""The ladder: a student's player is ranked among the kit's, on the same games."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import redirect_stdout
from typing import Any, NamedTuple, TypeVar

from gamekit.picture.markup import DataTable
from gamekit.running.failures import explain
from gamekit.running.guard import NotWritten
from gamekit.running.printing import Printed
from gamekit.teach.measure import mean_interval
from gamekit.teach.result import Result

T = TypeVar("T")


class Score(NamedTuple):
    merit: tuple[float, ...]  # higher is better; later numbers settle ties
    shown: Sequence[str]  # what the table says


KNOWN: dict[Hashable, Score] = {}  # the kit's players need play each set of games only once


def named(players: Sequence[Callable[..., Any]]) -> dict[str, Callable[..., Any]]:
    return {player.__name__: player for player in players}


def win_rate(wins: Sequence[float]) -> Score:
    """A score for games that were each won (1), drawn (0.5) or lost (0)."""
    percent = mean_interval(100 * win for win in wins)
    return Score((sum(wins),), [f"{sum(wins):g} of {len(wins)}", f"{percent:.0f}"])


def attempt(games: Callable[[], T]) -> T | Result:
    """What `games()` gives; or, if the student's player fails in them, a report of how."""
    printed = Printed()
    try:
        with redirect_stdout(printed):
            return games()
    except NotWritten as stub:
        return Result("untried", str(stub))
    except Exception as error:
        details = f"{explain(error)}\n{printed.getvalue()}".strip()
        return Result("failed", "Your player could not finish its games.", details)


def climb(
    player: Any,
    rivals: Sequence[Callable[..., Any]],
    score: Callable[[Any], Score],
    columns: Sequence[str],
    games: Hashable,
) -> DataTable | Result:
    """Score `player` and the kit's `rivals`, and rank them. `games` identifies what they play."""
    yours = attempt(lambda: score(player))
    if isinstance(yours, Result):
        return yours
    rungs = named(rivals)
    for rung in rivals:
        if (rung, games) not in KNOWN:
            KNOWN[rung, games] = score(rung)
    scores = {name: KNOWN[rung, games] for name, rung in rungs.items()} | {"you": yours}
    names = sorted(scores, key=lambda name: scores[name].merit, reverse=True)
    rows = [
        (
            1 + sum(other.merit > scores[name].merit for other in scores.values()),
            name,
            *scores[name].shown,
        )
        for name in names
    ]
    above = [name for name in names if scores[name].merit > yours.merit]
    level = [name for name in rungs if scores[name].merit == yours.merit]
    note = f"You are level with `{level[0]}`. " if level else ""
    if above:
        note += f"Next to beat: `{above[-1]}`."
    elif not level:
        note = "You top the ladder! Does that hold on other games? Try `seed=1000`."
    return DataTable(["Place", "Player", *columns], rows, note.strip(), marked=names.index("you"))
