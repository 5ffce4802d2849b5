"""Exercises on stones and their lines: drawing, counting, winning, threats and forks."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product, starmap
from random import Random
from typing import Any

from gamekit.game import Cell
from gamekit.games.gomoku.draw import cells_of, corner
from gamekit.games.gomoku.grid import AXES, run_through
from gamekit.games.gomoku.judgement import threats
from gamekit.games.gomoku.rules import count_line, exactly_five, has_five, lengths
from gamekit.lessons.gomoku.exercises import diagrams
from gamekit.lessons.gomoku.exercises.diagrams import CORNERS, FULL, MIDDLE, SMALL, Diagram
from gamekit.picture import Circle, Picture, Point, Rect, Shape, Text
from gamekit.picture.palette import GREY, INK, PAPER, YELLOW
from gamekit.teach import Exercise
from gamekit.teach.cases import Case, cells_case, marks, value_case

# --- Centre a stone ---


def stone_placed(cell: Cell, size: float, ratio: float, got: Point | None) -> Picture:
    """The square of `cell`, with its stone where it belongs, and where the answer puts it."""
    zoom, (left, top) = 100 / size, corner(cell, size, 1)  # the square is drawn 100 pixels wide
    shapes: list[Shape] = [Rect(0, 0, 300, 300, PAPER), Rect(100, 100, 100, 100, YELLOW)]
    for point, color in [(corner(cell, size, ratio), GREY), (got, INK + "aa")]:
        if point:
            x, y, radius = 100 + zoom * (point[0] - left), 100 + zoom * (point[1] - top), 50 * ratio
            shapes.append(Circle(x + radius, y + radius, radius, color))
    key = Text(150, 285, "Pale: the right place. Dark: yours, if it is near.", INK, 13)
    return Picture(300, 300, [*shapes, key])


def corner_case(cell: Cell, size: float, ratio: float, tolerance: float = 0) -> Case:
    args, board = (cell, size, ratio), Diagram(max(SMALL, max(cell) + 1), black=(cell,))
    picture = partial(stone_placed, *args)
    return value_case(args, corner(*args), (), picture, tolerance, board, labels=("x", "y"))


def corner_cases() -> Iterator[Case]:
    yield from starmap(corner_case, product([(0, 0), (0, 2), (3, 1)], [40, 80], [0.5, 0.75, 1]))
    random = Random(0)
    for cell in product([0, 7, FULL - 1], [0, 6, FULL - 1]):
        size, ratio = random.randint(20, 48), random.choice([0.6, 0.8, 0.9])
        yield corner_case(cell, size, ratio, tolerance=1)  # whole pixels will do


def swaps_x_and_y(cell: Cell, size: float, ratio: float) -> Point:
    """x and y are swapped: x comes from the column, and y from the row."""
    return corner((cell[1], cell[0]), size, ratio)


def gives_the_centre(cell: Cell, size: float, ratio: float) -> Point:
    """That is the centre of the square. Subtract half of the stone's width from x and y."""
    return corner(cell, size, 0)


def gives_the_corner_of_the_square(cell: Cell, size: float, ratio: float) -> Point:
    """That is the corner of the square, but the stone is smaller. Add the gap around it."""
    return corner(cell, size, 1)


CORNER = Exercise(
    "Centre a stone",
    corner,
    corner_cases,
    [
        "Sketch one square with its stone. How wide is the stone, and how much room is left?",
        "Find the corner of the square: x comes from the column, and y from the row. Then move "
        "in by the gap, which is half of the room that the stone leaves.",
    ],
    blanks=["(size - ratio * size) / 2", "col * size + gap", "row * size + gap"],
    mistakes=[swaps_x_and_y, gives_the_centre, gives_the_corner_of_the_square],
)

# --- Count along an axis ---


def count_case(board: Diagram, cell: Cell, axis: Cell) -> Case:
    args, picture = (list(board.black), cell, axis), partial(diagrams.ringed, board, [cell])
    return value_case(args, count_line(*args), picture=picture, board=board)


