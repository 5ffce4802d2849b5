"""Marking a class of solved notebooks, beside executing the same notebooks whole.

python -m benchmarks.marking [--students 30] [--whole 4] [--project] [GAME ...]

With --project, a third of the class hands in an honest player for each of the three levels.
"""

import argparse
import contextlib
import csv
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from gamekit.teacher import catalog
from gamekit.teacher.submissions.workers import cores
from tests.notebooks import lesson

ROOT = Path(__file__).parents[1]
PLAYER = """{}
def player(state):
    return LEVELS[{}](state)"""


def memory_of(process: psutil.Process) -> int:
    with contextlib.suppress(psutil.Error):
        return sum(one.memory_info().rss for one in [process, *process.children(recursive=True)])
    return 0


def marked(game: str, folder: Path) -> tuple[float, float, Counter[str]]:
    """Seconds, the most megabytes in use at once, and how many reached each level."""
    command = [sys.executable, "-m", "gamekit", "grade", game, folder, "--out", folder / "out"]
    began, peak = time.perf_counter(), 0
    process = psutil.Popen(
        command, stdout=subprocess.DEVNULL, env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    while process.poll() is None:
        peak = max(peak, memory_of(process))
        time.sleep(0.2)
    seconds = time.perf_counter() - began
    sheet = (folder / "out" / game / "marks.csv").read_text("utf-8-sig")
    passed = sheet.count(",passed")
    assert passed == len(list(folder.glob("*.ipynb"))) * len(catalog.find_lesson(game).exercises)
    return seconds, peak / 1e6, Counter(row["level"] for row in csv.DictReader(sheet.splitlines()))


def executed(files: list[Path]) -> float:
    """Seconds for each notebook, with every core at work."""

    def execute(file: Path) -> None:
        command = [sys.executable, "-m", "jupyter", "execute", str(file)]
        subprocess.run(command, check=True, capture_output=True)

    began = time.perf_counter()
    with ThreadPoolExecutor(cores()) as pool:
        list(pool.map(execute, files))
    return (time.perf_counter() - began) / len(files)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "games", nargs="*", default=[one.name for one in catalog.built_in() if one.contest]
    )
    parser.add_argument("--students", type=int, default=30)
    parser.add_argument("--whole", type=int, default=4, help="how many to execute whole")
    parser.add_argument("--project", action="store_true")
    args = parser.parse_args()
    for game in args.games:
        players = (ROOT / "tests" / "lessons" / game / "players.py").read_text(encoding="utf-8")
        with tempfile.TemporaryDirectory() as scratch:
            files = [Path(scratch, f"student{n}.ipynb") for n in range(args.students)]
            for n, file in enumerate(files):
                project = {"player": PLAYER.format(players, n % 3)} if args.project else {}
                text = lesson(game, f"# {n}", solved=True, **project)  # copies alike run only once
                file.write_text(text, encoding="utf-8")
            seconds, megabytes, levels = marked(game, Path(scratch))
            line = f"{game}: {len(files)} marked in {seconds:.0f} s and {megabytes:.0f} MB"
            if args.project:
                line += f"; students at each level: {sorted(levels.items())}"
            if args.whole:
                whole = executed(files[: args.whole]) * len(files)
                line += f"; whole, {whole:.0f} s: {whole / seconds:.1f}×"
            print(line, flush=True)


if __name__ == "__main__":
    main()
