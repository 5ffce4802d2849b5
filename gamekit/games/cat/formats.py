"""Read a board from text, in the form that `str(board)` writes."""

from gamekit.game import FormatError
from gamekit.games.cat.rules import LARGEST, Board
from gamekit.text.sheets import read_sheet


def parse(text: str) -> Board:
    """The board that `text` shows: `.` is free, `#` blocked, and `C` the cat."""
    sheet = read_sheet(text, ".#C", ["turn"], range(3, LARGEST + 1))
    turn = sheet.settings.get("turn", "blocker")
    if turn not in ("blocker", "cat"):
        raise FormatError(f"Write 'turn: cat' or 'turn: blocker', not {turn!r}.")
    return Board(sheet.shape, sheet.only("C", "cat"), frozenset(sheet.find("#")), turn)
