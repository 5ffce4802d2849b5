"""The snake lesson's exercises, with their hints."""

from gamekit.snake.exercises import answers, checks
from gamekit.teach import Exercise

slither = Exercise(
    "One step",
    answers.slither,
    checks.slither_cases,
    [
        "Nothing in the middle moves. One cell is added at the front, and one goes from the back.",
        "`body[:-1]` is all but the last item, and `[head] + ...` puts the head in front.",
    ],
)
steer = Exercise(
    "No reversing",
    answers.steer,
    checks.steer_cases,
    [
        "`snake.OPPOSITE` is a dict that gives the opposite of each direction.",
        "If `key` is the opposite of `heading`, return `planned`. Otherwise return `key`.",
    ],
)
advance = Exercise(
    "Eat on arrival",
    answers.advance,
    checks.advance_cases,
    [
        "`body[0]` is where the head was. Which cell should be compared with the food?",
        "If `head == food`, keep the whole body behind the new head. Otherwise drop the last item.",
    ],
)
crashes = Exercise(
    "Walls and body",
    answers.crashes,
    checks.crash_cases,
    [
        "There are two ways to die: off the field, or into a cell that will still be body.",
        "On the field means `0 <= row < rows and 0 <= col < cols`. The danger is `body[:-1]`.",
    ],
)
free_cells = Exercise(
    "Where food may fall",
    answers.free_cells,
    checks.free_cases,
    [
        "Two loops, one inside the other, give every `(row, col)`.",
        "Keep a cell if it is `not in body`. Tuples are compared by value, so that just works.",
    ],
)
room = Exercise(
    "Room to move",
    answers.room,
    checks.room_cases,
    [
        "Keep a list of cells to look at, starting with `[cell]`, and a set of those counted.",
        "Pop a cell. If `state.holds` it, and it is neither in `state.body` nor counted, count it "
        "and add its four neighbours to the list.",
    ],
)
turns = Exercise(
    "A queue of keys",
    answers.turns,
    checks.turn_cases,
    [
        "Keep track of the direction that the snake will have after the keys queued so far.",
        "Skip a key that equals that direction or its opposite. Otherwise queue it, and update.",
    ],
    stretch=True,
)
make_tour = Exercise(
    "A tour of the field",
    answers.make_tour,
    checks.tour_cases,
    [
        "Mowing to and fro covers everything, but leaves no way home.",
        "Mow columns 1 and up only. After an even number of rows, return up column 0.",
    ],
    stretch=True,
)

ALL = [slither, steer, advance, crashes, free_cells, room, turns, make_tour]

__all__ = ["ALL", *(exercise.answer.__name__ for exercise in ALL)]
