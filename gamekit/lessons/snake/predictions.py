"""What the snake lesson asks a student to predict."""

from gamekit.teach import Prediction

__all__ = ["lunch", "nodes", "patience", "two_keys", "wall"]

two_keys = Prediction(
    "A snake of four segments is heading right. Within one tick you press Up and then Left. "
    "With `by_the_plan`, what happens on the tick?",
    ["It goes up", "It goes on to the right", "It runs into its own neck"],
    "It runs into its own neck",
    "Up is allowed, so the plan becomes up. Left is not the opposite of up, so the plan "
    "becomes left. But the snake has not moved yet, and its neck is still on its left. "
    "The original gets this right: it compares a key with the heading.",
)

lunch = Prediction(
    "A snake of three segments steps on to the food. With `original_advance`, how long is it "
    "after that step, and after the next?",
    ["4, and then 4", "3, and then 4", "3, and then 3", "4, and then 5"],
    "3, and then 4",
    "`body[0]` is where the head was before the step. So the snake eats a tick late, as it "
    "leaves the food. Until then, the food lies under it.",
)

wall = Prediction(
    "The field has 5 rows. The head is in the bottom one, heading down. "
    "With `original_crashes`, which step is fatal?",
    ["The first", "The second", "Neither"],
    "The second",
    "Five rows are numbered 0 to 4, so row 5 is off the field. But `5 > 5` is false, and the "
    "snake lives on, out of sight. Of the original's four copies of this test, only the one "
    "for going right is correct. Write each rule only once.",
)

nodes = Prediction(
    "A snake covers 14 of the 20 squares of a field. How many does `original_free` call free?",
    ["0", "6", "14", "20"],
    "20",
    "Unless a class says otherwise, two objects are equal only if they are the very same object, "
    "in Java as in Python. A new `Node` is never found in a list, whatever its row and column. "
    "So every square counts as free, and food can fall on the snake. Tuples do not have this "
    "problem: two tuples with the same numbers are equal.",
)

patience = Prediction(
    "`cycle` follows a tour of a 10×10 field, and ignores the food. "
    "About how many steps does it take to fill the field?",
    ["100", "500", "2,500", "10,000"],
    "2,500",
    "The food falls on a free square, so on average it lies halfway along the free part of the "
    "tour. That is 50 steps away at first, and 1 at the end: about 25 for each of 99 meals.",
    covers=True,
)
