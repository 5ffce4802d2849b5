"""A live game that runs on the student's own functions, with the kit's for the rest."""

import inspect
import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from html import escape
from numbers import Real
from threading import get_ident
from typing import Any, TypeVar

from gamekit.game import Cell, as_cell, is_player
from gamekit.live.menu import Followed
from gamekit.live.stage import Stage
from gamekit.picture import markup, palette
from gamekit.running.failures import trouble
from gamekit.running.guard import check_callable, guarded, name_of
from gamekit.running.inspecting import helpers_of, unwritten
from gamekit.teach.differences import close, difference
from gamekit.teach.exercise import Exercise
from gamekit.teach.judging import FAR, fresh
from gamekit.teach.spying import rerouted
from gamekit.validation import ANYTHING, Validator, WrongArgument, satisfying, short_repr

B = TypeVar("B", bound=Stage)
LONGEST_LIST = 8  # items. Of two longer ones, a note gives the first difference


def near(value: Any) -> Any:
    if not abs(value) < FAR:  # true of NaN too
        raise ValueError
    return value


def as_point(value: Any) -> tuple[float, float]:
    x, y = map(float, map(near, value))
    return x, y


def as_near_cell(value: Any) -> Cell:
    row, col = map(near, as_cell(value))
    return row, col


# The kinds of value that a game can use. A value of the right kind is used, however wrong it is.
TRUTH = satisfying("True or False", lambda value: value in (True, False))
NUMBER = satisfying("a number", lambda value: isinstance(value, Real) and not math.isnan(value))
POINT = Validator("a point, (x, y)", as_point)
CELL = Validator("a cell, (row, col)", as_near_cell)
CELLS = Validator("a list of cells", lambda value: [as_near_cell(cell) for cell in value])


@dataclass(frozen=True)
class Part:
    """An exercise whose function has a `job` in the game, and `returns` some kind of value."""

    exercise: Exercise
    job: str
    returns: Validator
    shares: bool = False  # is it given the game's own lists, and not copies?
    in_place: bool = False  # may it change its first argument, and return nothing?
    # `agrees(value, the kit's value, *arguments)`, if several values are right. None: nobody knows
    agrees: Callable[..., bool] | None = lambda value, expected, *args: close(value, expected)


class Parts:
    """`parts.advance(body, head, food)` calls the student's `advance`, or else the kit's.

    It never raises. If theirs fails, that is noted in `failures` and the kit's stands in.
    """

    def __init__(self, offer: Sequence[Part], functions: Mapping[str, Any]) -> None:
        self.offer = {part.exercise.name: part for part in offer}
        for name, function in functions.items():
            if name not in self.offer:
                names = ", ".join(self.offer)
                raise WrongArgument(f"This game has no part called {name}. It has {names}.")
            check_callable(function)
        self.own = {name: Followed(function) for name, function in functions.items()}
        self.failures: dict[str, Exception] = {}  # each part's first error, kept until it is shown
        self.too_slow: list[object] = []  # to try these again would freeze the board each time
        self.disagreements: dict[str, str] = {}  # what to say of each part, until it is shown
        self.wrong: list[object] = []  # the functions that have failed or disagreed
        self.notes: dict[str, str] = {}  # what is on show about each part, as HTML
        self.versions = {name: self.version(name) for name in self.own}
        self.is_new_turn = False  # may a cell have been run since a part was last asked?
        self.is_outdated = False  # is a note on show about code that has changed since?

    def version(self, name: str) -> list[object]:
        """The student's function with its helpers, since to mend a helper mends it too."""
        return [self.own[name].player, *helpers_of(self.own[name].player)]

    def forget_old_code(self) -> None:
        for name, old in self.versions.items():
            if (new := self.version(name)) != old:
                self.versions[name] = new
                self.wrong = [one for one in self.wrong if one is not old[0]]
                self.too_slow = [one for one in self.too_slow if one is not old[0]]
                self.is_outdated |= bool(self.notes.pop(name, ""))
                self.disagreements.pop(name, None)

    def theirs(self, name: str) -> Callable[..., Any] | None:
        """The student's function for this part, if it is in charge."""
        function = self.own[name].player if name in self.own else None
        if function is None or function in self.too_slow or unwritten(function):
            return None
        return function

    def owner(self, name: str) -> str:
        """Whose function does this part, in words."""
        if name not in self.own:
            return "the kit's"
        function = self.own[name].player
        if function in self.too_slow:
            return f"the kit's, as {name_of(function)} did not finish"
        if stub := unwritten(function):
            return f"the kit's, until you write {name_of(stub)}"
        return "yours" if name_of(function) == name else f"yours, {name_of(function)}"

    def ask(self, name: str, *args: Any, returns: Validator | None = None) -> Any:
        """`returns` narrows the kind of value, where that depends on the arguments."""
        if self.is_new_turn:
            self.is_new_turn = False
            self.forget_old_code()
        part, function = self.offer[name], self.theirs(name)
        kind = returns or part.returns
        if function and name not in self.failures:
            given = fresh(args)
            if part.shares:
                given, args = args, given
            try:
                value = guarded(function, *given)
                value = usable(given[0] if part.in_place and value is None else value, kind)
                if function not in self.wrong:
                    self.compare(part, function, value, args)
                return value
            except Exception as error:
                self.failures[name] = error
                self.wrong.append(function)
                if isinstance(error, TimeoutError):
                    self.too_slow.append(function)
        return kind.read(part.exercise.answer(*fresh(args)))

    def compare(self, part: Part, function: Any, value: Any, args: Sequence[Any]) -> None:
        """Note the first time that `function` disagrees with the real rules."""
        with suppress(Exception):  # a wrong part can make a position that the kit's cannot read
            if part.agrees:
                expected = part.returns.read(part.exercise.answer(*fresh(args)))
                if not part.agrees(value, expected, *args):
                    self.wrong.append(function)
                    note = disagreement(function, args, value, expected)
                    self.disagreements[part.exercise.name] = note

    def standing(self, name: str) -> str:
        """Whether their function for this part is "wrong", "passed", "unchecked" or "other"."""
        exercise, function = self.offer[name].exercise, self.own[name].player
        checked = exercise.status if exercise.latest is function else "untried"
        if function in self.wrong or checked == "failed":
            return "wrong"
        if checked == "passed":
            return "passed"
        return "unchecked" if name_of(function) == name else "other"  # it has a check of its own

    def shown_on(self, board: B) -> B:
        """`board`, which from now on lists these parts and reports those that go wrong."""
        board.followed += tuple(self.own.values())
        board.add_class("gamekit-built")
        board.observers.append(partial(self.report, board))
        self.report(board)
        return board

    def report(self, board: Stage) -> None:
        self.forget_old_code()
        self.is_new_turn = True
        self.notes = {name: note for name, note in self.notes.items() if note in board.notice.kept}
        if self.is_outdated:
            board.notice.dismiss()
        if self.failures:
            board.pause()
            board.refresh()
        news = {name: self.failure_of(name) for name in self.failures}
        for name, words in self.disagreements.items():  # the game obeys them all the same
            news.setdefault(name, markup.box(palette.ORANGE, markup.words(words)))
        if news or self.is_outdated:
            self.notes |= news
            board.notice.report("".join(self.notes.values()), "", keep=True)
        self.failures, self.disagreements, self.is_outdated = {}, {}, False
        board.link.show_html("parts", "".join(map(self.line_for, self.offer)))

    def failure_of(self, name: str) -> str:
        own = name_of(self.own[name].player)
        heading = f"Your {name} failed." if own == name else f"Your {name}, {own}, failed."
        outcome = markup.words("The game used the built-in version for this move.")
        return trouble(self.failures[name], heading) + outcome

    def line_for(self, name: str) -> str:
        mark = f"gamekit-{self.standing(name)}" if self.theirs(name) else ""
        words = escape(f"{self.offer[name].job}: {self.owner(name)}")
        return f'<div class="{mark}"><code>{name}</code> {words}</div>'

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name not in vars(self).get("offer", ()):
            raise AttributeError(name)
        return partial(self.ask, name)


