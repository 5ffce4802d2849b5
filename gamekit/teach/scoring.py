"""Which games a contest has, how they are played and scored, and which level a player reaches."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, fields, is_dataclass
from functools import wraps
from statistics import fmean, stdev
from typing import Any, NamedTuple

from gamekit.game import Player
from gamekit.running.guard import after_move, ask, check_callable, finished, name_of, peeks
from gamekit.running.patches import capped, seeded
from gamekit.teach.measure import Mean, mean_interval, rate_interval
from gamekit.teach.spying import spying_on
from gamekit.validation import SEED, between

Game = list[Any]  # its states, from the start to the end
MOST_GAMES = 1_000_000


class Fixture(NamedTuple):
    start: Any
    side: str  # the player's
    rival: Player[Any] | None  # who plays every other side


class Outcome(NamedTuple):
    points: float
    effort: float
    tallies: list[bool]
    ran_out: bool = False  # of moves


class Level(NamedTuple):
    """A goal for the student's player: a mean of so many `points`, with a mean `effort` at most."""

    goal: str  # the same, in words
    points: float
    effort: float = math.inf
    rival: Player[Any] | None = None  # by default, the contest's


def percent_won(last: Any, side: str) -> float:
    if last.winner is None:
        return 50
    return 100 if last.winner == side else 0


def unchanged(thing: Any) -> Any:
    return thing


@dataclass(frozen=True, eq=False)
class ContestRules:
    """Which games are played, and how they are scored.

    With two sides, a player meets the `players`. With one, everyone meets the same `rival`.
    With one side and no rival it is a puzzle, which is solved or not, and has no draw.
    """

    name: str
    start: Callable[[int], Any]  # the first state, for a seed
    sides: Sequence[str]  # the player plays each starting position once as each of these sides
    players: Sequence[Player[Any]]  # the kit's, weakest first
    rival: Player[Any] | None = None
    games: int = 10  # against each rival, on the ladder
    seeds: int = 10  # in a tournament

    # --- Scoring ---
    measure: str = "Percent of points"
    points: Callable[[Any, str], float] = percent_won  # from the last state, for a side
    is_rate: bool = True  # are the points a percent of games won? If not, a seed counts as a game
    tie_break: str = ""  # what to call the `effort`, if less of it settles a tie
    effort: Callable[[Game], float] = lambda game: len(game) - 1
    tallies: Mapping[str, Callable[[Game], bool]] = field(default_factory=dict)  # counts to report
    stalled: Callable[[Game], bool] | None = None  # ends a game, in place of `most_moves`

    # --- Who sees what ---
    entrant: Callable[[Any], Player[Any]] = unchanged  # a student's function as a player
    shown: Callable[[Any], Any] = unchanged  # what a player is handed, unless it `peeks`
    projected: Callable[[Any], Any] = unchanged  # what the audience of a replay sees
    parse: Callable[[str], Any] = unchanged  # a start, from its text
    frames: Callable[[Game], Game] = unchanged  # turns a game's states into replay frames
    caption: Callable[[Any, int, bool], str] = lambda state, moves, is_last: ""  # in a final

    # --- The open project ---
    levels: Sequence[Level] = ()  # easiest first. Each is judged on so many `games`
    solvers: Sequence[Callable[..., Any]] = ()  # what else in the kit can choose a player's move
    fewest_games: int = 0  # a ladder this short still shows the levels. By default, `games`
    tools: Sequence[Callable[..., Any]] = ()  # fair to call, although they call one of the solvers
    effort_unit: str = "moves"
    most_moves: int = 1000  # then a game is stopped, and scored as it stands

    def honest_players(self) -> dict[str, Player[Any]]:
        return {name_of(player): player for player in self.players if not peeks(player)}

    def rivals(self) -> list[Player[Any] | None]:
        """Whom an entrant meets."""
        return [*self.honest_players().values()] if len(self.sides) > 1 else [self.rival]

    def fixtures(self, seed: int, rival: Player[Any] | None) -> list[Fixture]:
        start = self.start(seed)
        return [Fixture(start, side, rival) for side in self.sides]

    def is_stopped(self, game: Game) -> bool:
        return self.stalled(game) if self.stalled else len(game) > self.most_moves

    def states(self, player: Player[Any], fixture: Fixture, moves: list[Any]) -> Iterator[Any]:
        """One game, with both sides under guard. It fills in `moves`, even if a player fails."""
        state, game = fixture.start, [fixture.start]
        yield state
        while not (self.is_stopped(game) or state.over):
            mover = player if state.turn == fixture.side or not fixture.rival else fixture.rival
            move = ask(mover, state if peeks(mover) else self.shown(state))
            game.append(state := after_move(mover, state, move))
            moves.append(move)
            yield state

    def play(self, player: Player[Any], fixture: Fixture, moves: list[Any]) -> Outcome:
        game = list(self.states(player, fixture, moves))
        tallies = [happened(game) for happened in self.tallies.values()]
        points = self.points(game[-1], fixture.side)
        if len(self.sides) == 1 and not fixture.rival and self.points is percent_won:
            points = 100 if game[-1].winner == fixture.side else 0
        ran_out = not self.stalled and not game[-1].over
        return Outcome(points, self.effort(game), tallies, ran_out)

    @capped()
    def outcomes(self, function: Any, rival: Any, games: int, seed: int) -> list[Outcome]:
        """Play so many `games`, on the seeds from `seed` on."""
        player, found = self.entrant(check_callable(function)), list[Outcome]()
        games = between(0, MOST_GAMES).check("games", games)
        seed = SEED.check("seed", seed)
        while len(found) < games:
            with seeded(seed):  # so that a player who uses chance repeats
                fixtures = self.fixtures(seed, rival)
                if self.is_rate:
                    found += [self.play(player, one, []) for one in fixtures[: games - len(found)]]
                else:  # average over all sides, so that a lucky deal cancels out
                    played = [self.play(player, one, []) for one in fixtures]
                    found.append(played[0]._replace(points=fmean(o.points for o in played)))
            seed += 1
        return found

    def interval(self, points: Sequence[float]) -> Mean:
        return rate_interval(p / 100 for p in points) if self.is_rate else mean_interval(points)


