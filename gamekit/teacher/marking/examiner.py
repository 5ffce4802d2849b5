"""Marking one notebook in a worker process: its exercises, and then its player."""

import base64
import inspect
import time
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any
from unittest.mock import patch

from gamekit.live.world import World
from gamekit.running import guard, patches
from gamekit.running.inspecting import functions_of, is_own, is_stub
from gamekit.teach import Exercise
from gamekit.teach.result import Result
from gamekit.teach.spying import rerouted
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.catalog import find_lesson
from gamekit.teacher.marking import showcase
from gamekit.teacher.marking.marks import Answer
from gamekit.teacher.marking.project import code_of, mark_project
from gamekit.teacher.notebooks import Notebook, read_notebook
from gamekit.teacher.submissions.confining import confine_to
from gamekit.teacher.submissions.migration import accept_old_imports
from gamekit.teacher.submissions.replay import Block, Replay, Statement
from gamekit.teacher.submissions.workers import connect


def main() -> None:
    (lesson, with_project, seed, fatal, file), _, say = connect()
    accept_old_imports()
    assignment, notebook = Assignment(find_lesson(lesson)), read_notebook(Path(file).read_bytes())
    examiner, contest = Examiner(notebook, assignment, say, fatal), assignment.lesson.contest
    confine_to(Path(file), assignment.lesson, say)
    with rerouted(guard.call, examiner.call), rerouted(patches.sleep, skip_sleep):
        examiner.mark_exercises()
        if with_project and contest and contest.levels and "player" in assignment.sets:
            mark_project(examiner, contest, seed)
        if any("own_game" in cell.tags for cell in assignment.handout.cells):
            examiner.mark_own_game(notebook)
        examiner.mark_hidden_tests()
    say(finished=True)


def skip_sleep(sleep: Any, limit: Any, real: Any, seconds: float) -> None:
    """Charge a sleep to the function's time limit, as for the student, without waiting."""
    sleep(limit, lambda _: None, seconds)


