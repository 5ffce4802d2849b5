"""The cat lesson's exercises, with their hints."""

from gamekit.cat.exercises import answers, checks
from gamekit.teach import Exercise

touching = Exercise(
    "Six neighbours",
    answers.touching,
    checks.touching_cases,
    [
        "Two are in the same row. The rows above and below each have one in the same column.",
        "Their other one is in column `col + 1` when `row % 2 == 1`, and otherwise `col - 1`.",
    ],
)
at_edge = Exercise(
    "The edge",
    answers.at_edge,
    checks.edge_cases,
    [
        "There are four sides, and being on any one of them is enough.",
        "The first row is 0 and the last is `rows - 1`. Likewise for the columns.",
    ],
)
cell_at = Exercise(
    "From pixel to cell",
    answers.cell_at,
    checks.pixel_cases,
    [
        "`math.floor(a / b)` and `a // b` both round down, even below zero.",
        "Then return the cell only if `0 <= row < rows` and `0 <= col < cols`.",
    ],
)
steps_out = Exercise(
    "Steps to the edge",
    answers.steps_out,
    checks.steps_cases,
    [
        "Start with `queue = board.exits()` and a dict that gives each of those cells 0.",
        "While the queue is not empty, `pop(0)` a cell. Give each of its neighbours that is not in "
        "the dict one more than that cell has, and append it to the queue.",
    ],
)
judge = Exercise(
    "Who has won?",
    answers.judge,
    checks.judge_cases,
    [
        "Everything that you need is in what `steps` says about `board.cat`.",
        "It may be missing from `steps`, or have 0, or have more. Test for missing first.",
    ],
)
two_step = Exercise(
    "The second-best neighbour",
    answers.two_step,
    checks.two_step_cases,
    [
        "`sorted(values)` puts the best first.",
        "Return `math.inf` if `len(values) < 2`. Otherwise add 1 to the item at index 1.",
    ],
)
count_routes = Exercise(
    "Count the routes",
    answers.count_routes,
    checks.route_cases,
    [
        "From an exit there is exactly one route: stay where you are.",
        "Any other cell has the sum of the routes of its neighbours whose `steps` are one lower.",
    ],
    stretch=True,
)
minimax = Exercise(
    "Perfect play",
    answers.minimax,
    checks.minimax_cases,
    [
        "If `board.over`, the answer is `board.winner`. Otherwise the function calls itself.",
        "Return `board.turn` as soon as `minimax(board.after(move))` equals it for some move. "
        "If no move does that, return the other side.",
    ],
    stretch=True,
)

ALL = [touching, at_edge, cell_at, steps_out, judge, two_step, count_routes, minimax]

__all__ = ["ALL", *(exercise.answer.__name__ for exercise in ALL)]
