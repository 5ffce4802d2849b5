"""Play one of our gomoku players against another, or against any Gomocup-protocol engine.

python -m benchmarks.gomoku_match expert --rival greedy
python -m benchmarks.gomoku_match expert --engine "./pbrain-name" --engine-ms 200
"""

import argparse
import json
import queue
import re
import shlex
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial, reduce
from pathlib import Path

from gamekit.game import Cell, Player
from gamekit.gomoku import players
from gamekit.gomoku.rules import Board, new
from gamekit.teach import mean_interval

PATIENCE = 120  # seconds to wait for an engine's answer


@contextmanager
def engine(command: str, size: int, milliseconds: int) -> Iterator[Player[Board]]:
    """A running engine, as a player."""
    pipe = subprocess.PIPE
    process = subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True)
    output: queue.Queue[str] = queue.Queue()

    def listen() -> None:
        for line in process.stdout or ():
            output.put(line.strip())
        output.put("ERROR it has exited")

    def ask(lines: list[str], answer: str) -> re.Match[str]:
        print(*lines, sep="\n", file=process.stdin, flush=True)
        while not (found := re.fullmatch(answer, line := output.get(timeout=PATIENCE))):
            if line.startswith(("ERROR", "UNKNOWN")):
                raise SystemExit(f"{command}: {line}")
        return found

    def move(board: Board) -> Cell:
        stones = [
            f"{c},{r},{1 if side == board.turn else 2}" for (r, c), side in board.stones.items()
        ]
        found = ask(["BOARD", *stones, "DONE"], r"(\d+),(\d+)")
        return int(found[2]), int(found[1])

    threading.Thread(target=listen, daemon=True).start()
    try:
        ask([f"START {size}"], "OK")
        for setting in (f"timeout_turn {milliseconds}", "timeout_match 100000000", "rule 0"):
            print("INFO", setting, file=process.stdin, flush=True)
        yield move
    finally:
        process.kill()


def openings(file: Path | None, count: int, seed: int) -> list[Board]:
    """From a Gomocup list (x,y from the centre, black first), or else seeded."""
    if file is None:
        return [new(opening=3, seed=seed + i) for i in range(count)]
    listed = json.loads(file.read_text(encoding="utf-8"))
    middle, empty = listed["size"] // 2, new(listed["size"])
    lines = [
        [(middle + y, middle + x) for x, y in one["coordinates"]] for one in listed["openings"]
    ]
    return [reduce(Board.after, lines[i % len(lines)], empty) for i in range(count)]


def game(board: Board, side: str, ours: Player[Board], rival: Player[Board]) -> tuple[float, float]:
    """Our score, and our slowest move in seconds."""
    slowest = 0.0
    while not board.over:
        began, is_ours = time.perf_counter(), board.turn == side
        board = board.after((ours if is_ours else rival)(board))
        slowest = max(slowest, (time.perf_counter() - began) * is_ours)
    print(f"as {side}: {board.winner or 'nobody'} won in {len(board.history)}", flush=True)
    return float(board.winner == side) if board.winner else 0.5, slowest


def main() -> None:
    names = [player.__name__ for player in players.LADDER]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("player", choices=names)
    against = parser.add_mutually_exclusive_group(required=True)
    against.add_argument("--rival", choices=names)
    against.add_argument("--engine", help="the command that starts it")
    parser.add_argument("--engine-ms", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each move of the expert")
    parser.add_argument("--pairs", type=int, default=12, help="openings, each played both ways")
    parser.add_argument("--openings", type=Path, help="a Gomocup openings.json; default: seeded")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    def named(name: str) -> Player[Board]:
        return (
            partial(players.expert, seconds=args.seconds)
            if name == "expert"
            else getattr(players, name)
        )

    results = []
    for board in openings(args.openings, args.pairs, args.seed):
        for side in ("black", "white"):
            start = (
                engine(args.engine, board.size, args.engine_ms)
                if args.engine
                else nullcontext(named(args.rival))
            )
            with start as rival:
                results.append(game(board, side, named(args.player), rival))
    scores, times = zip(*results)
    print(
        f"won {scores.count(1)}, drew {scores.count(0.5)}, lost {scores.count(0)}: "
        f"{mean_interval(100 * score for score in scores):.0f}%; slowest move {max(times):.2f} s"
    )


if __name__ == "__main__":
    main()
