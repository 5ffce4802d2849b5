"""The ladder: a student's player is ranked among the kit's, on the same games."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from typing import Any, NamedTuple

from gamekit.teach.exercise import Result
from gamekit.teach.guard import NotWritten, Printed, explain
from gamekit.teach.markup import Table


class Score(NamedTuple):
    merit: tuple[float, ...]  # higher is better; later numbers settle ties
    shown: Sequence[str]  # what the table says


def climb(
    player: Any, rungs: Mapping[str, Any], score: Callable[[Any], Score], columns: Sequence[str]
) -> Table | Result:
    """Score `player` and each of the named `rungs`, and rank them, best first."""
    printed = Printed()
    try:
        with redirect_stdout(printed):
            yours = score(player)
    except NotWritten as stub:
        return Result("untried", str(stub))
    except Exception as error:
        details = f"{explain(error)}\n{printed.getvalue()}".strip()
        return Result("failed", "Your player could not finish its games.", details)
    scores = {name: score(rung) for name, rung in rungs.items()} | {"you": yours}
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
    note = f"Next to beat: `{above[-1]}`." if above else "Nobody is above you on this ladder."
    return Table(["Place", "Player", *columns], rows, note, marked=names.index("you"))
