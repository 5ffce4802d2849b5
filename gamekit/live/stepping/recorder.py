"""Running a function once, and noting each line that it runs with its variables at the time."""

import ast
import inspect
import itertools
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any, Literal

from gamekit.game import State
from gamekit.live.stepping.snapshots import Camera
from gamekit.running import guard
from gamekit.running.inspecting import source_of, without_annotations
from gamekit.running.limits import Limit, Stop, StubbornStop, is_students, stop_if_up
from gamekit.running.patches import IN_A_CELL, Printed, captured
from gamekit.validation import Validator

MOST_STEPS = 10_000
MOST_WORK = 2_000_000  # items of lists, sets and dicts that are looked at, over all the steps


@dataclass(frozen=True)
class Listing:
    """A function's source, and what can be read off it."""

    lines: dict[int, str]  # by their numbers in the cell
    loops: list[range]  # the lines of each outermost loop
    indexes: set[tuple[str, str]]  # ("cards", "i"), if it says cards[i]
    pairs: list[tuple[str, str]]  # ("r", "c"), if it says `r, c` or grid[r][c]


def listing_of(code: CodeType) -> Listing:
    """The kit's own code is listed as a student would write it, with no annotations."""
    text, is_own = source_of(code), is_students(code.co_filename)
    tree, indexes, pairs = ast.parse(text), set[tuple[str, str]](), []
    for node in ast.walk(tree):
        match node:
            case ast.Tuple([ast.Name(first), ast.Name(second)]):
                pairs.append((first, second))
            case ast.Subscript(ast.Subscript(_, ast.Name(first)), ast.Name(second)):
                pairs.append((first, second))
            case ast.Subscript(ast.Name(owner), index):
                indexes |= {(owner, one.id) for one in ast.walk(index) if isinstance(one, ast.Name)}
    numbered = enumerate((text if is_own else without_annotations(text)).splitlines(), 1)
    lines = dict(itertools.dropwhile(lambda line: line[1][:1] in ("", "@"), numbered))
    return Listing(lines, list(outer_loops(tree)), indexes, pairs)


def outer_loops(node: ast.AST) -> Iterator[range]:
    if isinstance(node, ast.For | ast.While):
        yield range(node.lineno, (node.end_lineno or node.lineno) + 1)
    else:
        for child in ast.iter_child_nodes(node):
            yield from outer_loops(child)


@dataclass(eq=False)
class Call:
    """One call of a function that is followed."""

    name: str
    listing: Listing
    arguments: dict[str, Any]  # snapshots, like every value in a recording
    caller: "Call | None"
    began: int  # the number of its first step
    in_a_loop: bool  # was it made from inside a loop?
    ended: int | None = None  # the number of the step at which it returned, if it did
    result: Any = None


@dataclass(frozen=True)
class Step:
    """The moment before a `line` runs, or at which it returns or fails."""

    call: Call
    line: int
    event: Literal["line", "return", "error"]
    variables: dict[str, Any]
    outer: dict[str, Any]  # the first call's variables, while another runs
    printed: int  # characters so far

    def begins_a_turn(self) -> bool:
        """Is this the top of the outermost loop?"""
        tops = [loop.start for loop in self.call.listing.loops]
        return self.event == "line" and self.line in tops and not self.call.in_a_loop


@dataclass
class Recording:
    steps: list[Step] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    printed: str = ""
    result: Any = None
    error: BaseException | None = None
    cut_short: bool = False  # the error is then a TimeoutError that says why


def record(function: Callable[..., Any], *args: object) -> Recording:
    """Record `function(*args)`. An error or an endless loop in it only ends the recording."""
    with captured(IN_A_CELL) as printed:
        recorder = Recorder(function, printed)
        found = recorder.recording
        try:
            guard.written(function)
            found.result = Camera().copy(guard.within(recorder.limit, recorder.run, args))
        except (KeyboardInterrupt, Stop):
            raise
        except BaseException as error:
            found.error, found.cut_short = error, bool(recorder.limit.reason)
            if recorder.failure and not found.cut_short:
                found.steps.append(recorder.failure[1])
    found.printed = printed.getvalue()
    return found


def record_calls(function: Callable[..., Any], *args: object) -> list[Call]:
    """Only the calls that one of the kit's recursive functions makes of itself, and no lines."""
    code, camera, clock = inspect.unwrap(function).__code__, Camera(), itertools.count()
    calls: list[Call] = []
    running: list[Call | None] = [None]
    listing = listing_of(code)

    def follow(frame: FrameType, event: str, result: object) -> Callable[..., Any] | None:
        if frame.f_code is not code:
            return None
        camera.next_step()
        if event == "call":
            frame.f_trace_lines, arguments = False, camera.variables(frame.f_locals)
            calls.append(Call(code.co_name, listing, arguments, running[-1], next(clock), False))
            running.append(calls[-1])
        elif event == "return" and (call := running.pop()):
            call.ended, call.result = next(clock), camera.copy(result)
        return follow

    with tracing(follow):
        function(*args)
    return calls