def count_cases() -> Iterator[Case]:
    rising = diagrams.from_letters(SMALL, diagrams.laid("XXXX.X", AXES["rising"], SMALL, (1, 0)))
    yield replace(count_case(rising, rising.black[1], AXES["rising"]), telling=True)
    for patterns, size, places in [
        ("? ?X X? XX?X X.X?X.X XXXXX?X", SMALL, MIDDLE),
        ("XX?XX ?XXXXXXXXXXXXXX XXXXXXXXXXXXXX? ?X...........XX", FULL, CORNERS),
    ]:
        for pattern, axis, place in product(patterns.split(), AXES.values(), places):
            letters = diagrams.laid(pattern, axis, size, place)
            cell = list(letters)[pattern.index("?")]
            yield count_case(diagrams.from_letters(size, letters | {cell: "X"}), cell, axis)
            yield count_case(diagrams.from_letters(size, letters), cell, axis)
    for board, axis in product(diagrams.crowds(20, FULL), AXES.values()):
        yield count_case(board, board.black[-1], axis)


def counts_one_way(points: list[Cell], cell: Cell, axis: Cell) -> int:
    """You count one way from `cell`. Count the other way along the axis too."""
    return run_through(points, cell, axis)[::-1].index(cell) + 1


def counts_one_too_many(points: list[Cell], cell: Cell, axis: Cell) -> int:
    """Your count is always one too many. Is `cell` counted twice?"""
    return count_line(points, cell, axis) + 1


def counts_one_too_few(points: list[Cell], cell: Cell, axis: Cell) -> int:
    """Your count is always one too few. `cell` itself counts as one."""
    return count_line(points, cell, axis) - 1


def needs_a_stone_on_cell(points: list[Cell], cell: Cell, axis: Cell) -> int:
    """`cell` counts as one even when it is not in `points`."""
    return count_line(points, cell, axis) - (0 if cell in points else 1)


COUNT_LINE = Exercise(
    "Count along an axis",
    count_line,
    count_cases,
    [
        "Put your finger on `cell`, and count by hand. When do you stop? Where do you go next?",
        "Start the count at one. Step along the axis, and count, for as long as you land on one "
        "of the `points`. Then go back to `cell`, and do the same with the opposite step.",
    ],
    blanks=[
        "(row, col) in points",
        "row + axis[0], col + axis[1]",
        "cell[0] - axis[0], cell[1] - axis[1]",
        "row - axis[0], col - axis[1]",
    ],
    ready_made=[run_through],
    mistakes=[counts_one_way, counts_one_too_many, counts_one_too_few, needs_a_stone_on_cell],
)


# --- The win check ---


def long_lines_ringed(board: Diagram, got: Any) -> Picture:
    in_fives = [cell for cell in board.black if max(lengths(list(board.black), cell)) >= 5]
    return diagrams.ringed(board, in_fives, got)


def five_cases(answer: Callable[[list[Cell]], bool]) -> Iterator[Case]:
    for board in [
        Diagram(SMALL),
        *diagrams.lines("XXXX XXXXX XX.XXX XXXXXX X.XXXXX XXXXX.X XXXXXXX", SMALL, MIDDLE),
        diagrams.from_rows("XXXXXX//XXXXX"),
        diagrams.from_rows("XXXXXX/X/X/X/X"),
        diagrams.from_rows("X/X/XXXXX/X/X/X"),
        *diagrams.lines("XXXX XXXXX XXXXXX XX..........XXX XXXXXX.XXXXX", FULL, CORNERS),
        *diagrams.round_the_edge(FULL),
        *diagrams.crowds(40, FULL),
    ]:
        expected, picture = answer(list(board.black)), partial(long_lines_ringed, board)
        for points in (board.black, board.black[::-1]):  # the order of play must not matter
            yield value_case((list(points),), expected, picture=picture, board=board)


def tries_only_the_first_stone(points: list[Cell]) -> bool:
    """You find only lines through the first stone. Say `False` only when all have been tried."""
    return any(max(lengths(points, cell)) >= 5 for cell in points[:1])


def tries_only_the_first_stone_and_axis(points: list[Cell]) -> bool:
    """You find only a line across, through the first stone. Is `return False` inside a loop?"""
    return any(count_line(points, cell, AXES["across"]) >= 5 for cell in points[:1])


def six_does_not_win(points: list[Cell]) -> bool:
    """You miss lines of six or more. They win too, so use `>= 5`."""
    return exactly_five(points)


def needs_six(points: list[Cell]) -> bool:
    """You find only lines of six or more. Did you write `> 5`? Five is enough."""
    return any(max(lengths(points, cell)) > 5 for cell in points)


