"""Freeing a board once its cell has been run again. Left alone, a widget lives for ever."""

from collections.abc import Iterator
from typing import Any

from IPython.core.getipython import get_ipython
from ipywidgets import Widget

MADE_BY: dict[str, tuple[int, list[Any]]] = {}  # for each cell: its latest run, and its stages


def succeed(stage: Any) -> list[Any]:
    """Note which cell is making `stage`, and return the stages of that cell's earlier run."""
    shell: Any = get_ipython()
    cell = getattr(shell, "parent_header", {}).get("metadata", {}).get("cellId")
    if not cell:
        return []
    run, stages = MADE_BY.get(cell, (0, []))
    same_run = run == shell.execution_count
    MADE_BY[cell] = shell.execution_count, [*stages, stage] if same_run else [stage]
    return [] if same_run else stages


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
