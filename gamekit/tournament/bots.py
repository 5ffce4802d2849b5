"""A handed-in file as a player, in a process of its own that can be stopped at any time."""

import io
import json
import linecache
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from gamekit.running.failures import explain
from gamekit.text.files import decode, read_bytes
from gamekit.tournament.contests import CONTESTS

STARTING = 20  # seconds to load a file, on top of the limit for a move
MOST_PRINTED = 1_000_000  # characters, in one move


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
        command = python(__name__, "serve", str(file), game)
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        self.answers: queue.Queue[bytes] = queue.Queue()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        for line in self.process.stdout or ():
            self.answers.put(line)
        self.answers.put(b'{"forfeit": "Exited."}')

    def load(self) -> None:
        self.answer(STARTING + self.seconds, "to load")

    def answer(self, seconds: float, doing: str) -> Any:
        try:
            message = json.loads(self.answers.get(timeout=seconds))
        except queue.Empty:
            raise Forfeit(f"Took over {seconds:g} s {doing}.") from None
        if "forfeit" in message:
            raise Forfeit(message["forfeit"])
        return message.get("move")

    def __call__(self, state: object) -> Any:
        assert self.process.stdin
        with suppress(OSError):  # if it has exited, the answer will say so
            self.process.stdin.write(pickle.dumps(state))
            self.process.stdin.flush()
        began = time.monotonic()
        move = self.answer(self.seconds, "for a move")
        self.used += time.monotonic() - began
        if self.used > 60 * self.minutes:  # or the whole class would wait for this one
            raise Forfeit(f"Took over {self.minutes:g} minutes in all.")
        return move

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


# --- The rest runs in the bot's own process. ---


class Flood(BaseException):
    pass


class Muffler(io.TextIOBase):
    """Swallows what the bot prints, up to a point."""

    printed = 0

    def write(self, text: str) -> int:
        self.printed += len(text)
        if self.printed > MOST_PRINTED:
            raise Flood
        return len(text)


def serve() -> None:
    # Keep the pipes for ourselves, so that print() and input() cannot get mixed up in them.
    states, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    sys.stdout = sys.stderr = muffler = Muffler()

    def say(**message: object) -> None:
        print(json.dumps(message, default=plain), file=answers, flush=True)

    failure = "Failed to load"
    try:
        player = run_file(Path(sys.argv[1])).get("player")
        if not callable(player):
            return say(forfeit="Defines no function named player.")
        if getattr(player, "peeks", False):
            return say(forfeit="Refused: it is marked as peeking.")
        player = CONTESTS[sys.argv[2]].entrant(player)
        say()
        failure = "Crashed"
        while states.peek(1):
            muffler.printed = 0
            say(move=player(pickle.load(states)))
    except Flood:
        say(forfeit="Printed without end.")
    except SystemExit:
        say(forfeit="Exited.")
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
