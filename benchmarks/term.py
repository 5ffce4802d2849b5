"""Bringing a whole term up to date from its workbook, for a class and for ten classes.

python -m benchmarks.term [STUDENTS ...]

Each student hands in a notebook for each of four parts of five lessons. One of a lesson's
notebooks is really run, and the others take its result, since only the bookkeeping is timed.
"""

import contextlib
import io
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any
from unittest.mock import patch

from gamekit import marking
from gamekit.teacher import catalog
from gamekit.teacher.marking.examining import Marker
from tests.notebooks import lesson, signed
from tests.teacher.marking.terms import editing, rows_of

EXAMINE = Marker.examine


def fill_term(students: int) -> None:
    results: dict[str, Any] = {}

    def examine_once(marker: Marker, one: Any) -> Any:
        if one.lesson not in results:
            results[one.lesson] = EXAMINE(marker, one)
        return results[one.lesson]

    names = [f"Pupil {n:03} Li" for n in range(students)]
    Path("class.csv").write_text("\n".join(["Name", *names]))
    for game in [one.name for one in catalog.built_in() if one.contest]:
        solved = lesson(game, solved=True, exit="ANSWER")
        for part in range(1, 5):
            (folder := Path(f"{game}_{part}")).mkdir()
            for n, name in enumerate(names):
                text = signed(solved.replace("ANSWER", f"I am {n}, and I think so."), name)
                (folder / f"{n}.ipynb").write_text(text.replace("# Part", f"# {part * ' '}Part"))
            with (
                patch.object(Marker, "examine", examine_once),
                patch("gamekit.teacher.marking.grading.publish"),
                patch("gamekit.teacher.marking.grading.replace"),
            ):
                marking.grade(game, folder, part=part, roster="class.csv")
    marking.grade("snake")


def seconds_to_update(points: float) -> float:
    with editing() as book:
        for row in rows_of(book["Answers"]):
            row["points"].value = points
    began = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "gamekit", "grade", "snake"], check=True, capture_output=True
    )
    return time.perf_counter() - began


if __name__ == "__main__":
    for size in map(int, sys.argv[1:] or ["30", "300"]):
        with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
            with contextlib.redirect_stdout(io.StringIO()):
                fill_term(size)
            times = sorted(seconds_to_update(points) for points in (0, 0.5, 1))
            print(f"{size} students, 20 parts: {times[1]:.1f} s", flush=True)
