"""Exercises: a check, hints and a solution, and a summary of how far the student is."""

import inspect
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from gamekit.live.stepping.recorder import record
from gamekit.live.stepping.stepper import Stepper
from gamekit.picture import markup, palette
from gamekit.running.failures import explain, in_place_advice
from gamekit.running.guard import NotWritten, check_callable, name_of, written
from gamekit.running.inspecting import functions_of, unwritten, without_annotations
from gamekit.teach.cases import Case, Fault
from gamekit.teach.data_table import DataTable
from gamekit.teach.judging import (
    Attempt,
    Function,
    attempt,
    diagnose,
    first_failure,
    fresh,
    telling_case,
)
from gamekit.teach.result import LEADS, Result, Status
from gamekit.teach.showing import ANSWERS, Source, code_of, skeleton, standalone
from gamekit.teach.slips import find_slip
from gamekit.validation import short_repr

READABLE = 110  # characters. Of a longer value, the message and the picture say more


@dataclass(frozen=True, repr=False)
class Hint:
    lead: str
    text: str
    code: str = ""

    def __repr__(self) -> str:
        return f"{self.lead} {self.text}\n{self.code}".strip()

    def _repr_html_(self) -> str:
        return markup.box(
            palette.BLUE, markup.words(self.text, self.lead), markup.verbatim(self.code)
        )


@dataclass(repr=False, eq=False)
class Exercise:
    """A function or a class for the student to write.

    `cases` are its test cases, smallest first, or a function that gives them. Each of the
    `mistakes` is a wrong answer, whose docstring is the message for a student who makes it.
    `blanks` are pieces of the answer's code. With them, the last hint is that code without them.
    `ready_made` are other functions that do the whole job. To call one earns no points.
    If the notebook has all that the answer uses, `stands_alone=False` shows only the answer.
    A class's cases each need a `trial`: a few lines that make an object and call its methods.
    """

    closed: ClassVar[bool] = False  # see close_solutions

    title: str
    answer: Function
    cases: Callable[[], Iterable[Case]] | Sequence[Case]
    hints: Sequence[str]
    stretch: bool = False
    mistakes: Sequence[Function] = ()
    blanks: Sequence[str] = ()
    ready_made: Sequence[Function] = ()
    stands_alone: bool = True
    status: Status = field(default="untried", init=False)  # of the latest check
    checked: bool = field(default=False, init=False)  # since the kernel started
    latest: object = field(default=None, init=False)  # the function that was checked last
    origin: tuple[Path, int] = field(init=False)  # the file and the line that made it

    def __post_init__(self) -> None:
        frame = sys._getframe()
        while frame.f_back and frame.f_code.co_name != "<module>":
            frame = frame.f_back
        self.origin = Path(frame.f_code.co_filename).resolve(), frame.f_lineno
        self.hints = [self.hints] if isinstance(self.hints, str) else list(self.hints)
        if not callable(self.cases):
            self.cases = list(self.cases)
        if not callable(self.answer):
            raise TypeError("The answer is a function. Pass its name, with no brackets after it.")
        ANSWERS.add(self.answer)
        has_docstrings = sys.flags.optimize < 2  # `python -OO` removes them all
        if has_docstrings and not all(functions_of(f) and f.__doc__ for f in self.mistakes):
            raise TypeError("A mistake is a wrong function, with its message as its docstring.")

    @property
    def name(self) -> str:
        """The name of the function to write."""
        return name_of(self.answer)

    def check(self, function: Function) -> Result:
        """Try `function` on every case, and show the smallest that it gets wrong."""
        result = self._judge(function)
        self.status, self.checked, self.latest = result.status, True, function
        return result

    def step(self, function: Function) -> Stepper:
        """Step through `function` on the first case that it fails, or else on a good example."""
        cases = self.all_cases()
        if unwritten(check_callable(function)):
            return Stepper(record(function), cases[0].board)
        if failure := first_failure(function, cases):
            case, heading = failure.case, f"This case fails. {failure.fault()}"
        else:
            case, heading = telling_case(function, cases), "Every case passes. This is one of them."
        call = [case.trial, function] if case.trial and inspect.isclass(function) else [function]
        recording = record(*call, *fresh(case.args))
        return Stepper(recording, case.board, case=heading.replace("`", ""))

    def hint(self, n: int = 1) -> Hint:
        """The first hint, or with `hint(2)` a stronger one."""
        count = len(self.hints) + bool(self.blanks and not self.closed)
        if n not in range(1, count + 1):
            last = f"The last is `hint({count})`. " if count else ""
            return Hint(
                "No such hint.", last if self.closed else f"{last}There is also `solution()`."
            )
        if n <= len(self.hints):
            return Hint(f"Hint {n} of {count}.", self.hints[int(n) - 1])
        code = skeleton(self.solution().code, self.blanks)
        return Hint(f"Hint {n} of {count}.", "Copy this, and fill in each `___`.", code)

    def solution(self) -> Source:
        """One right answer, ready to paste."""
        if self.closed:
            return Source("# Your teacher has closed the solutions.")
        if self.stands_alone:
            return standalone(self.answer)
        return Source(without_annotations(code_of(self.answer)).strip())

    def all_cases(self) -> list[Case]:
        cases = list(self.cases() if callable(self.cases) else self.cases)
        if not cases or not all(isinstance(case, Case) for case in cases):
            raise TypeError("An exercise needs cases. Make each with value_case(args, wanted).")
        return cases

    def __repr__(self) -> str:
        return f"<Exercise: {self.title}. Use check(your_function), hint() or solution().>"

    def _judge(self, function: Function) -> Result:
        try:
            written(function)
        except NotWritten as stub:
            return Result("untried", str(stub))
        except TypeError as error:
            return Result("failed", "There is no function to check.", str(error))
        cases, borrowed, changed = self.all_cases(), "", ""
        ready_made = [*self.ready_made, *(one for one in ANSWERS if name_of(one) == self.name)]
        for case in cases:
            if (tried := attempt(function, case, ready_made)).fault():
                return self._report(function, tried, cases)
            borrowed = borrowed or tried.borrowed
            changed = changed or self._changed_argument(tried)
        count = f"all {len(cases)} cases" if len(cases) > 1 else "its one case"
        message = f"`{name_of(function)}` is right in {count}."
        if borrowed:
            message += (
                f" But it calls the kit's `{borrowed}` to do the work, so it earns no points."
            )
        if changed:
            message += f" It also changes its argument `{changed}`, which can surprise the caller."
        return Result("passed", message, borrowed=borrowed)

    def _parameters(self, case: Case) -> list[str]:
        """The names of a case's arguments."""
        if case.trial and inspect.isclass(self.answer):
            return list(inspect.signature(case.trial).parameters)[1:]
        return list(inspect.signature(self.answer).parameters)

    def _changed_argument(self, tried: Attempt) -> str:
        """The name of an argument that the student's function changes, and the answer does not."""
        changed = tried.changed_arguments()
        if changed and not attempt(self.answer, tried.case).changed_arguments():
            return self._parameters(tried.case)[changed[0]]
        return ""

    def _report(self, function: Function, failure: Attempt, cases: list[Case]) -> Result:
        mistake = diagnose(function, failure, cases, self.mistakes)
        names = self._parameters(failure.case)
        name = name_of(function) if name_of(function).isidentifier() else "..."
        message = mistake.__doc__ if mistake else find_slip(function, [failure.case, *cases])
        if not message and failure.value is None and failure.error is None:
            message = in_place_advice(function)
        advice = f"To watch this case line by line, write .step({name}) in place of .check({name})."
        return Result(
            "failed",
            " ".join(message.split()) if message else failure.fault(),
            "\n".join(describe(failure, names)).strip(),
            failure.picture(),
            mistake.__name__ if mistake else None,
            advice,
            timed_out=isinstance(failure.error, TimeoutError),
        )