class Examiner(Replay):
    """Runs one notebook, checks its exercises and plays its player, and reports the results."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.exercises = {exercise.name: exercise for exercise in self.assignment.exercises}
        self.hidden = {e.name for e in self.exercises.values() if self.assignment.is_hidden(e)}
        self.waiting: list[
            tuple[str, Any, dict[str, Any]]
        ] = []  # each with the globals of its time
        self.results: dict[str, Answer] = {}
        self.timed_out: set[str] = set()
        self.tried: list[tuple[str, Any]] = []
        self.last_heartbeat = 0.0

    def call(self, call: Callable[..., Any], *args: Any) -> Any:
        """Call the student's code, and tell the parent each second that this is not stuck."""
        if args[0].outer is None and time.monotonic() - self.last_heartbeat > 1:
            self.last_heartbeat = time.monotonic()
            self.say()
        return call(*args)

    def note(self, text: str) -> None:
        self.say(note=text)

    def mark_exercises(self) -> None:
        for block in self.blocks:
            for name in filter(block.cell.has, self.exercises):
                if not block.cell.is_code:
                    self.note(f"`{name}` is in a text cell. It was marked as code all the same.")
                if block.error:
                    result = Result("failed", "Its cell does not compile.", block.error)
                    self.record(name, result, block.cell.source)
        self.run_all()
        for name, exercise in self.exercises.items():  # some have no check in the notebook
            function = self.names.get(name)
            parts = functions_of(inspect.unwrap(function)) if callable(function) else []
            if any(map(is_own, parts)) and (name, function) not in self.tried:
                self.check(exercise, function)
        for block in [block for block in self.plan if block.cell.showed_tick]:
            for name in filter(block.cell.checks, self.exercises.keys() - self.hidden):
                self.try_again(name, block)

    def try_again(self, name: str, block: Block) -> None:
        """Retry a cell that shows a tick: counts from several sittings can mislead the replay."""
        if not self.has_passed(name):
            names = dict(self.names)
            self.run_alone(block)
            self.names.update(names)
        if not self.has_passed(name):
            tick = f"The saved output of `{name}` shows a tick that its saved code does not earn."
            self.note(f"{tick} {self.cause_of_difference()}")

    def has_passed(self, name: str) -> bool:
        return name in self.results and self.results[name].status == "passed"

    def failed(self, block: Block, statement: Statement, error: str) -> None:
        for name in statement.binds & self.exercises.keys():
            result = Result("failed", "The line that defines it failed.", error)
            self.record(name, result, block.cell.source)
        if not block.cell.showed_error:
            reason = error.splitlines()[-1].rstrip(".")
            self.note(f"In marking, {block.place}, line {statement.node.lineno}, failed: {reason}.")

    def check(self, exercise: Exercise, function: Any) -> None:
        """Use the lesson's own exercise of that name, since a teacher may have added cases."""
        name = exercise.name
        if name not in self.expected:
            return self.note(f"It checks `{name}`, which the lesson does not list.")
        if name in self.hidden:
            self.tried.append((name, function))
            self.waiting.append((name, function, dict(self.names)))
        elif name in self.exercises:
            self.judge(name, function)

    def mark_hidden_tests(self) -> None:
        """They come last, so that no other result can carry what the code has seen of them."""
        for name, function, names in self.waiting:
            self.restart(names)
            self.judge(name, function)

    def judge(self, name: str, function: Any) -> None:
        is_hopeless = name in self.timed_out and (name, function) in self.tried
        is_earned = self.has_passed(name) and not self.results[name].borrowed
        if is_earned or is_hopeless or is_stub(function):
            return
        self.tried.append((name, function))
        code = code_of(function)
        if trouble := self.begin(f"checking {name}: {code}"):
            result = Result("failed", f"Your function did not finish. {trouble}", timed_out=True)
        else:
            result = self.exercises[name].check(function)
        if result.status == "untried":
            result = self.with_stubs_filled(name, function) or result
        self.timed_out |= {name} if result.timed_out else set()
        self.record(name, result, code)

    def with_stubs_filled(self, name: str, function: Any) -> Result | None:
        """An answer may build on an earlier one, which they wrote in another copy of the lesson."""
        others = {n: e.answer for n, e in self.exercises.items() if n not in {name, *self.hidden}}
        stubs = {n: answer for n, answer in others.items() if is_stub(self.names.get(n))}
        with patch.dict(self.names, stubs):
            result = self.exercises[name].check(function)
        return result if result.status == "passed" else None

    def record(self, name: str, result: Result, code: str) -> None:
        answer = answer_from(result, code)
        if answer.merit() >= self.results.get(name, answer).merit():
            self.results[name] = answer
            self.say(exercise=name, answer=asdict(answer))

    def mark_own_game(self, notebook: Notebook) -> None:
        """Run the page from its top as far as their game, as someone who is given it would."""
        number, code = showcase.own_game(notebook, self.assignment)
        if not number:
            return
        self.restart()
        boards: list[World] = []
        with patch.object(World, "lay_out", lambda board, *_, **__: boards.append(board)):
            for block in (block for block in self.blocks if block.number <= number):
                boards.clear()
                errors = [self.execute(block, one, with_checks=False) for one in block.statements]
        if (trouble := self.begin("their own game")) or not boards:
            details = trouble or "\n".join(filter(None, errors))
            result = Result("failed", f"The game in cell {number} does not run.", details)
        else:
            result = showcase.try_out(boards[-1], self.say)
        self.say(game=asdict(answer_from(result, code)))


def answer_from(result: Result, code: str) -> Answer:
    picture = base64.b64encode(result.picture.png()).decode() if result.picture else ""
    mistake = result.mistake or ""
    return Answer(
        result.status, result.message, result.details, mistake, picture, code, result.borrowed
    )
