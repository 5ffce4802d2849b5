"""Reading a position that is written as a grid of letters with `name: value` lines."""

from collections.abc import Collection
from dataclasses import dataclass

from gamekit.game import Cell, FormatError
from gamekit.text.files import lines_of
from gamekit.validation import counted


@dataclass(frozen=True)
class Sheet:
    letters: dict[Cell, str]
    shape: tuple[int, int]
    settings: dict[str, str]
    lines: list[int]  # for each row, its line in the text

    def find(self, letter: str) -> list[Cell]:
        return [cell for cell in self.letters if self.letters[cell] == letter]

    def only(self, letter: str, name: str) -> Cell:
        """The one cell that holds `letter`."""
        cells = self.find(letter)
        if not cells:
            raise FormatError(f"There is no {name}. Mark its cell with {letter}.")
        if len(cells) > 1:
            raise FormatError(f"This is a second {name}. Keep one.", self.lines[cells[1][0]])
        return cells[0]


def read_sheet(text: str, alphabet: str, names: Collection[str], sizes: range) -> Sheet:
    """Read rows of letters from `alphabet`, and settings in `names`. Ignore spaces and case."""
    rows: dict[int, str] = {}
    settings: dict[str, str] = {}
    for number, line in enumerate(lines_of(text), 1):
        name, colon, value = (part.strip() for part in line.lower().partition(":"))
        if colon and name in names:
            if settings.setdefault(name, value) != value:
                raise FormatError(f"This is a second {name}. Keep one.", number)
            continue
        if len(rows) > sizes[-1] or len("".join(line.split())) > sizes[-1]:
            raise FormatError(f"A board has {sizes[-1]} rows and columns at most.", number)
        for column, letter in enumerate(line.rstrip(), 1):
            if not letter.isspace() and letter.upper() not in set(alphabet):
                problem = f"{letter!r} is none of {' '.join(alphabet)}. Correct it, or remove it."
                raise FormatError(problem, number, column)
        if line.strip():
            rows[number] = "".join(line.upper().split())
    shape = len(rows), len(next(iter(rows.values()), ""))
    for number, row in rows.items():
        if len(row) != shape[1]:
            problem = f"This row has {counted(len(row), 'cell')}: give it {shape[1]}."
            raise FormatError(problem, number)
    if shape[0] not in sizes or shape[1] not in sizes:
        raise FormatError(f"A board has from {sizes[0]} to {sizes[-1]} rows and columns.")
    grid = enumerate(rows.values())
    letters = {(r, c): letter for r, row in grid for c, letter in enumerate(row)}
    return Sheet(letters, shape, settings, list(rows))