def close_solutions() -> None:
    """From now on no exercise gives its solution or skeleton. Assessed work begins with this."""
    Exercise.closed = True


def describe(failure: Attempt, names: list[str]) -> list[str]:
    """The call, and what came of it."""
    case = failure.case
    lines = [*(f"{name} = {short_repr(value)}" for name, value in zip(names, case.args)), ""]
    got, expected = short_repr(failure.value), short_repr(case.expected)
    if failure.error is not None and not isinstance(failure.error, Fault):
        lines.append(explain(failure.error))
    elif failure.error is None and case.shows_values and len(got) <= READABLE:
        lines.append(f"You returned: {got}")
        if got != expected and len(expected) <= READABLE:  # some faults do not show in print
            lines.append(f"Expected:     {expected}")
    for i in failure.changed_arguments():
        lines.append(
            f"It also changed {names[i]}, to {short_repr(failure.args[i])}. Did you mean to?"
        )
    if failure.printed:
        lines.append(f"It printed:\n{failure.printed.rstrip()}")
    return lines


def listed(exercises: Any) -> list[Exercise]:
    """The exercises of a game, of its `exercises`, or of a list."""
    module = getattr(exercises, "exercises", exercises)
    every = [module] if isinstance(module, Exercise) else getattr(module, "ALL", module)
    if not isinstance(every, list | tuple) or not all(isinstance(e, Exercise) for e in every):
        raise TypeError(
            f"Pass a lesson's `exercises`, or a list of your own; not {short_repr(exercises)}."
        )
    return list(every)


def standing(exercise: Exercise) -> str:
    return LEADS[exercise.status].rstrip(".") if exercise.checked else "? Not checked"


def progress(exercises: Any) -> DataTable:
    """How each of a lesson's exercises, or of a list of your own, stood at its latest check."""
    every = listed(exercises)
    rows = [(f"{e.title} (stretch)" if e.stretch else e.title, standing(e)) for e in every]
    core = [e for e in every if not e.stretch]
    passed, unchecked = sum(e.status == "passed" for e in core), sum(not e.checked for e in core)
    note = f"{passed} of {len(core)} core exercises passed."
    if unchecked:  # the page may still show yesterday's ticks, which this kernel never saw
        note = (
            f"Since the kernel started: {passed} passed, {unchecked} not checked, of {len(core)} "
            "core exercises. To check the others, click this cell and choose "
            "Run ▸ Run All Above Selected Cell."
        )
    return DataTable(["Exercise", "Latest check"], rows, note)
