"""A student's own game in marking: finding it, picturing it, and giving it random inputs."""

import random
import string
import time
from collections.abc import Callable

from gamekit.game import DIRECTIONS
from gamekit.live.world import World, mentions
from gamekit.running.failures import explain
from gamekit.teach.gathering import (
    Statement,
    gathered,
    is_import,
    laid_out,
    starts_a_game,
    statements_in,
)
from gamekit.teach.result import Result
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.notebooks import Notebook, is_named

INPUTS, SECONDS = 300, 10
PICTURED_AFTER = 12  # inputs, so that the picture shows a game in progress


def statements(notebook: Notebook) -> list[Statement]:
    cells = [(n, cell) for n, cell in enumerate(notebook.cells, 1) if cell.is_code]
    return [statement for n, cell in cells for statement in statements_in(cell.source, n)]


def own_game(notebook: Notebook, assignment: Assignment) -> tuple[int, str]:
    """The cell's number and the whole code of the last game that the student wrote a part of."""
    given, page = {one.text for one in statements(assignment.handout)}, statements(notebook)

    def is_own(one: Statement) -> bool:
        is_an_answer = any(is_named(one.node, e.name) for e in assignment.lesson.exercises)
        return not (one.text in given or is_an_answer or is_import(one))

    for call in reversed(list(filter(starts_a_game, page))):
        program = gathered(call, [one for one in page if one.run <= call.run])
        if any(map(is_own, program)):
            return call.run, laid_out(program)
    return 0, ""


def try_out(world: World, heartbeat: Callable[[], object]) -> Result:
    rng, began, count, picture = random.Random(0), time.process_time(), 0, None
    try:
        world.restart()
        if world.unwritten():
            return Result("failed", "One of its functions is not written yet.")
        while count < INPUTS and time.process_time() - began < SECONDS:
            heartbeat()
            if count <= PICTURED_AFTER and not (picture and world.frame.over):
                picture = world.picture()
            count += 1
            world.restart() if world.frame.over else give_input(world, rng)
    except Exception as error:
        when = f"at random input {count}" if count else "before any input"
        return Result("failed", f"It failed {when}.", explain(error), picture)
    if not any(map(world.has, ["on_key", "on_click", "on_tick"])):
        return Result("failed", "It draws a picture, but takes no input.", picture=picture)
    return Result("passed", f"It survived {count} random inputs.", picture=picture)


def give_input(world: World, rng: random.Random) -> None:
    role = rng.choice([r for r in ("on_key", "on_click", "on_tick") if world.has(r)] or [""])
    if role == "on_key":
        signs = string.ascii_lowercase + string.digits
        named = [key for key in signs if mentions(world.program.functions[role], key)]
        world.take_key(
            rng.choice([*DIRECTIONS, *DIRECTIONS, "space", "enter", *named, rng.choice(signs)])
        )
    elif role == "on_click":
        picture = world.picture()
        world.click(rng.uniform(0, picture.width), rng.uniform(0, picture.height))
    elif role:
        world.on_tick()
