"""Running a tournament: find the entrants, give each a referee, and collect the results."""

import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any

from gamekit.game import FormatError, pick_seed, whole_number
from gamekit.running.guard import SECONDS
from gamekit.submissions.crew import Crew
from gamekit.submissions.games import plain_name
from gamekit.submissions.names import site_name
from gamekit.submissions.students import Student, find_students, is_script
from gamekit.submissions.workers import Lost
from gamekit.text.tables import printable
from gamekit.tournament import referee
from gamekit.tournament.contests import CONTESTS
from gamekit.tournament.records import Entry, Match
from gamekit.tournament.results import Results
from gamekit.tournament.round_robin import MOST_FINALISTS

A_DAY = 86_400  # seconds. A referee needs no limit, since its bot has them


def run(
    game: str,
    folder: str | Path,
    games: int | None = None,
    seconds: float = SECONDS,
    minutes: float = 10,
    seed: int | None = None,
    finalists: int = 8,
) -> Results:
    """Play each student in a folder or a zip, and the kit's players, on the same `games` seeds.

    A bot has `seconds` for each move, and `minutes` for all of them. In a game for two, the
    best `finalists` students then meet each other.
    """
    name, crew = plain_name(game), Crew()
    if name not in CONTESTS:
        raise ValueError(f"There are tournaments for {', '.join(CONTESTS)}; not {game!r}.")
    if not (0 < seconds <= 3600 and minutes > 0):
        raise ValueError("Give from above 0 to 3600 seconds for a move, and over 0 minutes in all.")
    games = whole_number("games", CONTESTS[name].seeds if games is None else games, 2, 100_000)
    if whole_number("finalists", finalists, 0, MOST_FINALISTS) == 1:
        raise ValueError("A final needs two finalists or more. For no final, give 0.")
    students, seed = entrants(Path(folder).expanduser(), name), pick_seed(seed)
    everyone: list[Student | str] = [*students, *CONTESTS[name].honest_players()]
    terms = [name, games, seconds, minutes, seed]
    reports = crew.map(partial(refereed, crew, terms), everyone, "have played")
    pairs = enumerate(zip(everyone, reports), 1)
    results = Results(name, seed, [entry(number, one, report) for number, (one, report) in pairs])
    best = [one.number for one in results.ranked() if one.number and not one.forfeit][:finalists]
    if len(CONTESTS[name].sides) > 1 and len(best) > 1 and not crew.interrupted:
        play = partial(matched, crew, terms, dict(enumerate(students, 1)))
        matches = crew.map(play, list(combinations(best, 2)), "matches of the final")
        results = replace(results, finalists=best, matches=[one for one in matches if one])
    return replace(results, interrupted=crew.interrupted)


def entry(number: int, entrant: Student | str, report: dict[str, Any] | None) -> Entry:
    report = report or {"forfeit": "Not played: the tournament was interrupted."}
    if isinstance(entrant, str):
        return Entry(0, entrant, **report)
    notes = [*(entrant.notes if entrant.file else []), report.pop("note", "")]
    return Entry(number, entry_name(entrant), note=" ".join(notes).strip(), **report)


def entrants(path: Path, game: str) -> list[Student]:
    students, strays = find_students(path, game, scripts=True)
    if not any(student.file for student in students):
        raise FileNotFoundError(
            f"There is no .py file or {game} notebook in {path}. Put the students' files there."
        )
    if strays:
        print(f"Left out, as they are no student's work: {printable(', '.join(strays))}")
    return students


def entry_name(student: Student) -> str:
    """A .py file goes by its path, unless a course site has named it."""
    file = student.file
    return file.path if file and is_script(file) and not site_name(file.parts) else student.name


def refereed(crew: Crew, terms: list[Any], entrant: Student | str) -> dict[str, Any]:
    if isinstance(entrant, Student) and not entrant.file:
        return {"forfeit": " ".join(entrant.notes)}
    return report_of(crew, referee.main, terms, [entrant])


def matched(
    crew: Crew, terms: list[Any], students: dict[int, Student], pair: tuple[int, int]
) -> Match:
    report = report_of(crew, referee.match, terms, [students[number] for number in pair])
    is_at_fault = "forfeit" in report and "asked_last" in report  # or else the referee failed
    culprit = pair[report["asked_last"]] if is_at_fault else 0
    kept = {key: report[key] for key in ("points", "replays", "forfeit") if key in report}
    return Match(*pair, culprit=culprit, **kept)


def seated(player: Student | str, scratch: str) -> str:
    """The name of one of the kit's players; or a student's file, in a folder of its own."""
    if isinstance(player, str):
        return player
    return str(player.move_into(Path(tempfile.mkdtemp(dir=scratch))))


def report_of(
    crew: Crew, main: Callable[[], None], terms: list[Any], players: list[Student | str]
) -> dict[str, Any]:
    # In scratch folders, so that a bot that writes a file does not litter the teacher's.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        try:
            who = [seated(one, scratch) for one in players]
            with crew.start(main, [who, *terms], Path(scratch)) as worker:
                return worker.answer(A_DAY)
        except FormatError as error:
            return {"forfeit": f"It cannot be read. {error}"}
        except Lost as reason:
            return {"forfeit": f"Its referee failed. {reason}"}
