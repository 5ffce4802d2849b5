"""Running a tournament: find the entrants, give each a referee, and collect the results."""

import json
import os
import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Any

from gamekit.game import pick_seed, whole_number
from gamekit.running.guard import SECONDS
from gamekit.tournament.bots import python
from gamekit.tournament.contests import CONTESTS
from gamekit.tournament.results import Entry, Results, printable


def run(
    game: str,
    folder: str | Path,
    games: int | None = None,
    seconds: float = SECONDS,
    minutes: float = 10,
    seed: int | None = None,
) -> Results:
    """Play every .py file in `folder`, and the kit's players, on the same `games` seeds.

    A bot has `seconds` for each move, and `minutes` for all of them.
    """
    name = re.sub(r"[^a-z]|^gamekit", "", getattr(game, "__name__", str(game)).lower())
    if name not in CONTESTS:
        raise ValueError(f"There are tournaments for {', '.join(CONTESTS)}; not {game!r}.")
    if not (0 < seconds <= 3600 and minutes > 0):
        raise ValueError("Give from above 0 to 3600 seconds for a move, and over 0 minutes in all.")
    games = whole_number("games", CONTESTS[name].seeds if games is None else games, 2, 100_000)
    folder, seed = Path(folder).expanduser().resolve(), pick_seed(seed)
    files = enumerate(entrants(folder), 1)
    who = {str(file): (number, file.relative_to(folder).as_posix()) for number, file in files}
    who |= {yardstick: (0, yardstick) for yardstick in CONTESTS[name].honest_players()}
    reports = on_every_core([[name, one, games, seconds, minutes, seed] for one in who])
    return Results(name, seed, [Entry(*who[one], **report) for one, report in zip(who, reports)])


def on_every_core(jobs: list[list[Any]]) -> list[Any]:
    # A container may be allowed fewer cores than its machine has.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    pool = ThreadPoolExecutor(cores)
    try:
        tasks = [pool.submit(refereed, job) for job in jobs]
        print(f"0 of {len(tasks)} have played", end="", flush=True)
        for done, _ in enumerate(as_completed(tasks), 1):
            print(f"\r{done} of {len(tasks)} have played", end="", flush=True)
        return [task.result() for task in tasks]
    finally:
        pool.shutdown(cancel_futures=True)  # an interrupt need not wait for everyone
        print()


def entrants(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise FileNotFoundError(
            f"There is no folder {folder}. Name the one with the students' files."
        )
    found = []
    for one in visible(folder):  # a course's web site may give each student a folder
        found += visible(one) if one.is_dir() else [one]
    bots = [file for file in found if file.is_file() and file.suffix.lower() == ".py"]
    if others := [printable(f.name) for f in found if f not in bots and f.suffix != ".bak"]:
        print(f"Not .py files, so left out: {', '.join(others)}")
    if not bots:
        raise FileNotFoundError(f"There is no .py file in {folder}. Put the students' files there.")
    return bots


def visible(folder: Path) -> list[Path]:
    return [one for one in sorted(folder.iterdir()) if not one.name.startswith((".", "__"))]


def refereed(job: list[Any]) -> Any:
    # In a scratch folder, so that a bot that writes a file does not litter the teacher's.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        command = python("gamekit.tournament.referee", "main", json.dumps(job))
        done = subprocess.run(command, cwd=scratch, capture_output=True, stdin=subprocess.DEVNULL)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        return {"forfeit": f"Its referee failed. {cause}"}
    return json.loads(done.stdout)
