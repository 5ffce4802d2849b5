"""Freeing a board once its cell has been run again. Left alone, a widget lives for ever."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from IPython.core.getipython import get_ipython
from ipywidgets import Widget


class Run(NamedTuple):
    """One run of a notebook's cell."""

    number: int  # the 7 of "In [7]"
    stages: list[Any]  # the boards that it made


LATEST_RUN: dict[str, Run] = {}  # for each cell's id


def running_cell(shell: Any) -> str | None:
    """The id of the cell that is running, if the notebook has told us."""
    request = getattr(shell, "parent_header", {})
    cell: str | None = request.get("metadata", {}).get("cellId")
    return cell


def replaced_by(stage: Any) -> list[Any]:
    """Note which cell is making `stage`, and return the stages of that cell's earlier run."""
    shell: Any = get_ipython()
    cell = running_cell(shell)
    if not cell:
        return []
    latest = LATEST_RUN.get(cell)
    if latest and latest.number == shell.execution_count:  # one run may make several boards
        latest.stages.append(stage)
        return []
    LATEST_RUN[cell] = Run(shell.execution_count, [stage])
    return latest.stages if latest else []


def parts(widget: Any) -> Iterator[Any]:
    """`widget` and every widget that it is made of."""
    yield widget
    for value in [getattr(widget, name) for name in widget.keys]:
        for part in value if isinstance(value, tuple | list) else [value]:
            if isinstance(part, Widget):
                yield from parts(part)


def dispose(stage: Any, *hidden: Any) -> None:
    for widget in [part for whole in (stage, *hidden) for part in parts(whole)]:
        widget.close()
    shell: Any = get_ipython()
    results = shell.user_ns.get("Out", {})  # IPython keeps each result, as Out[7] and as _7
    for run in [run for run in results if results[run] is stage]:
        del results[run]
        getattr(shell.history_manager, "outputs", {}).pop(run, None)  # and, lately, its picture
        for names in (shell.user_ns, shell.user_ns_hidden):
            names.pop(f"_{run}", None)
