"""Checking arguments. A wrong one gets a clear error, or is converted if its meaning is plain.

A function's annotations say what it takes. `@checked` checks each argument against its annotation,
so the function's body needs no checks of its own.
"""

import inspect
import math
import numbers
import operator
import os
import re
import reprlib
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import wraps
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, cast, get_args, get_origin

Function = TypeVar("Function", bound=Callable[..., Any])

TEXT = (str, bytes, bytearray)  # each is one value, never a list of its letters
LONGEST = 200  # characters of a value in a message
SHORT = reprlib.Repr()
SHORT.maxlist = SHORT.maxtuple = SHORT.maxset = SHORT.maxfrozenset = SHORT.maxdeque = 24
SHORT.maxdict, SHORT.maxlevel, SHORT.maxstring, SHORT.maxother = 16, 4, 80, 80


class WrongArgument(TypeError, ValueError):
    """An argument of the wrong kind, or out of range. The message says what is expected."""


class Mistake(WrongArgument):
    """A slip in a student's code that Python does not notice. It lies in `function`, if given."""

    def __init__(self, problem: str, function: object = None) -> None:
        super().__init__(problem)
        self.function = function


class Validator(NamedTuple):
    """What a parameter takes. `Annotated[int, Validator(...)]` says more than `int` alone."""

    words: str
    read: Callable[[Any], Any]  # gives the value to use, or raises TypeError or ValueError

    def check(self, name: str, value: Any) -> Any:
        """The value to use for the argument called `name`, or a `WrongArgument` error."""
        try:
            return self.read(value)
        except (TypeError, ValueError):
            raise WrongArgument(f"{name} must be {self.words}, not {short_repr(value)}.") from None


def satisfying(words: str, test: Callable[[Any], object]) -> Validator:
    """The values that pass a `test`."""

    def read(value: Any) -> Any:
        if not test(value):
            raise ValueError
        return value

    return Validator(words, read)


def one_of(*choices: str) -> Validator:
    words = f"one of {', '.join(map(repr, choices))}"
    return satisfying(words, lambda value: isinstance(value, str) and value in choices)


def whole(value: Any) -> int:
    """`value` as an int. A float such as 1e4 will do."""
    return int(value) if isinstance(value, float) and value.is_integer() else operator.index(value)


def between(least: int, most: int) -> Validator:
    in_range = satisfying(f"a whole number from {least} to {most}", lambda n: least <= n <= most)
    return Validator(in_range.words, lambda value: in_range.read(whole(value)))


def hashable(value: Any) -> Any:
    """`value` in a form that a set can hold: lists and numpy's arrays become tuples."""
    value = value.tolist() if hasattr(value, "tolist") else value
    value = tuple(map(hashable, value)) if isinstance(value, list) else value
    if value is None or not isinstance(value, Hashable):
        raise TypeError
    return value


ANYTHING = Validator("anything", lambda value: value)
PLAIN: dict[object, Validator] = {
    Any: ANYTHING,
    object: ANYTHING,
    inspect.Parameter.empty: ANYTHING,
    bool: satisfying("True or False", lambda value: value in (True, False, None)),
    int: Validator("a whole number", whole),
    float: satisfying("a number", lambda value: isinstance(value, int | float | numbers.Real)),
    str: satisfying("text", lambda value: isinstance(value, str)),
    Path: satisfying("a Path", lambda value: isinstance(value, os.PathLike)),
    Callable: satisfying("a function (its name, with no brackets after it)", callable),
    Hashable: Validator("a node, such as a cell (row, col)", hashable),
}
Count = Annotated[int, satisfying("a whole number, 1 or more", lambda n: operator.index(n) >= 1)]
Size = Annotated[float, satisfying("a number above 0", lambda size: 0 < size < math.inf)]
Seconds = Annotated[float, satisfying("a number of seconds", lambda seconds: seconds >= 0)]
SEED = Validator("a whole number of up to 19 digits", between(-(2**64), 2**64).read)
Seed = Annotated[int, SEED]