HAS_FIVE = Exercise(
    "The win check",
    has_five,
    partial(five_cases, has_five),
    [
        "One five is enough to say `True`. What must you have tried before you can say `False`?",
        "For each stone, count its line along each axis. Answer at once if a line is long enough. "
        "Give the other answer only when both loops have ended.",
    ],
    blanks=["count_line(points, cell, axis) >= 5", "return True", "return False"],
    mistakes=[
        tries_only_the_first_stone,
        tries_only_the_first_stone_and_axis,
        six_does_not_win,
        needs_six,
    ],
    stands_alone=False,
)

# --- The exact rule ---


def six_wins(points: list[Cell]) -> bool:
    """You let a line of six or more win. Under the exact rule it does not."""
    return has_five(points)


def judges_only_the_longest_line(points: list[Cell]) -> bool:
    """You miss a five when there is a longer line as well. That five still wins."""
    return max((max(lengths(points, cell)) for cell in points), default=0) == 5


EXACTLY_FIVE = Exercise(
    "The exact rule",
    exactly_five,
    partial(five_cases, exactly_five),
    [
        "Counting both ways, with no limit, gives a line's whole length from any stone.",
        "So it is your `has_five`, with `count_line(...) == 5`.",
    ],
    stretch=True,
    mistakes=[six_wins, judges_only_the_longest_line],
)


def finding_case(board: Diagram, free: list[Cell], expected: list[Cell], why: str) -> Case:
    def why_not(cell: Cell) -> str:
        return why if cell in free else "is not one of the `free` squares"

    def picture(got: Any) -> Picture:
        return diagrams.numbered(board).plus(marks(cells_of(board), got, expected))

    return cells_case((list(board.black), free), expected, why_not, picture, board)


def short_rows(patterns: str) -> Iterator[tuple[Diagram, list[Cell]]]:
    """Boards on which only one row's cells are offered: few enough to step through."""
    for board in (diagrams.from_rows(f"///{pattern}") for pattern in patterns.split()):
        yield board, [cell for cell in board.moves() if cell[0] == 3]


# --- Find the threats ---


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
    """You miss a square that makes six or more. Those win too."""
    return [cell for cell in free if 5 in lengths(points, cell)]


def finds_only_sixes(points: list[Cell], free: list[Cell]) -> list[Cell]:
    """You find only squares that make six or more. Did you write `> 5`? Five is enough."""
    return [cell for cell in free if max(lengths(points, cell)) > 5]


def takes_four_for_five(points: list[Cell], free: list[Cell]) -> list[Cell]:
    """You include squares that make only four. `count_line` already counts the new stone."""
    return [cell for cell in free if max(lengths(points, cell)) >= 4]


def lists_a_cell_for_each_axis(points: list[Cell], free: list[Cell]) -> list[Cell]:
    """A square that makes two fives is listed twice. Once it is found, go on to the next one."""
    return [cell for cell in free for length in lengths(points, cell) if length >= 5]


THREATS = Exercise(
    "Find the threats",
    threats,
    threat_cases,
    [
        "Your `count_line` counts `cell` as if it held a stone, even when that square is free.",
        "For each free square, count its line along each axis. If one is long enough, keep the "
        "square, and go on to the next one. Return all that you have kept.",
    ],
    blanks=["AXES.values()", "count_line(points, cell, axis) >= 5", "found.append(cell)"],
    mistakes=[
        misses_sixes,
        finds_only_sixes,
        takes_four_for_five,
        lists_a_cell_for_each_axis,
    ],
)

# --- Find the forks ---


def forks(points: list[Cell], free: list[Cell]) -> list[Cell]:
    """The `free` squares that would leave two or more threats."""
    found = []
    for cell in free:
        others = [other for other in free if other != cell]
        if len(threats(points + [cell], others)) >= 2:
            found.append(cell)
    return found


def threats_after(points: list[Cell], free: list[Cell], cell: Cell) -> int:
    """How many threats a stone on `cell` makes. They can only lie in line with it."""
    (row, col), steps = cell, product(range(-4, 5), AXES.values())
    in_line = {(row + i * down, col + i * right) for i, (down, right) in steps if i != 0}
    return len(threats([*points, cell], list(in_line.intersection(free))))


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
    """You include squares that leave only one threat. A fork leaves two or more."""
    return [cell for cell in free if threats_after(points, free, cell) >= 1]


FORKS = Exercise(
    "Find the forks",
    forks,
    fork_cases,
    [
        "Pretend to play each free square, and count the threats that there would then be.",
        "Call your `threats` with `points + [cell]`, and with the free squares other than `cell`.",
    ],
    stretch=True,
    mistakes=[takes_one_threat_for_a_fork],
)
