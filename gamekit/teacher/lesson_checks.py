"""`gamekit doctor LESSON`: the tests that the kit's own lessons must pass, for any lesson."""

import ast
import contextlib
import io
import json
import pickle
import random
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from gamekit.game import State
from gamekit.picture import picture_of
from gamekit.running.failures import explain
from gamekit.teach import Contest, Exercise, Lesson
from gamekit.teacher import readiness
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.copies import copy_lessons, handout
from gamekit.teacher.doctor import Finding
from gamekit.teacher.marking.grading import grade
from gamekit.teacher.notebooks import Cell, Notebook, defines, is_named, read_notebook
from gamekit.teacher.tournament.records import record_of, states_of

GAMES, MOST_MOVES = 12, 200  # of random play
CELL_SECONDS = 120
# A last cell, which gives each live board a click and a key. A board shows any error beside it.
TRY_THE_BOARDS = """import gc, gamekit.live
for board in [one for one in gc.get_objects() if issubclass(type(one), gamekit.live.Stage)]:
    board.act(lambda: board.on_press(board.picture().width / 2, board.picture().height / 2))
    board.act(lambda: board.on_key("ArrowRight"))"""


class Problem(Exception):
    """The message says what is wrong, and what to do."""


def require(condition: object, problem: str) -> None:
    if not condition:
        raise Problem(problem)


def checks(lesson: Lesson) -> dict[str, Callable[[], None]]:
    """Maps each claim about the lesson to a function that raises an error if it is false."""
    found = {
        "the notebook sets the exercises that are listed": partial(check_listed, lesson),
        "it is fit to hand out": partial(check_ready, lesson),
    }
    if lesson.contest:
        found["the rules keep their contract"] = partial(check_rules, lesson.contest)
    for exercise in lesson.exercises:
        found[f"the exercise {exercise.name}"] = partial(check_exercise, exercise)
    return found | {
        "the notebook runs blank": partial(check_blank, lesson),
        "the notebook runs solved": partial(check_solved, lesson),
        "a solved copy gets full marks": partial(check_marks, lesson),
    }


def examine(lesson: Lesson) -> Iterator[Finding]:
    for subject, check in checks(lesson).items():
        try:
            check()
            yield Finding(subject, True, "")
        except Exception as error:
            remedy = str(error) if isinstance(error, Problem) else explain(error)
            yield Finding(subject, False, remedy)


def check_listed(lesson: Lesson) -> None:
    warnings = Assignment(lesson).warnings()
    require(not warnings, "\n".join(warnings))


def check_ready(lesson: Lesson) -> None:
    problems = list(readiness.problems(lesson))
    require(not problems, "\n".join(problems))


def check_rules(contest: Contest) -> None:
    for seed in range(GAMES):
        fixture, rng = contest.fixtures(seed, contest.rival)[0], random.Random(seed)
        state, moves = fixture.start, list[Any]()
        require(isinstance(state, State), "The contest's start(seed) must return a State.")
        is_repeated = all(state == contest.start(seed) for _ in range(10))
        require(is_repeated, "One seed must always give the same start.")
        while len(moves) < MOST_MOVES and not state.over:
            # A game with too many moves to list is left to its last player.
            moves.append(rng.choice(state.moves() or [contest.entrant(contest.players[-1])(state)]))
            state = checked_move(state, moves[-1])
        require(not (state.over and state.moves()), "moves() must be empty when the game is over.")
        picture_of(contest.projected(state)).image(1)
        saved = json.loads(json.dumps(record_of(contest, seed, fixture, moves)))
        replayed = states_of(contest, saved)[-1]
        require(str(replayed) == str(state), "A saved game replays wrongly. Check `parse`.")
    for player in contest.players:
        list(islice(contest.states(contest.entrant(player), fixture, []), 3))


def checked_move(state: State, move: Any) -> State:
    before = pickle.loads(pickle.dumps(state))  # as a tournament sends it to a player
    require(isinstance(state.turn, str), "turn must be the name of a side.")
    require(state.winner is None, "A game that has a winner must be over.")
    with contextlib.suppress(ValueError):  # IllegalMove is one
        state.after("no move at all")
        raise Problem("after() must raise IllegalMove for a move that is not allowed.")
    later = state.after(move)
    require(state == before, "after() must return a new state, and leave the old one unchanged.")
    require(later == before.after(move), "The same move must always lead to the same state.")
    is_hashable = type(later).__hash__ is not None
    require(is_hashable, "A state must be hashable: use @dataclass(frozen=True) and tuples.")
    return later


def check_exercise(exercise: Exercise) -> None:
    result = exercise.check(exercise.answer)
    require(result.status == "passed", f"Its own answer does not pass.\n{result}")
    exercise.hint(len(exercise.hints) + bool(exercise.blanks))
    for wrong in exercise.mistakes:
        result, name = exercise.check(wrong), wrong.__name__
        require(result.status == "failed", f"The mistake {name} passes. Add a case that it fails.")
        require(result.mistake == name, f"No case tells {name} from {result.mistake}. Add one.")


