"""Exercises that look a move or two ahead: threats and forks."""

from collections.abc import Iterator
from functools import partial

from gamekit.game import Cell
from gamekit.games.gomoku.runs import AXES
from gamekit.lessons.gomoku.exercises import diagrams
from gamekit.lessons.gomoku.exercises.diagrams import CORNERS, FULL, MIDDLE, SMALL, Diagram
from gamekit.lessons.gomoku.exercises.stones import count_line
from gamekit.lessons.gomoku.exercises.winning import has_five, lengths
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, cells_case


def finding_case(board: Diagram, free: list[Cell], expected: list[Cell], why: str) -> Case:
    def why_not(cell: Cell) -> str:
        return why if cell in free else "is not one of the `free` cells"

    picture = partial(diagrams.marked, board, expected)
    return cells_case((list(board.black), free), expected, why_not, picture, board)


def short_rows(patterns: str) -> Iterator[tuple[Diagram, list[Cell]]]:
    """Boards on which only one row's cells are offered: few enough to step through."""
    for board in (diagrams.from_rows(f"///{pattern}") for pattern in patterns.split()):
        yield board, [cell for cell in board.moves() if cell[0] == 3]


# --- Find the threats ---


def threats(points: list[Cell], free: list[Cell]) -> list[Cell]:
    """The `free` cells on which one more stone would make five or more."""
    found = []
    for cell in free:
        for axis in AXES.values():
            if count_line(points, cell, axis) >= 5:
                found.append(cell)
                break  # a cell that makes two fives is still one threat
    return found


def threat_cases() -> Iterator[Case]:
    for board, free in short_rows("OXXXX XX.XX .XXXX XXX.XX"):
        yield finding_case(board, free, threats(list(board.black), free), "makes no five")
    for board in [
        *diagrams.lines("XXX XXXX OXXXX XX.XX XXX.XX XXOXX", SMALL, MIDDLE),
        diagrams.from_rows(".XXXX/X/X/X/X"),
        diagrams.from_rows("..X/..X/XX.XX/..X/..X"),
        *diagrams.lines(".XXXX XXXX.", FULL, CORNERS),
        *diagrams.lines("XXXX.XXXX .X..........XXX", FULL, MIDDLE),
        *diagrams.crowds(30, FULL)[:20],
    ]:
        points, free = list(board.black), board.moves()
        if not has_five(points):  # or the game would be over
            yield finding_case(board, free, threats(points, free), "makes no five")


def misses_sixes(points: list[Cell], free: list[Cell]) -> list[Cell]:
    """You miss a cell that makes six or more. Those win too."""
    return [cell for cell in free if 5 in lengths(points, cell)]


def finds_only_sixes(points: list[Cell], free: list[Cell]) -> list[Cell]:
    """You find only cells that make six or more. Did you write `> 5`? Five is enough."""
    return [cell for cell in free if max(lengths(points, cell)) > 5]


def takes_four_for_five(points: list[Cell], free: list[Cell]) -> list[Cell]:
    """You include cells that make only four. `count_line` already counts the new stone."""
    return [cell for cell in free if max(lengths(points, cell)) >= 4]


def lists_a_cell_for_each_axis(points: list[Cell], free: list[Cell]) -> list[Cell]:
    """A cell that makes two fives is listed twice. Once it is found, go on to the next cell."""
    return [cell for cell in free for length in lengths(points, cell) if length >= 5]


def stops_at_the_first_threat(points: list[Cell], free: list[Cell]) -> list[Cell]:
    """You return only the first threat. Collect them all, and return after the loop."""
    return threats(points, free)[:1]


THREATS = Exercise(
    "Find the threats",
    threats,
    threat_cases,
    [
        "Your `count_line` counts `cell` as if it held a stone, even when the cell is free.",
        "For each free cell, count its line along each axis. If one is long enough, keep the "
        "cell, and go on to the next cell. Return all that you have kept.",
    ],
    blanks=["AXES.values()", "count_line(points, cell, axis) >= 5", "found.append(cell)"],
    mistakes=[
        misses_sixes,
        finds_only_sixes,
        takes_four_for_five,
        lists_a_cell_for_each_axis,
        stops_at_the_first_threat,
    ],
)

# --- Find the forks ---


def forks(points: list[Cell], free: list[Cell]) -> list[Cell]:
    """The `free` cells that would leave two or more threats."""
    found = []
    for cell in free:
        others = [other for other in free if other != cell]
        if len(threats(points + [cell], others)) >= 2:
            found.append(cell)
    return found


def threats_after(points: list[Cell], free: list[Cell], cell: Cell) -> int:
    """How many threats a stone on `cell` makes. They can only lie in line with it."""
    row, col = cell
    in_line = [
        (row + i * down, col + i * right)
        for down, right in AXES.values()
        for i in (-4, -3, -2, -1, 1, 2, 3, 4)
    ]
    return len(threats([*points, cell], list(set(in_line).intersection(free))))


def fork_case(board: Diagram, free: list[Cell]) -> Case:
    expected = [cell for cell in free if threats_after(list(board.black), free, cell) >= 2]
    return finding_case(board, free, expected, "leaves fewer than two threats")


def fork_cases() -> Iterator[Case]:
    for board, free in short_rows("..XXX OXXX X.X.X.X"):
        yield fork_case(board, free)
    for board in [
        *[diagrams.from_rows(row) for row in ["..XXX", "OXXX", "X.X.X.X", ".XXX..X"]],
        *diagrams.lines("XX.X", SMALL, MIDDLE),
        diagrams.from_rows(".XXX/X/X/X"),
        diagrams.from_rows("....O/....X/....X//OXX..X/....X"),
        diagrams.from_rows("/...X/...X/.XX.X/...X"),
        diagrams.from_rows("/....X/....X/....X/.XXX"),
        *diagrams.crowds(14, SMALL),
        *diagrams.lines(".XXX.", FULL, [(1, 1)]),
    ]:
        # A right answer may try every pair of free cells, so offer only the bottom right corner.
        free = [cell for cell in board.moves() if min(cell) >= board.size - SMALL]
        points = list(board.black)
        if not has_five(points) and not threats(points, free):  # a win would come before a fork
            yield fork_case(board, free)


def takes_one_threat_for_a_fork(points: list[Cell], free: list[Cell]) -> list[Cell]:
    """You include cells that leave one threat, which can be blocked. A fork leaves two or more."""
    return [cell for cell in free if threats_after(points, free, cell) >= 1]


FORKS = Exercise(
    "Find the forks",
    forks,
    fork_cases,
    [
        "Pretend to play each free cell, and count the threats that there would then be.",
        "Call your `threats` with `points + [cell]`, and with the free cells other than `cell`.",
    ],
    stretch=True,
    mistakes=[takes_one_threat_for_a_fork],
)
