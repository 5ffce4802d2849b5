"""The functions that make up a student's game: calling them, and following their edits."""

import gc
import inspect
import sys
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from enum import Enum
from typing import Any
from weakref import WeakKeyDictionary, WeakSet, WeakValueDictionary

from IPython.core.getipython import get_ipython

from gamekit.live.cleanup import running_cell
from gamekit.picture.core import check_picture
from gamekit.running.guard import guarded, name_of
from gamekit.running.inspecting import (
    functions_in,
    global_names,
    helpers_of,
    is_own_class,
    unwritten,
)
from gamekit.validation import Mistake, short_repr

PARAMETERS = {
    "draw": ["state"],
    "on_key": ["state", "key"],
    "on_click": ["state", "x", "y"],
    "on_tick": ["state"],
    "status": ["state"],
    "over": ["state"],
}
RESULTS = {"draw": "a Picture", "status": "some text"}  # the three handlers return the next state

PROGRAMS: WeakSet["Program"] = WeakSet()
DEFINED_IN: WeakKeyDictionary[Any, str] = WeakKeyDictionary()  # each definition's cell
LATEST_USER: WeakValueDictionary[str, "Program"] = WeakValueDictionary()  # of each function's name


def notebook_names() -> dict[str, Any]:
    return getattr(get_ipython(), "user_ns", {})


def note_definitions() -> None:
    """Remember which functions and classes the running cell has defined."""
    if cell := running_cell():
        for value in list(notebook_names().values()):
            for definition in functions_in(value) + ([value] if is_own_class(value) else []):
                DEFINED_IN.setdefault(definition, cell)


def cell_of(function: Any) -> object:
    """Outside a notebook's page cells have no ids, so there each function counts as its own."""
    return DEFINED_IN.get(function, function) if inspect.isfunction(function) else function


def newest_version(definition: Any) -> Any:
    """What the name of a function, a method or a class now stands for; or None."""
    first, *rest = getattr(definition, "__qualname__", "").split(".")
    found = notebook_names().get(first)
    for name in rest:
        found = getattr(found, name, None)
    return found


def newest_class(kind: type) -> type:
    """The edited version of a class. One of the same name in another cell is another game's."""
    newest = newest_version(kind)
    is_edit = is_own_class(newest) and DEFINED_IN.get(newest) == DEFINED_IN.get(kind)
    return newest if is_edit else kind


