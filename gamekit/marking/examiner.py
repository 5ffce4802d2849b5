"""Checking one notebook's exercises. This is a worker's side."""

import ast
import base64
import inspect
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from unittest.mock import patch

from gamekit.running.statements import Statement
from gamekit.running.stubs import helpers_of, is_own, is_stub
from gamekit.submissions.borrowing import borrowing, fingerprint, is_ready_made, tree_of
from gamekit.submissions.games import GAMES
from gamekit.submissions.notebooks import cells_of, is_in_a_lesson
from gamekit.submissions.shell import Shell, place_of
from gamekit.submissions.workers import connect
from gamekit.teach.exercise import Exercise
from gamekit.teach.result import Result

CHECK = Exercise.check


def main() -> None:
    (game, file, lost), _, say = connect()
    Examiner(GAMES[game].exercises.ALL, Path(file), lost, say).examine()
    say(finished=True)


class Examiner:
    """It says which step it begins. `lost` has the steps that ended an earlier worker, and how."""

    def __init__(
        self, exercises: list[Exercise], file: Path, lost: dict[str, str], say: Callable[..., None]
    ) -> None:
        self.exercises, self.lost, self.say = {one.name: one for one in exercises}, lost, say
        self.shell = Shell(cells_of(file.read_bytes()), [*self.exercises, "player"])
        self.asked: list[tuple[Exercise, Any]] = []  # by the statement that is running
        self.results: dict[str, tuple[Any, Result]] = {}  # each with the function that got it

    def examine(self) -> None:
        for broken in self.shell.broken:
            self.say(note=f"{broken.place.capitalize()} does not compile.")
            for name in filter(broken.defines, self.exercises):
                result = Result("failed", "Its cell does not compile.", broken.why)
                self.record(name, None, result, broken.source)
        for statement in self.shell.plan:
            self.run(statement)
        for name in self.exercises:  # it may have no check, or a helper in a cell further down
            self.check(name, self.shell.names.get(name))
        player = self.shell.names.get("player")
        if not is_as_handed_out(player):
            self.say(note=borrowing("player", player))

    def begin(self, step: str) -> str:
        """Why this step cannot be taken, if it cannot."""
        self.say(step=step)
        return self.lost.get(step, "")

    def run(self, statement: Statement) -> None:
        """A check waits until its statement is over, since it has time limits of its own."""
        with patch.object(Exercise, "check", lambda *both: self.asked.append(both)):
            trouble = self.begin(place_of(statement)) or self.shell.run(statement)
        if trouble:
            error = trouble.splitlines()[-1]
            stop = "" if error.endswith((".", "?", "!")) else "."
            self.say(note=f"In {place_of(statement)}: {error}{stop}")
            for name in statement.binds & self.exercises.keys():
                result = Result("failed", "The line that defines it failed.", trouble)
                self.record(name, None, result, statement.text)
        while self.asked:
            exercise, function = self.asked.pop(0)
            if exercise.name in self.exercises and not is_ready_made(function):
                self.check(exercise.name, function)

    def check(self, name: str, function: Any) -> None:
        tried, before = self.results.get(name, (None, Result("untried", "")))
        is_hopeless = function is tried and "did not finish" in before.message
        if before.status == "passed" or is_hopeless or not callable(function) or is_stub(function):
            return
        code = code_of(function)
        if trouble := self.begin(f"checking {name}: {code}"):
            result = Result("failed", f"Your function did not finish. {trouble}")
        else:
            result = CHECK(self.exercises[name], function)
        self.record(name, function, result, code)

    def record(self, name: str, function: Any, result: Result, code: str) -> None:
        self.results[name] = function, result
        own = fingerprint(tree_of(function)) if inspect.isfunction(function) else ""
        is_printed = own and own == printed_fingerprint(self.exercises[name])
        note = f"`{name}` is the printed solution." if is_printed else borrowing(name, function)
        answer = {
            "status": result.status,
            "message": result.message,
            "details": result.details,
            "mistake": result.mistake or "",
            "picture": base64.b64encode(result.picture.png()).decode() if result.picture else "",
            "code": code,
            "fingerprint": "" if is_printed else own,
            "note": note,
        }
        self.say(exercise=name, answer=answer)


def is_as_handed_out(function: Any) -> bool:
    return is_own(function) and is_in_a_lesson(code_of(function).strip())


def code_of(function: Any) -> str:
    """With the student's helpers that it calls."""
    pieces = []
    for one in helpers_of(inspect.unwrap(function)):
        with suppress(OSError, TypeError):
            pieces.append(inspect.getsource(one))
    return "\n\n".join(pieces)


def printed_fingerprint(exercise: Exercise) -> str:
    return fingerprint(ast.parse(exercise.solution().code).body[-1])
