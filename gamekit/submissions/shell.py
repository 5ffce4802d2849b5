"""Running what a notebook's answers need, with IPython's magics. This is a worker's side."""

import asyncio
import inspect
import re
import sys
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from gamekit.running.failures import explain
from gamekit.running.guard import within
from gamekit.running.limits import Limit
from gamekit.running.statements import Statement, remember, statements
from gamekit.submissions.notebooks import Cell, is_in_a_lesson
from gamekit.submissions.slicing import needed

SECONDS = 10  # of work, for one statement
# These magics only watch the code that they are given.
WATCHING = re.compile(r"\A\s*%%(time|capture|prun)\b.*|^%time +", re.MULTILINE)


@dataclass(frozen=True)
class Broken:
    """A cell that does not compile."""

    place: str
    source: str
    why: str

    def defines(self, name: str) -> bool:
        return bool(re.search(rf"\bdef +{name}\b|\.{name}\.check\b", self.source))


class Shell:
    """`plan` lists the statements to `run` for the `wanted` names, which then appear in `names`."""

    def __init__(self, cells: list[Cell], wanted: Collection[str]) -> None:
        self.ipython: Any = InteractiveShell.instance(
            config=Config(HistoryManager={"enabled": False})
        )
        self.names: dict[str, Any] = self.ipython.user_ns
        self.names.update(exit=sys.exit, quit=sys.exit)  # IPython's own need a kernel
        self.broken: list[Broken] = []
        sys.path.insert(0, "")  # as in a notebook, for the files beside it
        everything: list[Statement] = []
        demos: set[Statement] = set()
        for number, cell in enumerate(cells, 1):
            found = self.statements_of(cell.source, f"cell {number}") if cell.is_code else []
            everything += found
            if "demo" in cell.tags:  # what a student has added there is their own work
                demos.update(one for one in found if is_in_a_lesson(one.text))
        self.plan = needed(everything, demos, wanted)

    def statements_of(self, source: str, place: str) -> list[Statement]:
        try:
            code = self.ipython.transform_cell(WATCHING.sub("", source))
            remember(place, code)
            return statements(code, place)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.broken.append(Broken(place, source, explain(error)))
            return []

    def run(self, statement: Statement) -> str:
        """Why it failed, or "" if it did not."""
        try:
            within(Limit(SECONDS), execute, (statement, self.names))
        except BaseException as error:
            return explain(error)
        return ""


def execute(statement: Statement, names: dict[str, Any]) -> None:
    outcome = eval(statement.code, names)
    if inspect.iscoroutine(outcome):  # it has an `await`, as a cell may
        asyncio.run(outcome)


def place_of(statement: Statement) -> str:
    return f"{statement.code.co_filename}, line {statement.node.lineno}"
