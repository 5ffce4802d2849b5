"""A handed-in file as a player, in a process of its own that can be stopped at any time."""

import json
import linecache
import os
import pickle
import queue
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from gamekit.running.failures import explain
from gamekit.running.guard import peeks, within
from gamekit.running.limits import PATIENCE, Limit
from gamekit.text.files import decode, read_bytes
from gamekit.tournament.contests import CONTESTS

LOADING = 20  # seconds of work to load a file, on top of the limit for a move


class Forfeit(Exception):
    """The bot is out of the tournament. The message says why."""


def python(module: str, function: str, *args: str) -> list[str]:
    """A command that calls a function. With -P, a student's random.py hides no module."""
    return [sys.executable, "-P", "-c", f"from {module} import {function}; {function}()", *args]


class Bot:
    """Call it with a state to get a move, or a `Forfeit`."""

    def __init__(self, file: Path, game: str, seconds: float, minutes: float) -> None:
        self.seconds, self.minutes, self.used = seconds, minutes, 0.0
        pipe = subprocess.PIPE
        command = python(__name__, "serve", str(file), game, str(seconds))
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        self.answers: queue.Queue[bytes] = queue.Queue()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        for line in self.process.stdout or ():
            self.answers.put(line)
        self.answers.put(b'{"forfeit": "Exited."}')

    def load(self) -> None:
        self.answer(LOADING + self.seconds, "to load")

    def answer(self, seconds: float, doing: str) -> Any:
        """The bot counts its own work. The clock here is for one that cannot be stopped so."""
        try:
            message = json.loads(self.answers.get(timeout=PATIENCE * seconds))
        except queue.Empty:
            raise Forfeit(f"Took over {PATIENCE * seconds:g} s {doing}.") from None
        if "forfeit" in message:
            raise Forfeit(message["forfeit"])
        self.used += message.get("used", 0)
        return message.get("move")

    def __call__(self, state: object) -> Any:
        assert self.process.stdin
        with suppress(OSError):  # if it has exited, the answer will say so
            self.process.stdin.write(pickle.dumps(state))
            self.process.stdin.flush()
        move = self.answer(self.seconds, "for a move")
        if self.used > 60 * self.minutes:  # or the whole class would wait for this one
            raise Forfeit(f"Took over {self.minutes:g} minutes in all.")
        return move

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


# --- The rest runs in the bot's own process. ---


def serve() -> None:
    # Keep the pipes for ourselves, so that print() cannot get mixed up in them.
    states, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    file, game, seconds = Path(sys.argv[1]), sys.argv[2], float(sys.argv[3])

    def say(**message: object) -> None:
        print(json.dumps(message, default=plain), file=answers, flush=True)

    failure = "Failed to load"
    try:
        player = within(Limit(LOADING + seconds), run_file, (file,)).get("player")
        if not callable(player):
            return say(forfeit="Defines no function named player.")
        if peeks(player):
            return say(forfeit="Refused: it is marked as peeking.")
        player = CONTESTS[game].entrant(player)
        say()
        failure = "Failed to move"
        while states.peek(1):
            state, limit = pickle.load(states), Limit(seconds)
            say(move=within(limit, player, (state,)), used=seconds - limit.left())
    except BaseException as error:
        say(forfeit=f"{failure}. {' '.join(explain(error).split())}")


def run_file(file: Path) -> dict[str, Any]:
    """The names that a file defines. Unlike `import`, this takes any of the usual encodings."""
    code, module = decode(read_bytes(file)), ModuleType("handed_in")
    linecache.cache[str(file)] = len(code), None, code.splitlines(keepends=True), str(file)
    module.__file__, sys.modules[module.__name__] = str(file), module  # dataclasses look there
    exec(compile(code, file, "exec"), vars(module))
    return vars(module)


def plain(value: Any) -> Any:
    """numpy's numbers as Python's; anything else as text, for the rules to refuse."""
    return value.tolist() if hasattr(value, "tolist") else repr(value)[:60]
