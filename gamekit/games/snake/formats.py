"""Read a snake from text, in the form that `str(state)` writes."""

from dataclasses import replace

from gamekit.game import FormatError, step
from gamekit.games.snake.rules import ARROWS, LARGEST, Snake, new
from gamekit.text.sheets import read_sheet


def parse(text: str) -> Snake:
    """The field that `text` shows: `*` is the food, and `^ v < >` lead to the head, `H`."""
    sheet = read_sheet(text, ".H*^V<>", ["heading", "seed", "crash"], range(2, LARGEST + 1))
    segments = {cell: way for way in ARROWS for cell in sheet.find(ARROWS[way].upper())}
    behind = {step(cell, way): cell for cell, way in segments.items()}
    body = [sheet.only("H", "head")]
    while body[-1] in behind:
        body.append(behind[body[-1]])
    if stray := sorted(segments.keys() - set(body)):
        problem = f"The segment at {stray[0]} does not lead to the head. Turn its arrow."
        raise FormatError(problem, sheet.lines[stray[0][0]])
    food = sheet.only("*", "food") if sheet.find("*") else None
    seed, crash = sheet.settings.get("seed", "0"), sheet.settings.get("crash")
    if not seed.removeprefix("-").isdecimal():
        raise FormatError(f"A seed is a whole number, not {seed!r}.")
    try:
        state = new(*sheet.shape, body, sheet.settings.get("heading"), food, int(seed))
    except ValueError as error:
        raise FormatError(str(error)) from None
    if crash is not None and (crash not in state.moves() or state.is_safe(crash)):
        raise FormatError(f"This snake cannot have crashed going {crash!r}. Remove that line.")
    return replace(state, crash=crash)
