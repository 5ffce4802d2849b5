"""Marking a student's player: they get the level that their own ladder showed."""

import inspect
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial, wraps
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from gamekit.running.failures import explain
from gamekit.running.guard import peeks
from gamekit.running.inspecting import definition_text, functions_of, helpers_of, is_own
from gamekit.teach import Contest
from gamekit.teach.contest import lines_for
from gamekit.teach.scoring import borrowed, gap, level_reached, watched
from gamekit.teacher.submissions.replay import Ladder, Replay

PROJECT_SECONDS = 240  # of work, for all of one player's games
MOST_PLAYERS = 6  # that are tried for one notebook
CLEARLY = 3  # standard errors. Luck puts a mean this far under its bar about once in 700 times


class Verdict(NamedTuple):
    level: int
    lines: list[str]
    note: str = ""
    seen: int = 0  # the level on the student's own games


def mark_project(replay: Replay, contest: Contest, unseen: int) -> None:
    shown = max((block.cell.showed_level for block in replay.blocks), default=0)
    best, tried = None, 0
    for ladders in readings(replay, contest):
        for ladder in islice(ladders, MOST_PLAYERS):
            replay.restart(ladder.names)
            tried += 1
            if trouble := replay.begin(f"player {tried}"):
                verdict = Verdict(
                    0, [], f"`player` reaches no level, as it did not finish. {trouble}"
                )
            else:
                verdict = judge(ladder, contest, unseen)
            if best is None or (verdict.level, verdict.seen) > (best.level, best.seen):
                best = verdict
                replay.say(player=code_of(ladder.player), level=best.level, level_lines=best.lines)
            if best.level == len(contest.levels):
                break
        if not shown or (best and best.seen >= shown):
            break
    if best and best.note:
        replay.say(note=best.note)
    if shown > (best.seen if best else 0):
        problem = (
            f"`player` shows level {shown} on the saved page, which its saved code does not reach."
        )
        replay.say(note=f"{problem} {replay.cause_of_difference()}")


def readings(replay: Replay, contest: Contest) -> Iterator[list[Ladder]]:
    """The players, as the cells last ran; and then as they stand on the page, from top to bottom.

    Without times, two sittings' counts are mixed up, and the page's order may be the true one.
    """
    yield replay.candidates(contest)
    replay.restart()
    replay.ladders.clear()
    for block in sorted(replay.plan, key=lambda block: block.number):
        replay.run(block)
    yield replay.candidates(contest)


def judge(ladder: Ladder, contest: Contest, unseen: int) -> Verdict:
    """Their own games decide, unless games that they have not seen put it clearly under a bar."""
    if peeks(ladder.player):
        return Verdict(0, [], "`player` is marked as peeking, so it reaches no level.")
    began = time.process_time()
    try:
        with watched(contest, ladder.player) as (player, asked):

            @wraps(player)
            def timed(state: Any) -> Any:
                if time.process_time() - began > PROJECT_SECONDS:
                    raise TimeoutError(f"Its games took over {PROJECT_SECONDS} s in all.")
                return player(state)

            play = cache(lambda games, seed, rival: contest.outcomes(timed, rival, games, seed))
            own = partial(play, max(ladder.games or 0, contest.games), ladder.seed)
            seen, fresh = level_reached(contest, own), partial(play, contest.games, unseen)
            if asked:
                return Verdict(0, [], f"`player` {borrowed(asked)}")
            level = level_reached(contest, fresh, CLEARLY, top=seen)
            if level == seen:
                return Verdict(level, lines_for(contest, own, level), seen=seen)
            missed = contest.levels[level]
            figures = gap(contest, missed, fresh(missed.rival or contest.rival))
            note = f"`player` reaches level {seen} on its own games, but on unseen ones it is "
            note += f"clearly under level {level + 1} ({figures})."
            return Verdict(level, lines_for(contest, fresh, level), note, seen)
    except Exception as error:
        reason = " ".join(explain(error).split())
        return Verdict(0, [], f"`player` reaches no level, as it failed. {reason}")


def code_of(function: Any) -> str:
    """The source of a function or a class, and of the student's helpers that it calls."""
    pieces = []
    definition = inspect.unwrap(function) if callable(function) else None
    methods = functions_of(definition)
    own = [definition if f in methods else f for f in filter(is_theirs, helpers_of(definition))]
    for one in dict.fromkeys(own):
        with suppress(OSError, TypeError):
            pieces.append(definition_text(one))
    return "\n\n".join(pieces)


def is_theirs(function: Any) -> bool:
    """Is it from a cell, or a file in the worker's home? A teacher's answer must not be listed."""
    file = Path(function.__code__.co_filename)
    is_near = not file.is_absolute() or file.resolve().is_relative_to(Path.home().resolve())
    return is_own(function) and is_near
