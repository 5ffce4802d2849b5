"""What each game's tournament consists of. Every entrant plays the very same fixtures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from types import ModuleType
from typing import Any, NamedTuple

from gamekit import cat, gomoku, snake, zhajinhua
from gamekit.game import Player, State
from gamekit.teach.ladder import named


class Fixture(NamedTuple):
    start: State
    side: str  # the entrant's
    rival: Player[Any] | None


@dataclass(frozen=True)
class Event:
    game: ModuleType
    measure: str
    games: int  # seeds, by default
    fixtures: Callable[[int], list[Fixture]]  # for one seed
    points: Callable[[Any, str], float]  # from the last state, for a side
    yardsticks: dict[str, Player[Any]]
    shown: Callable[[Any], Any] = lambda state: state  # what a player is handed
    projected: Callable[[Any], Any] = lambda state: state  # what the audience of a replay sees
    stalled: Callable[[Sequence[Any]], bool] = lambda states: False
    hurry: bool = False  # do fewer moves settle a tie?


def percent_won(last: State, side: str) -> float:
    return 100 * (last.winner == side) if last.winner else 50


def gomoku_fixtures(seed: int) -> list[Fixture]:
    rivals = gomoku.contest.RIVALS.values()
    board = gomoku.new(opening=2, seed=seed)
    return [Fixture(board, side, rival) for rival in rivals for side in ("black", "white")]


def card_fixtures(seed: int) -> list[Fixture]:
    table = zhajinhua.new(rules=zhajinhua.Rules.SHORT, seed=seed)
    return [Fixture(table, side, rival) for rival in HONEST for side in table.sides]


def starving(states: Sequence[snake.Snake]) -> bool:
    return snake.contest.starving([len(state.body) for state in states], states[0].shape)


HONEST = [player for player in zhajinhua.players.LADDER if not zhajinhua.players.peeks(player)]

EVENTS = {
    "cat": Event(
        cat,
        "Percent of escapes",
        60,
        lambda seed: [Fixture(cat.new(seed=seed), "cat", cat.players.two_distance)],
        percent_won,
        named(cat.players.LADDER),
    ),
    "snake": Event(
        snake,
        "Final length",
        10,
        lambda seed: [Fixture(snake.new(*snake.contest.FIELD, seed=seed), "snake", None)],
        lambda last, side: len(last.body),
        named(snake.players.LADDER),
        shown=lambda state: replace(state, seed=0),  # the real seed says where food will fall
        stalled=starving,
        hurry=True,
    ),
    "gomoku": Event(
        gomoku,
        "Percent of points",
        4,
        gomoku_fixtures,
        percent_won,
        gomoku.contest.RIVALS,
    ),
    "zhajinhua": Event(
        zhajinhua,
        "Chips a hand",
        1500,
        card_fixtures,
        lambda last, side: last.chips_of(side) - last.before[last.sides.index(side)],
        named(HONEST),
        shown=lambda table: table.seen_by(table.turn),
        projected=lambda table: replace(table.seen_by(None), hands=tuple(table.hands.values())),
    ),
}
