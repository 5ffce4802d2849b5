"""The manager's end of the Gomocup protocol: https://plastovicka.github.io/protocl2en.htm

Each game gets a fresh process, so none needs RESTART.
"""

import os
import queue
import re
import shlex
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from gamekit.game import Cell, IllegalMove, Player
from gamekit.games.gomoku.rules import Board

STARTING, GRACE, ENDING = 30.0, 5.0, 1.0  # seconds: to start, beyond a move's time, and to exit
UNLIMITED = 2**31 - 1  # the protocol's time_left when only each move has a limit
MOVE = r"(SUGGEST\s+)?(-?\d+)\s*,\s*(-?\d+)"


class Forfeit(Exception):
    """The engine broke the rules, and loses this game."""


def words_of(command: str) -> list[str]:
    """Split at spaces outside quotes. A backslash is part of a Windows path, not an escape."""
    if os.path.isfile(command):
        return [os.path.abspath(command)]
    words = shlex.split(command, posix=False)
    return [word[1:-1] if word[0] in "'\"" else word for word in words]


class Engine:
    def __init__(self, command: str, seconds: float) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(words_of(command), stdin=pipe, stdout=pipe, bufsize=0)
        self.seconds = seconds
        self.has_board = False
        self.lines: queue.Queue[str | None] = queue.Queue()  # None once it has exited
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        """Reads bytes, since a text pipe would hold back a line that ends in CR alone."""
        assert self.process.stdout
        with self.process.stdout as output:
            unfinished = b""
            while chunk := output.read(4096):
                *lines, unfinished = re.split(rb"[\r\n]", unfinished + chunk)
                for line in lines:
                    self.lines.put(line.decode(errors="replace").strip())
        self.lines.put(None)

    def send(self, *lines: str) -> None:
        assert self.process.stdin
        with suppress(OSError):  # it has exited, which `expect` reports
            self.process.stdin.write("".join(f"{line}\r\n" for line in lines).encode())

    def expect(self, answer: str, seconds: float) -> re.Match[str]:
        """Wait for a line like `answer`. MESSAGE, DEBUG and other chatter buy no time."""
        deadline = time.monotonic() + seconds
        with suppress(queue.Empty):
            while (left := deadline - time.monotonic()) > 0:
                line = self.lines.get(timeout=left)
                if line is None:
                    raise Forfeit("it exited")
                if line.upper().startswith(("ERROR", "UNKNOWN")):
                    raise Forfeit(f"it said {line!r}")
                if found := re.fullmatch(answer, line, re.IGNORECASE):
                    return found
        raise Forfeit(f"no answer in {seconds:g} s")

    def start(self, size: int) -> None:
        self.send(f"START {size}")
        self.expect(r"OK\b.*", STARTING)
        turn = round(1000 * self.seconds)
        self.send(f"INFO timeout_turn {turn}", "INFO timeout_match 0", "INFO rule 0")

    def news(self, board: Board) -> list[str]:
        """What the engine has yet to hear. The protocol puts the column first."""
        if self.has_board:
            row, col = board.history[-1]
            return [f"TURN {col},{row}"]
        stones = [
            f"{col},{row},{1 if side == board.turn else 2}"
            for (row, col), side in board.stones.items()
        ]
        return ["BOARD", *stones, "DONE"] if stones else ["BEGIN"]

    def move(self, board: Board) -> Cell:
        self.send(f"INFO time_left {UNLIMITED}", *self.news(board))
        self.has_board = True
        suggested, x, y = self.expect(MOVE, self.seconds + GRACE).groups()
        if suggested:
            self.send(f"PLAY {x},{y}")
            _, x, y = self.expect(MOVE, GRACE).groups()
        cell = int(y), int(x)
        try:
            board.after(cell)
        except IllegalMove:
            raise Forfeit(f"illegal move {x},{y}") from None
        return cell

    def end(self) -> None:
        assert self.process.stdin
        self.send("END")
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(ENDING)
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()


@contextmanager
def engine(command: str, size: int, seconds: float) -> Iterator[Player[Board]]:
    """A player for one game. An engine that never starts stops the match, with no score."""
    running = None
    try:
        try:
            running = Engine(command, seconds)
            running.start(size)
        except (OSError, ValueError, Forfeit) as error:
            raise SystemExit(
                f"{command} did not start a {size}×{size} game: {error}. "
                "Check the command, and put quotes round a path with spaces."
            ) from None
        yield running.move
    finally:
        if running:
            running.end()
