"""Everything that the kit offers, as a line for each name, signature and command-line option."""

import argparse
import dataclasses
import inspect
from importlib import import_module

from gamekit import cli

SHARED = ["game", "search", "picture", "live", "teach", "tournament", "marking"]
GAMES = ["maze", "cat", "snake", "gomoku", "zhajinhua"]


def signature(function):
    """Names, order and defaults. Annotations may change without breaking a caller."""

    def plain(one):
        named = inspect.isfunction(one.default)
        return one.replace(
            annotation=one.empty, default=one.default.__name__ if named else one.default
        )

    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([plain(one) for one in parameters if one.name != "self"]))


def members(cls):
    """The public attributes that the kit itself gives a class."""
    ours = [base for base in cls.__mro__ if base.__module__.startswith("gamekit")]
    names = {name for base in ours for name in [*vars(base), *getattr(base, "__annotations__", [])]}
    listed_elsewhere = [b for b in cls.__mro__[1:] if b not in ours or b.__name__.endswith("Stage")]
    inherited = {name for base in listed_elsewhere for name in vars(base)}
    names |= set(getattr(cls, "__members__", []))
    return sorted(name for name in names - inherited if not name.startswith("_"))


def describe(name, thing):
    if inspect.ismodule(thing):
        for part in thing.__all__:
            yield from describe(f"{name}.{part}", getattr(thing, part))
    elif inspect.isclass(thing):
        built_here = dataclasses.is_dataclass(thing) or "__init__" in vars(thing)
        yield name + (signature(thing.__init__) if built_here else "")
        for part in members(thing):
            value = getattr(thing, part, None)
            yield f"{name}.{part}{signature(value) if inspect.isfunction(value) else ''}"
    elif hasattr(thing, "answer"):  # an exercise goes on asking for the same function
        yield name + signature(thing.answer)
    else:
        yield name + (signature(thing) if inspect.isroutine(inspect.unwrap(thing)) else "")


def commands():
    yield from (
        f"$ gamekit {flag}" for flag in cli.parser()._option_string_actions if "h" not in flag
    )
    (choice,) = (a for a in cli.parser()._actions if isinstance(a, argparse._SubParsersAction))
    for name, command in choice.choices.items():
        for option in command._actions[1:]:
            yield f"$ gamekit {name} {' '.join(option.option_strings) or option.dest.upper()}"
        yield f"$ gamekit {name}"


def is_member(name):
    """Is it an attribute of a class, such as gamekit.cat.Board.exits?"""
    return name.startswith("gamekit.") and name.split(".")[-2][0].isupper()


def surface():
    lines = list(describe("gamekit", import_module("gamekit")))
    for name in SHARED + GAMES:
        lines += describe(f"gamekit.{name}", import_module(f"gamekit.{name}"))
    return lines + list(commands())
