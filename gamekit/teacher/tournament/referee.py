"""Playing an entrant's games, or a match of the final.

Each referee is a process, so that all the cores are used. It holds the true state of the game, and
asks for each move from a bot: a student's player, in another process.
"""

import pickle
import random
import statistics
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import chain, count
from pathlib import Path
from types import ModuleType
from typing import Any

from gamekit.game import Player
from gamekit.running.failures import explain
from gamekit.running.guard import peeks, within
from gamekit.running.inspecting import remember
from gamekit.running.limits import Limit
from gamekit.teach import Lesson
from gamekit.teach.contest import Contest
from gamekit.teach.scoring import watched
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.catalog import find_contest, find_lesson
from gamekit.teacher.notebooks import Cell, Notebook, read_notebook
from gamekit.teacher.submissions.confining import confine_to
from gamekit.teacher.submissions.migration import accept_old_imports
from gamekit.teacher.submissions.replay import Replay
from gamekit.teacher.submissions.workers import Lost, Say, Worker, connect
from gamekit.teacher.tournament.records import from_json, record_of
from gamekit.text.files import read_bytes

REPLAYS, MATCH_REPLAYS = 12, 100  # games kept for each entrant, and for each match of the final
LOADING = 20  # seconds of CPU time to load a player
GRACE = 2  # seconds beyond a limit, in which the guard can stop a bot and say where it was
REQUESTS = count(1)


class Forfeit(Exception):
    """The bot is out of the tournament. The message says why."""


class Bot:
    """A student's player in a process of its own. Calling it gives a move or raises `Forfeit`."""

    def __init__(self, file: Path, game: str, seconds: float, minutes: float) -> None:
        self.seconds, self.minutes, self.used = seconds, minutes, 0.0
        self.asked = 0  # the number of its latest request, among those to all bots
        self.worker = Worker(serve, [str(file), game, seconds], file.parent)

    def load(self) -> None:
        """Wait until it is ready. A notebook reports each statement that it begins."""
        while "ready" not in self.answer(LOADING + self.seconds, "Failed to load"):
            pass

    def answer(self, seconds: float, failure: str) -> dict[str, Any]:
        self.asked = next(REQUESTS)
        try:
            message = self.worker.answer(seconds + GRACE)
        except Lost as reason:
            raise Forfeit(f"{failure}. {reason}") from None
        if "forfeit" in message:
            raise Forfeit(message["forfeit"])
        return message

    def __call__(self, state: object) -> Any:
        self.worker.send(pickle.dumps(state))
        message = self.answer(self.seconds, "Failed to move")
        self.used += message["used"]
        if self.used > 60 * self.minutes:  # or the whole class would wait for this one
            raise Forfeit(f"Took over {self.minutes:g} minutes in all.")
        return from_json(message["move"])

    def close(self) -> None:
        self.worker.close()


def judge(
    contest: Contest, player: Player[Any], games: int, seed: int | str, rivals: Sequence[Bot] = ()
) -> dict[str, Any]:
    """Play the games, and return the fields of an `Entry`. `rivals` replace the kit's."""
    rng, points, efforts, played = random.Random(seed), [], [], []
    opponents, keep = (rivals, MATCH_REPLAYS) if rivals else (contest.rivals(), REPLAYS)
    try:
        for _ in range(games):
            secret, outcomes = rng.getrandbits(63), []  # too long a seed to guess
            for fixture in chain(*(contest.fixtures(secret, rival) for rival in opponents)):
                moves: list[Any] = []
                played.append(record_of(contest, secret, fixture, moves))
                outcomes.append(contest.play(player, fixture, moves))
            points.append(statistics.fmean(one.points for one in outcomes))
            efforts += [one.effort for one in outcomes]
    except (Forfeit, ValueError) as reason:
        return {"points": points, "replays": played[-1:], "forfeit": str(reason)}
    return {"points": points, "steps": statistics.fmean(efforts), "replays": played[:keep]}


