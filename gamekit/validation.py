"""A beginner's wrong argument gets a sentence, or is accepted where its meaning is plain.

A function's annotations say what it takes. `@checked` reads each argument by its annotation, so
the function itself holds nothing but its idea.
"""

import inspect
import math
import numbers
import operator
import os
import reprlib
import sys
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import wraps
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, cast, get_args, get_origin

Function = TypeVar("Function", bound=Callable[..., Any])


class WrongArgument(TypeError, ValueError):
    """An argument of the wrong kind, or out of range. The message says what would do."""


class Expected(NamedTuple):
    """What a parameter takes. `Annotated[int, Expected(...)]` says more than `int` alone."""

    words: str
    read: Callable[[Any], Any]  # gives the value to use, or raises TypeError or ValueError


def such_that(words: str, test: Callable[[Any], object]) -> Expected:
    """The values that pass a `test`."""

    def read(value: Any) -> Any:
        if not test(value):
            raise ValueError
        return value

    return Expected(words, read)


def one_of(*choices: str) -> Expected:
    words = f"one of {', '.join(map(repr, choices))}"
    return such_that(words, lambda value: isinstance(value, str) and value in choices)


def whole(value: Any) -> int:
    """`value` as an int. A float such as 1e4 will do."""
    return int(value) if isinstance(value, float) and value.is_integer() else operator.index(value)


def hashable(value: Any) -> Any:
    """`value`, fit for a set: lists and numpy's arrays become tuples."""
    value = value.tolist() if hasattr(value, "tolist") else value
    value = tuple(map(hashable, value)) if isinstance(value, list) else value
    if value is None or not isinstance(value, Hashable):
        raise TypeError
    return value


ANYTHING = Expected("anything", lambda value: value)
PLAIN: dict[object, Expected] = {
    Any: ANYTHING,
    object: ANYTHING,
    inspect.Parameter.empty: ANYTHING,
    bool: such_that("True or False", lambda value: value in (True, False, None)),
    int: Expected("a whole number", whole),
    float: such_that("a number", lambda value: isinstance(value, int | float | numbers.Real)),
    str: such_that("text", lambda value: isinstance(value, str)),
    Path: such_that("a Path", lambda value: isinstance(value, os.PathLike)),
    Callable: such_that("a function (its name, with no brackets after it)", callable),
    Hashable: Expected("a node, such as a cell (row, col)", hashable),
}
Count = Annotated[int, such_that("a whole number, 1 or more", lambda n: operator.index(n) >= 1)]
Size = Annotated[float, such_that("a number above 0", lambda size: 0 < size < math.inf)]
Seconds = Annotated[float, such_that("a number of seconds", lambda seconds: seconds >= 0)]


def expected(annotation: Any) -> Expected:
    """What an annotation asks for."""
    kind, parts = get_origin(annotation) or annotation, get_args(annotation)
    if kind is Annotated:
        return cast(Expected, parts[-1])
    if isinstance(kind, TypeVar):
        return expected(kind.__bound__ or Any)
    if kind in PLAIN:
        return PLAIN[kind]
    if kind in (Union, UnionType):
        return either(parts)
    if kind is Mapping:
        return dict_of(*map(expected, parts))
    if kind in (list, Sequence, Iterable):
        return list_of(expected(parts[0]))
    return instance_of(kind)


def either(kinds: Sequence[Any]) -> Expected:
    options = [expected(kind) for kind in kinds if kind is not NoneType]
    classes = {kind for kind in kinds if isinstance(kind, type)}

    def read(value: Any) -> Any:
        if type(value) in classes:
            return value
        for option in options:
            with suppress(TypeError, ValueError):
                return option.read(value)
        raise TypeError

    return Expected(" or ".join(option.words for option in options), read)


def list_of(item: Expected) -> Expected:
    def read(value: Any) -> list[Any]:
        if isinstance(value, Iterable) and not isinstance(value, str):
            with suppress(TypeError, ValueError):
                return [item.read(one) for one in value]
        return [item.read(value)]  # one alone, where a list of them was meant

    return Expected(f"a list in which each is {item.words}", read)


def dict_of(key: Expected, item: Expected) -> Expected:
    def read(value: Any) -> dict[Any, Any]:
        if not hasattr(value, "items"):
            raise TypeError
        return {key.read(name): item.read(one) for name, one in value.items()}

    return Expected(f"a dict from {key.words} to {item.words}", read)


def instance_of(kind: type) -> Expected:
    """A class may describe itself, as `_in_words`. A live board stands for its state."""

    def read(value: Any) -> Any:
        if not isinstance(value, kind):
            value = getattr(value, "state", None)
        if not isinstance(value, kind):
            raise TypeError
        return value

    return Expected(getattr(kind, "_in_words", f"a {kind.__name__}"), read)


def counted(number: int, noun: str) -> str:
    """A number with its noun, for a message: "1 step", "2 steps"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def briefly(value: object) -> str:
    """Any value in a few words, for a message."""
    if inspect.isroutine(value):
        return f"the function {value.__name__}"
    if hasattr(value, "model_id"):  # a widget's repr lists its layout, and not what it is
        return f"a live {type(value).__name__}"
    shortener = reprlib.Repr()
    shortener.maxother = shortener.maxstring = 60
    try:
        return shortener.repr(value)
    except ValueError:  # Python refuses to write out a huge number
        return f"a number of over {sys.get_int_max_str_digits()} digits"


class Parameters:
    """What one function expects. Any `*args` and `**kwargs` of its own are left alone."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function.__qualname__.removesuffix(".__init__")
        every = inspect.signature(function).parameters.values()
        self.in_order = [one.name for one in every if one.kind is one.POSITIONAL_OR_KEYWORD]
        named = [one for one in every if one.kind in (one.POSITIONAL_OR_KEYWORD, one.KEYWORD_ONLY)]
        self.wants = {one.name: expected(one.annotation) for one in named}

    def read(self, args: Sequence[Any], named: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        in_order = [*map(self.read_one, self.in_order, args), *args[len(self.in_order) :]]
        return in_order, {name: self.read_one(name, value) for name, value in named.items()}

    def read_one(self, name: str, value: Any) -> Any:
        wanted = self.wants.get(name, ANYTHING)
        try:
            return wanted.read(value)
        except (TypeError, ValueError):
            raise WrongArgument(
                f"In {self.function}(), {name} must be {wanted.words}, not {briefly(value)}."
            ) from None


def checked(function: Function) -> Function:
    """`function`, with its arguments read by their annotations before each call."""
    parameters = Parameters(function)

    @wraps(function)
    def call(*args: Any, **named: Any) -> Any:
        in_order, named = parameters.read(args, named)
        return function(*in_order, **named)

    return cast(Function, call)


def checked_on_failure(function: Function) -> Function:
    """For a pure function in a hot loop: the arguments are read only if the call fails."""
    careful = checked(function)

    @wraps(function)
    def call(*args: Any, **named: Any) -> Any:
        try:
            return function(*args, **named)
        except (TypeError, ValueError, LookupError, AttributeError, AssertionError):
            if any(isinstance(one, Iterator) for one in (*args, *named.values())):
                raise  # it is partly used up, so a second try would give a wrong answer
        return careful(*args, **named)

    return cast(Function, call)
