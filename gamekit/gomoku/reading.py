"""Text to game: our own list of points, and Gomocup's .psq records."""

import re
from pathlib import Path

from gamekit.game import Cell, FormatError, IllegalMove
from gamekit.gomoku.rules import Board, Rule, new
from gamekit.slips import checked
from gamekit.text.files import decode, lines_of, naming, read_bytes

USUAL_SIZE = 15
HEADER = re.compile(r"\s*gomoku[\s,]+([0-9]{1,9})(?:[x×]\1)?\b[\s,]*([a-z]{2,})?", re.IGNORECASE)
WORD = re.compile(r"[0-9]+\.|[a-zA-Z][0-9]+|[^\s,;]+")  # a move number, a point, or a mistake
PSQ_HEADER = re.compile(r"\s*piskvorky\s+([0-9]{1,9})x([0-9]{1,9})", re.IGNORECASE)
PSQ_MOVE = re.compile(r"\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*(,\s*-?[0-9]+\s*)?")


@checked
def parse(text: object, rule: Rule = "freestyle") -> Board:
    """The game in `text`: points such as `h8 i9`, or a .psq record. A header's own rule wins."""
    numbered = enumerate(lines_of(text), 1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    lines = without_prose(lines)
    if not lines:
        raise FormatError("There is no game here. Write its moves like this: h8 i9 h9")
    number, first = lines[0]
    if size := PSQ_HEADER.match(first):
        if size[1] != size[2]:
            raise FormatError("Only square boards can be read.", number)
        return from_psq(empty(int(size[1]), rule, number), lines[1:])
    board = empty(USUAL_SIZE, rule, number)
    if header := HEADER.match(first):
        board = empty(int(header[1]), (header[2] or rule).lower(), number)
        lines[0] = number, " " * header.end() + first[header.end() :]
    for number, line in lines:
        for word in WORD.finditer(line):
            if not re.fullmatch(r"[0-9]+\.", word[0]):
                board = played(board, word[0], number, word.start() + 1)
    return board


def without_prose(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Leave out a title and a note: what is above a header, and outer lines of mere words."""
    for i, (_, line) in enumerate(lines):
        if PSQ_HEADER.match(line):
            return lines[i:]
        if HEADER.match(line):
            lines = lines[i:]
            break
    kept = [i for i, (_, line) in enumerate(lines) if not is_prose(line)]
    return lines[kept[0] : kept[-1] + 1] if kept else []


def is_prose(line: str) -> bool:
    """A line with a word in it, and few points if any. A line of mistyped moves is not."""
    words = WORD.findall(line)
    points = sum(bool(re.fullmatch(r"[a-zA-Z][0-9]+", word)) for word in words)
    wordy = re.search(r"[^\W\d_]{3}|[\u4e00-\u9fff]", line)
    few_points = points < len(words) / 4
    return bool(wordy) and few_points and not HEADER.match(line)


def from_psq(board: Board, lines: list[tuple[int, str]]) -> Board:
    """Moves are x,y from 1 at the top left. A footer of names and results may follow them."""
    for i, (number, line) in enumerate(lines):
        if move := PSQ_MOVE.fullmatch(line):
            board = played(board, (int(move[2]) - 1, int(move[1]) - 1), number, 1)
        elif re.match(r"\s*([0-9]+\s*$|[0-9]*\s*[,;]|.*,.*,)", line) or any(
            PSQ_MOVE.fullmatch(later) for _, later in lines[i:]
        ):
            raise FormatError(f"{line.strip()!r:.40} is no move. Write it as x,y.", number)
        else:
            break
    return board


def empty(size: int, rule: str, line: int) -> Board:
    try:
        return new(size, rule)
    except ValueError as error:
        raise FormatError(str(error), line) from None


def played(board: Board, move: Cell | str, line: int, column: int) -> Board:
    try:
        return board.after(move)
    except IllegalMove as error:
        problem = f"Move {len(board.history) + 1}: {error} Correct it, or end the record before it."
        raise FormatError(problem, line, column) from None


@checked
def load(path: str | Path, rule: Rule = "freestyle") -> Board:
    """The game in a file: a .psq record, or our own text."""
    with naming(path):
        return parse(decode(read_bytes(Path(path).expanduser())), rule)