class Program:
    """`functions` has the student's function for some of the roles in `PARAMETERS`."""

    def __init__(self, functions: Mapping[str, Any]) -> None:
        note_definitions()
        self.given = dict(functions)  # as the cells that defined them now have them
        self.functions = dict(functions)  # the same, or a newer one from another cell
        # A lambda, or a version that was put aside under another name, stays as it is.
        self.followed = [role for role, one in functions.items() if newest_version(one) is one]
        self.classes: set[type] = set()  # every version of those that the game has used
        self.in_use = self.everything_used()
        PROGRAMS.add(self)
        LATEST_USER.update({name_of(functions[role]): self for role in self.followed})

    # --- Following edits ---

    def everything_used(self) -> dict[str, Any]:
        """The functions and classes by name, and the globals that they use: None if undefined."""
        classes = map(newest_class, self.classes)
        roots = [*self.functions.values(), *classes]
        helpers = [helper for root in roots for helper in helpers_of(root)]
        used = {n: one.__globals__.get(n) for one in helpers for n in global_names(one.__code__)}
        return used | {name_of(root): root for root in roots}

    def catch_up(self, from_any_cell: bool) -> dict[str, Any]:
        """Take up whatever has been defined again, and return those values by name.

        A function from another cell than before is taken up only on request.
        """
        for role in self.followed:
            newest = newest_version(self.given[role])
            if inspect.isfunction(newest) and cell_of(newest) == cell_of(self.given[role]):
                self.given[role] = self.functions[role] = newest
            is_edit = cell_of(newest) == cell_of(self.functions[role])
            if inspect.isfunction(newest) and (from_any_cell or is_edit) and self.may_adopt(newest):
                self.functions[role] = newest
            if not self.may_adopt(self.functions[role]):
                self.functions[role] = self.given[role]
        self.classes.update(filter(is_own_class, self.in_use.values()))
        before, self.in_use = self.in_use, self.everything_used()
        return {name: new for name, new in self.in_use.items() if before.get(name, new) is not new}

    def may_adopt(self, function: Any) -> bool:
        """Could this function from another cell be meant for this board?

        A lesson has many boards, and each may have a `draw` of its own. So a new `draw` can be
        meant only for the latest of them, and only until another board is given it.
        """
        name = getattr(function, "__qualname__", "")  # a method stays with its class
        if LATEST_USER.get(name) is not self or unwritten(function):
            return False
        given = [one for program in PROGRAMS for one in program.given.values()]
        return not any(name_of(one) == name and cell_of(one) == cell_of(function) for one in given)

    def copy(self, state: Any) -> tuple[Any, int]:
        """A deep copy, and its rough size in bytes. Its objects get their classes' newest code."""
        copies: dict[int, Any] = {  # an Enum's members are never copied, so swap them by name
            id(member): getattr(newest_class(kind), member.name, member)
            for kind in self.classes
            if issubclass(kind, Enum)
            for member in kind
        }
        try:
            state = deepcopy(state, copies)
        except TypeError as error:
            raise Mistake(
                f"A game keeps copies of its state, and this one cannot be copied ({error}). "
                "Make it of numbers, text, tuples, lists, dicts, sets and objects of your own."
            ) from None
        copies.pop(id(copies), None)  # there deepcopy lists the originals
        parts = [state, *copies.values()]
        for part in parts:
            if is_own_class(kind := type(part)):
                self.classes.add(kind)
                with suppress(TypeError):  # the two versions may be laid out differently
                    object.__setattr__(part, "__class__", newest_class(kind))
        parts += gc.get_referents(*parts)  # text and tuples are not copied, but they take room too
        return state, sum(map(sys.getsizeof, {id(part): part for part in parts}.values()))

    # --- Calling ---

    def can(self, role: str) -> bool:
        """Is there a function for `role`, which is written and builds on no stub?"""
        return role in self.functions and not unwritten(self.functions[role])

    def call(self, role: str, state: Any, *details: Any) -> Any:
        """What the function for `role` returns. It gets a copy, so it may change that in place."""
        function = check_role(role, self.functions[role])
        try:
            result = guarded(function, self.copy(state)[0], *details)
            if result is None and role != "over" and (state is not None or role in RESULTS):
                needed = RESULTS.get(role, "the next state, even if nothing has changed")
                raise Mistake(f"It returned None. Every branch must `return` {needed}.", function)
            return check_picture(result, function) if role == "draw" else result
        except Exception as error:
            arguments = ", ".join(map(short_repr, [state, *details]))
            error.add_note(f"The call was {name_of(function)}({arguments}).")
            if any(newest_class(kind) is not kind for kind in self.classes):
                error.add_note("If you gave a class new attributes, run `live.run` again.")
            raise


def check_role(role: str, function: Any) -> Any:
    if not callable(function):
        raise Mistake(
            f"`{role}` must be a function, not {short_repr(function)}. In `live.run`, "
            "give only its name, with no brackets after it."
        )
    try:
        inspect.signature(function).bind(*PARAMETERS[role])
    except TypeError:
        problem = f"The game calls it with ({', '.join(PARAMETERS[role])})."
        raise Mistake(f"{problem} {right_heading(role, function)}", function) from None
    except ValueError:  # a built-in such as `str` does not say what it takes
        pass
    return function


def right_heading(role: str, function: Any) -> str:
    """What to write, so that `function` takes the parameters of its `role`."""
    name, parameters = name_of(function), ", ".join(PARAMETERS[role])
    if inspect.ismethod(function):
        return f"Make the object your state, and pass `{function.__qualname__}`."
    if name == "<lambda>":
        return f"Write `lambda {parameters}:`."
    return f"Write `def {name}({parameters}):`."