def validator_for(annotation: Any) -> Validator:
    """What an annotation asks for."""
    kind, parts = get_origin(annotation) or annotation, get_args(annotation)
    if kind is Annotated:
        return cast(Validator, parts[-1])
    if isinstance(kind, TypeVar):
        return validator_for(kind.__bound__ or Any)
    if kind in PLAIN:
        return PLAIN[kind]
    if kind in (Union, UnionType):
        return either(parts)
    if kind is Mapping:
        return dict_of(*map(validator_for, parts))
    if kind in (list, Sequence, Iterable):
        return list_of(validator_for(parts[0]))
    return instance_of(kind)


def either(kinds: Sequence[Any]) -> Validator:
    options = [validator_for(kind) for kind in kinds if kind is not NoneType]
    classes = {kind for kind in kinds if isinstance(kind, type)}

    def read(value: Any) -> Any:
        if type(value) in classes:
            return value
        for option in options:
            with suppress(TypeError, ValueError):
                return option.read(value)
        raise TypeError

    return Validator(" or ".join(option.words for option in options), read)


def list_of(item: Validator) -> Validator:
    def read(value: Any) -> list[Any]:
        if isinstance(value, Iterable) and not isinstance(value, TEXT):
            with suppress(TypeError, ValueError):
                return [item.read(one) for one in value]
        return [item.read(value)]  # a single item counts as a list of one

    return Validator(f"a list in which each is {item.words}", read)


def dict_of(key: Validator, item: Validator) -> Validator:
    def read(value: Any) -> dict[Any, Any]:
        if not hasattr(value, "items"):
            raise TypeError
        return {key.read(name): item.read(one) for name, one in value.items()}

    return Validator(f"a dict from {key.words} to {item.words}", read)


def instance_of(kind: type) -> Validator:
    """Accept a `kind`, or an object whose `.state` is one. Errors call it `kind._in_words`."""

    def read(value: Any) -> Any:
        if not isinstance(value, kind):
            value = getattr(value, "state", None)
        if not isinstance(value, kind):
            raise TypeError
        return value

    return Validator(getattr(kind, "_in_words", f"a {kind.__name__}"), read)


def is_same(a: Any, b: Any) -> bool:
    try:
        return bool(a == b)
    except Exception:  # numpy's arrays give no single answer
        return False


def counted(number: int, noun: str) -> str:
    """A number with its noun, for a message: "1 step", "2 steps"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def short_repr(value: object) -> str:
    """Like `repr`, for a message: it never fails, and leaves out the end of what is long."""
    if inspect.isroutine(value):
        return f"the function {value.__name__}"
    try:
        text = SHORT.repr(value)
    except Exception:  # such as a number with too many digits to print
        return f"<{type(value).__name__} that cannot be shown>"
    text = re.sub(r"(\.\d{4})\d+", r"\1…", text)
    return text if len(text) <= LONGEST else f"{text[:LONGEST].rsplit(' ', 1)[0]} …"


def checked(function: Function) -> Function:
    """Check and convert each argument by its annotation, except for `*args` and `**kwargs`."""
    title = function.__qualname__.removesuffix(".__init__")
    every = inspect.signature(function).parameters.values()
    positional = [one.name for one in every if one.kind is one.POSITIONAL_OR_KEYWORD]
    named = [one for one in every if one.kind in (one.POSITIONAL_OR_KEYWORD, one.KEYWORD_ONLY)]
    wants = {one.name: validator_for(one.annotation) for one in named}

    def read(name: str, value: Any) -> Any:
        return wants.get(name, ANYTHING).check(f"In {title}(), {name}", value)

    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        args = (*map(read, positional, args), *args[len(positional) :])
        return function(*args, **{name: read(name, value) for name, value in kwargs.items()})

    return cast(Function, call)


def checked_on_failure(function: Function) -> Function:
    """Like `checked`, but only after a call has failed. It is for pure functions in hot loops."""
    careful = checked(function)

    @wraps(function)
    def call(*args: Any, **named: Any) -> Any:
        try:
            return function(*args, **named)
        except (TypeError, ValueError, LookupError, AttributeError, AssertionError):
            if any(isinstance(one, Iterator) for one in (*args, *named.values())):
                raise  # the iterator is partly used up, so a second try would give a wrong answer
        return careful(*args, **named)

    return cast(Function, call)