def with_answer(source: str, name: str, answer: str) -> str:
    """A cell with `answer` in place of the function or class `name`, if it defines that."""
    if defines(source, name):
        for stub in (node for node in ast.parse(source).body if is_named(node, name)):
            return source.replace(str(ast.get_source_segment(source, stub)), answer)
    return source


def solved_copy(lesson: Lesson) -> Any:
    """The handout, with each stub replaced by its printed solution."""
    notebook, given = json.loads(handout(lesson.notebook, lesson)), Assignment(lesson).handout
    for exercise in lesson.exercises:
        for cell, read in zip(notebook["cells"], given.cells):
            if read.is_code and "..." in Notebook([read]).bodies(exercise.name):
                source = "".join(cell["source"])
                cell["source"] = with_answer(source, exercise.name, exercise.solution().code)
    return notebook


def executed(lesson: Lesson, notebook: Any) -> list[tuple[Cell, str]]:
    """Each cell with the text that it shows, when all are run in a student's folder."""
    import nbformat
    from nbclient import NotebookClient

    run: Any = nbformat.reads(json.dumps(notebook), 4)  # type: ignore[no-untyped-call]
    for cell in run.cells:
        cell.metadata.pop("execution", None)  # the times, which show how far this run gets
    run.cells.append(nbformat.v4.new_code_cell(TRY_THE_BOARDS))  # type: ignore[no-untyped-call]
    client = NotebookClient(run, timeout=CELL_SECONDS, allow_errors=True, kernel_name="python3")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        copy_lessons(Path(folder), [lesson])
        try:
            client.execute(cwd=folder, stderr=subprocess.DEVNULL)  # the kernel's own log
        except TimeoutError:
            raise Problem(why_slow(run.cells)) from None
    shown = []
    for number, cell in enumerate(run.cells, 1):
        outputs = cell.get("outputs", [])
        for error in (output for output in outputs if output.output_type == "error"):
            remedy = "List a file that it needs in `files`." if "NotFound" in error.ename else ""
            raise Problem(f"Cell {number} fails with {error.ename}: {error.evalue}. {remedy}")
        shown.append("\n".join(output.get("data", {}).get("text/plain", "") for output in outputs))
    on_boards = json.dumps(run.metadata.get("widgets", ""))
    if trouble := re.search(r"\w*Error: [^<]*", on_boards):
        raise Problem(f"A board shows {trouble[0]}")
    return list(zip(read_notebook(json.dumps(run).encode()).cells, shown))


def why_slow(cells: list[Any]) -> str:
    number = max(n for n, cell in enumerate(cells, 1) if "execution" in cell.metadata)
    source = cells[number - 1].source
    problem = f"Cell {number} was still running after {CELL_SECONDS} s:\n{source[-300:]}\n"
    if "ladder(" in source:
        return f"{problem}Its games take too long. Lower the Contest's `games` or `most_moves`."
    return f"{problem}Look there for a loop that never ends, or give it less to do."


def check_blank(lesson: Lesson) -> None:
    cells = executed(lesson, json.loads(handout(lesson.notebook, lesson)))
    for exercise in lesson.exercises:
        answer = "".join(exercise.solution().code.splitlines()[-2:]).replace(" ", "")
        for number, (cell, shown) in enumerate(cells, 1):
            if cell.is_code and cell.checks(exercise.name) and shown.startswith("✓"):
                raise Problem(f"Cell {number} is solved already. Put ... in place of its code.")
            if not lesson.solutions and answer in re.sub(r"\s", "", cell.source + shown):
                problem = f"Cell {number} shows the answer to {exercise.name}."
                raise Problem(f"{problem} Tag it `solution`.")


def check_solved(lesson: Lesson) -> None:
    for cell, shown in executed(lesson, solved_copy(lesson)):
        is_a_check = cell.is_code and any(cell.checks(one.name) for one in lesson.exercises)
        if is_a_check and shown and not shown.startswith("✓"):
            raise Problem(f"With its solution, a check says:\n{shown}")


def check_marks(lesson: Lesson) -> None:
    """A solved copy must earn every exercise. A lesson holds no answer to its project."""
    notebook, assignment = solved_copy(lesson), Assignment(lesson)
    for hidden in (one for one in assignment.exercises if not assignment.handout.has(one.name)):
        notebook["cells"].append({"cell_type": "code", "source": hidden.solution().code})
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        (file := Path(folder, "solved.ipynb")).write_text(json.dumps(notebook), encoding="utf-8")
        with contextlib.redirect_stdout(io.StringIO()):
            (row,) = grade(lesson, file, out=folder, project=False).rows
    unearned = [one.name for one in assignment.exercises if one.name not in row.earned()]
    lost = [f"{name}: {row.answers[name].message}" for name in unearned]
    require(not lost, "\n".join([*lost, row.remarks()]))
