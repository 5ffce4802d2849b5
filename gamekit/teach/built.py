"""A live game that the student's functions run. It lists them, and says when one fails."""

import inspect
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import partial
from html import escape
from threading import get_ident
from typing import Any

from gamekit.live.arguments import is_player
from gamekit.live.playable import Playable
from gamekit.live.stage import Stage
from gamekit.picture import markup, palette
from gamekit.running.failures import trouble
from gamekit.running.guard import name_of
from gamekit.teach.exercise import Exercise
from gamekit.teach.parts import Part, Parts
from gamekit.teach.spying import rerouted
from gamekit.validation import ANYTHING, WrongArgument


class Built(Playable):
    """Put this before a live game among the bases, and set `parts` before that game's set-up."""

    parts: Parts

    def lay_out(self, *rows: Any, **others: Any) -> None:
        self.followed += tuple(self.parts.own.values())
        self.add_class("gamekit-built")
        super().lay_out(*rows, **others)

    def update_controls(self) -> None:
        super().update_controls()
        self.link.note("parts", "".join(map(self.line_for, self.parts.offer)))

    def line_for(self, name: str) -> str:
        mark = f"gamekit-{self.parts.standing(name)}" if self.parts.theirs(name) else ""
        job, owner = self.parts.offer[name].job, self.parts.owner(name)
        return f'<div class="{mark}"><code>{name}</code> {escape(f"{job}: {owner}")}</div>'

    def _update(self, action: Callable[[], object]) -> None:
        super()._update(action)
        if self.parts.failures:
            report = "".join(self.report_on(*failure) for failure in self.parts.failures.items())
            super()._update(self.pause)
            self.notice.report(report, "", keep=True)
            self.parts.failures.clear()
        if self.parts.disagreements:  # the game obeys them all the same, and goes on
            news = markup.box(palette.ORANGE, *map(markup.words, self.parts.disagreements.values()))
            self.notice.report(self.notice.kept + news, "", keep=True)
            self.parts.disagreements.clear()

    def report_on(self, name: str, error: Exception) -> str:
        own = name_of(self.parts.own[name].player)
        heading = f"Your {name} failed." if own == name else f"Your {name}, {own}, failed."
        return trouble(error, heading) + markup.words(
            "The game used the built-in version for this move."
        )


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

    class BuiltGame(Built, board):  # type: ignore[misc]
        def _update(self, action: Callable[[], object]) -> None:
            with ExitStack() as stack:
                for exercise, call in calls.items():
                    spy = partial(ask, exercise.name, call, get_ident())
                    stack.enter_context(rerouted(inspect.unwrap(exercise.answer), spy))
                super()._update(action)

    BuiltGame.parts = parts
    return BuiltGame(*args)
