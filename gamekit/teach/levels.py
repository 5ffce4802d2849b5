"""The open project: which of a contest's levels a player reaches, by its own moves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from functools import wraps
from statistics import fmean
from typing import Any

from gamekit.running.guard import finished
from gamekit.teach.contest_rules import ContestRules, Level, Outcome
from gamekit.teach.spying import spying_on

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


def is_reached(level: Level, outcomes: list[Outcome]) -> bool:
    points, effort = fmean(o.points for o in outcomes), fmean(o.effort for o in outcomes)
    return points >= level.points and effort <= level.effort


def level_reached(contest: ContestRules, play: Play) -> int:
    """The levels are taken in order, and the first that is missed ends the climb."""
    for below, level in enumerate(contest.levels):
        if not is_reached(level, play(level.rival or contest.rival)):
            return below
    return len(contest.levels)


def borrowed(asked: list[str]) -> str:
    return f"asks the kit's `{asked[0]}` for its own move, so it reaches no level."
