"""The ladder: a student's player is ranked among the kit's, on the same games."""

from functools import cache
from statistics import fmean
from typing import TYPE_CHECKING, Any, NamedTuple

from gamekit.picture.markup import DataTable
from gamekit.running.guard import name_of, peeks, written
from gamekit.teach.measure import mean_interval
from gamekit.teach.result import Result, tried

if TYPE_CHECKING:
    from gamekit.teach.contest import Contest

RESULTS = {"You won": 100, "Drew": 50, "Lost": 0}


class Score(NamedTuple):
    merit: tuple[float, float]  # higher is better; the second number settles ties
    shown: dict[str, Any]  # what each column of the table says


def climb(contest: "Contest", player: Any, games: int, seed: int) -> DataTable | Result:
    if isinstance(refusal := tried(lambda: written(player), "There is no player."), Result):
        return refusal
    table = head_to_head if len(contest.sides) > 1 else ranking
    return tried(lambda: table(contest, player, games, seed), "Your player could not finish.")


def with_margin(values: list[float], digits: int) -> str:
    """One game has no margin."""
    return f"{mean_interval(values) if len(values) > 1 else values[0]:.{digits}f}"


def summary(contest: "Contest", points: list[float], digits: int) -> dict[str, Any]:
    if not contest.is_rate:
        return {contest.measure: with_margin(points, digits)}
    rate = {contest.measure: repr(contest.interval(points))}
    if len(contest.sides) == 1:
        return {"Games": f"{sum(points) / 100:g} of {len(points)}"} | rate
    return {name: points.count(percent) for name, percent in RESULTS.items()} | rate


def score(contest: "Contest", player: Any, games: int, seed: int) -> Score:
    outcomes = contest.outcomes(player, contest.rival, games, seed)
    points, efforts = [one.points for one in outcomes], [one.effort for one in outcomes]
    shown = summary(contest, points, digits=1)
    for i, name in enumerate(contest.tallies):
        shown[name] = f"{sum(one.tallies[i] for one in outcomes)} of {games}"
    if not contest.tie_break:
        return Score((fmean(points), 0), shown)
    shown[contest.tie_break] = with_margin(efforts, digits=1)
    return Score((fmean(points), -fmean(efforts)), shown)


known_score = cache(score)  # the kit's players need play each set of games only once


def ranking(contest: "Contest", player: Any, games: int, seed: int) -> DataTable:
    """Everyone plays the same games, and the table is in order of merit."""
    yours = score(contest, player, games, seed)
    rungs = {name_of(rung): known_score(contest, rung, games, seed) for rung in contest.players}
    scores = rungs | {"you": yours}
    names = sorted(scores, key=lambda name: scores[name].merit, reverse=True)

    def better_than(name: str) -> list[str]:
        return [other for other in names if scores[other].merit > scores[name].merit]

    rows = [(1 + len(better_than(name)), name, *scores[name].shown.values()) for name in names]
    level = [name for name in rungs if rungs[name].merit == yours.merit]
    notes = [f"You are level with `{name}`." for name in level[:1]]
    notes += [f"Next to beat: `{name}`." for name in better_than("you")[-1:]]
    top = f"You top the ladder! Does that hold on other games? Try `seed={seed + 1000}`."
    note = " ".join(notes) or top
    return DataTable(["Place", "Player", *yours.shown], rows, note, marked=names.index("you"))


def head_to_head(contest: "Contest", player: Any, games: int, seed: int) -> DataTable:
    """A match against each of the kit's players. For wins and losses, until one of them holds."""
    rows, unbeaten, honest = [], [], contest.honest_players()
    even = 50 if contest.is_rate else 0
    for rival in contest.players:
        name = name_of(rival)
        points = [one.points for one in contest.outcomes(player, rival, games, seed)]
        shown = summary(contest, points, digits=2) | {"Verdict": verdict(contest, points, even)}
        rows.append((name if name in honest else f"{name} (peeks)", *shown.values()))
        if fmean(points) <= even and name in honest:
            unbeaten.append(name)
            if contest.is_rate:
                break
    note = f"Next to beat: `{unbeaten[0]}`." if unbeaten else "You are ahead of every fair player!"
    note += " Four times the `games` about halves each interval."
    if peeks(player):
        note = "Your player peeks, so this proves nothing."
    return DataTable(["Against", *shown], rows, note)


def verdict(contest: "Contest", points: list[float], even: float) -> str:
    if len(points) > 1:
        interval = contest.interval(points)
        if interval.low > even:
            return "you win"
        if interval.high < even:
            return "you lose"
    return "too close to call"