class Recorder:
    """The tracer that Python calls before each line."""

    def __init__(self, function: Callable[..., Any], printed: Printed) -> None:
        self.function, self.printed = function, printed
        code = getattr(inspect.unwrap(function), "__code__", None)
        self.home = code.co_filename if code else ""  # followed too, even if it is the kit's
        self.recording, self.camera, self.limit = Recording(), Camera(), Limit(guard.SECONDS)
        self.running: list[tuple[FrameType, Call]] = []
        self.listing_of = cache(listing_of)
        self.failure: tuple[object, Step] | None = None  # the latest error, and where it arose
        self.unwinding = False

    def run(self, *args: object) -> Any:
        with tracing(self.enter):
            return guard.finished(self.function(*args))

    def enter(self, frame: FrameType, event: str, arg: object) -> Callable[..., Any] | None:
        code = frame.f_code
        if not self.is_followed(frame):
            return None
        is_part_of_a_line = code.co_name.startswith("<") or code.co_filename == "<string>"
        if self.running and is_part_of_a_line and code is not self.running[0][0].f_code:
            return stop_if_up  # a comprehension, a lambda, or what a dataclass wrote
        self.running.append((frame, self.new_call(frame)))
        return self.follow

    def is_followed(self, frame: FrameType) -> bool:
        """Of the kit's code, leave out the check of an argument and calls like `board.moves()`."""
        if frame.f_code.co_filename != self.home or is_students(self.home):
            return is_students(frame.f_code.co_filename)
        latest = self.running[-1][0] if self.running else None
        frames = list(itertools.takewhile(lambda one: one is not latest, dict(walk_stack(frame))))
        if latest and any(isinstance(one.f_locals.get("self"), State) for one in frames):
            return False
        return not any(one.f_code is Validator.check.__code__ for one in frames)

    def new_call(self, frame: FrameType) -> Call:
        code, caller, in_a_loop = frame.f_code, None, False
        if self.running:
            outer, caller = self.running[-1]
            in_a_loop = caller.in_a_loop or any(outer.f_lineno in r for r in caller.listing.loops)
        names = code.co_varnames[: code.co_argcount]
        arguments = self.camera.variables({name: frame.f_locals.get(name) for name in names})
        began = len(self.recording.steps)
        call = Call(code.co_name, self.listing_of(code), arguments, caller, began, in_a_loop)
        self.recording.calls.append(call)
        return call

    def follow(self, frame: FrameType, event: str, arg: Any) -> Callable[..., Any]:
        steps = self.recording.steps
        if event == "exception":
            self.unwinding = True
            if not self.failure or self.failure[0] is not arg[1]:
                self.failure = arg[1], replace(self.moment(frame), event="error")
        elif event == "return":
            if not self.unwinding and not frame.f_code.co_flags & inspect.CO_GENERATOR:
                step = replace(self.moment(frame), event="return")
                step.call.ended, step.call.result = len(steps), self.camera.copy(arg)
                steps.append(step)
            self.running.pop()
        else:
            self.unwinding = False
            self.keep_within_bounds()
            steps.append(self.moment(frame))
        return self.follow

    def moment(self, frame: FrameType) -> Step:
        self.camera.next_step()
        first, call = self.running[0][0], self.running[-1][1]
        variables = self.camera.variables(frame.f_locals)
        outer = {} if first is frame else self.camera.variables(first.f_locals)
        return Step(call, frame.f_lineno or 0, "line", variables, outer, self.printed.tell())

    def keep_within_bounds(self) -> None:
        steps, question = len(self.recording.steps), "Is there a loop that never ends?"
        if self.camera.saw_huge:
            self.limit.reason = f"Cut short: a value has grown huge. {question}"
        elif steps >= MOST_STEPS or self.camera.work > MOST_WORK:
            advice = "If not, step through a smaller case."
            self.limit.reason = f"Cut short after {steps:,} steps. {question} {advice}"
        if self.limit.is_up():
            raise StubbornStop


@contextmanager
def tracing(tracer: Callable[..., Any]) -> Iterator[None]:
    previous = sys.gettrace()
    sys.settrace(tracer)
    try:
        yield
    finally:
        sys.settrace(previous)
