"""Exercises: a check, hints and a solution, and a summary of how far the student is."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from gamekit.live.stepping.stepper import Stepper
from gamekit.picture import markup, palette
from gamekit.running.failures import explain
from gamekit.running.guard import NotWritten, check_callable, name_of, written
from gamekit.running.recorder import record
from gamekit.running.stubs import unwritten
from gamekit.running.values import brief
from gamekit.teach.cases import Case, Fault
from gamekit.teach.judging import Attempt, Function, diagnose, first_failure, fresh, telling_case
from gamekit.teach.result import LEADS, Result, Status
from gamekit.teach.showing import Source, standalone


@dataclass(frozen=True, repr=False)
class Hint:
    lead: str
    text: str

    def __repr__(self) -> str:
        return f"{self.lead} {self.text}"

    def _repr_html_(self) -> str:
        return markup.box(palette.BLUE, markup.words(self.text, self.lead))


@dataclass(repr=False, eq=False)
class Exercise:
    """A function for the student to write.

    `cases` are its test cases, smallest first, or a function that gives them. Each of the
    `mistakes` is a wrong answer, whose docstring is the message for a student who makes it.
    """

    title: str
    answer: Function
    cases: Callable[[], Iterable[Case]] | Sequence[Case]
    hints: Sequence[str]
    stretch: bool = False
    mistakes: Sequence[Function] = ()
    status: Status = field(default="untried", init=False)  # of the latest check
    checked: bool = field(default=False, init=False)  # since the kernel started

    def __post_init__(self) -> None:
        self.hints = [self.hints] if isinstance(self.hints, str) else list(self.hints)
        if not callable(self.cases):
            self.cases = list(self.cases)
        if not callable(self.answer):
            raise TypeError("The answer is a function. Pass its name, with no brackets after it.")
        if not all(inspect.isfunction(wrong) and wrong.__doc__ for wrong in self.mistakes):
            raise TypeError("A mistake is a wrong function, with its message as its docstring.")

    @property
    def name(self) -> str:
        """The name of the function to write."""
        return name_of(self.answer)

    def check(self, function: Function) -> Result:
        """Try `function` on every case, and show the smallest that it gets wrong."""
        result = self._judge(function)
        self.status, self.checked = result.status, True
        return result

    def step(self, function: Function) -> Stepper:
        """Step through `function` on the first case that it fails, or else on a telling one."""
        cases = self.all_cases()
        if unwritten(check_callable(function)):
            return Stepper(record(function), cases[0].board)
        if failure := first_failure(function, cases):
            case, heading = failure.case, f"This case fails. {failure.fault()}"
        else:
            case, heading = telling_case(function, cases), "Every case passes. This is one of them."
        recording = record(function, *fresh(case.args))
        return Stepper(recording, case.board, case=heading.replace("`", ""))

    def hint(self, n: int = 1) -> Hint:
        """The first hint, or with `hint(2)` a stronger one."""
        if n not in range(1, len(self.hints) + 1):
            last = f"The last is `hint({len(self.hints)})`. " if self.hints else ""
            return Hint("No such hint.", f"{last}There is also `solution()`.")
        return Hint(f"Hint {n} of {len(self.hints)}.", self.hints[int(n) - 1])

    def solution(self) -> Source:
        """One right answer, ready to paste."""
        return standalone(self.answer)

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
        cases = self.all_cases()
        if failure := first_failure(function, cases):
            return self._report(
                function, failure, diagnose(function, failure, cases, self.mistakes)
            )
        count = f"all {len(cases)} cases" if len(cases) > 1 else "its one case"
        return Result("passed", f"`{name_of(function)}` is right in {count}.")

    def _report(self, function: Function, failure: Attempt, mistake: Function | None) -> Result:
        names = list(inspect.signature(self.answer).parameters)
        name = name_of(function) if name_of(function).isidentifier() else "..."
        advice = f"To watch this case line by line, write .step({name}) in place of .check({name})."
        details, picture = "\n".join([*describe(failure, names), "", advice]), failure.picture()
        if mistake is None:
            return Result("failed", failure.fault(), details, picture)
        message = " ".join(str(mistake.__doc__).split())
        return Result("failed", message, details, picture, mistake.__name__)


def describe(failure: Attempt, names: list[str]) -> list[str]:
    """The call, and what came of it."""
    case = failure.case
    lines = [*(f"{name} = {brief(value)}" for name, value in zip(names, case.args)), ""]
    if failure.error is None:
        lines.append(f"You returned: {brief(failure.value)}")
        if brief(failure.value) != brief(case.wanted):  # some faults do not show in print
            lines.append(f"Wanted:       {brief(case.wanted)}")
    elif not isinstance(failure.error, Fault):
        lines.append(explain(failure.error))
    for name, before, after in zip(names, case.args, failure.args):
        if brief(after) != brief(before):
            lines.append(f"It also changed {name}, to {brief(after)}. Did you mean to?")
    if failure.printed:
        lines.append(f"It printed:\n{failure.printed.rstrip()}")
    return lines


def listed(exercises: Any) -> list[Exercise]:
    """The exercises of a game, of its `exercises`, or of a list."""
    module = getattr(exercises, "exercises", exercises)
    every = [module] if isinstance(module, Exercise) else getattr(module, "ALL", module)
    if not isinstance(every, list | tuple) or not all(isinstance(e, Exercise) for e in every):
        raise TypeError(
            f"Pass a lesson's `exercises`, or a list of your own; not {brief(exercises)}."
        )
    return list(every)


def standing(exercise: Exercise) -> str:
    return LEADS[exercise.status].rstrip(".") if exercise.checked else "? Not checked"


def progress(exercises: Any) -> markup.DataTable:
    """How each of a lesson's exercises, or of a list of your own, stood at its latest check."""
    every = listed(exercises)
    rows = [(f"{e.title} (stretch)" if e.stretch else e.title, standing(e)) for e in every]
    core = [e for e in every if not e.stretch]
    passed, unchecked = sum(e.status == "passed" for e in core), sum(not e.checked for e in core)
    note = f"{passed} of {len(core)} core exercises passed."
    if unchecked:  # the page may still show yesterday's ticks, which this kernel never saw
        note = (
            f"Since the kernel started: {passed} passed, {unchecked} not checked, of {len(core)} "
            "core exercises. To check all your answers, choose Run ▸ Run All Cells."
        )
    return markup.DataTable(["Exercise", "Latest check"], rows, note)