def main() -> None:
    """Play one entrant against the kit's players, or two students against each other."""
    (entrants, game, games, seconds, minutes, seed), _, say = connect()
    contest = find_contest(game)
    if kits_player := contest.honest_players().get(entrants[0]):
        return say(**judge(contest, contest.entrant(kits_player), games, seed))
    with ExitStack() as stack:
        bots = [Bot(Path(file), game, seconds, minutes) for file in entrants]
        for bot in bots:
            stack.callback(bot.close)
        try:
            for bot in bots:
                bot.load()
            report = judge(contest, bots[0], games, seed, bots[1:])
        except Forfeit as reason:
            report = {"forfeit": str(reason)}
    if len(bots) > 1:  # any fault, an illegal move too, is that of the bot that was asked last
        report["asked_last"] = bots.index(max(bots, key=lambda bot: bot.asked))
    say(**report)


# --- The rest runs in the bot's own process. ---


def serve() -> None:
    (file, lesson, seconds), states, say = connect()
    accept_old_imports()
    contest, failure, trouble = find_contest(lesson), "Failed to load", ""
    try:
        player, trouble = load_player(Path(file), find_lesson(lesson), seconds, say)
        if not callable(player):
            reason = f"{failure}. {trouble}" if trouble else "Defines no function named player."
            raise Forfeit(reason)
        if peeks(player):
            raise Forfeit("Refused: it is marked as peeking.")
        say(ready=True)
        random.seed(0)  # so that a seeded tournament repeats
        with watched(contest, player) as (player, asked):
            player, failure = contest.entrant(player), "Failed to move"
            while states.peek(1):  # type: ignore[attr-defined]
                state, limit = pickle.load(states), Limit(seconds)
                move = within(limit, player, (state,))
                if asked:
                    raise Forfeit(f"Not entered: it asks the kit's {asked[0]} for its own move.")
                say(move=move, used=seconds - limit.left())
    except Forfeit as reason:
        say(forfeit=str(reason))
    except BaseException as error:
        cause = f" Before that: {trouble}" if trouble and isinstance(error, NameError) else ""
        say(forfeit=f"{failure}. {one_line(explain(error))}{cause}")


def load_player(file: Path, lesson: Lesson, seconds: float, say: Say) -> tuple[Any, str]:
    """The file's `player` or None, and its first error, which may explain a later failure."""
    assignment, contest, content = Assignment(lesson), find_contest(lesson), read_bytes(file)
    is_script = file.suffix != ".ipynb"
    notebook = Notebook([Cell(True, content.decode())]) if is_script else read_notebook(content)
    bodies = list(notebook.bodies("player"))
    is_starter = bodies and all(assignment.is_handed_out("player", body) for body in bodies)
    replay = Replay(notebook, assignment, say, {})
    confine_to(file, assignment.lesson, lambda **_: None)  # an error that it causes is reported
    if is_script and not is_starter:
        names = within(Limit(LOADING + seconds), run_script, (notebook.code, str(file)))
        return names.get("player"), ""
    replay.first_error = next((one.error for one in replay.blocks if one.cell.has("player")), "")
    replay.run_all()
    candidates = replay.candidates(contest)
    if not candidates and is_starter:
        raise Forfeit("Not entered: its player is still the starter.")
    if not candidates:
        return None, one_line(replay.first_error)
    # `player` enters, as it stood at its last ladder. Without one, the last that met the ladder.
    named = [one for one in candidates if one.player is candidates[-1].names.get("player")]
    chosen = (named or candidates)[0]
    replay.restart(chosen.names)
    return chosen.player, one_line(replay.first_error)


def one_line(text: str) -> str:
    return " ".join(text.split())


def run_script(code: str, file: str) -> dict[str, Any]:
    """Run a handed-in .py file, and return the names that it defines."""
    module = ModuleType("handed_in")
    module.__file__, sys.modules[module.__name__] = file, module  # dataclasses look there
    vars(module)["display"] = lambda *things, **options: None
    remember(file, code)
    exec(compile(code, file, "exec"), vars(module))
    return vars(module)
