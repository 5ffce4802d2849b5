"""What each game's tournament consists of. Every entrant plays the very same fixtures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from types import ModuleType
from typing import Any, NamedTuple

from gamekit import cat, gomoku, snake, zhajinhua
from gamekit.game import Player, State

QUICK_EXPERT = partial(gomoku.players.expert, nodes=gomoku.contest.NODES)
SNAKE_FIELD = (8, 8)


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
    stalled: Callable[[Sequence[Any]], bool] = lambda states: False
    hurry: bool = False  # do fewer moves settle a tie?


def named(players: Sequence[Player[Any]]) -> dict[str, Player[Any]]:
    return {player.__name__: player for player in players}


def percent_won(last: State, side: str) -> float:
    return 100 * (last.winner == side) if last.winner else 50


def gomoku_fixtures(seed: int) -> list[Fixture]:
    rivals: list[Player[Any]] = [gomoku.players.greedy, gomoku.players.minimax, QUICK_EXPERT]
    board = gomoku.new(opening=2, seed=seed)
    return [Fixture(board, side, rival) for rival in rivals for side in ("black", "white")]


def card_fixtures(seed: int) -> list[Fixture]:
    table = zhajinhua.new(rules=zhajinhua.Rules.SHORT, seed=seed)
    return [Fixture(table, side, rival) for rival in HONEST for side in table.sides]


def starving(states: Sequence[snake.Snake]) -> bool:
    limit = snake.contest.PATIENCE * SNAKE_FIELD[0] * SNAKE_FIELD[1]
    return len(states) > limit and len(states[-limit].body) == len(states[-1].body)


HONEST = [player for player in zhajinhua.players.LADDER if not zhajinhua.players.peeks(player)]

EVENTS = {
    "cat": Event(
        cat,
        "Percent of escapes",
        60,
        lambda seed: [Fixture(cat.new(seed=seed), "cat", cat.players.two_distance)],
        percent_won,
        named(cat.players.CATS),
    ),
    "snake": Event(
        snake,
        "Final length",
        10,
        lambda seed: [Fixture(snake.new(*SNAKE_FIELD, seed=seed), "snake", None)],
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
        named(gomoku.players.LADDER) | {"expert": QUICK_EXPERT},
    ),
    "zhajinhua": Event(
        zhajinhua,
        "Chips a hand",
        300,
        card_fixtures,
        lambda last, side: last.chips_of(side) - last.before[last.sides.index(side)],
        named(HONEST),
        shown=lambda table: table.seen_by(table.turn),
    ),
}
