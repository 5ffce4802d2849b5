"""Running a notebook again as its student ran it, in a worker process.

The cells run in the order of their execution counts. Each cell that the student wrote or changed
is run, and of the lesson's own cells only those that define something which theirs use.
"""

import ast
import asyncio
import dis
import importlib
import inspect
import re
import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from types import CodeType
from typing import Any
from unittest.mock import patch

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from gamekit.running.failures import explain
from gamekit.running.guard import within
from gamekit.running.inspecting import names_in, remember
from gamekit.running.limits import Limit
from gamekit.teach import Contest, Exercise
from gamekit.teach.result import Result
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.notebooks import CHECK, Cell, Notebook, body_of

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


@dataclass(frozen=True, eq=False)
class Statement:
    node: ast.stmt
    text: str
    code: CodeType
    reads: tuple[str, ...]  # by the functions that it defines, too
    binds: frozenset[str]  # as it runs
    binds_later: frozenset[str]  # with `global`, once a function that it defines is called


def statements(cell: str, file: str = "<cell>") -> list[Statement]:
    """Split a cell into its statements. This may raise any error that `compile` does."""
    return [statement(node, cell, file) for node in ast.parse(cell, file).body]


def statement(node: ast.stmt, cell: str, file: str) -> Statement:
    code = compile(ast.Module([node], []), file, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    if isinstance(node, DEFINITIONS):  # whole lines, for the decorators and the last comment
        text = "\n".join(cell.split("\n")[first_line(node) - 1 : node.end_lineno])
    else:
        text = ast.get_source_segment(cell, node) or ""
    own = dis.get_instructions(code)
    binds = frozenset(step.argval for step in own if step.opname in ("STORE_NAME", "STORE_GLOBAL"))
    reads = tuple(dict.fromkeys(names_in(code, "LOAD_GLOBAL", "LOAD_NAME")))
    return Statement(node, text, code, reads, binds, frozenset(names_in(code, "STORE_GLOBAL")))


def first_line(node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) -> int:
    return node.decorator_list[0].lineno if node.decorator_list else node.lineno


SECONDS = 10  # of work, for one statement
WATCHING = re.compile(r"\A\s*%%(time|capture|prun)\b.*|^%time +", re.MULTILINE)  # they only watch
MAGICS = {"writefile", "run"}  # the others, such as %pip, define nothing
NOT_RUN = Result("untried", "Marking leaves this out.")


@dataclass(eq=False)
class Block:
    """A cell, as statements."""

    cell: Cell
    place: str
    statements: list[Statement] = field(default_factory=list)
    error: str = ""  # why it does not compile

    def binds(self, *kinds: type) -> set[str]:
        chosen = [one for one in self.statements if isinstance(one.node, kinds or ast.stmt)]
        return {name for one in chosen for name in one.binds | one.binds_later}

    def reads(self) -> set[str]:
        names = {name for one in self.statements for name in one.reads}
        return names - self.binds(*DEFINITIONS, *IMPORTS)


class Replay:
    """A subclass may follow what happens, in `begin`, `failed` and `check`."""

    def __init__(self, notebook: Notebook, assignment: Assignment) -> None:
        self.assignment, self.shell = assignment, quiet_shell()
        self.names: dict[str, Any] = self.shell.user_ns
        self.at_first = dict(self.names)
        self.expected = {"player", *(exercise.name for exercise in assignment.lesson.exercises)}
        self.counts = sorted(cell.count for cell in notebook.cells if cell.count)
        self.blocks = [
            self.block_of(cell, f"cell {number}")
            for number, cell in enumerate(notebook.cells, 1)
            if cell.is_code or (CHECK.search(cell.source) and re.search("^def ", cell.source, re.M))
        ]
        self.plan = self.needed()

    def begin(self, step: str) -> str:
        """Why this step cannot be taken, if it cannot."""
        return ""

    def failed(self, block: Block, statement: Statement, error: str) -> None:
        """A statement has raised an error."""

    def check(self, exercise: Exercise, function: Any) -> None:
        """A statement has asked for a check."""

    def block_of(self, cell: Cell, place: str) -> Block:
        try:
            code = self.shell.transform_cell(WATCHING.sub("", cell.source))
            remember(place, code)
            return Block(cell, place, statements(code, place))
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return Block(cell, place, error=explain(error))

    def needed(self) -> list[Block]:
        """In the order in which they were run. Those that never were come last."""
        printed = {cell.source for cell in self.assignment.handout.cells}
        kept = [block for block in self.blocks if block.cell.source not in printed]
        for block in kept:
            reads = block.reads()
            kept += [other for other in self.blocks if other not in kept and other.binds() & reads]
        in_page_order = [block for block in self.blocks if block in kept]
        return sorted(in_page_order, key=lambda block: block.cell.count or sys.maxsize)

    def run_all(self) -> None:
        for block in self.plan:
            # A cell keeps only its last count. So after a gap, any cell may have been run before.
            earlier = [count for count in self.counts if count < block.cell.count]
            is_certain = block.cell.count and earlier == list(range(1, block.cell.count))
            self.run(block) if is_certain else self.run_with_needs(block, set())

    def run_alone(self, block: Block) -> None:
        """In a new kernel, with only what it needs."""
        self.names.clear()
        self.names.update(self.at_first)
        self.run_with_needs(block, set())

    def run_with_needs(self, block: Block, begun: set[Block]) -> None:
        begun.add(block)
        for name in sorted(block.reads()):
            sources = [one for one in self.plan if name in one.binds() and one not in begun]
            if sources and name not in self.names:
                self.run_with_needs(max(sources, key=lambda one: self.rank(one, name)), begun)
        self.run(block)

    def rank(self, block: Block, name: str) -> tuple[bool, bool, int]:
        """Where a name most likely came from: not a stub, rather a definition, and the latest."""
        is_stub = any(name in s.binds and self.is_handed_out(s) for s in block.statements)
        return not is_stub, name in block.binds(*DEFINITIONS, *IMPORTS), block.cell.count

    def is_handed_out(self, statement: Statement) -> bool:
        """Is it a stub or the starter?"""
        node = statement.node
        if not isinstance(node, ast.FunctionDef) or node.name not in self.expected:
            return False
        return self.assignment.is_handed_out(node.name, body_of(node))

    def run(self, block: Block) -> None:
        for statement in block.statements:
            if self.is_handed_out(statement) and statement.binds <= self.names.keys():
                continue  # it would replace the student's own, from another cell
            if error := self.execute(block, statement):
                self.failed(block, statement, error)
                if block.cell.showed_error:  # so the student's kernel stopped here too
                    return

    def execute(self, block: Block, statement: Statement) -> str:
        """Why it failed, or "". Its checks wait until it ends, as they have limits of their own."""
        asked: list[tuple[Exercise, Any]] = []
        error = self.begin(f"{block.place}, line {statement.node.lineno}")
        with ExitStack() as stack:
            stack.enter_context(patch.object(Exercise, "check", lambda *call: asked.append(call)))
            for slow in ("ladder",):
                stack.enter_context(patch.object(Contest, slow, lambda *_, **__: NOT_RUN))
            try:
                if not error:
                    within(Limit(SECONDS), self.evaluate, (block, statement))
            except BaseException as raised:
                error = explain(raised)
        for exercise, function in asked:
            self.check(exercise, function)
        return error

    def evaluate(self, block: Block, statement: Statement) -> None:
        importlib.invalidate_caches()  # a cell may have just written a module
        with self.shell.compile.extra_flags(ast.PyCF_ALLOW_TOP_LEVEL_AWAIT):
            code = self.shell.compile(ast.Module([statement.node], []), block.place, "exec")
        if inspect.iscoroutine(outcome := eval(code, self.names)):
            asyncio.run(outcome)

    def player(self, contest: Contest) -> Any:
        """The student's own, or None. If a later cell has spoiled it, its cell is run alone."""
        sources = [block for block in self.plan if self.rank(block, "player")[0]]
        if not (sources := [block for block in sources if "player" in block.binds()]):
            return None
        try:
            first = contest.fixtures(0, contest.rivals()[0])[0]
            list(zip(range(3), contest.states(contest.entrant(self.names["player"]), first, [])))
        except (TypeError, AttributeError, NameError):
            self.run_alone(sources[-1])
        except Exception:
            pass  # it will fail again in its games, where the error is reported
        return self.names.get("player")


def quiet_shell() -> Any:
    """IPython, for its magics. It installs nothing, and starts no program."""
    shell: Any = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.user_ns.update(exit=sys.exit, quit=sys.exit)  # IPython's own need a kernel
    shell.system = shell.getoutput = lambda *_, **__: None
    for kind in ("run_line_magic", "run_cell_magic"):
        setattr(shell, kind, only_defining(getattr(shell, kind)))
    sys.path.insert(0, "")  # as in a notebook, for the files beside it
    return shell


def only_defining(run_magic: Callable[..., Any]) -> Callable[..., Any]:
    return lambda name, *args: run_magic(name, *args) if name in MAGICS else None
