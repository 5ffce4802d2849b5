"""Exercises: a check, two hints and a solution, and a summary of how far the student is."""

import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import partial
from types import ModuleType
from typing import Any, Literal

from gamekit.picture import Picture, markup, palette
from gamekit.running.failures import explain
from gamekit.running.guard import NotWritten, guarded, name_of, written
from gamekit.running.printing import Printed
from gamekit.teach.showing import Source, standalone

Status = Literal["passed", "failed", "untried"]
LEADS = {"passed": "✓ Passed.", "failed": "✗ Not yet.", "untried": "○ Not tried yet."}
COLORS = {"passed": palette.GREEN, "failed": palette.RED, "untried": palette.SLATE}


@dataclass(frozen=True)
class Case:
    """One call of the student's function, and how to judge what it returns."""

    args: tuple[Any, ...]
    wanted: object  # a right answer, to show beside a wrong one
    fault: Callable[[Any], str | None]  # what is wrong with an answer; None if it is right
    picture: Callable[[Any], Picture] | None = None  # the position, given an answer or None
    none_is_an_answer: bool = False
    trial: Callable[..., Any] | None = None  # `trial(function, *args)`, if one call is not enough


@dataclass(frozen=True, repr=False)
class Result:
    """How a check went. It displays itself."""

    status: Status
    message: str
    details: str = ""
    picture: Picture | None = None

    def __repr__(self) -> str:
        return f"{LEADS[self.status]} {self.message}\n{self.details}".strip()

    def _repr_html_(self) -> str:
        return markup.box(
            COLORS[self.status],
            markup.words(self.message, LEADS[self.status]),
            markup.verbatim(self.details),
            markup.image(self.picture) if self.picture else "",
        )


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
    """A function for the student to write. `cases` yields its test cases, smallest first."""

    title: str
    answer: Callable[..., Any]
    cases: Callable[[], Iterable[Case]]
    hints: Sequence[str]
    stretch: bool = False
    status: Status = field(default="untried", init=False)  # of the latest check

    def check(self, function: Callable[..., Any]) -> Result:
        """Try `function` on every case, and show the first one that it gets wrong."""
        result = self._judge(function)
        self.status = result.status
        return result

    def hint(self, n: int = 1) -> Hint:
        """The first hint, or with `hint(2)` a stronger one."""
        if n not in range(1, len(self.hints) + 1):
            return Hint("No such hint.", f"There are {len(self.hints)}; then try `solution()`.")
        return Hint(f"Hint {n} of {len(self.hints)}.", self.hints[n - 1])

    def solution(self) -> Source:
        """One right answer, ready to paste."""
        return standalone(self.answer)

    def __repr__(self) -> str:
        return f"<Exercise: {self.title}. Use check(your_function), hint() or solution().>"

    def _judge(self, function: Callable[..., Any]) -> Result:
        count = 0
        for case in self.cases():
            if failure := self._try(function, case):
                return failure
            count += 1
        return Result("passed", f"`{name_of(function)}` is right in all {count} cases.")

    def _try(self, function: Callable[..., Any], case: Case) -> Result | None:
        names = inspect.signature(self.answer).parameters
        given = {name: brief(value) for name, value in zip(names, case.args)}
        printed, got = Printed(), None
        try:
            with redirect_stdout(printed):
                got = guarded(
                    partial(case.trial, written(function)) if case.trial else function, *case.args
                )
        except NotWritten as stub:
            return Result("untried", str(stub))
        except Exception as error:
            message, outcome = "Your function stopped with an error.", [explain(error)]
        else:
            message = fault_in(got, case)
            if not message:
                return None
            outcome = [f"You returned: {brief(got)}"]
            if brief(got) != brief(case.wanted):  # some faults do not show in print
                outcome.append(f"Wanted:       {brief(case.wanted)}")
        for name, value in zip(names, case.args):
            if brief(value) != given[name]:
                outcome.append(f"It also changed {name}, to {brief(value)}. Did you mean to?")
        if printed.getvalue():
            outcome.append(f"It printed:\n{printed.getvalue().rstrip()}")
        call = [f"{name} = {value}" for name, value in given.items()]
        return Result("failed", message, "\n".join([*call, "", *outcome]), drawn(case, got))


def fault_in(got: object, case: Case) -> str:
    if got is None and not case.none_is_an_answer:
        return "Your function returned `None`. Did you forget `return`? Every branch needs one."
    try:
        return case.fault(got) or ""
    except (TypeError, ValueError, LookupError):  # the judge could not even take it apart
        return "That is not the kind of value that is wanted. Compare the two below."


def drawn(case: Case, got: object) -> Picture | None:
    """The failing position, with the student's answer on it if that can be drawn."""
    if case.picture is None:
        return None
    try:
        return case.picture(got)
    except (TypeError, ValueError, LookupError):
        return case.picture(None)


def brief(value: object) -> str:
    text = re.sub(r"(\.\d{4})\d+", r"\1…", repr(value))
    return text if len(text) <= 160 else f"{text[:110]} … {text[-45:]}"


def progress(exercises: ModuleType) -> markup.DataTable:
    """How each of a lesson's exercises stood at its latest check."""
    every: Sequence[Exercise] = exercises.ALL
    rows = [(e.title + " (stretch)" * e.stretch, LEADS[e.status].rstrip(".")) for e in every]
    core = [e.status == "passed" for e in every if not e.stretch]
    note = f"{sum(core)} of {len(core)} core exercises passed."
    return markup.DataTable(["Exercise", "Latest check"], rows, note)
