"""Freeing the boards that nobody can see or use. Otherwise a widget is never freed.

A board is freed when every cell that made or displayed it has run again or been deleted, unless
the page still shows it somewhere else, or the student still holds it in a variable.
"""

import gc
from collections.abc import Iterator
from logging import Logger
from types import FrameType, ModuleType
from typing import Any

from IPython.core.getipython import get_ipython
from ipywidgets import Widget
from traitlets.config import Configurable

REACH = 20_000  # how many objects to look through, nearest first, behind each variable
NOT_THE_STUDENTS = (ModuleType, FrameType, Logger, Configurable)  # these lead to all of Python
CELLS: dict[Any, set[str]] = {}  # for each live board, the cells that made or displayed it


def request(part: str) -> dict[str, Any]:
    """A `part` of the message that the kernel is answering."""
    kernel = getattr(get_ipython(), "kernel", None)
    return dict(kernel.get_parent().get(part, {})) if kernel else {}


def running_cell() -> str | None:
    """The id of the cell that is running, if a notebook has told us."""
    return request("metadata").get("cellId")


def this_page() -> str:
    """An id of the page that the kernel is answering. It changes with a reload."""
    return str(request("header").get("session"))


def note_cell(stage: Any) -> None:
    """Record that the running cell is making or displaying `stage`."""
    if cell := running_cell():
        CELLS.setdefault(stage, set()).add(cell)
        shell: Any = get_ipython()
        shell.events.register("pre_run_cell", forget_cell)  # a second time, this does nothing
        shell.events.register("post_run_cell", sweep)


def forget_cell(_: object = None) -> None:
    """A cell is about to run, so its output is gone, like that of any cell deleted meanwhile."""
    emptied = {running_cell(), *request("metadata").get("deletedCells", [])}
    for cells in list(CELLS.values()):
        cells -= emptied


def sweep(_: object = None) -> None:
    """Free every board that is in no cell, on no page and in no variable."""
    # A page that is reloaded never says that its views have gone, so only this page's count.
    in_no_cell = [stage for stage, cells in list(CELLS.items()) if not cells]
    unseen = [stage for stage in in_no_cell if this_page() not in stage.views.values()]
    for stage in not_held(unseen):
        if CELLS.pop(stage, None) is not None:
            dispose(stage)


def not_held(stages: list[Any]) -> list[Any]:
    """Those `stages` that no variable leads to. IPython's own, such as `Out`, do not count."""
    shell: Any = get_ipython()
    left = {id(stage): stage for stage in stages}
    seen: set[int] = set()
    for name, value in list(shell.user_ns.items()):
        if left and shell.user_ns_hidden.get(name) is not value:
            for thing in reachable(value, seen):
                left.pop(id(thing), None)
    return list(left.values())


def reachable(start: object, seen: set[int]) -> Iterator[object]:
    """`start`, what it holds, what that holds and so on. What is in `seen` is not opened again."""
    level, opened = [start], 0
    while level:
        yield from level
        fresh = {id(one): one for one in level if id(one) not in seen and may_hold_a_board(one)}
        opened += len(fresh)
        if opened > REACH:
            return
        seen.update(fresh)
        level = list(filter(gc.is_tracked, gc.get_referents(*fresh.values())))


def may_hold_a_board(thing: object) -> bool:
    if isinstance(thing, type):
        return thing.__module__ == "__main__"
    if type(thing) is dict:
        return "__builtins__" not in thing  # a function holds all of its module's names
    return not issubclass(type(thing), NOT_THE_STUDENTS)


def parts(widget: Any) -> Iterator[Any]:
    """`widget` and every widget that it is made of."""
    yield widget
    for value in [getattr(widget, name) for name in widget.keys]:
        for part in value if isinstance(value, tuple | list) else [value]:
            if isinstance(part, Widget):
                yield from parts(part)


def dispose(stage: Any) -> None:
    for widget in [*parts(stage), *parts(stage.screen.hidden)]:
        widget.close()
    shell: Any = get_ipython()
    results = shell.user_ns.get("Out", {})  # IPython keeps each result, as Out[7] and as _7
    for run in [run for run in results if results[run] is stage]:
        del results[run]
        getattr(shell.history_manager, "outputs", {}).pop(run, None)  # newer IPython has this too
        for names in (shell.user_ns, shell.user_ns_hidden):
            names.pop(f"_{run}", None)
