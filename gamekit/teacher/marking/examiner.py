"""Marking one notebook in a worker process: its exercises, and then its player."""

import base64
import inspect
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import Any
from unittest.mock import patch

from gamekit.live.world import World
from gamekit.running import guard, patches
from gamekit.running.failures import explain
from gamekit.running.inspecting import definition_text, functions_of, helpers_of, is_own, is_stub
from gamekit.teach import Contest, Exercise
from gamekit.teach.result import Result
from gamekit.teach.scoring import borrowed, level_reached, watched
from gamekit.teach.spying import rerouted
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.catalog import find_lesson
from gamekit.teacher.marking import showcase
from gamekit.teacher.notebooks import Notebook, read_notebook
from gamekit.teacher.submissions.migration import accept_old_imports
from gamekit.teacher.submissions.replay import Block, Replay, Statement
from gamekit.teacher.submissions.workers import connect

PROJECT_SECONDS = 120  # of work, for all of a player's games


def main() -> None:
    (lesson, part, with_project, seed, fatal, file), _, say = connect()
    accept_old_imports()
    assignment = Assignment(find_lesson(lesson), part, with_project)
    notebook = read_notebook(Path(file).read_bytes())
    examiner = Examiner(notebook, assignment, say, fatal)
    with rerouted(guard.call, examiner.call), rerouted(patches.sleep, skip_sleep):
        examiner.mark_exercises()
        if assignment.levels and assignment.lesson.contest:
            examiner.mark_project(assignment.lesson.contest, seed)
        if any("own_game" in cell.tags for cell in assignment.handout.cells):
            examiner.mark_own_game(notebook)
    say(finished=True)


def skip_sleep(sleep: Any, limit: Any, real: Any, seconds: float) -> None:
    """Charge a sleep to the function's time limit, as for the student, without waiting."""
    sleep(limit, lambda _: None, seconds)


class Examiner(Replay):
    """Runs one notebook, checks its exercises and plays its player, and reports the results."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.exercises = {exercise.name: exercise for exercise in self.assignment.exercises}
        self.results: dict[str, Result] = {}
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
            for name in filter(block.cell.checks, self.exercises):
                self.try_again(name, block)

    def try_again(self, name: str, block: Block) -> None:
        """Retry a cell that shows a tick: counts from several sittings can mislead the replay."""
        if not self.has_passed(name):
            names = dict(self.names)
            self.run_alone(block)
            self.names.update(names)
        if not self.has_passed(name):
            self.note(
                f"The saved output of `{name}` shows a tick that its saved code does not "
                "earn. A cell may have been changed or deleted since, or a file not handed in."
            )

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
        best = self.results.get(name, Result("untried", ""))
        is_hopeless = best.timed_out and (name, function) in self.tried
        if name not in self.exercises or merit(best) == 3 or is_hopeless or is_stub(function):
            return
        self.tried.append((name, function))
        code = code_of(function)
        if trouble := self.begin(f"checking {name}: {code}"):
            result = Result("failed", f"Your function did not finish. {trouble}", timed_out=True)
        else:
            result = self.exercises[name].check(function)
        self.record(name, result, code)

    def record(self, name: str, result: Result, code: str) -> None:
        if name in self.results and merit(result) < merit(self.results[name]):
            return
        self.results[name] = result
        self.say(exercise=name, answer=answer_from(result, code))

    def mark_own_game(self, notebook: Notebook) -> None:
        """Run the page from its top as far as their game, as someone who is given it would."""
        number, code = showcase.own_game(notebook, self.assignment)
        if not number:
            return
        self.names.clear()
        self.names.update(self.initial_names)
        boards: list[World] = []
        with patch.object(World, "lay_out", lambda board, *_, **__: boards.append(board)):
            for block in (block for block in self.blocks if block.number <= number):
                boards.clear()
                errors = [self.execute(block, one, with_checks=False) for one in block.statements]
        if trouble := self.begin("their own game") or not boards:
            details = trouble if boards else "\n".join(filter(None, errors))
            result = Result("failed", f"The game in cell {number} does not run.", str(details))
        else:
            result = showcase.try_out(boards[-1], self.say)
        self.say(game=answer_from(result, code))

    def mark_project(self, contest: Contest, seed: int) -> None:
        if trouble := self.begin("the project"):
            return self.note(f"`player` reaches no level, as it did not finish. {trouble}")
        if not callable(player := self.player(contest)):
            return
        self.say(player=code_of(player))
        try:
            level, asked = self.play(contest, player, seed)
        except Exception as error:
            reason = " ".join(explain(error).split())
            return self.note(f"`player` reaches no level, as it failed. {reason}")
        self.note(f"`player` {borrowed(asked)}") if asked else self.say(level=level)

    def play(self, contest: Contest, player: Any, seed: int) -> tuple[int, list[str]]:
        began = time.process_time()
        with watched(contest, player) as (player, asked):

            @wraps(player)
            def timed(state: Any) -> Any:
                if time.process_time() - began > PROJECT_SECONDS:
                    raise TimeoutError(f"Its games took over {PROJECT_SECONDS} s in all.")
                return player(state)

            games = cache(lambda rival: contest.outcomes(timed, rival, contest.games, seed))
            return level_reached(contest, games), asked


def answer_from(result: Result, code: str) -> dict[str, str]:
    return {
        "status": result.status,
        "message": result.message,
        "details": result.details,
        "mistake": result.mistake or "",
        "picture": base64.b64encode(result.picture.png()).decode() if result.picture else "",
        "code": code,
        "borrowed": result.borrowed,
    }


def merit(result: Result) -> int:
    """A key for an exercise's best check. A pass with the kit's code ranks below a failure."""
    return 1 if result.borrowed else {"untried": 0, "failed": 2, "passed": 3}[result.status]


def code_of(function: Any) -> str:
    """The source of a function or a class, and of the student's helpers that it calls."""
    pieces = []
    definition = inspect.unwrap(function) if callable(function) else None
    methods = functions_of(definition)
    own = [definition if f in methods else f for f in filter(is_own, helpers_of(definition))]
    for one in dict.fromkeys(own):
        with suppress(OSError, TypeError):
            pieces.append(definition_text(one))
    return "\n\n".join(pieces)
