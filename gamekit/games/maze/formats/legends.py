"""Legends: what each character of a map means, as the user says or as the map itself shows."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from gamekit.games.maze.formats.layout import Row
from gamekit.games.maze.rules import FLOOR, MUD, WALL
from gamekit.validation import Validator

Legend = Mapping[str, str]  # a character, and its meaning: wall, floor, mud, start or goal

LETTERS = {"wall": WALL, "floor": FLOOR, "mud": MUD, "start": "S", "goal": "G"}
PACMAN = dict.fromkeys(" GO1234", "floor") | {"%": "wall", "P": "start", ".": "goal"}
DIGITS = (
    dict.fromkeys("0139", "wall") | dict.fromkeys("5678", "start") | {"2": "floor", "4": "goal"}
)
FACING = {"5": "down", "6": "left", "7": "right", "8": "up"}
MOVING_AI = dict.fromkeys(".GS", "floor") | dict.fromkeys("@OTW", "wall")
EXAMPLE = 'legend={"0": "floor", "1": "wall", "2": "start", "3": "goal"}'


def walls_first(legend: Any) -> Legend:
    """A user's legend, with its walls first. A digit may be given as a number."""
    if not isinstance(legend, Mapping):
        raise TypeError
    if any(len(str(letter)) > 1 or str(legend[letter]) not in LETTERS for letter in legend):
        raise ValueError
    ordered = sorted(legend, key=lambda letter: legend[letter] != "wall")
    return {str(letter) or " ": legend[letter] for letter in ordered}


WANTED = f"a dict that gives single characters the meanings {', '.join(LETTERS)}, as in {EXAMPLE}"
OwnLegend = Annotated[Mapping[Any, str], Validator(WANTED, walls_first)]


def recognize(rows: list[Row]) -> Legend:
    """The legend that `rows` are written in. Unknown characters are reported later."""
    text = "\n".join(row.cells for row in rows).upper()
    counts = {wall: text.count(wall) for wall in "#X%"}
    wall, digits = max(counts, key=lambda one: counts[one]), sum(map(text.count, "0123456789"))
    if digits > counts[wall] + text.count("."):
        return of_digits(rows, text)
    if wall == "%":
        return PACMAN
    return {wall: "wall", ".": "floor", " ": "floor", "~": "mud"} | ends(text)


def ends(text: str) -> dict[str, str]:
    """The letters for the start and the goal. Others might be keys or boxes, so are not guessed."""
    if "S" not in text and ("A" in text or "B" in text):
        return {"A": "start", "B": "goal"}
    return {"S": "start", next((letter for letter in "GEF" if letter in text), "G"): "goal"}


def of_digits(rows: list[Row], text: str) -> Legend:
    if not re.search("[2-9]", text):
        return {"0": "floor", "1": "wall"} | ends(text)
    # In the original's legend 2 is the floor and 0 the outside. In others 0 is floor, and 2 an end.
    floors, has_hero = text.count("2"), re.search("[5-8]", text)
    if has_hero and (floors > 1 or ("4" in text and (floors or "0" not in text))):
        return DIGITS
    if floors > 2 and not re.search("02|20", text):
        return DIGITS
    row, stray = next((row, found) for row in rows if (found := re.search("[2-9]", row.cells)))
    raise row.error(
        f"These digits could mean several things. Pass one such as {EXAMPLE}.", stray.start()
    )
