"""A game's contest, and its ladder, which ranks a student's player among the kit's."""

from dataclasses import dataclass, replace
from functools import cache, partial
from statistics import fmean
from typing import Any, NamedTuple

from gamekit.running.guard import name_of, peeks, written
from gamekit.teach.data_table import DataTable
from gamekit.teach.measure import mean_interval
from gamekit.teach.result import Result, tried
from gamekit.teach.scoring import (
    MOST_GAMES,
    ContestRules,
    Outcome,
    Play,
    borrowed,
    gap,
    level_reached,
    watched,
)
from gamekit.validation import SEED, between


@dataclass(frozen=True, eq=False)
class Contest(ContestRules):
    """The rules of a contest, with what a student does with them."""

    def ladder(self, player: Any, games: int | None = None, seed: int = 0) -> DataTable | Result:
        """Rank `player` among the kit's players, on the same games."""
        games = between(1, MOST_GAMES).check("games", self.games if games is None else games)
        seed = SEED.check("seed", seed)
        if isinstance(refusal := tried(lambda: written(player), "There is no player."), Result):
            return refusal
        return tried(lambda: ladder(self, player, games, seed), "Your player could not finish.")


RESULTS = {"You won": 100, "Drew": 50, "Lost": 0}


class Score(NamedTuple):
    merit: tuple[float, float]  # higher is better; the second number settles ties
    shown: dict[str, Any]  # what each column of the table says


def ladder(contest: ContestRules, player: Any, games: int, seed: int) -> DataTable:
    with watched(contest, player) as (player, asked):
        outcomes = cache(lambda count, rival: contest.outcomes(player, rival, count, seed))
        play, judge = partial(outcomes, games), partial(outcomes, max(games, contest.games))
        if len(contest.sides) > 1:
            table = head_to_head(contest, play)
        else:
            table = ranking(contest, play(contest.rival), games, seed)
        if peeks(player):
            return replace(table, note="Your player peeks, so this proves nothing.")
        levels = level_lines(contest, judge, games, asked) if contest.levels else []
    return replace(table, note="\n".join([table.note, *levels]))


def level_lines(contest: ContestRules, play: Play, games: int, asked: list[str]) -> list[str]:
    if games < (fewest := contest.fewest_games or contest.games):
        return [f"The levels are judged on {fewest} games or more."]
    lines = lines_for(contest, play, 0 if asked else level_reached(contest, play))
    return [*lines, f"Your player {borrowed(asked)}"] if asked else lines


def lines_for(contest: ContestRules, play: Play, reached: int) -> list[str]:
    """A line for each level. No games are played against the rivals beyond the first missed."""
    lines, met = [], [level.rival for level in contest.levels[: reached + 1]]
    for number, level in enumerate(contest.levels, 1):
        line = f"{'✓' if number <= reached else '○'} Level {number}: {level.goal}"
        if level.rival in met:
            line += f" ({gap(contest, level, play(level.rival or contest.rival))})"
        lines.append(line)
    return lines


def with_margin(values: list[float], digits: int) -> str:
    """One game has no margin."""
    return f"{mean_interval(values) if len(values) > 1 else values[0]:.{digits}f}"


def summary(contest: ContestRules, points: list[float], digits: int) -> dict[str, Any]:
    if not contest.is_rate:
        return {contest.measure: with_margin(points, digits)}
    rate = {contest.measure: repr(contest.interval(points))}
    if len(contest.sides) == 1:
        return {"Games": f"{sum(points) / 100:g} of {len(points)}"} | rate
    return {name: points.count(percent) for name, percent in RESULTS.items()} | rate


def score(contest: ContestRules, outcomes: list[Outcome]) -> Score:
    points, efforts = [one.points for one in outcomes], [one.effort for one in outcomes]
    shown = summary(contest, points, digits=1)
    for i, name in enumerate(contest.tallies):
        shown[name] = f"{sum(one.tallies[i] for one in outcomes)} of {len(outcomes)}"
    if not contest.tie_break:
        return Score((fmean(points), 0), shown)
    shown[contest.tie_break] = with_margin(efforts, digits=1)
    return Score((fmean(points), -fmean(efforts)), shown)


@cache
def known_score(contest: ContestRules, player: Any, games: int, seed: int) -> Score:
    """The kit's players need to play each set of games only once."""
    return score(contest, contest.outcomes(player, contest.rival, games, seed))


def ranking(contest: ContestRules, outcomes: list[Outcome], games: int, seed: int) -> DataTable:
    """Everyone plays the same games, and the table is in order of merit."""
    yours = score(contest, outcomes)
    rungs = {name_of(rung): known_score(contest, rung, games, seed) for rung in contest.players}
    scores = rungs | {"you": yours}
    names = sorted(scores, key=lambda name: scores[name].merit, reverse=True)

    def better_than(name: str) -> list[str]:
        return [other for other in names if scores[other].merit > scores[name].merit]

    rows = [(1 + len(better_than(name)), name, *scores[name].shown.values()) for name in names]
    level = [name for name in rungs if rungs[name].merit == yours.merit]
    notes = [f"You are tied with `{name}`." for name in level[:1]]
    notes += [f"Next to beat: `{name}`." for name in better_than("you")[-1:]]
    top = f"You top the ladder! Does that hold on other games? Try `seed={seed + 1000}`."
    note = " ".join(notes) or top
    if stopped := sum(one.ran_out for one in outcomes):
        note += f" {stopped} of your games had not ended after {contest.most_moves} moves."
    return DataTable(["Place", "Player", *yours.shown], rows, note, marked=names.index("you"))


def head_to_head(contest: ContestRules, play: Play) -> DataTable:
    """A match against each of the kit's players. For wins and losses, until one of them holds."""
    rows, unbeaten, honest = [], [], contest.honest_players()
    even = 50 if contest.is_rate else 0
    for rival in contest.players:
        name = name_of(rival)
        points = [one.points for one in play(rival)]
        shown = summary(contest, points, digits=2) | {"Verdict": verdict(contest, points, even)}
        rows.append((name if name in honest else f"{name} (peeks)", *shown.values()))
        if fmean(points) <= even and name in honest:
            unbeaten.append(name)
            if contest.is_rate:
                break
    everyone = "every player" if len(honest) == len(contest.players) else "every fair player"
    note = f"Next to beat: `{unbeaten[0]}`." if unbeaten else f"You are ahead of {everyone}!"
    note += " With four times the `games`, each interval is about half as wide."
    return DataTable(["Against", *shown], rows, note)


def verdict(contest: ContestRules, points: list[float], even: float) -> str:
    if len(points) > 1:
        interval = contest.interval(points)
        if interval.low > even:
            return "you win"
        if interval.high < even:
            return "you lose"
    return "too close to call"
