"""A handed-in file or notebook as a player, in a process of its own."""

import pickle
from itertools import count
from pathlib import Path
from typing import Any

from gamekit.running.failures import explain
from gamekit.running.guard import peeks, within
from gamekit.running.limits import Limit
from gamekit.running.loading import LOADING, run_alone
from gamekit.submissions.borrowing import borrowing
from gamekit.submissions.notebooks import cells_of
from gamekit.submissions.workers import Lost, Worker, connect
from gamekit.text.files import decode, read_bytes
from gamekit.tournament.contests import CONTESTS

GRACE = 2  # seconds beyond a limit, in which the guard can stop a bot and say where it was
QUESTIONS = count(1)


class Forfeit(Exception):
    """The bot is out of the tournament. The message says why."""


class Bot:
    """Call it with a state to get a move, or a `Forfeit`. It runs in its file's folder."""

    def __init__(self, file: Path, game: str, seconds: float, minutes: float) -> None:
        self.seconds, self.minutes, self.used = seconds, minutes, 0.0
        self.asked = 0  # the number of its latest question, among those to all bots
        self.worker = Worker(serve, [str(file), game, seconds], file.parent)

    def load(self) -> str:
        """Wait until it is ready, and return a note on where its moves come from, if it has one."""
        return str(self.answer(LOADING + self.seconds, "Failed to load")["note"])

    def answer(self, seconds: float, failure: str) -> dict[str, Any]:
        self.asked = next(QUESTIONS)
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
        return message["move"]

    def close(self) -> None:
        self.worker.close()


# --- The rest runs in the bot's own process. ---


def serve() -> None:
    (file, game, seconds), states, say = connect()
    failure, trouble = "Failed to load", ""
    try:
        names, trouble = names_in(Path(file), seconds)
        if not callable(player := names.get("player")):
            raise Forfeit(
                f"{failure}. {trouble}" if trouble else "Defines no function named player."
            )
        if peeks(player):
            raise Forfeit("Refused: it is marked as peeking.")
        say(note=borrowing("player", player))
        player, failure = CONTESTS[game].entrant(player), "Failed to move"
        while states.peek(1):  # type: ignore[attr-defined]
            state, limit = pickle.load(states), Limit(seconds)
            say(move=within(limit, player, (state,)), used=seconds - limit.left())
    except Forfeit as reason:
        say(forfeit=str(reason))
    except BaseException as error:
        cause = f" Before that: {trouble}" if trouble and isinstance(error, NameError) else ""
        say(forfeit=f"{failure}. {one_line(explain(error))}{cause}")


def names_in(file: Path, seconds: float) -> tuple[dict[str, Any], str]:
    """What it defines. A notebook runs on past a failed line, so also the first such failure."""
    if file.suffix != ".ipynb":
        code = decode(read_bytes(file))
        return within(Limit(LOADING + seconds), run_alone, (code, str(file))), ""
    from gamekit.submissions.shell import Shell

    shell = Shell(cells_of(read_bytes(file)), ["player"])
    troubles = [broken.why for broken in shell.broken if broken.defines("player")]
    troubles += filter(None, map(shell.run, shell.plan))
    return shell.names, one_line(troubles[0]) if troubles else ""


def one_line(text: str) -> str:
    return " ".join(text.split())
