"""Running a tournament: find the entrants, give each a referee, and save the results."""

import tempfile
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any

from gamekit.game import FormatError, pick_seed
from gamekit.running.guard import SECONDS
from gamekit.teacher.catalog import find_contest, find_lesson, reference_to
from gamekit.teacher.submissions.uploads import as_paths, is_hidden
from gamekit.teacher.submissions.workers import Lost, Pool
from gamekit.teacher.tables import OWN_OUTPUT
from gamekit.teacher.tournament import referee
from gamekit.teacher.tournament.entrants import Entrant, entrants
from gamekit.teacher.tournament.records import MOST_FINALISTS, Entry, Match
from gamekit.teacher.tournament.results import Results
from gamekit.text.files import check_writable, free_name
from gamekit.validation import between

A_DAY = 86_400  # seconds. A referee needs no limit, since its bot has them


def run(
    game: Any,
    folder: str | Path | Sequence[str | Path],
    games: int | None = None,
    seconds: float = SECONDS,
    minutes: float = 10,
    seed: int | None = None,
    finalists: int = 8,
    roster: str | Path | None = None,
    marks: str | Path = "marks",
) -> Results:
    """Play each student in some folders or zips, and the kit's players, on the same `games` seeds.

    A bot has `seconds` for each move, and `minutes` for all of them. In a game for two, the
    best `finalists` students then meet each other. The folder `marks`, if there is one, has the
    class list, and what the teacher has said of whose each file is.
    """
    lesson, pool = find_lesson(game), Pool()
    name, contest = reference_to(lesson), find_contest(lesson)
    if not (0 < seconds <= 3600 and minutes > 0):
        raise ValueError("Give from above 0 to 3600 seconds for a move, and over 0 minutes in all.")
    games = between(2, 100_000).check("games", contest.seeds if games is None else games)
    if between(0, MOST_FINALISTS).check("finalists", finalists) == 1:
        raise ValueError("A final needs two finalists or more. For no final, give 0.")
    students, seed = entrants(as_paths(folder), lesson, roster, Path(marks)), pick_seed(seed)
    everyone: list[Entrant | str] = [*students, *contest.honest_players()]
    settings = [name, games, seconds, minutes, seed]
    reports = pool.map(partial(refereed, pool, settings), everyone, "have played")
    entries = list(map(entry, everyone, reports))
    results = Results(lesson.name, seed, entries, lesson_file="" if name == lesson.name else name)
    best = [one.number for one in results.ranked() if one.number and not one.forfeit][:finalists]
    if len(contest.sides) > 1 and len(best) > 1 and not pool.interrupted:
        settings = [*settings[:-1], f"final {seed}"]  # another seed, for games that nobody has met
        play = partial(matched, pool, settings, {student.number: student for student in students})
        matches = pool.map(play, list(combinations(best, 2)), "matches of the final")
        results = replace(results, finalists=best, matches=[one for one in matches if one])
    return replace(results, interrupted=pool.interrupted)


def entry(entrant: Entrant | str, report: dict[str, Any] | None) -> Entry:
    report = report or {"forfeit": "Not played: the tournament was interrupted."}
    if isinstance(entrant, str):
        return Entry(0, entrant, **report)
    return Entry(entrant.number, entrant.name, note=entrant.note if entrant.file else "", **report)


def refereed(pool: Pool, settings: list[Any], entrant: Entrant | str) -> dict[str, Any]:
    if isinstance(entrant, Entrant) and not entrant.file:
        return {"forfeit": entrant.note}
    return report_of(pool, settings, [entrant])


def matched(
    pool: Pool, settings: list[Any], students: dict[int, Entrant], pair: tuple[int, int]
) -> Match:
    report = report_of(pool, settings, [students[number] for number in pair])
    is_at_fault = "forfeit" in report and "asked_last" in report  # or else the referee failed
    culprit = pair[report["asked_last"]] if is_at_fault else 0
    kept = {key: report[key] for key in ("points", "replays", "forfeit") if key in report}
    return Match(*pair, culprit=culprit, **kept)


def seated(player: Entrant | str, lesson: str, scratch: str) -> str:
    """The name of one of the kit's players; or a student's file, in a folder of its own."""
    if isinstance(player, str):
        return player
    assert player.file
    folder = Path(tempfile.mkdtemp(dir=scratch))
    return str(player.file.move_into(folder, player.content, find_lesson(lesson)))


def report_of(pool: Pool, settings: list[Any], players: list[Entrant | str]) -> dict[str, Any]:
    # In scratch folders, so that a bot that writes a file does not litter the teacher's.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        try:
            who = [seated(one, settings[0], scratch) for one in players]
            with pool.start(referee.main, [who, *settings], Path(scratch)) as worker:
                return worker.answer(A_DAY)
        except FormatError as error:
            return {"forfeit": f"It cannot be read. {error}"}
        except Lost as reason:
            return {"forfeit": f"Its referee failed. {reason}"}


def prepare(folder: Path, csv: Path | None) -> None:
    """Find out before any game is played whether the results can be kept."""
    check_writable(folder / "results.json", make_folders=True)
    if csv:
        check_writable(csv)
    # A marked folder is passed over in the search for students, so none of theirs may be in it.
    files = [file for file in folder.iterdir() if not is_hidden(file.name)]
    if all(file.is_file() and file.suffix in (".json", ".png", ".csv") for file in files):
        (folder / OWN_OUTPUT).touch()


def write(results: Results, folder: Path, csv: Path | None) -> list[str]:
    """Save everything, and return the lines that say how to see it."""
    saved = free_name(folder / f"{results.game}_{results.seed}.json")
    results.save(saved)
    if csv:
        results.to_csv(csv)
    if all(entry.forfeit for entry in results.entries):
        return [f"Nobody finished. The table is saved in {saved}."]
    results.plot(saved.with_suffix(".png"))
    is_solo = len(find_contest(results.lesson_file or results.game).sides) == 1
    has_final = is_solo or any(match.replays for match in results.matches)
    best = results.ranked()[0]
    show = "final()" if has_final else f"replay({best.number or best.name!r})"
    return [
        f"The plot is {saved.with_suffix('.png')}.",
        f"To see {'the final' if has_final else 'a game'}, run this in a notebook:",
        "    from gamekit import tournament",
        f"    tournament.load({str(saved.resolve())!r}).{show}",
    ]
