"""A Gomocup engine that logs what it hears, and exits at a breach of the protocol.

python fake_engine.py LOG HABIT
"""

import sys
import time
from itertools import product
from pathlib import Path

log, habit = Path(sys.argv[1]), sys.argv[2]
size, taken, info = 0, set(), {}


def hear():
    line = sys.stdin.buffer.readline().decode()
    assert line.endswith("\r\n")
    with log.open("a") as file:
        print(line.strip(), file=file)
    return line.strip()


def say(line):
    sys.stdout.buffer.write(line + (b"\r" if habit == "bare-cr" else b"\r\n"))
    sys.stdout.buffer.flush()


def place(text):
    x, y = map(int, text.split(",")[:2])
    assert 0 <= x < size
    assert 0 <= y < size
    assert (x, y) not in taken
    taken.add((x, y))


def answer():
    assert {"timeout_turn", "timeout_match"} <= set(info)
    assert info.pop("time_left")  # due before every move
    for line in (b"MESSAGE 1,1", b"DEBUG ERROR \xff", b""):
        say(line)
    if habit == "exits":
        sys.exit()
    if habit == "silent":
        time.sleep(60)
    while habit == "chatters":
        say(b"MESSAGE thinking")
        time.sleep(0.01)
    x, y = min(taken if habit == "occupied" else set(product(range(size), repeat=2)) - taken)
    move = {"off-board": "-1,3", "error": "ERROR no memory"}.get(habit, f"{x},{y}")
    if habit == "suggests":
        say(f"SUGGEST {move}".encode())
        assert hear() == f"PLAY {move}"
    taken.add((x, y))
    say(move.encode())


while (line := hear()) != "END":
    command, _, rest = line.partition(" ")
    assert bool(size) != (command == "START")
    if command == "START":
        size = int(rest)
        say(b"ERROR only 20" if habit == "refuses" else b"OK")
    elif command == "INFO":
        info.update([rest.split()])
    elif command == "TURN":
        assert taken
        place(rest)
        answer()
    else:
        assert command in ("BEGIN", "BOARD")
        assert not taken
        while command == "BOARD" and (stone := hear()) != "DONE":
            place(stone)
        answer()