Play = Callable[[Any], list[Outcome]]  # the player's games against a rival


def position(state: Any) -> object:
    """A state without its seed, which says nothing about the board."""
    if not is_dataclass(state):
        return state
    return [getattr(state, one.name) for one in fields(state) if one.name != "seed"]


@contextmanager
def watched(contest: ContestRules, player: Any) -> Iterator[tuple[Any, list[str]]]:
    """`player`, and a list that gains the first of the kit's players that it asks for its own move.

    To ask one about another position, such as the rival's reply, is fair.
    """
    asked: list[str] = []
    deciding: list[Any] = []  # the position, while the player is choosing its move

    @wraps(player)
    def your_function(state: Any) -> Any:
        try:
            deciding.append(state)
            return finished(player(state))
        finally:
            deciding.clear()

    def notice(name: str, arguments: list[Any]) -> None:
        states = [one for one in arguments if hasattr(one, "turn")]
        if any(name == tool.__name__ for tool in contest.tools):
            return
        if deciding and (not states or position(deciding[0]) in map(position, states)):
            asked[:] = asked or [name]

    with spying_on([*contest.players, *contest.solvers, *contest.tools], notice):
        yield your_function, asked


def level_reached(
    contest: ContestRules, play: Play, errors: float = 0, top: int | None = None
) -> int:
    """The levels are taken in order, and the first that is missed ends the climb.

    A mean may fall short by so many standard `errors`. No level above `top` is tried.
    """

    def margin(values: Sequence[float]) -> float:
        return errors * stdev(values) / math.sqrt(len(values)) if errors and values[1:] else 0

    for below, level in enumerate(contest.levels[:top]):
        points, efforts, *_ = zip(*play(level.rival or contest.rival))
        if fmean(points) + margin(points) < level.points:
            return below
        if fmean(efforts) - margin(efforts) > level.effort:
            return below
    return len(contest.levels[:top])


def gap(contest: ContestRules, level: Level, outcomes: list[Outcome]) -> str:
    """The player's figure beside the level's, as in "yours: 881 moves; needed: 750 at most"."""
    points, efforts, *_ = zip(*outcomes)
    if fmean(points) >= level.points and level.effort < math.inf:
        yours = round(fmean(efforts), 1)
        yours += 0.1 * (yours <= level.effort < fmean(efforts))  # a near miss must not look a hit
        return f"yours: {yours:g} {contest.effort_unit}; needed: {level.effort:g} at most"
    if contest.is_rate:
        needed = round(level.points * len(points) / 100, 2)
        return f"yours: {sum(points) / 100:g} of {len(points)}; needed: {needed:g}"
    yours = math.floor(round(100 * fmean(points), 6)) / 100
    return f"{contest.measure.lower()}, yours: {yours:g}; needed: {level.points:g}"


def borrowed(asked: list[str]) -> str:
    return f"asks the kit's `{asked[0]}` for its own move, so it reaches no level."
