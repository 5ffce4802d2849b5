"""Ways to get a board: a new one, a list of points, or one of Gomocup's .psq records."""

import random
import re
from itertools import product
from pathlib import Path
from typing import Annotated
from unicodedata import normalize

from gamekit.game import Cell, FormatError, IllegalMove, pick_seed
from gamekit.games.gomoku.rules import RULES, Board
from gamekit.text.files import decode, lines_of, naming, read_bytes
from gamekit.validation import Seed, between, checked, one_of

SIZES = range(5, 27)  # each column needs a letter
NEAR = 2  # random starting stones are placed within this many cells of the middle
Rule = Annotated[str, one_of(*RULES)]
BoardSize = Annotated[int, between(SIZES[0], SIZES[-1])]
Opening = Annotated[int, between(0, 8)]  # random starting stones: too few for anyone to have won
Line = tuple[int, str]  # its number, and its text in lower case

HEADER = re.compile(r"\s*gomoku[\s,]+([0-9]{1,9})(?:[x×]\1)?\b[\s,]*([a-z]{2,})?")
# A .psq header names no rule, so its second group is always empty.
PSQ_HEADER = re.compile(r"\s*piskvorky\s+([0-9]{1,9})x\1\b(?:[\s,;]+\d+:\d+[\s,;]+-?\d+)?()")
PSQ_MOVE = re.compile(r"\s*([0-9]{1,9})[\s,;]+([0-9]{1,9})([\s,;]+-?[0-9]+)?\s*")
# A move's number, a side, a point, or a mistake.
WORD = re.compile(r"[0-9]+\.|(black|white)\s*:|[a-z][0-9]+|[^\s,;]+")
POINT = re.compile(r"(?<![a-z0-9])[a-z][0-9]{1,2}(?![0-9]|\.[a-z]{3})")
PAIR = re.compile(r"(?<![\w.:/-])[0-9]{1,2}\s*[\s,;]\s*[0-9]{1,2}\b(?![:/])")
PROSE = re.compile(r"[^\W\d_]{3}|[\u4e00-\u9fff]|```")
SIZE = re.compile(r"(?:size|board)\W+([0-9]+)|\b([0-9]+) ?(?:[x×*]|by) ?([0-9]+)|([0-9]+)路")
RULE = re.compile(r"rules?\s*[:=]\s*(\w+)|\b(freestyle|exact|renju|standard(?= rule))\b(?!\.\w)")


@checked
def new(
    size: BoardSize = 15, rule: Rule = "freestyle", opening: Opening = 0, seed: Seed | None = None
) -> Board:
    """An empty board, or one with `opening` random stones near the middle.

    Under "freestyle" five or more in a line win; under "exact", six do not.
    """
    seed, middle = pick_seed(seed), range(size // 2 - NEAR, size // 2 + NEAR + 1)
    stones = random.Random(seed).sample(list(product(middle, middle)), opening)
    return Board(size, rule, tuple(stones), seed)


@checked
def parse(text: object, rule: Rule = "freestyle") -> Board:
    """The game in `text`: points such as `h8 i9`, or a .psq record. A header's own rule wins."""
    numbered = enumerate((normalize("NFKC", line).lower() for line in lines_of(text)), 1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    if lines and lines[0][1].lstrip().startswith("(;"):
        raise FormatError("The kit does not read SGF. Save the game as .psq, or as h8 i9 h9.", 1)
    for i, (number, line) in enumerate(lines):
        if header := HEADER.match(line) or PSQ_HEADER.match(line):
            try:
                board = new(int(header[1]), header[2] or rule)
            except ValueError as error:
                raise FormatError(str(error).removeprefix("In new(), "), number) from None
            check_remarks(board, lines[:i])
            rest = [(number, " " * header.end() + line[header.end() :]), *lines[i + 1 :]]
            return from_points(board, rest) if header.re is HEADER else from_psq(board, rest)
        if line.lstrip().startswith("piskvorky") and SIZE.search(line):
            raise FormatError("Only square boards can be read.", number)
    if not any(POINT.search(line) for _, line in lines):
        raise FormatError("There is no game here. Write its moves like this: h8 i9 h9")
    return from_points(new(rule=rule), lines)


def check_remarks(board: Board, lines: list[Line]) -> None:
    """A title, a note or a footer is skipped only if the game is the same without it."""
    for number, line in lines:
        if move := POINT.search(line) or PAIR.search(line):
            raise FormatError(f"{move[0]!r} may be a move. Put it with them, or remove it.", number)
        for pattern, used in [(SIZE, str(board.size)), (RULE, board.rule)]:
            for found in pattern.finditer(line):
                if set(found.groups()) - {None, used}:
                    problem = f"This says {found[0]!r}, but the game would be read as {used}."
                    raise FormatError(f"{problem} Use a header such as: gomoku 19 exact", number)


def from_points(board: Board, lines: list[Line]) -> Board:
    """The moves run from the first line that is not prose to the last. The rest are remarks."""
    found = [n for n, s in lines if POINT.search(s) or (s.strip() and not PROSE.search(s))]
    moves = [(n, line) for n, line in lines if found and found[0] <= n <= found[-1]]
    check_remarks(board, sorted(set(lines) - set(moves)))
    for number, line in moves:
        side = None
        for word in WORD.finditer(line):
            side = word[1] or side
            if word[1] or re.fullmatch(r"[0-9]+\.", word[0]):
                continue
            if side not in (None, board.turn):
                problem = f"It is {board.turn}'s turn. List the moves in the order of play."
                raise FormatError(problem, number, word.start() + 1)
            board = played(board, word[0], number, word.start() + 1)
    return board


def from_psq(board: Board, lines: list[Line]) -> Board:
    """Moves are x,y from 1 at the top left. A footer of names and results may follow them."""
    lines = [(number, line) for number, line in lines if line.strip(" \t,;")]
    for i, (number, line) in enumerate(lines):
        if move := PSQ_MOVE.fullmatch(line):
            board = played(board, (int(move[2]) - 1, int(move[1]) - 1), number, 1)
        elif re.match(r"\s*([0-9]+\b|[,;]|.*,.*,)", line) or any(
            PSQ_MOVE.fullmatch(later) for _, later in lines[i:]
        ):
            raise FormatError(f"{line.strip()!r:.40} is not a move. Write it as x,y.", number)
        else:
            check_remarks(board, lines[i:])
            break
    return board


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
