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
from dataclasses import dataclass, field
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
from gamekit.teacher.submissions.migration import calls_hand_in
from gamekit.teacher.submissions.workers import Say

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
DEFINITION = re.compile(r"^(def|class) ", re.MULTILINE)
IMPORTS = (ast.Import, ast.ImportFrom)
SECONDS = 10  # of work, for one statement
PROFILING = re.compile(r"\A\s*%%(time|capture|prun)\b.*|^%time +", re.MULTILINE)
MAGICS = {"writefile", "run"}  # the others, such as %pip, define nothing
NOT_RUN = Result("untried", "Marking leaves this out.")


@dataclass(frozen=True, eq=False)
class Statement:
    """One of a cell's top-level statements, with the global names that it reads and binds."""

    node: ast.stmt
    reads: set[str]  # including those that the functions which it defines will read
    binds: set[str]  # as it runs
    binds_later: set[str]  # with `global`, once a function that it defines is called


def statement_of(node: ast.stmt, file: str) -> Statement:
    code = compile(ast.Module([node], []), file, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    steps = dis.get_instructions(code)
    binds = {step.argval for step in steps if step.opname in ("STORE_NAME", "STORE_GLOBAL")}
    reads = set(names_in(code, "LOAD_GLOBAL", "LOAD_NAME"))
    return Statement(node, reads, binds, set(names_in(code, "STORE_GLOBAL")))


@dataclass(eq=False)
class Block:
    """A cell, split into statements."""

    cell: Cell
    number: int
    statements: list[Statement] = field(default_factory=list)
    error: str = ""  # why it does not compile

    @property
    def place(self) -> str:
        return f"cell {self.number}"

    def binds(self, *kinds: type) -> set[str]:
        chosen = [one for one in self.statements if isinstance(one.node, kinds or ast.stmt)]
        return {name for one in chosen for name in one.binds | one.binds_later}

    def reads(self) -> set[str]:
        names = {name for one in self.statements for name in one.reads}
        return names - self.binds(*DEFINITIONS, *IMPORTS)


class Replay:
    """Runs one notebook, and reports each step to `say` before it takes it.

    `fatal` has the steps that ended an earlier worker, each with the reason. They are skipped.
    """

    def __init__(
        self, notebook: Notebook, assignment: Assignment, say: Say, fatal: dict[str, str]
    ) -> None:
        self.assignment, self.say, self.fatal = assignment, say, fatal
        self.shell, self.first_error = quiet_shell(), ""
        self.names: dict[str, Any] = self.shell.user_ns
        self.initial_names = dict(self.names)
        self.expected = {"player", *(exercise.name for exercise in assignment.lesson.exercises)}
        self.counts = sorted(cell.count for cell in notebook.cells if cell.count)
        self.blocks = [
            self.block_of(cell, number)
            for number, cell in enumerate(notebook.cells, 1)
            if cell.is_code or (CHECK.search(cell.source) and DEFINITION.search(cell.source))
        ]
        self.plan = self.needed()

    def begin(self, step: str) -> str:
        """Report a step. Return why it must be skipped, or "" if it need not be."""
        self.say(step=step)
        return self.fatal.get(step, "")

    def failed(self, block: Block, statement: Statement, error: str) -> None:
        self.first_error = self.first_error or error

    def check(self, exercise: Exercise, function: Any) -> None:
        """Called for each check that the notebook asks for. Only marking carries them out."""

    def block_of(self, cell: Cell, number: int) -> Block:
        place = f"cell {number}"
        try:
            code = self.shell.transform_cell(PROFILING.sub("", cell.source))
            remember(place, code)
            nodes = [node for node in ast.parse(code, place).body if not calls_hand_in(node)]
            return Block(cell, number, [statement_of(node, place) for node in nodes])
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return Block(cell, number, error=explain(error))

    def needed(self) -> list[Block]:
        """The blocks to run, in the student's order. Those that they never ran come last."""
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
        """Run a block as if in a new kernel, after only the blocks that it needs."""
        self.names.clear()
        self.names.update(self.initial_names)
        self.run_with_needs(block, set())

    def run_with_needs(self, block: Block, begun: set[Block]) -> None:
        begun.add(block)
        for name in sorted(block.reads()):
            sources = [one for one in self.plan if name in one.binds() and one not in begun]
            if sources and name not in self.names:
                self.run_with_needs(max(sources, key=lambda one: self.rank(one, name)), begun)
        self.run(block)

    def rank(self, block: Block, name: str) -> tuple[bool, bool, int]:
        """A key for a name's likeliest source: no stub, then a definition, then the latest."""
        is_stub = any(name in s.binds and self.is_handed_out(s) for s in block.statements)
        return not is_stub, name in block.binds(*DEFINITIONS, *IMPORTS), block.cell.count

    def is_handed_out(self, statement: Statement) -> bool:
        """Is it a stub or the starter?"""
        node = statement.node
        if not isinstance(node, DEFINITIONS) or node.name not in self.expected:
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

    def execute(self, block: Block, statement: Statement, with_checks: bool = True) -> str:
        """Run a statement, and return its error or "". Checks run later, with their own limits."""
        asked: list[tuple[Exercise, Any]] = []
        error = self.begin(f"{block.place}, line {statement.node.lineno}")
        put_off_checks = patch.object(Exercise, "check", lambda *call: asked.append(call))
        with put_off_checks, patch.object(Contest, "ladder", lambda *_, **__: NOT_RUN):
            try:
                if not error:
                    within(Limit(SECONDS), self.evaluate, (block, statement))
            except BaseException as raised:
                error = explain(raised)
        for exercise, function in asked if with_checks else []:
            self.check(exercise, function)
        return error

    def evaluate(self, block: Block, statement: Statement) -> None:
        importlib.invalidate_caches()  # a cell may have just written a module
        with self.shell.compile.extra_flags(ast.PyCF_ALLOW_TOP_LEVEL_AWAIT):
            code = self.shell.compile(ast.Module([statement.node], []), block.place, "exec")
        if inspect.iscoroutine(outcome := eval(code, self.names)):
            asyncio.run(outcome)

    def player(self, contest: Contest) -> Any:
        """The student's player, or None. If a later cell broke it, its own cell is run again."""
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
    """An IPython shell that understands magics, but installs nothing and starts no program."""
    shell: Any = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.user_ns.update(exit=sys.exit, quit=sys.exit)  # IPython's own need a kernel
    shell.system = shell.getoutput = lambda *_, **__: None
    for kind in ("run_line_magic", "run_cell_magic"):
        setattr(shell, kind, only_defining(getattr(shell, kind)))
    sys.path.insert(0, "")  # as in a notebook, for the files beside it
    return shell


def only_defining(run_magic: Callable[..., Any]) -> Callable[..., Any]:
    return lambda name, *args: run_magic(name, *args) if name in MAGICS else None
