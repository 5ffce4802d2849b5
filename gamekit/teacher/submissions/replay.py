"""Running a notebook again as its student ran it, in a worker process.

The cells run in the order in which they last ran: by their times if Jupyter recorded those,
and else by their execution counts. Each cell that the student wrote or changed
is run, and of the lesson's own cells only those that define something which theirs use.
"""

import __future__

import ast
import asyncio
import dis
import importlib
import inspect
import random
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from unittest.mock import patch

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from gamekit.running.failures import explain
from gamekit.running.guard import within
from gamekit.running.inspecting import globals_used, helpers_of, names_in, remember
from gamekit.running.limits import Limit
from gamekit.teach import Contest, Exercise
from gamekit.teach.result import Result
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.notebooks import CHECK, Cell, Notebook, body_of
from gamekit.teacher.submissions.migration import calls_hand_in
from gamekit.teacher.submissions.workers import Say

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
DEFINITION = re.compile(r"^(def|class) ", re.MULTILINE)
VERDICT = re.compile(r"\.check\(|\bladder\(player")
IMPORTS = (ast.Import, ast.ImportFrom)
SECONDS = 10  # of work, for one statement
PROFILING = re.compile(r"\A\s*%%(time|capture|prun)\b.*|^%time +", re.MULTILINE)
MAGICS = {"writefile", "run", "time", "cd"}  # the others, such as %pip, define nothing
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


class Ladder(NamedTuple):
    """A call of the ladder, which is played later."""

    player: Any
    names: dict[str, Any]  # the notebook's globals at the time
    games: Any = None
    seed: Any = 0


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
        self.newer_python = notebook.python if notebook.python > sys.version_info[:2] else ()
        self.has_failed = False  # has a line failed here that did not for the student?
        self.ladders: list[Ladder] = []
        self.has_times = all(cell.time for cell in notebook.cells if cell.count)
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

    def cause_of_difference(self) -> str:
        """Why marking may not repeat what the page shows."""
        ran = [block for block in self.blocks if block.cell.count and not block.cell.showed_error]
        if self.newer_python and (self.has_failed or any(block.error for block in ran)):
            newer, ours = (
                "{}.{}".format(*version) for version in (self.newer_python, sys.version_info)
            )
            return f"It ran on Python {newer}, and some of it fails on the older {ours} used here."
        return "A cell may have been changed or deleted since, or a file not handed in."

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
        own = {name for block in kept for name in block.binds()}
        # The lesson's own checks and ladders show what stood when the student ran them.
        verdicts = [b for b in self.blocks if VERDICT.search(b.cell.source)]
        kept += [block for block in verdicts if block not in kept and block.reads() & own]
        for block in kept:
            reads = block.reads()
            kept += [other for other in self.blocks if other not in kept and other.binds() & reads]
        in_page_order = [block for block in self.blocks if block in kept]
        return sorted(in_page_order, key=self.lateness)

    def lateness(self, block: Block) -> tuple[bool, str, int]:
        """Counts begin again with each kernel, so times are better."""
        return not block.cell.count, block.cell.time if self.has_times else "", block.cell.count

    def run_all(self) -> None:
        random.seed(0)
        for block in self.plan:
            # A cell keeps only its last count. So after a gap, any cell may have been run before.
            earlier = [count for count in self.counts if count < block.cell.count]
            is_certain = block.cell.count and earlier == list(range(1, block.cell.count))
            self.run(block) if is_certain else self.run_with_needs(block, set())

    def restart(self, names: dict[str, Any] | None = None) -> None:
        """Forget every global, as a new kernel does; or go back to earlier `names`."""
        self.names.clear()
        self.names.update(names or self.initial_names)

    def run_alone(self, block: Block) -> None:
        """Run a block as if in a new kernel, after only the blocks that it needs."""
        self.restart()
        self.run_with_needs(block, set())

    def run_with_needs(self, block: Block, begun: set[Block]) -> None:
        begun.add(block)
        for name in sorted(block.reads()):
            sources = [one for one in self.plan if name in one.binds() and one not in begun]
            if sources and name not in self.names:
                self.run_with_needs(max(sources, key=lambda one: self.rank(one, name)), begun)
        self.run(block)

    def rank(self, block: Block, name: str) -> tuple[object, ...]:
        """A key for a name's likeliest source: no stub, then a definition, then the latest."""
        is_stub = any(name in s.binds and self.is_handed_out(s) for s in block.statements)
        return not is_stub, name in block.binds(*DEFINITIONS, *IMPORTS), self.lateness(block)[1:]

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
                self.has_failed |= not block.cell.showed_error
                self.failed(block, statement, error)
                if block.cell.showed_error:  # so the student's kernel stopped here too
                    return

    def execute(self, block: Block, statement: Statement, with_checks: bool = True) -> str:
        """Run a statement, and return its error or "". Checks run later, with their own limits."""
        asked: list[tuple[Exercise, Any]] = []
        error = self.begin(f"{block.place}, line {statement.node.lineno}")
        put_off_checks = patch.object(Exercise, "check", lambda *call: asked.append(call))
        with put_off_checks, patch.object(Contest, "ladder", self.put_off_ladder):
            try:
                if not error:
                    within(Limit(SECONDS), self.evaluate, (block, statement))
            except BaseException as raised:
                error = explain(raised)
        for exercise, function in asked if with_checks else []:
            self.check(exercise, function)
        return error

    def put_off_ladder(self, player: Any, games: Any = None, seed: Any = 0) -> Result:
        self.ladders.append(Ladder(player, dict(self.names), games, seed))
        return NOT_RUN

    def evaluate(self, block: Block, statement: Statement) -> None:
        importlib.invalidate_caches()  # a cell may have just written a module
        flags, node = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, statement.node
        if self.newer_python >= (3, 14):  # which does not work out annotations until asked
            flags |= __future__.annotations.compiler_flag
        is_shown = isinstance(node, ast.Expr) and statement is block.statements[-1]
        tree = ast.Expression(node.value) if isinstance(node, ast.Expr) else ast.Module([node], [])
        with self.shell.compile.extra_flags(flags):
            code = self.shell.compile(
                tree, block.place, "eval" if isinstance(node, ast.Expr) else "exec"
            )
        if inspect.iscoroutine(value := eval(code, self.names)):
            value = asyncio.run(value) if code.co_flags & inspect.CO_COROUTINE else value
        if is_shown and value is not None:
            self.names["_"] = value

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

    def candidates(self, contest: Contest) -> list[Ladder]:
        """Each different player that the ladder was given, the latest first; and then `player`."""
        ladders, final = self.ladders[::-1], self.player(contest)
        found: dict[object, Ladder] = {}
        for one in [*ladders, Ladder(final, dict(self.names))]:
            self.restart(one.names)
            is_a_try = one.player is not final and not is_own_code(one.player)  # of the kit's
            if callable(one.player) and not is_a_try and not self.is_the_starter(one.player):
                used = [
                    id(value) for f in helpers_of(one.player) for value in globals_used(f).values()
                ]
                found.setdefault((id(one.player), *used, repr(one.seed), repr(one.games)), one)
        return list(found.values())

    def is_the_starter(self, player: Any) -> bool:
        code = getattr(player, "__code__", None)
        blocks = [block for block in self.blocks if code and block.place == code.co_filename]
        return any(
            self.is_handed_out(s) and player.__name__ in s.binds
            for b in blocks
            for s in b.statements
        )


def is_own_code(player: Any) -> bool:
    return not str(getattr(player, "__module__", "")).startswith("gamekit.")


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
