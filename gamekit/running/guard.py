"""Running a student's function, so that one which never ends cannot hang the notebook."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from threading import get_ident
from typing import Any, TypeVar

from gamekit.game import IllegalMove, S
from gamekit.running.inspecting import unwritten
from gamekit.running.limits import LIMITS, Limit, Stop, supervision
from gamekit.running.patches import LIMITED_WAITS, capped
from gamekit.validation import short_repr

T = TypeVar("T")

SECONDS = 4.0  # the default limit on CPU time for one call


class NotWritten(ValueError):
    """The function's body is still `...`."""


def guarded(function: Callable[..., Any], *args: object, seconds: float | None = None) -> Any:
    """`function(*args)`, or `TimeoutError` if that takes too long. No limit on gamekit's code."""
    if (getattr(function, "__module__", None) or "").startswith("gamekit."):
        return function(*args)
    return within(Limit(seconds or SECONDS), written(function), args)


def within(limit: Limit, function: Callable[..., Any], args: tuple[object, ...]) -> Any:
    """`function(*args)`, or `TimeoutError` once `limit` is up."""
    limit.outer = LIMITS.get(get_ident())
    try:
        if limit.outer:  # nested: skip setup, which the outer call's Stop could interrupt
            return call(limit, function, args)
        with capped(), LIMITED_WAITS, supervision():
            return call(limit, function, args)
    except Stop as stop:
        if limit.outer and limit.outer.is_up():
            raise
        raise TimeoutError(limit.reason).with_traceback(stop.__traceback__) from None
    except SystemExit as stop:
        problem = "exit() would end all of Python. Use return to leave a function."
        raise RuntimeError(problem).with_traceback(stop.__traceback__) from None


def call(limit: Limit, function: Callable[..., Any], args: tuple[object, ...]) -> Any:
    thread, tracer = get_ident(), sys.gettrace()
    try:
        LIMITS[thread] = limit
        result = finished(function(*args))
    finally:
        LIMITS[thread] = limit.outer  # do this first: any call could be interrupted by a Stop
        if limit.reason:
            sys.settrace(tracer)
    if limit.reason:  # it caught the Stop, and returned
        raise Stop
    return result


def finished(result: Any) -> Any:
    """A generator does its work only when it is read, so read it."""
    return list(result) if isinstance(result, Iterator) else result


def ask(player: Callable[[Any], Any], state: object) -> Any:
    """Get a player's move, calling the player with the time limit of `guarded`."""
    move = guarded(player, state)
    if move is None:
        raise ValueError(f"{name_of(player)} returned None. Did you forget return?")
    if isinstance(move, deque):
        return list(move)
    return move.tolist() if hasattr(move, "tolist") else move  # numpy's values as Python's


def next_state(player: Callable[[Any], Any], state: S, shown: object = None) -> S:
    """The state after `player` moves. The player is given `shown`, or by default all of `state`."""
    return after_move(player, state, ask(player, state if shown is None else shown))


def after_move(player: object, state: S, move: Any) -> S:
    try:
        return state.after(move)
    except IllegalMove as refusal:  # the player's error, not the user's
        raise ValueError(f"{name_of(player)} made an illegal move. {refusal}") from None


def written(function: T) -> T:
    """Return `function`. Raise if it is not callable, or it or one that it uses is still `...`."""
    if stub := unwritten(check_callable(function)):
        name = getattr(stub, "__qualname__", "").rpartition("<locals>.")[2]  # such as Deck.deal
        raise NotWritten(f"Replace the ... in {name} with your code, and run it again.")
    return function


def check_callable(function: T) -> T:
    if not callable(function):
        raise TypeError(
            f"A function is needed, not {short_repr(function)}. "
            "Pass its name, with no brackets after it."
        )
    return function


def name_of(function: object) -> str:
    return function if isinstance(function, str) else getattr(function, "__name__", "your function")


def peeks(player: object) -> bool:
    """Is it marked as one that is handed the whole state, hidden cards and all?"""
    return bool(getattr(player, "peeks", False))
