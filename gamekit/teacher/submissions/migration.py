"""Running code that students stored with an earlier release, in a worker process.

A game used to be a package, so saved players and pasted solutions import by paths that are gone,
as in `from gamekit.GAME.players import greedy`. Each such name is looked up in what the module
`gamekit.GAME` offers today.
"""

import ast
import builtins
import re
from contextlib import suppress
from importlib import import_module
from inspect import getmodule
from types import ModuleType
from typing import Any

from gamekit.teacher import catalog

GAME_PATH = re.compile(rf"gamekit\.(?:lessons\.)?({'|'.join(catalog.names())})(\..+)?")
python_import = builtins.__import__


def accept_old_imports() -> None:
    builtins.__import__ = migrating_import


def migrating_import(
    name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
) -> Any:
    """Python's `__import__`, which also finds a game's names by their old paths."""
    is_from_the_kit = (globals or {}).get("__name__", "").startswith("gamekit.")
    if is_from_the_kit or level or not (parts := GAME_PATH.fullmatch(name)):
        return python_import(name, globals, locals, fromlist, level)
    with suppress(ModuleNotFoundError):
        module = python_import(name, globals, locals, fromlist, level)
        if all(one == "*" or hasattr(module, one) for one in fromlist or ()):
            return module
    old = OldModule(import_module(f"gamekit.{parts[1]}"), name)
    if fromlist:
        return old
    attach(old, name)  # `import gamekit.GAME.rules` binds `gamekit`, and the rest are attributes
    return import_module("gamekit")


class OldModule:
    """Stands in for the module that `game` used to have at `path`."""

    def __init__(self, game: ModuleType, path: str) -> None:
        self._game, self._path = game, path
        offered = [getattr(game, name) for name in game.__all__]
        homes = {home.__name__.split(".")[-1]: home for home in map(getmodule, offered) if home}
        namesake = homes.get(path.split(".")[-1], game)
        self.__all__ = [name for name in vars(namesake) if not name.startswith("_")]
        self._places = [vars(namesake), vars(game), homes]
        if path != game.__name__:  # a name that the game never offered must go on failing
            self._places += map(vars, homes.values())
        if ".exercises." in path:  # these modules held the answers
            self._places.insert(0, {one.name: one.answer for one in game.LESSON.exercises})

    def __getattr__(self, name: str) -> Any:
        for place in self._places:
            if name in place:
                return place[name]
        if self._path.endswith(".exercises"):  # then it was one of the modules of answers
            return OldModule(self._game, f"{self._path}.{name}")
        raise AttributeError(f"{self._path} has no {name!r}")


def attach(module: OldModule, path: str) -> None:
    """Make `module` reachable by attributes along `path`, wherever nothing else is."""
    parent = import_module("gamekit")
    for name in path.split(".")[1:]:
        parent = vars(parent).setdefault(name, module)


def calls_hand_in(statement: ast.stmt) -> bool:
    """The first lessons ended with a call that saved the player. The notebook is enough now."""
    call = statement.value if isinstance(statement, ast.Expr | ast.Assign) else None
    return isinstance(call, ast.Call) and ast.unparse(call.func).endswith(".hand_in")
