"""A handed-in notebook's cells. Its stored outputs are never looked at."""

import json
from dataclasses import dataclass
from functools import cache

from gamekit.game import FormatError
from gamekit.submissions.games import LESSONS
from gamekit.text.files import bundled, decode


@dataclass(frozen=True)
class Cell:
    is_code: bool
    source: str
    tags: tuple[str, ...] = ()


def cells_of(content: bytes) -> list[Cell]:
    """Read as plain JSON: nbformat would refuse, or warn of, faults that do not matter here."""
    try:
        return [
            Cell(
                cell["cell_type"] == "code",
                "".join(cell.get("source") or "").replace("\r\n", "\n"),
                tuple(map(str, (cell.get("metadata") or {}).get("tags") or ())),
            )
            for cell in json.loads(decode(content))["cells"]
        ]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        state = "damaged, or no notebook" if content.strip() else "empty"
        raise FormatError(f"It is {state}. Ask for it again.") from None


def code_of(cells: list[Cell]) -> str:
    return "\n".join(cell.source for cell in cells if cell.is_code)


@cache
def lesson_of(game: str) -> list[Cell]:
    """The lesson as it is handed out."""
    return cells_of((bundled("notebooks") / f"{LESSONS[game]}.ipynb").read_bytes())


def is_in_a_lesson(code: str) -> bool:
    """Are these whole lines of a lesson, as it is handed out?"""
    return any(f"\n{code}\n" in f"\n{code_of(lesson_of(game))}\n" for game in LESSONS)


def has_work(cells: list[Cell], game: str) -> bool:
    return not {cell.source for cell in cells} <= {"", *(cell.source for cell in lesson_of(game))}


def exit_answers(cells: list[Cell], game: str) -> list[tuple[str, str]]:
    """Each exit question, with what the student has written below it."""
    printed = {cell.source for cell in lesson_of(game)}
    found: list[tuple[str, list[str]]] = []
    is_below_one = False
    for cell in cells:
        if "question" in cell.tags:
            found.append((cell.source, []))
            is_below_one = True
        elif "answer" not in cell.tags and (cell.tags or cell.source.startswith("<details")):
            is_below_one = False
        elif is_below_one and cell.source not in printed:
            found[-1][1].append(cell.source)
    return [(question, "\n\n".join(texts).strip()) for question, texts in found]
