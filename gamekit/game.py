"""What the games have in common: states, players, errors, and playing a game to its end."""

import random
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any, Self, TypeVar

from gamekit.picture import Bundle, picture_of
from gamekit.picture import Cell as Cell
from gamekit.picture.squares import as_cell as as_cell
from gamekit.picture.squares import not_a_cell
from gamekit.validation import SEED, WrongArgument, checked, one_of, satisfying, short_repr

__all__ = [
    "DIRECTIONS", "FormatError", "IllegalMove", "State", "as_cell", "direction", "play_out",
    "play_through", "step",
]  # fmt: skip


class State(ABC):
    """One moment of a game. It never changes: a move gives a new state."""

    _in_words = "a state of a game, such as cat.new()"

    @property
    @abstractmethod
    def turn(self) -> str:
        """The side to move."""

    @property
    @abstractmethod
    def winner(self) -> str | None:
        """The side that has won, if one has."""

    @property
    def over(self) -> bool:
        """Has the game ended?"""
        return self.winner is not None

    @abstractmethod
    def moves(self) -> Sequence[Any]:
        """The legal moves; none when the game is over."""

    @abstractmethod
    def after(self, move: Any) -> Self:
        """The state that `move` leads to. `IllegalMove` says what was wrong with it."""

    def __deepcopy__(self, memo: object) -> Self:
        return self  # what never changes needs no copy

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return picture_of(self).bundle(repr(self))


class IllegalMove(ValueError):
    """A move that the rules do not allow. The message says why."""


class FormatError(ValueError):
    """Text that cannot be read as a game. The message says where, and what to do."""

    def __init__(self, problem: str, line: int = 0, column: int = 0, file: str = "") -> None:
        super().__init__(problem)
        self.problem, self.line, self.column, self.file = problem, line, column, file

    def __str__(self) -> str:
        line, column = self.line and f"line {self.line}", self.column and f"column {self.column}"
        where = ", ".join(str(place) for place in (self.file, line, column) if place)
        return f"{where}: {self.problem}" if where else self.problem


DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
GAME_OVER = "The game is over, so there is no move to choose."

Direction = Annotated[str, one_of(*DIRECTIONS)]
T = TypeVar("T")
S = TypeVar("S", bound=State)
Player = Callable[[S], Any]
Rule = Callable[..., Any]  # one of a game's plain functions, or a student's in its place
Players = Annotated[
    Mapping[str, Player[S]],
    satisfying("a dict from each side to its player", lambda players: isinstance(players, Mapping)),
]


def states_from(state: S, choose: Player[S]) -> Iterator[S]:
    """Every state of a game, from `state` on. `choose` gives the move of the side to play."""
    yield state
    while not state.over:
        state = state.after(choose(state))
        yield state


def player_for(side: str, players: Players[S]) -> Player[S]:
    with suppress(KeyError):
        if callable(players[side]):
            return players[side]
    raise WrongArgument(
        f"It is the turn of {side!r}, which has no player. "
        f"Give it a function, as in play_out(state, {side}=my_player)."
    )


@checked
def play_through(state: S, players: Players[S]) -> Iterator[S]:
    """Every state of a game between `players`, one for each side, from `state` to the end."""
    return states_from(state, lambda state: player_for(state.turn, players)(state))


@checked
def play_out(state: S, **players: Player[S]) -> S:
    """The last state of a game between players named after their sides."""
    return deque(play_through(state, players), maxlen=1)[0]


def require_a_move(state: State) -> None:
    if state.over:
        raise IllegalMove(GAME_OVER)


def moves_of(state: State) -> list[Any]:
    """The legal moves, for a player that must choose one."""
    require_a_move(state)
    return list(state.moves())


def rng_for(state: object) -> random.Random:
    """Random numbers that depend on the position alone, so that a game can be repeated."""
    return random.Random(str(state))


def step(cell: Cell, direction: str) -> Cell:
    """The cell next to `cell`: "up", "down", "left" or "right"."""
    try:
        row, col = cell
        down, right = DIRECTIONS[direction]
        return row + down, col + right
    except (TypeError, ValueError, KeyError):
        raise wrong_step(cell, direction, DIRECTIONS) from None


def wrong_step(cell: object, direction: object, directions: Iterable[str]) -> ValueError:
    """The error for a step that cannot be taken, which names the argument at fault."""
    if isinstance(direction, str) and direction in directions:
        return not_a_cell(cell)
    choices = one_of(*directions).words
    return WrongArgument(f"A direction is {choices}, not {short_repr(direction)}.")


def direction(cell: Cell, neighbor: Cell) -> str:
    """The direction that leads from `cell` to the cell beside it."""
    for name in DIRECTIONS:
        if step(cell, name) == neighbor:
            return name
    if (target := as_cell(neighbor)) != neighbor:  # it came as a list
        return direction(cell, target)
    raise IllegalMove(f"{neighbor} is not one step up, down, left or right of {cell}.")


def makes_positions(value: object) -> bool:
    """Is it one of our functions such as `new`, written without its brackets?"""
    name, home = getattr(value, "__name__", ""), str(getattr(value, "__module__", ""))
    return name in ("new", "load", "parse", "puzzle") and home.startswith("gamekit.")


def require_brackets(value: Any) -> None:
    if makes_positions(value):
        name = value.__name__
        raise WrongArgument(f"{name} makes a position only when it is called. Write {name}(...).")


def is_player(value: object) -> bool:
    """Is `value` a player? A beginner often passes one where the position belongs."""
    return callable(value) and not isinstance(value, type) and not makes_positions(value)


def as_state(value: Any, kind: type[T], parse: Callable[[str], T] | None = None) -> T:
    """`value` as a state of one game. It may also be a live board, or text for `parse`."""
    state = getattr(value, "state", value)
    if isinstance(state, kind):
        return state
    if isinstance(value, str) and parse:
        return parse(value)
    require_brackets(value)
    game, remedy = kind.__name__, "Pass one of its states."
    if kind.__module__.startswith("gamekit.games."):
        game = kind.__module__.split(".")[2]
        remedy = f"Get one from {game}.new()."
    if callable(value):
        remedy = "Pass a player by keyword, after the position."
    raise WrongArgument(f"A position of {game} is needed, not {short_repr(value)}. {remedy}")


def pick_seed(seed: int | None) -> int:
    """Check `seed`. If it is None, pick a new one that is short enough to read out to a class."""
    if seed is None:
        return random.SystemRandom().randrange(1_000_000)
    return int(SEED.check("seed", seed))