def disagreement(function: Any, args: Sequence[Any], value: Any, expected: Any) -> str:
    call = f"{name_of(function)}({', '.join(map(short_repr, args))})"
    if isinstance(expected, list) and len(expected) > LONGEST_LIST:
        return f"Your `{call}` disagreed with the built-in version. {difference(value, expected)}"
    theirs, ours = short_repr(value), short_repr(expected)
    return f"Your `{call}` said `{theirs}`. The built-in version says `{ours}`."


def in_any_order(value: Any, expected: Any, *args: Any) -> bool:
    """The `agrees` of a part that returns some cells."""
    return set(value) == set(expected)


def usable(value: Any, kind: Validator) -> Any:
    try:
        return kind.read(value)
    except Exception:
        slip = " Did you forget return?" if value is None else ""
        problem = f"It returned {short_repr(value)}, and the game needs {kind.words}.{slip}"
        raise ValueError(problem) from None


def position(state: Any) -> Any:
    """The first argument of `build`, where a beginner may put a function."""
    if is_player(state):
        name = name_of(state)
        raise WrongArgument(f"Say which part the function is for, as in build({name}={name}).")
    return state


def build(board: Any, jobs: Mapping[Exercise, str], *args: Any, **functions: Any) -> Any:
    """The live game `board(*args)`, run by the student's `functions`.

    `jobs` says what each exercise does in the game. Wherever the game's code calls that exercise's
    answer, this board calls the student's function of the same name.
    """
    if not (isinstance(board, type) and issubclass(board, Stage)):
        raise WrongArgument("build needs the class of a live board, with no brackets after it.")
    parts = Parts([Part(exercise, job, ANYTHING) for exercise, job in jobs.items()], functions)
    calls = {exercise: inspect.signature(exercise.answer) for exercise in jobs}
    asking: list[str] = []  # while a part runs, the real rules answer any question of its own

    def ask(name: str, call: Any, thread: int, original: Any, /, *args: Any, **named: Any) -> Any:
        if asking or get_ident() != thread:
            return original(*args, **named)
        try:
            asking.append(name)
            return parts.ask(name, *call.bind(*args, **named).args)
        finally:
            asking.clear()

    class BuiltGame(board):  # type: ignore[misc]
        def _update(self, action: Callable[[], object]) -> None:
            with ExitStack() as stack:
                for exercise, call in calls.items():
                    spy = partial(ask, exercise.name, call, get_ident())
                    stack.enter_context(rerouted(inspect.unwrap(exercise.answer), spy))
                super()._update(action)

    return parts.shown_on(BuiltGame(*args))
