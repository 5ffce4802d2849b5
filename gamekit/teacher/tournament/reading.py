"""Reading saved results. All is checked here, so that nothing can fail in front of a class."""

import json
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any

from gamekit.game import FormatError
from gamekit.teach.contest import Contest
from gamekit.teacher.catalog import find_contest, find_lesson, reference_to
from gamekit.teacher.tournament.records import MOST_FINALISTS, Entry, Match, states_of
from gamekit.teacher.tournament.results import FORMAT, Results
from gamekit.text.files import naming
from gamekit.validation import short_repr

REMEDY = "Undo the edit, or run the tournament again."


def is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < 1e15  # neither infinity nor nan


def list_of(test: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, list) and all(map(test, value))


TEXT = "text", lambda value: isinstance(value, str)
LIST = "a list", lambda value: isinstance(value, list)
COUNT = "a whole number, 0 or more", lambda value: type(value) is int and value >= 0
KINDS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    **dict.fromkeys(["name", "forfeit", "note", "start", "side", "game", "lesson_file"], TEXT),
    **dict.fromkeys(["entries", "matches", "replays", "moves"], LIST),
    **dict.fromkeys(["number", "first", "second", "culprit"], COUNT),
    "seed": ("a whole number", lambda value: type(value) is int),
    "steps": ("a number", is_number),
    "points": ("a list of numbers", list_of(is_number)),
    "finalists": ("a list of students' numbers", list_of(COUNT[1])),
    "interrupted": ("true or false", lambda value: isinstance(value, bool)),
}


def load(file: str | Path, lesson: Any = None) -> Results:
    """The results that `save` or the `gamekit tournament` command wrote.

    Those of a lesson file need that file. Name it as `lesson` if it has moved.
    """
    with naming(file):
        saved = read_json(Path(file).expanduser())
        check_fields(saved, "The file", ["game", "seed", "entries"], names_of(Results))
        contest = contest_for(saved, lesson)
        for key, kind, noun in [("entries", Entry, "Entry"), ("matches", Match, "Match")]:
            saved[key] = [
                read_play(one, kind, f"{noun} {place}", contest)
                for place, one in enumerate(saved.get(key, []), 1)
            ]
        results = Results(**saved)
        check_numbers(results, contest)
        return results


def contest_for(saved: dict[str, Any], lesson: Any) -> Contest:
    needed = saved.get("lesson_file")
    if needed and lesson is None and not Path(needed).is_file():
        raise FormatError(
            f"These results need the lesson file {needed}, which is not there. "
            'Say where it is now: tournament.load(FILE, lesson="PATH").'
        )
    try:
        found = find_lesson(lesson or needed or saved["game"])
    except ValueError as error:
        raise FormatError(f"Its 'game' cannot be found. {error}") from None
    if found.name != saved["game"]:
        raise FormatError(f"These results are of {saved['game']}, and that lesson is {found.name}.")
    if needed:
        saved["lesson_file"] = reference_to(found)
    return find_contest(found)


def read_json(file: Path) -> Any:
    try:
        saved = json.loads(file.read_bytes())
    except json.JSONDecodeError as error:
        problem = f"This is no tournament's .json file, or it is damaged here. {REMEDY}"
        raise FormatError(problem, error.lineno, error.colno) from None
    except (ValueError, RecursionError):
        saved = None
    if not isinstance(saved, dict) or "format" not in saved:
        raise FormatError("This is no tournament's .json file. Name one that the kit saved.")
    if (version := saved.pop("format")) not in range(1, FORMAT + 1):
        problem = f"Its format is {short_repr(version)}, and this kit reads 1 to {FORMAT}."
        raise FormatError(f"{problem} It may need a newer kit.")
    return saved


def require(condition: object, problem: str) -> None:
    if not condition:
        raise FormatError(f"{problem} {REMEDY}")


def names_of(kind: Any) -> list[str]:
    return [field.name for field in fields(kind)]


def check_fields(saved: Any, where: str, needed: list[str], allowed: list[str]) -> None:
    require(isinstance(saved, dict), f"{where} must be in braces, not {short_repr(saved)}.")
    for key in needed:
        require(key in saved, f"{where} has no {key!r}.")
    for key, value in saved.items():
        require(key in allowed, f"{where} has {short_repr(key)}, which the kit does not know.")
        words, test = KINDS[key]
        require(test(value), f"{where}: {key!r} must be {words}, not {short_repr(value)}.")


def read_play(saved: Any, kind: Any, where: str, contest: Contest) -> Any:
    """An `Entry` or a `Match`. The first two fields of each say whose it is."""
    check_fields(saved, where, names_of(kind)[:2], names_of(kind))
    play = kind(**saved)
    require(play.forfeit or len(play.points) > 1, f"{where} needs two 'points' or a 'forfeit'.")
    are_percents = all(0 <= points <= 100 for points in play.points)
    require(are_percents or not contest.is_rate, f"{where}: 'points' must be from 0 to 100.")
    for place, record in enumerate(play.replays, 1):
        check_game(record, f"{where}, game {place}", contest)
    return play


def check_game(record: Any, where: str, contest: Contest) -> None:
    keys = ["start", "side", "moves"]
    check_fields(record, where, keys, keys)
    sides = " or ".join(contest.sides)
    require(record["side"] in contest.sides, f"{where}: 'side' must be {sides}.")
    try:
        winner = states_of(contest, record)[-1].winner
    except ValueError as error:
        raise FormatError(f"{where} cannot be replayed. {error} {REMEDY}") from None
    except (TypeError, LookupError):
        raise FormatError(f"{where} has something that is no move. {REMEDY}") from None
    is_known = len(contest.sides) == 1 or winner in (None, *contest.sides)
    require(is_known, f"{where} has a side other than {sides}.")


def check_numbers(results: Results, contest: Contest) -> None:
    students = [entry.number for entry in results.entries if entry.number]
    finalists = set(results.finalists)
    require(len(set(students)) == len(students), "Two entries have the same 'number'.")
    require(
        finalists <= set(students) and len(finalists) == len(results.finalists) <= MOST_FINALISTS,
        f"'finalists' must be the numbers of up to {MOST_FINALISTS} different entries.",
    )
    has_final = len(contest.sides) > 1
    require(has_final or not finalists, f"A tournament of {results.game} has no 'finalists'.")
    for place, match in enumerate(results.matches, 1):
        pair = {match.first, match.second}
        require(len(pair & finalists) == 2, f"Match {place} must be between two 'finalists'.")
        is_fair = not match.culprit or (match.culprit in pair and match.forfeit)
        require(is_fair, f"Match {place}: a 'culprit' must be one of the two, with a 'forfeit'.")
