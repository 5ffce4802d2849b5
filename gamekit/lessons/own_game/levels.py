"""Sokoban's levels, which are text files in maps/sokoban."""

from pathlib import Path

from gamekit.game import FormatError
from gamekit.text.files import bundled, decode, lines_of, naming, read_bytes


def level(name: str) -> list[str]:
    """The rows of a level. A file of your own in maps/sokoban comes before the kit's."""
    folders = [Path("maps/sokoban"), bundled("maps") / "sokoban"]
    for file in (folder / f"{name.removesuffix('.txt')}.txt" for folder in folders):
        if file.is_file():
            with naming(file):
                return rows_in(decode(read_bytes(file)))
    names = sorted({file.stem for folder in folders for file in folder.glob("*.txt")})
    raise FileNotFoundError(f"There is no level {name!r}. The levels are {', '.join(names)}.")


def rows_in(text: str) -> list[str]:
    rows = [line.rstrip() for line in lines_of(text)]
    for number, row in enumerate(rows, 1):
        for column, sign in enumerate(row, 1):
            if sign not in "#@$.*+ ":
                problem = f"{sign!r} is no square. Use #, @, $, ., *, + or a space."
                raise FormatError(problem, number, column)
    if text.count("@") + text.count("+") != 1:
        raise FormatError("A level has one player. Put one @ on it.", 1, 1)
    return [row for row in rows if row]
