"""Check the readers and the exact searches against public files with known answers.

python -m benchmarks.conformance FOLDER [--each 20]

It looks in FOLDER and below for Moving AI maps with .scen files, for an expected.json of mazes,
and for an expected.csv of gomoku records.
"""

import argparse
import csv
import json
import math
import sys
from collections.abc import Iterator
from pathlib import Path

from gamekit import gomoku, maze

Outcome = tuple[str, list[bool]]


def mazes(listing: Path) -> Iterator[Outcome]:
    for name, expected in json.loads(listing.read_text(encoding="utf-8")).items():
        m = maze.load(listing.parent / name)
        path = maze.solve(m).path
        got = {"rows": m.shape[0], "cols": m.shape[1], "start": list(m.hero)}
        found = got | {
            "goal": list(path[-1] if path else m.goals[0]),
            "steps": len(path) - 1 if path else None,
        }
        yield name, [found == expected]


def lengths(listing: Path, each: int) -> Iterator[Outcome]:
    m, listed = maze.load(listing), maze.scenarios(listing)
    for method, count in [
        ("jump", 8 * each),
        ("fastest", each),
        ("astar", each),
        ("dijkstra", each),
    ]:
        spread = listed[:: -max(1, len(listed) // count)]
        costs = [maze.solve(m, method, one.start, one.goal).cost for one in spread]
        right = [math.isclose(cost, one.length, rel_tol=1e-5) for cost, one in zip(costs, spread)]
        yield f"{listing.name}, {method}", right


def records(listing: Path) -> Iterator[Outcome]:
    right = []
    for row in csv.DictReader(listing.read_text(encoding="utf-8").splitlines()):
        board = gomoku.load(listing.parent / row["file"])
        expected = int(row["moves"]), row["winner"] or None, int(row["run_length"])
        right.append((len(board.history), board.winner, len(board.line)) == expected)
    yield "gomoku records", right


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--each", type=int, default=20, help="scenarios from each map")
    args = parser.parse_args()
    checks = [
        *map(mazes, args.folder.rglob("expected.json")),
        *map(records, args.folder.rglob("expected.csv")),
    ]
    checks += [lengths(listing, args.each) for listing in sorted(args.folder.rglob("*.scen"))]
    every = []
    for name, right in (outcome for check in checks for outcome in check):
        print(f"{name}: {sum(right)} of {len(right)} right", flush=True)
        every += right
    sys.exit(0 if every and all(every) else "Some were wrong, or there was nothing to check.")


if __name__ == "__main__":
    main()
