"""What the cat lesson asks a student to predict."""

from gamekit.teach import Prediction

__all__ = ["margin", "pen", "shortest_way", "small_pen"]

margin = Prediction(
    "The red dot is a tap at x = 5, y = 60, with circles 40 pixels wide. What does it do?",
    ["Nothing", "It blocks (1, 0)", "It blocks (0, 0)", "The program crashes"],
    "It blocks (1, 0)",
    "The column works out as (5 - 20) / 40, which is -0.375. `int` rounds toward zero, so that "
    "becomes column 0, which the finger never touched. Rounding down gives -1, which is outside.",
)

small_pen = Prediction(
    "You block (2, 3), the only gap in this pen. What does the original say?",
    ["You have won", "You have lost", "Nothing: play goes on"],
    "Nothing: play goes on",
    "The cat can never get out, but it still has a free neighbour, and that is all that the "
    "original asks. You must go on until the cat cannot move.",
)

pen = Prediction(
    "You block only circles in the bottom row, far away. What does the original cat do?",
    ["It takes the way out", "It walks back and forth", "It stands still"],
    "It walks back and forth",
    "The way out has a bend in it, and a ray cannot see round a corner. Every ray is blocked, so "
    "the cat takes the longest. From the next circle, the longest leads straight back.",
)

shortest_way = Prediction(
    "Against a good blocker, the original escapes on about 1 board in 10. "
    "How often does a cat escape that always takes a shortest way out?",
    ["About 1 in 10", "About 3 in 10", "About 6 in 10", "Nearly always"],
    "About 1 in 10",
    "About the same! Over 1,000 boards it is 13% against 10%, and in a small sample either may "
    "do better. A shortest way is the best plan only if the board does not change, and here "
    "the blocker is about to put a block on that way.",
    covers=True,
)
