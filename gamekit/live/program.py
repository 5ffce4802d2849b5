"""The functions that make up a student's game: calling them, and following their edits."""

import inspect
import sys
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

from IPython.core.getipython import get_ipython

from gamekit.live.cleanup import running_cell
from gamekit.picture.core import check_picture
from gamekit.running.guard import guarded, name_of
from gamekit.running.inspecting import (
    functions_in,
    globals_used,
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
DEFINED_IN: WeakKeyDictionary[Any, str] = WeakKeyDictionary()  # each function's cell


def notebook_names() -> dict[str, Any]:
    return getattr(get_ipython(), "user_ns", {})


def note_definitions() -> None:
    """Remember which functions the running cell has defined."""
    if cell := running_cell():
        for value in list(notebook_names().values()):
            for function in functions_in(value):
                DEFINED_IN.setdefault(function, cell)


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
    return newest if is_own_class(newest := newest_version(kind)) else kind


class Program:
    """`functions` has the student's function for some of the roles in `PARAMETERS`."""

    def __init__(self, functions: Mapping[str, Any]) -> None:
        note_definitions()
        self.functions = dict(functions)
        # A lambda, or a version that was put aside under another name, stays as it is.
        self.followed = [role for role, one in functions.items() if newest_version(one) is one]
        self.classes: set[type] = set()  # every version of those that the states have held
        self.in_use = self.everything_used()
        PROGRAMS.add(self)

    # --- Following edits ---

    def everything_used(self) -> dict[str, Any]:
        """The functions and classes by name, with the helpers and constants that they use."""
        classes = map(newest_class, self.classes)
        roots = [*self.functions.values(), *classes]
        helpers = [helper for root in roots for helper in helpers_of(root)]
        used = {name: value for one in helpers for name, value in globals_used(one).items()}
        return used | {name_of(root): root for root in roots}

    def catch_up(self, from_any_cell: bool) -> dict[str, Any]:
        """Take up whatever has been defined again, and return those values by name.

        A lesson has many boards, and each may have a `draw` of its own. So a function from
        another cell than before is taken up only on request, and only if no other board has it.
        """
        for role in self.followed:
            newest = newest_version(self.functions[role])
            is_edit = cell_of(newest) == cell_of(self.functions[role])
            if inspect.isfunction(newest) and (is_edit or (from_any_cell and not is_taken(newest))):
                self.functions[role] = newest
        before, self.in_use = self.in_use, self.everything_used()
        return {name: new for name, new in self.in_use.items() if before.get(name, new) is not new}

    def copy(self, state: Any) -> tuple[Any, int]:
        """A deep copy, and its rough size in bytes. Its objects get their classes' newest code."""
        copies: dict[int, Any] = {}
        try:
            state = deepcopy(state, copies)
        except TypeError as error:
            raise Mistake(
                f"A game keeps copies of its state, and this one cannot be copied ({error}). "
                "Make it of numbers, text, tuples, lists, dicts, sets and objects of your own."
            ) from None
        parts = {id(part): part for part in [state, *copies.values()]}.values()
        for part in parts:
            if is_own_class(kind := type(part)):
                self.classes.add(kind)
                with suppress(TypeError):  # the two versions may be laid out differently
                    object.__setattr__(part, "__class__", newest_class(kind))
        return state, sum(map(sys.getsizeof, parts))

    # --- Calling ---

    def can(self, role: str) -> bool:
        """Is there a function for `role`, which is written and builds on no stub?"""
        return role in self.functions and not unwritten(self.functions[role])

    def check_roles(self) -> None:
        for role, function in self.functions.items():
            check_role(role, function)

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
            raise


def is_taken(function: Any) -> bool:
    """Does some board use this function, or an earlier version from the same cell?"""
    in_use = [one for program in PROGRAMS for one in program.functions.values()]
    return any(name_of(f) == name_of(function) and cell_of(f) == cell_of(function) for f in in_use)


def check_role(role: str, function: Any) -> Any:
    if not callable(function):
        raise Mistake(
            f"`{role}` must be a function, not {short_repr(function)}. In `live.run`, "
            "give only its name, with no brackets after it."
        )
    try:
        inspect.signature(function).bind(*PARAMETERS[role])
    except TypeError:
        name, parameters = name_of(function), ", ".join(PARAMETERS[role])
        problem = f"The game calls it with ({parameters}). Write `def {name}({parameters}):`."
        raise Mistake(problem, function) from None
    except ValueError:  # a built-in such as `str` does not say what it takes
        pass
    return function
